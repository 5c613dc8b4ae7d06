use alloc::string::String;

use super::chance::ChanceError;
use crate::{
    game::{Action, Refusal},
    seat::Seat,
};

/// Why a [`Driver`](crate::Driver) stopped. The game still waits for the same thing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// A policy chose an illegal action.
    #[error("seat {seat} chose the illegal action `{action}`: {refusal}")]
    IllegalAction {
        /// The policy's seat.
        seat: Seat,
        /// What it chose.
        action: Action,
        /// Why that was refused.
        #[source]
        refusal: Refusal,
    },
    /// The source of chance gave nothing.
    #[error(transparent)]
    Chance(#[from] ChanceError),
    /// The source of chance gave something that the game refused.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// There isn't one policy for each player.
    #[error("the game has {players} players, but there are policies for {policies}")]
    Seats {
        /// How many play.
        players: usize,
        /// How many policies were seated.
        policies: usize,
    },
    /// A policy gave up, through [`Context::fail`](crate::Context::fail).
    #[error("seat {seat} failed: {reason}")]
    Failed {
        /// The policy's seat.
        seat: Seat,
        /// What it said.
        reason: String,
    },
    /// A policy that was [asked](crate::Game::ask) for one answer resigned instead. To carry that out,
    /// call [`Game::resign`](crate::Game::resign). A driver does so itself.
    #[error("seat {seat} resigned")]
    Resigned {
        /// The policy's seat.
        seat: Seat,
    },
}
