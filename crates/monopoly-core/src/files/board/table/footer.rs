//! Telling totals and footnotes under a table from blocks that lack their type.

use alloc::format;

use super::{
    Table,
    grid::{Cell, Row},
};
use crate::{files::board::draft::Problems, name};

const TOTALS: &str = "total,totals,grand total,subtotal,sum,sums,average,mean,count,toplam,genel toplam,summe,gesamt,totale,totaal,suma,итого,合计,合計";
const NOTES: &str = "note notes source sources nb";
/// No block's name has so many words.
const SENTENCE: usize = 6;

/// A long text under a table needs no warning for each of its rows.
const MAX_WARNINGS: usize = 10;

/// How many of the body's rows are blocks. One that might be is kept, to be reported.
pub(super) fn end_of_blocks(table: &Table<'_>) -> usize {
    let Some(last) = table.body.iter().rposition(|row| table.type_of(row).is_some()) else {
        return table.body.len();
    };
    let (blocks, rest) = table.body.split_at(last + 1);
    // A gap sets text apart only if the blocks have none between them.
    let is_unbroken = blocks.windows(2).all(|pair| pair[1].number == pair[0].number + 1);
    let is_apart =
        is_unbroken && rest.first().is_some_and(|row| row.number > blocks[last].number + 1);
    let is_block = |row: &&Row| !is_total(table, blocks, row) && !is_note(table, row, is_apart);
    blocks.len() + rest.iter().rposition(is_block).map_or(0, |at| at + 1)
}

/// A note in the column of names could also be a block that lacks its type, so it is pointed out.
pub(super) fn warn_of_left_out(table: &Table<'_>, problems: &mut Problems) {
    let notes = table.footer.iter().filter(|row| !is_total(table, &table.body, row));
    let named = notes.filter_map(|row| Some((row.number, row.cell(table.position("name"))?)));
    for (number, name) in named.take(MAX_WARNINGS) {
        let found = format!("{} with no type, which is left out as a note", name.describe());
        problems.warn(&format!("row {number}"), found, "a type, if it is a block");
    }
}

fn words<'a>(table: &Table<'_>, row: &'a Row) -> impl Iterator<Item = &'a str> {
    let cells = table.positions.into_iter().filter_map(|at| row.cell(at));
    cells.filter(|cell| cell.amount().is_none()).filter_map(Cell::text)
}

/// It says so, or each of its figures is the sum of several above it.
fn is_total(table: &Table<'_>, blocks: &[&Row], row: &Row) -> bool {
    let is_labelled = |text| {
        TOTALS
            .split(',')
            .any(|label| label == name::fold_case(text).trim_end_matches([':', '.', ' ']))
    };
    let mut figures = table
        .figures()
        .filter_map(|(_, at)| Some((at, row.cell(at)?.value().filter(|&value| value != 0)?)))
        .peekable();
    let is_sum = |(at, value): (_, i64)| {
        let above =
            blocks.iter().filter_map(|row| row.cell(at)?.value()).filter(|&value| value != 0);
        above.clone().count() > 1 && above.map(i128::from).sum::<i128>() == value.into()
    };
    let has_one_label = words(table, row).count() <= 1;
    has_one_label
        && (words(table, row).any(is_labelled)
            || (blocks.len() <= 64 && figures.peek().is_some() && figures.all(is_sum)))
}

/// It has no figures and no id, and stands apart, or reads as no name would.
fn is_note(table: &Table<'_>, row: &Row, is_apart: bool) -> bool {
    let has_number =
        table.positions.iter().any(|&at| row.cell(at).and_then(Cell::amount).is_some());
    let is_remark = |text: &str| {
        let first = name::fold_case(text.split([' ', ':']).next().unwrap_or_default());
        let count = text.split_whitespace().count();
        text.starts_with(['*', '†', '(', '#', '©'])
            || text.contains(": ")
            || NOTES.split(' ').any(|word| word == first)
            || count >= SENTENCE
            || (count > 2 && text.ends_with('.'))
    };
    let (is_named, is_typed) =
        (row.cell(table.position("name")).is_some(), row.cell(table.position("type")).is_some());
    !has_number
        && (words(table, row).next().is_some_and(is_remark) || !is_named || (is_apart && !is_typed))
}
