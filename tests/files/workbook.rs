//! Small xlsx and ods files, written from their XML.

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
    workbook_with(sheets, "", "")
}

/// The same, with more XML in the workbook's own part, and after each sheet's rows.
pub fn workbook_with(sheets: &[&str], settings: &str, after_rows: &str) -> Vec<u8> {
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
            format!(
                r#"<workbook xmlns:r="{TYPES}"><sheets>{listed}</sheets>{settings}</workbook>"#
            ),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            links(each(&|n| link(n, "worksheet", &format!("worksheets/{n}.xml")))),
        ),
    ];
    for (n, rows) in sheets.iter().enumerate() {
        parts.push((
            format!("xl/worksheets/{n}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData>{after_rows}</worksheet>"),
        ));
    }
    archive(parts)
}

/// The rows of an ods sheet, as [`rows`] gives those of xlsx.
pub fn ods_rows(csv: &str) -> String {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!(
            r#"<t:table-cell o:value-type="float" o:value="{text}"><x:p>shown otherwise</x:p></t:table-cell>"#
        ),
        Err(_) => {
            format!(r#"<t:table-cell o:value-type="string"><x:p>{text}</x:p></t:table-cell>"#)
        }
    };
    let blanks = r#"<t:table-cell t:number-columns-repeated="16000"/>"#;
    csv.lines()
        .map(|line| {
            format!(
                "<t:table-row>{}{blanks}</t:table-row>",
                line.split(',').map(cell).collect::<String>()
            )
        })
        .collect()
}

/// An ods workbook with one sheet of these rows, after a hidden one of the same.
pub fn ods(rows: &str) -> Vec<u8> {
    let style = r#"<s:style s:name="off"><s:table-properties t:display="false"/></s:style>"#;
    let rest = r#"<t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row>"#;
    let sheets = format!(
        r#"<t:table t:name="Old" t:style-name="off">{rows}</t:table><t:table t:name="New">{rows}{rest}</t:table>"#
    );
    archive(vec![(
        "content.xml".into(),
        format!("<o:document-content>{style}<o:body>{sheets}</o:body></o:document-content>"),
    )])
}

pub fn archive(parts: Vec<(String, String)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
