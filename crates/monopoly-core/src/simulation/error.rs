use crate::{defect::SetupError, driver::PlayError};

/// Why a simulation gave no report.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// There are too few players or too many.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The starting position has another number of players.
    #[error("the position has {players} players, but {entries} were given")]
    Seats {
        /// How many the position has.
        players: usize,
        /// How many were added.
        entries: usize,
    },
    /// No game was asked for, or the last one's number would pass `u64::MAX`.
    #[error(
        "can't play {games} games from game {first}: play at least 1, and none past {}",
        u64::MAX
    )]
    Games {
        /// The first game.
        first: u64,
        /// How many.
        games: u64,
    },
    /// The run was [told to stop](super::Simulation::stop_when).
    #[error("the simulation was stopped")]
    Stopped,
    /// A bot chose an illegal action. Of several such games, this is the first.
    #[error("in game {game}, {error}")]
    Game {
        /// The game's number.
        game: u64,
        /// The seat and its action.
        #[source]
        error: PlayError,
    },
}
