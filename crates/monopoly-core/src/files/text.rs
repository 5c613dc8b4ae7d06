//! From bytes to text, in the encodings that can be told apart for certain.

use alloc::{string::String, vec, vec::Vec};

use super::error::{FileError, Problem};

/// Decodes UTF-8 or UTF-16, drops byte-order marks, and makes every line end `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, FileError> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(String::new()),
        // Every format here begins with ASCII, so without a mark a zero byte shows the order.
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map(String::from)
            .map_err(|error| String::from_utf8_lossy(&bytes[..error.valid_up_to()]).into()),
    };
    let unix = |text: String| text.replace("\r\n", "\n").replace('\r', "\n");
    match text.map(unix).map_err(unix) {
        Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
        // Windows-1254 and its kin give the same bytes different letters, so none is guessed.
        Err(before) => {
            let line = before.matches('\n').count() as u64 + 1;
            let message = format_args!(
                "line {line}: the encoding is neither UTF-8 nor UTF-16, and guessing it could garble \
                 names: save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\" or xlsx)"
            );
            Err(FileError::new(vec![Problem::new(Some(line), message)]))
        }
    }
}

/// The text, or as an error the part of it before the first fault.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    match String::from_utf16(&units) {
        Ok(text) if rest.is_empty() => Ok(text),
        _ => Err(char::decode_utf16(units).map_while(Result::ok).collect()),
    }
}
