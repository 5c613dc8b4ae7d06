use alloc::{string::String, vec::Vec};
use core::convert::Infallible;

use super::{chances::Method, reviewer::Reviewer};
use crate::{
    bots::planning::Plan,
    game::{Action, Decision},
    session::Session,
};

/// A game looked at again: how the chances moved, who was lucky, and which mistakes mattered.
///
/// It serializes as the JSON of `games monopoly review`.
///
/// ```
/// use monopoly_core::{Board, Bot, Controller, Game, Session};
///
/// let seats = [Bot::Investor, Bot::Random].map(Controller::Bot);
/// let mut session = Session::new(Game::new(&Board::classic(), 2)?.ending_within(30), &seats, 42)?;
/// session.advance();
/// for player in session.review().players {
///     println!("The dice gave {} {:+.0} points.", player.name, 100.0 * player.luck);
///     player.mistakes.iter().for_each(|mistake| println!("{}", session.narrator().mistake(mistake)));
/// }
/// # Ok::<(), monopoly_core::board::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Review {
    /// How the positions were judged.
    pub method: Method,
    /// The chances at the start, and after each turn. A lost turn of the course game has no point.
    pub turns: Vec<TurnChances>,
    /// The players, by seat.
    pub players: Vec<PlayerReview>,
}

/// One point of a [`Review`]'s graph.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TurnChances {
    /// How many turns had been played. One that the game stopped in counts.
    pub turn: u64,
    /// Each seat's chance, from 0 to 1.
    pub chances: Vec<f64>,
}

/// One player's part of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlayerReview {
    /// Their name in the session.
    pub name: String,
    /// What all dice and cards, anyone's, added to their chance beyond what was to be expected. The
    /// players' luck adds up to 0.
    pub luck: f64,
    /// What all decisions, anyone's, added to it. Their first chance, their luck and this add up to
    /// their last chance.
    pub play: f64,
    /// In how many turns they made a mistake.
    pub mistake_count: usize,
    /// Their three worst mistakes at most, in the order of play, with one to a turn and none twice.
    pub mistakes: Vec<Mistake>,
}

/// A move that lost at least 3 points of chance, by a first look and again by a deeper one.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Mistake {
    /// The turn that it was made in, from 1.
    pub turn: u64,
    /// What the player was asked.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub decision: Decision,
    /// What they did.
    pub played: Action,
    /// What they should have done.
    pub better: Action,
    /// What that is the first step of.
    pub plan: Plan,
    /// How much of their chance it cost, as a share of 1.
    pub loss: f64,
    /// The fact of the position that spoke most against it, as a sentence to the player at that moment.
    pub reason: String,
}

impl Session {
    /// Reviews the game so far. That takes about a second for a usual game.
    #[must_use]
    pub fn review(&self) -> Review {
        let Ok(review) = Review::with_progress(self, |_| Ok::<_, Infallible>(()));
        review
    }
}

impl Review {
    /// As [`Session::review`], and tells how many turns are done after each one.
    ///
    /// # Errors
    ///
    /// The first error of `progress`, which stops the work.
    pub fn with_progress<E>(
        session: &Session,
        mut progress: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<Self, E> {
        let (mut reviewer, mut told) = (Reviewer::new(session), Ok(()));
        session.each_step(|before, step, after| {
            if told.is_ok() {
                reviewer.step(before, step, after);
            }
            if told.is_ok() && after.turns_played() != before.turns_played() {
                told = progress(after.turns_played());
            }
        });
        told.map(|()| reviewer.finish(session))
    }
}
