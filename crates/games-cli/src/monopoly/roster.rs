//! How the players are shown.

use monopoly_core::{Game, Narrator, Player, PlayerType, Seat, Session, session::Participant};

use crate::term::{
    style::{self, paint},
    text,
};

#[derive(Clone)]
pub struct Roster {
    pub narrator: Narrator,
    pub seats: Vec<Participant>,
}

impl Roster {
    pub fn of(session: &Session) -> Self {
        Self { narrator: session.narrator(), seats: session.seats().into() }
    }

    pub fn name(&self, seat: Seat) -> String {
        self.narrator.name(seat)
    }

    pub fn token(&self, seat: Seat) -> PlayerType {
        self.seats[seat.index()].token
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.seats[seat.index()].is_person
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats.len() as u8).map(Seat).filter(|&seat| self.is_human(seat))
    }

    pub fn has_person_in(&self, game: &Game) -> bool {
        self.people().any(|seat| !game.players()[seat.index()].is_out())
    }

    /// Every player's seat, name and cash, on as few lines as fit.
    pub fn purses(&self, game: &Game, columns: usize) -> Vec<String> {
        let purse = |player: &Player| {
            let name = paint(
                style::of_seat(player.seat()),
                format_args!("#{} {}", player.seat(), text::cut(&self.name(player.seat()), 14)),
            );
            let state = self
                .narrator
                .player_state(player)
                .map(|state| format!(" ({state})"))
                .unwrap_or_default();
            format!("{name} {}{state}", game.board().money(player.cash()))
        };
        let pot = (game.pot() != 0).then(|| format!("pot {}", game.board().money(game.pot())));
        text::flow(game.players().iter().map(purse).chain(pot), "  ", columns)
    }
}
