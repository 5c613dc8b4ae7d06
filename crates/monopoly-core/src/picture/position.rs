//! A game on its board.

use alloc::{format, string::ToString, vec::Vec};

use super::{
    ring::{Ring, letters_within, wrap},
    shape::{BLACK, Colour, Picture, Shape, WHITE},
};
use crate::{
    board::BlockId,
    game::{Game, Player},
    narration::Narrator,
    seat::{MAX_PLAYERS, Seat},
};

/// White can be read on each.
const SEAT_COLOURS: [Colour; MAX_PLAYERS] = [
    [11, 99, 181],
    [200, 72, 26],
    [18, 128, 92],
    [142, 63, 168],
    [138, 100, 0],
    [190, 30, 100],
    [0, 120, 140],
    [70, 76, 86],
];
const TILE: Colour = [232, 243, 230];
const MORTGAGED: Colour = [205; 3];
const GREY: Colour = [85; 3];

/// The width that a board aims at, and the least and greatest side of a tile.
const WIDTH: i32 = 814;
const TILE_SIDES: (i32, i32) = (74, 130);
/// The height of the strip that tells of a property.
const STRIP: i32 = 16;
/// The room for the words: their width, the height of a line, and the size of their font.
const WORDS: i32 = 460;
const LINE: i32 = 26;
const FONT: i32 = 17;

impl Picture {
    /// A position: who owns what and has built what, where the tokens stand, everyone's cash, and what the
    /// game waits for. Its size depends only on the board and the number of players.
    #[must_use]
    pub fn of_game(game: &Game, narrator: &Narrator) -> Self {
        let board = game.board();
        let side = (WIDTH / Ring::sides(board).0).clamp(TILE_SIDES.0, TILE_SIDES.1);
        let ring = Ring::new(board, (side, side));
        let mut picture =
            ring.draw(board, |block| if game.is_mortgaged(block) { MORTGAGED } else { TILE });
        for (block, _) in board.blocks() {
            picture.draw_deed(game, narrator, &ring, block);
            picture.draw_tokens(game, &ring, block);
        }

        // The words go inside the ring if they fit, and else below it.
        let height = LINE * (game.players().len() as i32 + 4);
        let mut top = (picture.height - height) / 2;
        if (ring.across - 2) * side < WORDS || (ring.down - 2) * side < height {
            top = picture.height;
            (picture.width, picture.height) = (picture.width.max(WORDS), top + height);
        }
        picture.draw_words(game, narrator, top);
        picture
    }

    fn draw_deed(&mut self, game: &Game, narrator: &Narrator, ring: &Ring, block: BlockId) {
        let Some(deed) = game.board().deed(block) else { return };
        let ((left, top), (side, _)) = (ring.corner(block), ring.tile);
        let at = (left + side / 2, top + side - STRIP / 2);
        let Some(owner) = game.owner(block) else {
            return self.write(at, 11, GREY, game.board().money(deed.price()));
        };
        self.fill((left + 1, top + side - STRIP), (side - 1, STRIP), SEAT_COLOURS[owner.slot()]);
        let state = narrator.property_state(game, block).map(|state| format!(": {state}"));
        self.write(at, 11, WHITE, format!("{owner}{}", state.unwrap_or_default()));
    }

    fn draw_tokens(&mut self, game: &Game, ring: &Ring, block: BlockId) {
        let is_here = |player: &&Player| !player.is_out() && player.place() == block;
        let here: Vec<_> = game.players().iter().filter(is_here).collect();
        let ((left, top), (side, _), count) = (ring.corner(block), ring.tile, here.len() as i32);
        let gap = ((side - 22) / (count - 1).max(1)).min(21);
        for (index, player) in (0..).zip(here) {
            let x = left + (side + gap * (2 * index + 1 - count)) / 2;
            self.draw_token((x, top + side - STRIP - 12), player.seat());
        }
    }

    fn draw_token(&mut self, at: (i32, i32), seat: Seat) {
        self.shapes.push(Shape::Circle { at, radius: 10, colour: WHITE });
        self.shapes.push(Shape::Circle { at, radius: 9, colour: SEAT_COLOURS[seat.slot()] });
        self.write(at, 13, WHITE, seat.to_string());
    }

    fn draw_words(&mut self, game: &Game, narrator: &Narrator, top: i32) {
        let (middle, room) = (self.width / 2, letters_within(WORDS, FONT));
        let mut lines = (1..).map(|line| top + LINE * line);
        for (player, y) in game.players().iter().zip(&mut lines) {
            let (seat, cash) = (player.seat(), game.board().money(player.cash()));
            self.draw_token((middle - 200, y), seat);
            self.write(
                (middle - 90, y),
                FONT,
                SEAT_COLOURS[seat.slot()],
                wrap(&narrator.name(seat), 18, 1).concat(),
            );
            self.write((middle + 60, y), FONT, BLACK, cash);
            if let Some(state) = narrator.player_state(player) {
                self.write((middle + 165, y), FONT, GREY, wrap(&state, 12, 1).concat());
            }
        }
        for (words, y) in wrap(&narrator.status(game), room, 3).into_iter().zip(lines) {
            self.write((middle, y + LINE / 3), FONT, BLACK, words);
        }
    }
}
