//! What is shown of one block, in a box or on a line.

use std::fmt::Display;

use anstyle::Style;
use monopoly_core::{
    Block, BlockId, BlockType, Board, Deed, Game, Group, Grouped, Money, Player, Seat,
};

use super::square::{CELL, CELL_LINES};
use crate::{
    monopoly::roster::Roster,
    term::{
        style::{self, DIM, PLAIN, paint},
        text,
    },
};

/// A line this wide has room for the price.
const WIDE: usize = 36;

pub struct Cell<'a> {
    pub board: &'a Board,
    pub id: BlockId,
    pub game: Option<(&'a Game, &'a Roster)>,
}

/// A letter on the group's colour, so that it can be told with no colour too.
pub fn group_mark(group: &Group) -> String {
    paint(style::on_colour(group.colour()), group.letter())
}

pub fn token(player: &Player, label: impl Display) -> String {
    paint(
        style::of_seat(player.seat()).bold().invert(),
        format_args!("{}{label}", if player.is_in_jail() { '!' } else { '@' }),
    )
}

impl Cell<'_> {
    /// The name; the price with the owner, or the tax or wait; then the houses and the tokens.
    pub fn boxed(&self) -> Vec<String> {
        let (block, mark) = (self.block(), self.mark().map(|mark| mark + " ").unwrap_or_default());
        let mut lines: Vec<_> =
            text::wrap(block.name(), CELL).iter().map(|line| paint(self.style(), line)).collect();
        if let Some(deed) = block.deed() {
            let owner = self
                .game
                .zip(self.owner())
                .map(|((_, roster), owner)| roster.token(owner).to_string())
                .unwrap_or_default();
            let price = amount(deed.price());
            let price = if text::width(&mark) + price.len() + owner.len() > CELL {
                mark.trim_end().to_owned()
            } else {
                mark
            } + &price;
            lines.push(text::left(&price, CELL - owner.len()) + &paint(self.colour(), owner));
        } else if let Some(tax) = block.tax_amount() {
            lines.push(paint(DIM, format_args!("pay {}", amount(tax))));
        } else if let Some(turns) = block.wait_turns()
            && !block.name().split(' ').any(|word| word == turns.to_string())
        {
            lines.push(paint(DIM, format_args!("wait {turns}")));
        }
        lines.resize(lines.len().max(CELL_LINES - 1), String::new());

        let Some((_, roster)) = self.game else { return lines };
        let mut state = self.state().map(|state| paint(self.colour(), state));
        let tokens: Vec<_> =
            self.visitors().map(|player| token(player, roster.token(player.seat()))).collect();
        for pair in tokens.chunks(2) {
            let state = state.take().unwrap_or_default();
            lines.push(state.clone() + &text::right(&pair.concat(), CELL - text::width(&state)));
        }
        lines.extend(state);
        lines
    }

    /// The same in so many columns, with players by their seats. The name gives way to the rest.
    pub fn line(&self, columns: usize) -> String {
        let block = self.block();
        let figure = block
            .deed()
            .map(Deed::price)
            .or(block.tax_amount())
            .filter(|_| columns >= WIDE || self.game.is_none());
        let tokens: String = self.visitors().map(|player| token(player, player.seat())).collect();
        let title = self.owner().map(|owner| {
            paint(self.colour(), format_args!("#{owner}{:2}", self.state().unwrap_or_default()))
        });
        let title = title.or((figure.is_some() && self.game.is_some()).then(|| " ".repeat(4)));
        let parts = [
            Some(tokens).filter(|it| !it.is_empty()),
            figure.map(|it| paint(DIM, amount(it))),
            title,
        ];
        let right: String = parts.into_iter().flatten().map(|part| format!(" {part}")).collect();
        let left = format!("{:>2} {} ", self.id, self.mark().unwrap_or(" ".into()));
        let room = columns.saturating_sub(text::width(&left) + text::width(&right)).max(1);
        format!(
            "{left}{}{right}",
            paint(self.style(), text::left(&text::cut(block.name(), room), room))
        )
    }

    fn block(&self) -> &Block {
        self.board.block(self.id).expect("a cell is of a block of its board")
    }

    fn owner(&self) -> Option<Seat> {
        self.game?.0.owner(self.id)
    }

    fn colour(&self) -> Style {
        self.owner().map_or(PLAIN, style::of_seat)
    }

    fn style(&self) -> Style {
        if self.block().deed().is_some() { self.colour().bold() } else { PLAIN }
    }

    fn mark(&self) -> Option<String> {
        match self.block().block_type() {
            BlockType::Railroad => Some("=".into()),
            BlockType::Utility => Some("*".into()),
            _ => self.board.group_of(self.id).map(group_mark),
        }
    }

    fn state(&self) -> Option<String> {
        match self.game?.0.houses(self.id) {
            0 => self.game?.0.is_mortgaged(self.id).then(|| "M".into()),
            Deed::HOTEL => Some("⌂H".into()),
            houses => Some(format!("⌂{houses}")),
        }
    }

    fn visitors(&self) -> impl Iterator<Item = &Player> {
        let players = self.game.into_iter().flat_map(|(game, _)| game.players());
        players.filter(|player| player.place() == self.id && !player.is_bankrupt())
    }
}

/// An amount in six columns: in full if it fits, and else in millions.
fn amount(amount: Money) -> String {
    let millions = [2, 1, 0].map(|decimals| format!("{:.decimals$}M", amount as f64 / 1e6));
    let mut forms = [Grouped(amount).to_string(), amount.to_string()].into_iter().chain(millions);
    forms.find(|form| form.len() <= 6).unwrap_or_default()
}
