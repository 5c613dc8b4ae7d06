use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{
    bots::{
        Bot,
        search::{Search, sensible_actions},
    },
    game::{Action, Game, Status},
    ruleset::Ruleset,
    session::{Controller, Session},
    simulation::{Rate, Z_95},
};

/// The turns that one hint plays out, over all its choices.
const COURSE_BUDGET: u64 = 2_500_000;
const CLASSIC_BUDGET: u64 = 250_000;
/// Against a weaker bot the investor has far more to buy and build, so its turns are slower.
const MIXED_CLASSIC_BUDGET: u64 = 100_000;
/// More would narrow the intervals by less than anyone would notice.
const MAX_PLAYOUTS: u64 = 20_000;

/// Advice for the deciding player: each sensible choice with its estimated chance of winning.
///
/// The chances are those of games that bots play on from there, for at most 500 more turns each. In
/// the classic game the choices include a few bids, and the offers that look best. A hint imagines
/// dice of its own, so it can neither see nor change a game's, and the same position always gets
/// the same hint.
///
/// ```
/// use monopoly_core::{Action, Board, Game, Hint};
///
/// let hint = Hint::new(&Game::new(&Board::course(), 2)?).expect("a decision is due");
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
    /// A [`Hint`] for the decision that is due, against this session's own bots. The investor
    /// stands in for the deciding player, for people and programs, and for the expert.
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Controller, Game, Session};
    ///
    /// let seats = [Controller::Human, Controller::Bot(Bot::Greedy)];
    /// let session = Session::new(Game::new(&Board::classic(), 2)?, &seats, 42)?;
    /// let best = session.hint().expect("a decision is due").choices()[0];
    /// println!("{} wins {}", best.action, best.wins);
    /// # Ok::<(), monopoly_core::SetupError>(())
    /// ```
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        Hint::against(self.game(), self.seats())
    }
}

impl Hint {
    /// Works out a hint, in a fraction of a second, as if the investor played every seat. `None`
    /// unless a decision is due. [`Session::hint`] plays the real opponents.
    #[must_use]
    pub fn new(game: &Game) -> Option<Self> {
        Self::against(game, &[])
    }

    fn against(game: &Game, seats: &[Controller]) -> Option<Self> {
        let Status::Decision(player, decision) = game.status() else { return None };
        let bots = core::array::from_fn(|seat| match seats.get(seat) {
            Some(&Controller::Bot(bot)) if bot != Bot::Expert && seat != player.index() => bot,
            Some(Controller::Bot(_) | Controller::Human | Controller::Program) | None => {
                Bot::Investor
            }
        });

        let budget = match game.board().rules().ruleset() {
            Ruleset::Course => COURSE_BUDGET,
            Ruleset::Classic if bots == [Bot::Investor; _] => CLASSIC_BUDGET,
            Ruleset::Classic => MIXED_CLASSIC_BUDGET,
        };
        let mut search = Search::new(game, &sensible_actions(game, decision), bots, 0, budget);
        while search.has_budget_left() && search.playouts < MAX_PLAYOUTS {
            search.play_round();
        }
        let Search { mut trials, playouts, .. } = search;
        trials.sort_by_cached_key(|trial| Reverse(trial.wins()));
        let too_close = matches!(&trials[..], [best, second, ..] if best.lead_over(second) < Z_95);
        let choices =
            trials.iter().map(|t| Choice { action: t.action, wins: Rate::new(t.wins(), playouts) });
        Some(Self { choices: choices.collect(), too_close })
    }

    /// The choices, best first. There is at least one. Those that can't help are left out.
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
