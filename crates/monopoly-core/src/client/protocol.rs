//! The lines that go to a program in another language.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::{
    board::Board,
    client::View,
    game::{Game, Outcome, PlayerType},
    seat::Seat,
    session::Participant,
};

/// A line of the protocol of `games monopoly play --json` and `--bot`, other than an
/// [event](crate::EventRecord). The answer to a decision is an [`Action`](crate::Action) as it is
/// typed. Needs the `serde` feature.
///
/// ```
/// use monopoly_core::{Board, Game, Message};
///
/// let line = serde_json::to_string(&Message::decision(0, &Game::new(&Board::classic(), 2)?))?;
/// assert!(line.starts_with(r#"{"event":"decision","game":0,"player":0,"kind":"roll","legal":["roll"]"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a message is made to be written at once")]
pub enum Message {
    /// The first line.
    #[non_exhaustive]
    Board {
        /// The board of every game that follows.
        #[serde(flatten)]
        board: Board,
        /// The players in seat order. In a simulation, as they sit in game 0.
        players: Vec<Profile>,
    },
    /// An answer is awaited.
    #[non_exhaustive]
    Decision {
        /// The game's number.
        game: u64,
        /// The question and the position.
        #[serde(flatten)]
        view: View,
    },
    /// The last answer was wrong, and changed nothing.
    #[non_exhaustive]
    Refused {
        /// Why, in words.
        error: String,
    },
    /// A game has ended. A front end gets this as an event, with no number and no seat.
    #[non_exhaustive]
    GameOver {
        /// For a bot, the game's number.
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<u64>,
        /// For a bot, its own seat.
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<Seat>,
        /// Who won, and why.
        #[serde(flatten)]
        outcome: Outcome,
    },
    /// Any other line, when reading: an event, or a kind that a later release has added.
    #[serde(other)]
    Other,
}

/// A player, in the first [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Profile {
    /// What they are called.
    pub name: String,
    /// Their token.
    pub token: PlayerType,
}

impl Message {
    /// The board, and who sits at it.
    #[must_use]
    pub fn board(board: &Board, seats: &[Participant]) -> Self {
        let players =
            seats.iter().map(|seat| Profile { name: seat.name.clone(), token: seat.token });
        Self::Board { board: board.clone(), players: players.collect() }
    }

    /// The decision that is due in the game of this number.
    #[must_use]
    pub fn decision(number: u64, game: &Game) -> Self {
        Self::Decision { game: number, view: game.view() }
    }

    /// The reason why an answer was wrong.
    pub fn refused(error: impl Display) -> Self {
        Self::Refused { error: error.to_string() }
    }

    /// The end of the game of this number, for the bot in a seat.
    #[must_use]
    pub const fn game_over(number: u64, player: Seat, outcome: Outcome) -> Self {
        Self::GameOver { game: Some(number), player: Some(player), outcome }
    }
}
