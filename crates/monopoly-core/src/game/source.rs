use super::{
    action::Action,
    observer::Observer,
    refusal::Refusal,
    state::Game,
    status::{ChanceOutcome, Decision, Draw},
};
use crate::seat::Seat;

/// One player's answers and the dice, for a game to ask for as it needs them. That lets the rules
/// and a bot compile into one function, with no phase known outside.
pub(crate) trait Source: Observer {
    type Error: From<Refusal>;

    fn decide(&mut self, game: &Game, seat: Seat, due: Decision) -> Result<Action, Self::Error>;

    fn draw(&mut self, game: &Game, draw: Draw) -> Result<ChanceOutcome, Self::Error>;

    /// The error for an answer that was refused.
    fn illegal(seat: Seat, action: Action, refusal: Refusal) -> Self::Error;
}
