//! Small xlsx files, written from their XML.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

/// The rows of a sheet, from a table with no quoted cells. Numbers become numeric cells.
pub fn rows(csv: &str) -> String {
    let row = |(row, line): (usize, &str)| {
        let cells = (b'A'..).zip(line.split(',')).map(|(column, text)| {
            let at = format!("{}{}", char::from(column), row + 1);
            match text.parse::<f64>() {
                Ok(_) => format!(r#"<c r="{at}"><v>{text}</v></c>"#),
                Err(_) => format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#),
            }
        });
        format!(r#"<row r="{}">{}</row>"#, row + 1, cells.collect::<String>())
    };
    csv.lines().enumerate().map(row).collect()
}

/// A workbook with these rows on each sheet.
pub fn workbook(sheets: &[&str]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |item: &dyn Fn(usize) -> String| (0..sheets.len()).map(item).collect::<String>();
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#)
    };
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let listed = each(&|n| format!(r#"<sheet name="Sheet{n}" sheetId="{}" r:id="r{n}"/>"#, n + 1));
    let mut parts = vec![
        ("_rels/.rels".into(), links(link(0, "officeDocument", "xl/workbook.xml"))),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{listed}</sheets></workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            links(each(&|n| link(n, "worksheet", &format!("worksheets/{n}.xml")))),
        ),
    ];
    for (n, rows) in sheets.iter().enumerate() {
        parts.push((
            format!("xl/worksheets/{n}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
