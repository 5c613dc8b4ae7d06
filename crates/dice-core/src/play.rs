use core::iter::FusedIterator;

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use crate::{DiceRound, Game, Player, Rules, Scores, Seed, Turn};

/// A [`Game`] of random rounds: an iterator that plays one round a step, in constant memory.
///
/// With the `serde` feature, one on the seeded generator can be stored and goes on as it would
/// have. What is stored gives away the rounds to come, so keep it from the players.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "a match plays no round until it is iterated"]
pub struct Match<R = ChaCha8Rng> {
    pub(crate) game: Game,
    pub(crate) rounds_left: u64,
    pub(crate) rng: R,
}

impl Match {
    /// The game of this seed: the same on every platform and in every release.
    pub fn seeded(rules: Rules, rounds: u64, seed: impl Into<Seed>) -> Self {
        Self::new(rules, rounds, seed.into().rng(0))
    }
}

impl<R: Rng> Match<R> {
    /// A game on any generator, `&mut dyn Rng` included. The first draw picks the starter.
    pub fn new(rules: Rules, rounds: u64, mut rng: R) -> Self {
        Self { game: Game::new(rules, Player::random(&mut rng)), rounds_left: rounds, rng }
    }

    /// The scores so far.
    #[must_use]
    pub const fn scores(&self) -> Scores {
        self.game.scores()
    }

    /// Whose round is next. `None` once the last has been played.
    ///
    /// ```
    /// use dice_core::{Match, Rules};
    ///
    /// let mut game = Match::seeded(Rules::STANDARD, 1, 42);
    /// assert_eq!(game.next_player(), game.next().map(|turn| turn.player));
    /// assert_eq!(game.next_player(), None);
    /// ```
    #[must_use]
    pub const fn next_player(&self) -> Option<Player> {
        if self.rounds_left == 0 { None } else { Some(self.game.player()) }
    }

    /// How many rounds are still to be played.
    #[must_use]
    pub const fn rounds_left(&self) -> u64 {
        self.rounds_left
    }

    /// Plays the rounds that are left, and gives the final scores.
    #[must_use]
    pub fn finish(mut self) -> Scores {
        self.by_ref().for_each(drop);
        self.scores()
    }
}

impl<R: Rng> Iterator for Match<R> {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        self.rounds_left = self.rounds_left.checked_sub(1)?;
        Some(self.game.play(DiceRound::random(self.game.rules(), &mut self.rng)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.rounds_left).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl<R: Rng> FusedIterator for Match<R> {}
