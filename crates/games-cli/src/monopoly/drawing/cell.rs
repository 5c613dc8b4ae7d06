//! What is shown of one block, in a box or on a line.

use std::fmt::Display;

use anstyle::Style;
use monopoly_core::{
    Block, BlockId, Board, Game, Money, Player, Ruleset, Seat,
    board::{BlockType, Deed, Group},
    narration::Grouped,
};

use super::square::Shape;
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

/// What a square calls a player: their token in the course game, and else their seat, by which they
/// are named in a trade.
pub fn label(game: &Game, roster: &Roster, seat: Seat) -> String {
    if is_classic(game) { seat.to_string() } else { roster.token(seat).to_string() }
}

pub fn is_classic(game: &Game) -> bool {
    game.board().rules().ruleset() == Ruleset::Classic
}

impl Cell<'_> {
    /// The name; the price with the owner, or the tax or wait; then the houses and the tokens. A flat
    /// box has one line for the name and one for the rest, where the owner replaces the price.
    pub fn boxed(&self, shape: Shape) -> Vec<String> {
        let name = text::wrap(self.block().name(), shape.width, shape.lines - 1);
        let mut lines: Vec<_> = name.iter().map(|line| paint(self.style(), line)).collect();
        let state = self.state().map(|state| paint(self.colour(), state));
        let (figure, owner) = (self.figure(shape.width), self.owner_label());
        let last = if shape.lines > 2 {
            let room = shape.width - text::width(owner.as_deref().unwrap_or(""));
            lines.extend(figure.map(|it| text::left(&it, room) + &owner.unwrap_or_default()));
            lines.resize(lines.len().max(shape.lines - 1), String::new());
            state
        } else if owner.is_some() {
            Some([self.mark(), owner, state].into_iter().flatten().collect::<Vec<_>>().join(" "))
        } else {
            figure
        };
        let tokens = self.game.iter().flat_map(|&(game, roster)| {
            self.visitors().map(move |player| token(player, label(game, roster, player.seat())))
        });
        let mut rows = text::flow(tokens, "", shape.width).into_iter().peekable();
        if let Some(last) = last {
            let room = shape.width.saturating_sub(text::width(&last));
            let beside = rows.next_if(|row| text::width(row) <= room).unwrap_or_default();
            lines.push(last + &text::right(&beside, room));
        }
        lines.extend(rows.map(|row| text::right(&row, shape.width)));
        lines
    }

    /// The price after the group's mark, or the tax, or the wait.
    fn figure(&self, columns: usize) -> Option<String> {
        let block = self.block();
        if let Some(deed) = block.deed() {
            let (mark, price) = (self.mark().unwrap_or_default(), amount(self.board, deed.price()));
            let room = columns - text::width(&self.owner_label().unwrap_or_default());
            let gap = if mark.is_empty() || text::width(&price) + 2 > room { "" } else { " " };
            Some(format!("{mark}{gap}{price}"))
        } else if let Some(tax) = block.tax_amount() {
            Some(paint(DIM, format_args!("pay {}", amount(self.board, tax))))
        } else {
            let is_news = |turns: &u32| !block.name().split(' ').any(|it| it == turns.to_string());
            let turns = block.wait_turns().filter(is_news)?;
            Some(paint(DIM, format_args!("wait {turns}")))
        }
    }

    fn owner_label(&self) -> Option<String> {
        let (game, roster) = self.game?;
        let sign = if is_classic(game) { "#" } else { "" };
        Some(paint(self.colour(), format_args!("{sign}{}", label(game, roster, self.owner()?))))
    }

    /// The same in so many columns, with players by their seats. The name gives way to the rest.
    pub fn line(&self, columns: usize) -> String {
        let block = self.block();
        let figure = block.amount().filter(|_| columns >= WIDE || self.game.is_none());
        let tokens: String = self.visitors().map(|player| token(player, player.seat())).collect();
        let title = self.owner().map(|owner| {
            paint(self.colour(), format_args!("#{owner}{:2}", self.state().unwrap_or_default()))
        });
        let title = title.or((figure.is_some() && self.game.is_some()).then(|| " ".repeat(4)));
        let parts = [
            Some(tokens).filter(|it| !it.is_empty()),
            figure.map(|it| paint(DIM, amount(self.board, it))),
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

/// An amount in six columns: in full if it fits, and else with no currency sign or in millions.
fn amount(board: &Board, amount: Money) -> String {
    let millions = [2, 1, 0].map(|decimals| format!("{:.decimals$}M", amount as f64 / 1e6));
    let forms = [board.money(amount), Grouped(amount).to_string(), amount.to_string()];
    forms.into_iter().chain(millions).find(|form| text::width(form) <= 6).unwrap_or_default()
}
