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
pub(crate) trait Answers: Observer {
    type Error: From<Refusal>;

    fn decide(&mut self, game: &Game, seat: Seat, due: Decision) -> Result<Action, Self::Error>;

    fn draw(&mut self, game: &Game, draw: Draw) -> Result<ChanceOutcome, Self::Error>;

    /// The error for an answer that was refused.
    fn illegal(seat: Seat, action: Action, refusal: Refusal) -> Self::Error;
}

/// Defines, for one rule set, `state` to reach its state and `step` to play it. They can't be
/// generic without a trait that repeats most of a rule set's methods.
macro_rules! define_steps {
    ($Ruleset:ident) => {
        #[inline(always)]
        fn state(game: &mut Game) -> &mut $Ruleset {
            let State::$Ruleset(state) = &mut game.state else {
                unreachable!("the caller has looked")
            };
            state
        }

        /// Gives the game, which is in `phase`, the one thing that it waits for.
        #[inline(always)]
        fn step<A: Answers>(
            game: &mut Game,
            phase: Phase,
            answers: &mut A,
        ) -> Result<(), A::Error> {
            match state(game).status_in(phase) {
                Status::Decision(seat, decision) => {
                    let phase = state(game).open_turn(phase, answers);
                    let action = answers.decide(game, seat, decision)?;
                    let acted = state(game).act_in(phase, action, answers);
                    acted.map_err(|why| A::illegal(seat, action, why))
                }
                Status::Chance(draw) => {
                    let outcome = answers.draw(game, draw)?;
                    Ok(state(game).resolve_in(phase, outcome, answers)?)
                }
                Status::Over(_) => Ok(()),
            }
        }

        /// One step in whatever phase, for the rare ones.
        #[inline(never)]
        pub fn any_step<A: Answers>(game: &mut Game, answers: &mut A) -> Result<(), A::Error> {
            let phase = state(game).phase;
            step(game, phase, answers)
        }
    };
}
pub(super) use define_steps;
