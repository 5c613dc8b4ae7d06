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

/// Defines, for one room, `room` to reach it and `step` to play it. They can't be generic without a
/// trait that repeats most of a room's methods.
macro_rules! define_steps {
    ($Room:ident) => {
        #[inline(always)]
        fn room(game: &mut Game) -> &mut $Room {
            let Play::$Room(room) = &mut game.play else { unreachable!("the caller has looked") };
            room
        }

        /// Gives the game, which is in `phase`, the one thing that it waits for.
        #[inline(always)]
        fn step<S: Source>(game: &mut Game, phase: Phase, source: &mut S) -> Result<(), S::Error> {
            match room(game).status_in(phase) {
                Status::Decision(seat, decision) => {
                    let phase = room(game).open_turn(phase, source);
                    let action = source.decide(game, seat, decision)?;
                    let acted = room(game).act_in(phase, action, source);
                    acted.map_err(|why| S::illegal(seat, action, why))
                }
                Status::Chance(draw) => {
                    let outcome = source.draw(game, draw)?;
                    Ok(room(game).resolve_in(phase, outcome, source)?)
                }
                Status::Over(_) => Ok(()),
            }
        }

        /// One step in whatever phase, for the rare ones.
        #[inline(never)]
        pub fn any_step<S: Source>(game: &mut Game, source: &mut S) -> Result<(), S::Error> {
            let phase = room(game).phase;
            step(game, phase, source)
        }
    };
}
pub(super) use define_steps;
