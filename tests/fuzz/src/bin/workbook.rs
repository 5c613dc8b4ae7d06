//! The XML of a sheet, as xlsx and as ods. It is put in a sound archive, since a checksum would
//! stop nearly any change to a whole file.
#![no_main]

use std::io::{Cursor, Write};

use monopoly_core::Board;
use zip::{ZipWriter, write::SimpleFileOptions};

const LINK: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn link(kind: &str, to: &str) -> String {
    format!(
        r#"<Relationships><Relationship Id="r" Type="{LINK}/{kind}" Target="{to}"/></Relationships>"#
    )
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let book = format!(
        r#"<workbook xmlns:r="{LINK}"><sheets><sheet name="S" sheetId="1" r:id="r"/></sheets></workbook>"#
    );
    let xlsx = archive(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", book.as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/s.xml").as_bytes()),
        ("xl/worksheets/s.xml", bytes),
    ]);
    for file in [&xlsx, &archive(&[("content.xml", bytes)]), bytes] {
        fuzz::check_board(Board::from_xlsx(file));
    }
});
