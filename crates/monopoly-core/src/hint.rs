use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{
    bots::{course::candidates::sensible_actions, search::Search},
    game::{Action, Game, Status},
    session::Session,
    simulation::{Rate, Z_95},
};

/// The turns that one hint plays out, over all its choices.
const BUDGET: u64 = 2_500_000;
/// More would narrow the intervals by less than anyone would notice.
const MAX_PLAYOUTS: u64 = 20_000;

/// Advice for the deciding player: each sensible choice with its estimated chance of winning.
///
/// The chances are those of games in which [`Investor`](crate::bots::Investor) plays every seat
/// from there on, for at most 500 more turns each. A hint imagines dice of its own, so it can
/// neither see nor change a game's, and the same position always gets the same hint.
///
/// ```
/// use monopoly_core::{Action, Board, Game, Hint};
///
/// let hint = Hint::new(&Game::new(&Board::standard(), 2)?).expect("a decision is due");
/// assert_eq!(hint.choices()[0].action, Action::Roll);
/// # Ok::<(), monopoly_core::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    choices: Vec<Choice>,
    too_close: bool,
}

/// One choice of a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Choice {
    /// What to do now.
    pub action: Action,
    /// How often the player went on to win.
    pub wins: Rate,
}

impl Session {
    /// A [`Hint`] for the decision that is due.
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        Hint::new(self.game())
    }
}

impl Hint {
    /// Works out a hint, in a fraction of a second. `None` unless a decision of a course game is due.
    #[must_use]
    pub fn new(game: &Game) -> Option<Self> {
        let Status::Decision(_, decision) = game.status() else { return None };
        if game.classic().is_some() {
            return None;
        }
        let mut search = Search::new(game, &sensible_actions(game, decision), 0);
        while search.turns < BUDGET && search.playouts < MAX_PLAYOUTS {
            search.play_round();
        }
        let Search { mut trials, playouts, .. } = search;
        trials.sort_by_cached_key(|trial| Reverse(trial.wins()));
        let too_close = matches!(&trials[..], [best, second, ..] if best.lead_over(second) < Z_95);
        let choices =
            trials.iter().map(|t| Choice { action: t.action, wins: Rate::new(t.wins(), playouts) });
        Some(Self { choices: choices.collect(), too_close })
    }

    /// The choices, best first. There is at least one. Sales that could pay for nothing are left out.
    #[must_use]
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Whether the best two can't be told apart with 95% confidence. They are compared on the same
    /// dice, so this can be false although their own intervals overlap.
    #[must_use]
    pub const fn is_too_close_to_call(&self) -> bool {
        self.too_close
    }
}
