//! From bytes to text, in the encodings that can be told apart for certain.

use alloc::{string::String, vec};

use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};

use super::error::{FileError, Problem};

/// Decodes UTF-8 or UTF-16, drops byte-order marks, and makes every line end `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, FileError> {
    // A byte-order mark overrides this. Every format here begins with ASCII, so without a mark a
    // zero byte shows UTF-16 and its order.
    let encoding = match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    };
    // No character takes more than twice as many bytes in UTF-8.
    let mut text = String::with_capacity(2 * bytes.len() + 4);
    let (result, _) =
        encoding.new_decoder().decode_to_string_without_replacement(bytes, &mut text, true);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // The mark of UTF-32 reads as that of UTF-16 and a zero.
    let is_utf_32 = bytes.starts_with(&[0xff, 0xfe, 0, 0]);
    if result == DecoderResult::InputEmpty && !is_utf_32 {
        return Ok(text);
    }
    // Windows-1254 and others like it give the same bytes different letters, so none is guessed.
    let line = if is_utf_32 { 1 } else { text.matches('\n').count() as u64 + 1 };
    let message = format_args!(
        "line {line}: the encoding is neither UTF-8 nor UTF-16, and guessing it could garble \
         names: save the file as UTF-8 (in a spreadsheet, as \"CSV UTF-8\" or xlsx)"
    );
    Err(FileError::new(vec![Problem::new(Some(line), message)]))
}
