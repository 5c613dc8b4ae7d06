//! Cells laid round a hollow square: the first at the top left, and the rest clockwise.

use super::cell::Cell;
use crate::term::{
    style::{DIM, paint},
    text,
};

/// Seven such cells and their borders fit 80 columns.
const NARROWEST: usize = 10;
const WIDEST: usize = 14;

/// How a board is laid out.
#[derive(Clone, Copy)]
pub struct Shape {
    /// How many cells the top side has.
    across: usize,
    /// The columns of text in a cell.
    pub width: usize,
    /// The least height of a cell. A row grows with its tallest.
    pub lines: usize,
}

impl Shape {
    /// The shapes for so many blocks on a screen so wide, from the roomiest to the flattest.
    pub fn all(blocks: usize, columns: usize) -> [Self; 3] {
        let shape = |across: usize, lines| {
            let across = across.min((columns - 1) / (NARROWEST + 1)).max(2);
            Self { across, width: ((columns - 1) / across - 1).clamp(NARROWEST, WIDEST), lines }
        };
        let side = blocks.div_ceil(4) + 1;
        let roomy = shape(side, 3);
        // Wide cells are for long names, which a small board on a small screen doesn't need.
        let roomy = if columns <= 80 { Self { width: NARROWEST, ..roomy } } else { roomy };
        [roomy, shape(side, 2), shape(side * 6 / 5, 2)]
    }
}

/// Lays the cells round a square, with `middle` inside it if there is room, and else below.
pub fn square(cells: &[Cell<'_>], mut middle: Vec<String>, shape: Shape) -> Vec<String> {
    let cells: Vec<_> = cells.iter().map(|cell| cell.boxed(shape)).collect();
    let (columns, width) = (shape.across, shape.width);
    let rows = (cells.len().div_ceil(2) + 2).saturating_sub(columns).max(2);
    let grid = Grid { cells: &cells, rows, columns, width };

    let mut lines: Vec<Line> = Vec::new();
    for row in 0..rows {
        lines.push(grid.border(row));
        let height = (0..columns).map(|column| grid.cell(row, column).len()).max().unwrap_or(0);
        lines.extend((0..height.max(shape.lines)).map(|line| grid.text(row, line)));
    }
    lines.push(grid.border(rows));

    let hole = ((columns - 2) * (width + 1)).saturating_sub(1);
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
    width: usize,
}

impl Grid<'_> {
    /// The id of the block at a place on the edge. A board of odd length leaves the last place empty.
    fn id(&self, row: usize, column: usize) -> Option<usize> {
        let (bottom, right) = (self.rows - 1, self.columns - 1);
        let id = match (row, column) {
            _ if row > bottom => return None,
            _ if row == 0 || column == right => row + column,
            _ if row == bottom || column == 0 => 2 * (bottom + right) - row - column,
            _ => return None,
        };
        (id < self.cells.len()).then_some(id)
    }

    fn cell(&self, row: usize, column: usize) -> &[String] {
        self.id(row, column).map_or(&[], |id| &self.cells[id])
    }

    fn is_hollow(&self, row: usize) -> bool {
        self.columns > 2 && (1..self.rows - 1).contains(&row)
    }

    fn text(&self, row: usize, line: usize) -> Line {
        let bar = paint(DIM, "│");
        let part = |column| {
            text::left(self.cell(row, column).get(line).map_or("", |text| text), self.width)
        };
        let boxed = |parts: Vec<String>| format!("{bar}{}{bar}", parts.join(&bar));
        if self.is_hollow(row) {
            Line::Sides(boxed(vec![part(0)]), boxed(vec![part(self.columns - 1)]))
        } else {
            Line::Whole(boxed((0..self.columns).map(part).collect()))
        }
    }

    /// The border above a row, which holds the ids of its blocks.
    fn border(&self, row: usize) -> Line {
        let rule = |column| {
            let id = self.id(row, column).map(|id| format!("── {id} ")).unwrap_or_default();
            format!("{id:─<0$}", self.width)
        };
        let (left, edge, inner, right) =
            match (row.checked_sub(1).map(|r| self.is_hollow(r)), self.is_hollow(row)) {
                (None, _) => ('┌', '┬', '┬', '┐'),
                _ if row == self.rows => ('└', '┴', '┴', '┘'),
                (Some(false), false) => ('├', '┼', '┼', '┤'),
                (Some(false), true) => ('├', '┼', '┴', '┤'),
                (Some(true), false) => ('├', '┼', '┬', '┤'),
                (Some(true), true) => {
                    let side = |column| paint(DIM, format_args!("├{}┤", rule(column)));
                    return Line::Sides(side(0), side(self.columns - 1));
                }
            };
        let joint = |column| if column == 1 || column == self.columns - 1 { edge } else { inner };
        let rest: String =
            (1..self.columns).map(|column| format!("{}{}", joint(column), rule(column))).collect();
        Line::Whole(paint(DIM, format_args!("{left}{}{rest}{right}", rule(0))))
    }
}
