//! Bounds what a workbook can inflate to, before the workbook reader sees it.

use alloc::{format, vec::Vec};
use std::io::{Cursor, Read, Write};

use zip::{CompressionMethod, ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

use crate::files::{FileError, disk::MIB};

const MAX_PARTS: usize = 2_000;
const MAX_INFLATED: usize = 8 * MIB;
/// Each few bytes of the styles become a large value in the reader.
const MAX_STYLES: usize = MIB / 2;

/// The same archive with only its XML, stored plain. Sizes are counted as the parts inflate, since
/// what an archive says of them may be false.
pub(super) fn bounded(bytes: &[u8]) -> Result<Vec<u8>, FileError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MAX_PARTS {
        return Err(FileError::too_large(format_args!("is {MAX_PARTS} parts")));
    }
    let others = [
        ("xl/workbook.bin", "an xlsb workbook"),
        ("Index/Document.iwa", "a Numbers file"),
        ("word/document.xml", "a Word document"),
    ];
    if let Some((_, format)) =
        others.into_iter().find(|(part, _)| archive.index_for_name(part).is_some())
    {
        return Err(FileError::message(format_args!(
            "this is {format}: save the table as xlsx, ods or CSV"
        )));
    }
    let mut plain = ZipWriter::new(Cursor::new(Vec::new()));
    let mut room = MAX_INFLATED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let name = alloc::string::String::from_utf8_lossy(part.name_raw()).into_owned();
        let is = |ending| name.to_ascii_lowercase().ends_with(ending);
        if !is(".xml") && !is(".rels") {
            continue;
        }
        let limit = if is("styles.xml") { room.min(MAX_STYLES) } else { room };
        let mut xml = Vec::new();
        part.take(limit as u64 + 1).read_to_end(&mut xml).map_err(damaged)?;
        if xml.len() > limit {
            return Err(FileError::too_large(format!(
                "for a workbook is {} MiB once inflated, and {} KiB of styles: \
                 copy the board into a new one",
                MAX_INFLATED / MIB,
                MAX_STYLES / 1024,
            )));
        }
        room -= xml.len();
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        plain.start_file(&name, stored).map_err(damaged)?;
        plain.write_all(&xml).map_err(ZipError::from).map_err(damaged)?;
    }
    Ok(plain.finish().map_err(damaged)?.into_inner())
}

/// One part of a [`bounded`] archive, if it has it.
pub(super) fn part(archive: &[u8], name: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    ZipArchive::new(Cursor::new(archive)).ok()?.by_name(name).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

pub(super) fn damaged(error: impl core::fmt::Display) -> FileError {
    let error: alloc::string::String = format!("{error}").chars().take(200).collect();
    FileError::message(format_args!("this is no xlsx or ods workbook, or it is damaged: {error}"))
}
