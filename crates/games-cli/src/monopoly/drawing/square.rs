//! Cells laid round a hollow square: the first at the top left, and the rest clockwise.

use crate::term::{
    style::{DIM, paint},
    text,
};

/// Seven such cells and their borders fit 80 columns.
pub const CELL: usize = 10;

/// The least height of a cell. A row grows with its tallest.
pub const CELL_LINES: usize = 3;

/// Lays the cells round a square, with `middle` inside it if there is room, and else below.
pub fn square(cells: &[Vec<String>], mut middle: Vec<String>, width: usize) -> Vec<String> {
    let columns = (cells.len().div_ceil(4) + 1).min((width - 1) / (CELL + 1)).max(2);
    let rows = (cells.len().div_ceil(2) + 2).saturating_sub(columns).max(2);
    let grid = Grid { cells, rows, columns };

    let mut lines: Vec<Line> = Vec::new();
    for row in 0..rows {
        lines.push(grid.border(row));
        let height = (0..columns).map(|column| grid.cell(row, column).len()).max().unwrap_or(0);
        lines.extend((0..height.max(CELL_LINES)).map(|line| grid.text(row, line)));
    }
    lines.push(grid.border(rows));

    let hole = ((columns - 2) * (CELL + 1)).saturating_sub(1);
    let hollow = lines.iter().filter(|line| matches!(line, Line::Sides(..))).count();
    let widest = middle.iter().map(|line| text::width(line)).max().unwrap_or(0);
    let below =
        if middle.len() > hollow || widest > hole { middle.split_off(0) } else { Vec::new() };
    let indent = " ".repeat(hole.saturating_sub(widest) / 2);
    let mut inside = std::iter::repeat_n(String::new(), (hollow - middle.len()) / 2).chain(middle);
    let drawn = lines.into_iter().map(|line| match line {
        Line::Whole(line) => line,
        Line::Sides(left, right) => {
            let text = format!("{indent}{}", inside.next().unwrap_or_default());
            format!("{left}{}{right}", text::left(&text, hole))
        }
    });
    drawn.chain(below).collect()
}

enum Line {
    Whole(String),
    /// What lies left and right of the hollow.
    Sides(String, String),
}

struct Grid<'a> {
    cells: &'a [Vec<String>],
    rows: usize,
    columns: usize,
}

impl Grid<'_> {
    /// The cell at a place on the edge. A board of odd length leaves the last place empty.
    fn cell(&self, row: usize, column: usize) -> &[String] {
        let (bottom, right) = (self.rows - 1, self.columns - 1);
        let index = match (row, column) {
            _ if row == 0 || column == right => row + column,
            _ if row == bottom || column == 0 => 2 * (bottom + right) - row - column,
            _ => return &[],
        };
        self.cells.get(index).map_or(&[], |cell| cell)
    }

    fn is_hollow(&self, row: usize) -> bool {
        self.columns > 2 && (1..self.rows - 1).contains(&row)
    }

    fn text(&self, row: usize, line: usize) -> Line {
        let bar = paint(DIM, "│");
        let part =
            |column| text::left(self.cell(row, column).get(line).map_or("", |text| text), CELL);
        let boxed = |parts: Vec<String>| format!("{bar}{}{bar}", parts.join(&bar));
        if self.is_hollow(row) {
            Line::Sides(boxed(vec![part(0)]), boxed(vec![part(self.columns - 1)]))
        } else {
            Line::Whole(boxed((0..self.columns).map(part).collect()))
        }
    }

    /// The border above a row.
    fn border(&self, row: usize) -> Line {
        let rule = "─".repeat(CELL);
        let (left, edge, inner, right) =
            match (row.checked_sub(1).map(|r| self.is_hollow(r)), self.is_hollow(row)) {
                (None, _) => ('┌', '┬', '┬', '┐'),
                _ if row == self.rows => ('└', '┴', '┴', '┘'),
                (Some(false), false) => ('├', '┼', '┼', '┤'),
                (Some(false), true) => ('├', '┼', '┴', '┤'),
                (Some(true), false) => ('├', '┼', '┬', '┤'),
                (Some(true), true) => {
                    let side = paint(DIM, format_args!("├{rule}┤"));
                    return Line::Sides(side.clone(), side);
                }
            };
        let joint = |column| if column == 1 || column == self.columns - 1 { edge } else { inner };
        let rest: String =
            (1..self.columns).map(|column| format!("{}{rule}", joint(column))).collect();
        Line::Whole(paint(DIM, format_args!("{left}{rule}{rest}{right}")))
    }
}
