use crate::driver::PlayError;

/// Why an [`Environment`](super::Environment) or a [`Batch`](super::Batch) refused a call.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EnvironmentError {
    /// A list or a buffer is too long or too short.
    #[error("the length of {name} is {given}, but must be {expected}")]
    Length {
        /// The name of the argument or of the buffer.
        name: &'static str,
        /// Its length.
        given: usize,
        /// The right length.
        expected: usize,
    },
    /// A batch would have no games, or more than [`Batch::MAX_SIZE`](super::Batch::MAX_SIZE).
    #[error("a batch has 1 to {} games, not {size}", super::Batch::MAX_SIZE)]
    Size {
        /// The size that was asked for.
        size: usize,
    },
    /// The game has fewer players than that.
    #[error("the game has no seat {seat}")]
    NoSuchSeat {
        /// The seat that was asked for.
        seat: crate::Seat,
    },
    /// Every seat is a bot's, or the bots end each game before an agent's first decision.
    #[error("no agent gets to decide: bots have every seat, or the game ends too soon")]
    NoDecision,
    /// The mask doesn't allow this number, or no action has it.
    #[error("action {number} isn't legal now{}", .game.map(|game| alloc::format!(" in game {game}")).unwrap_or_default())]
    Illegal {
        /// The number.
        number: usize,
        /// In a batch, the place of the first game that refused its number.
        game: Option<usize>,
    },
    /// The episode is over, and the environment needs a reset.
    #[error("the episode is over: reset the environment")]
    Done,
    /// A position has another kind of board, or another number of players.
    #[error("the position has another board, or another number of players")]
    OtherTable,
    /// A snapshot can't be restored.
    #[error("can't restore the snapshot: {reason}")]
    Snapshot {
        /// Why not.
        reason: alloc::string::String,
    },
    /// An opponent failed, or chose an illegal action. No built-in bot is known to.
    #[error(transparent)]
    Play(#[from] PlayError),
}

pub(super) fn check_length(
    name: &'static str,
    given: usize,
    expected: usize,
) -> Result<(), EnvironmentError> {
    if given == expected { Ok(()) } else { Err(EnvironmentError::Length { name, given, expected }) }
}
