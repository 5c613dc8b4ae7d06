use alloc::string::ToString;
use core::fmt;

use dice_core::{Die, rand::Rng};

use super::error::PlayError;
use crate::{
    game::{Action, Decision, Game, Player},
    seat::Seat,
};

/// What a policy may use of its driver's source of chance.
pub(super) trait BotChance {
    fn roll(&mut self, player: Seat) -> Die;
    fn rng(&mut self) -> &mut dyn Rng;
    fn fail(&mut self, error: PlayError);
}

/// What a [`Policy`](crate::Policy) is told: the position and its question, never the coming dice.
///
/// ```
/// use monopoly_core::{Action, Decision, from_fn};
///
/// let bargain_hunter = from_fn(|cx| match cx.decision() {
///     Decision::Auction { high_bid, .. } if high_bid < cx.me().cash() / 10 => Action::Bid(high_bid + 1),
///     _ => cx.default_action(),
/// });
/// ```
pub struct Context<'a> {
    pub(super) game: &'a Game,
    pub(super) seat: Seat,
    pub(super) decision: Decision,
    pub(super) chance: &'a mut dyn BotChance,
}

impl<'a> Context<'a> {
    /// The position. Clone it to look ahead.
    #[must_use]
    #[inline]
    pub fn game(&self) -> &'a Game {
        self.game
    }

    /// The question to answer.
    #[must_use]
    #[inline]
    pub fn decision(&self) -> Decision {
        self.decision
    }

    /// The player who is deciding. [`Game::turn_of`] says whose turn it is.
    #[must_use]
    #[inline]
    pub fn me(&self) -> &'a Player {
        self.game.player(self.seat)
    }

    /// The legal answers, as [`Game::legal_actions`] lists them. There is at least one.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        self.game.legal_actions()
    }

    /// Whether an answer is legal.
    #[must_use]
    #[inline]
    pub fn is_legal(&self, action: Action) -> bool {
        self.game.check(action).is_ok()
    }

    /// An answer that is always legal and spends nothing: see [`Game::default_action`].
    #[must_use]
    #[inline(always)]
    pub fn default_action(&self) -> Action {
        self.game.default_for(self.decision)
    }

    /// Rolls a die for all to see: it is told as an event, and a [`Script`](crate::Script) can
    /// force it.
    #[inline]
    pub fn roll_die(&mut self) -> Die {
        self.chance.roll(self.seat)
    }

    /// A generator to draw from silently, as search does. It has no bearing on the game's dice.
    pub fn rng(&mut self) -> &mut dyn Rng {
        self.chance.rng()
    }

    /// Stops the game with [`PlayError::Failed`], for a bot that can't answer, such as one that
    /// asks another program. Return the action that this gives: it is never played.
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Driver, Game, from_fn};
    ///
    /// let mut driver = Driver::seeded(1).seat(from_fn(|cx| cx.fail("no reply"))).seat(Bot::Computer);
    /// let error = driver.play(&mut Game::new(&Board::classic(), 2)?, &mut ()).unwrap_err();
    /// assert_eq!(error.to_string(), "seat 0 failed: no reply");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fail(&mut self, reason: impl fmt::Display) -> Action {
        self.chance.fail(PlayError::Failed { seat: self.seat, reason: reason.to_string() });
        self.default_action()
    }

    /// [Resigns](Game::resign). Return the action that this gives: it is never played.
    pub fn resign(&mut self) -> Action {
        self.chance.fail(PlayError::Resigned { seat: self.seat });
        self.default_action()
    }
}

impl fmt::Debug for Context<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("game", self.game)
            .field("decision", &self.decision)
            .finish_non_exhaustive()
    }
}
