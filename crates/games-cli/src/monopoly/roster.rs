//! How the players are shown.

use monopoly_core::{Controller, Game, Narrator, Player, PlayerType, Seat, Session};

use crate::term::{
    style::{self, paint},
    text,
};

#[derive(Clone)]
pub struct Roster {
    pub narrator: Narrator,
    tokens: Vec<PlayerType>,
    seats: Vec<Controller>,
}

impl Roster {
    pub fn of(session: &Session) -> Self {
        Self {
            narrator: session.narrator(),
            tokens: session.tokens(),
            seats: session.seats().into(),
        }
    }

    pub fn name(&self, seat: Seat) -> String {
        self.narrator.name(seat)
    }

    pub fn token(&self, seat: Seat) -> PlayerType {
        self.tokens[seat.index()]
    }

    pub fn is_human(&self, seat: Seat) -> bool {
        self.seats[seat.index()] == Controller::Human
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
