use crate::game::EndReason;

/// How one game of a simulation ended. See [`Simulation::run_observed`](super::Simulation::run_observed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameRow {
    /// The game's number.
    pub game: u64,
    /// The winner's place among the players as they were added, from 0. `None` is a draw.
    pub winner: Option<usize>,
    /// How many turns it took from the starting position.
    pub turns: u64,
    /// What ended it.
    pub reason: EndReason,
}
