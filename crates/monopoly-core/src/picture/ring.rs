//! A board as a ring of tiles: the first at the top left, and the rest clockwise.

use alloc::{string::String, vec::Vec};

use super::shape::{Colour, Picture, ink_on};
use crate::board::{BlockId, Board};

const EDGE: Colour = [90; 3];
/// The height of a group's colour.
const BAND: i32 = 8;
const NAME_LINES: usize = 2;

pub(super) struct Ring {
    pub across: i32,
    pub down: i32,
    /// The width and height of a tile.
    pub tile: (i32, i32),
}

impl Ring {
    /// How many tiles the top has, and how many a side.
    pub fn sides(board: &Board) -> (i32, i32) {
        let across = board.length().div_ceil(4) as i32 + 1;
        (across, (board.length().div_ceil(2) as i32 + 2 - across).max(2))
    }

    pub fn new(board: &Board, tile: (i32, i32)) -> Self {
        let (across, down) = Self::sides(board);
        Self { across, down, tile }
    }

    /// The top left corner of a block's tile.
    pub fn corner(&self, block: BlockId) -> (i32, i32) {
        let (index, right, bottom) = (i32::from(block.0), self.across - 1, self.down - 1);
        let (column, row) = if index <= right + bottom {
            (index.min(right), (index - right).max(0))
        } else {
            ((2 * right + bottom - index).max(0), bottom.min(2 * (right + bottom) - index))
        };
        (column * self.tile.0, row * self.tile.1)
    }

    pub fn font_size(&self) -> i32 {
        (self.tile.0 / 6).clamp(8, 15)
    }

    /// Each tile in its colour, with its group's band and its name.
    pub fn draw(&self, board: &Board, colour_of: impl Fn(BlockId) -> Colour) -> Picture {
        let (wide, tall) = self.tile;
        let (width, height) = (self.across * wide + 1, self.down * tall + 1);
        let mut picture = Picture { width, height, shapes: Vec::new() };
        for (id, block) in board.blocks() {
            let ((left, top), colour) = (self.corner(id), colour_of(id));
            picture.fill((left, top), (wide + 1, tall + 1), EDGE);
            picture.fill((left + 1, top + 1), (wide - 1, tall - 1), colour);
            if let Some(group) = board.group_of(id) {
                picture.fill((left + 1, top + 1), (wide - 1, BAND), group.colour());
            }
            // Small enough that the longest word isn't cut.
            let longest = block.name().split(' ').map(letters).max().unwrap_or(0).max(1);
            let size = (letters_within(wide, 1) as i32 / longest as i32).clamp(8, self.font_size());
            for (line, words) in
                (0..).zip(wrap(block.name(), letters_within(wide, size), NAME_LINES))
            {
                let at = (left + wide / 2, top + BAND + 3 + size / 2 + line * size);
                picture.write(at, size, ink_on(colour), words);
            }
        }
        picture
    }
}

impl Picture {
    /// A map of a board, about this wide and high. `tile` gives each block's colour, and a short
    /// figure to write on it.
    #[must_use]
    pub fn of_board(
        board: &Board,
        size: (u16, u16),
        tile: impl Fn(BlockId) -> (Colour, String),
    ) -> Self {
        let (across, down) = Ring::sides(board);
        let ring = Ring::new(
            board,
            ((i32::from(size.0) / across).max(2), (i32::from(size.1) / down).max(2)),
        );
        let mut picture = ring.draw(board, |block| tile(block).0);
        let ((wide, tall), size) = (ring.tile, ring.font_size() + 4);
        for (id, _) in board.blocks() {
            let ((left, top), (colour, figure)) = (ring.corner(id), tile(id));
            picture.write(
                (left + wide / 2, top + tall - size / 2 - 3),
                size,
                ink_on(colour),
                figure,
            );
        }
        picture
    }
}

/// About how many Latin letters of this size fit a width.
pub(super) const fn letters_within(width: i32, size: i32) -> usize {
    (width * 7 / (4 * size)) as usize
}

/// The scripts of East Asia take the room of two letters for each character.
fn letters(text: &str) -> usize {
    text.chars().map(|it| if it < '\u{2e80}' { 1 } else { 2 }).sum()
}

/// Text on at most this many lines of so many letters. It is broken between words if it can be, and
/// what doesn't fit is cut.
pub(super) fn wrap(mut text: &str, room: usize, most_lines: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    while letters(text) > room {
        let ends = text.char_indices().map(|(at, _)| at).skip(1);
        let fits = |room| ends.clone().take_while(|&at| letters(&text[..at]) <= room).last();
        if lines.len() + 1 >= most_lines {
            lines.push(String::from(&text[..fits(room.saturating_sub(1)).unwrap_or(0)]) + "…");
            return lines;
        }
        let end = fits(room).unwrap_or(0);
        let end =
            if text[end..].starts_with(' ') { end } else { text[..end].rfind(' ').unwrap_or(end) };
        lines.push(text[..end].into());
        text = text[end..].trim_start();
    }
    lines.push(text.into());
    lines
}
