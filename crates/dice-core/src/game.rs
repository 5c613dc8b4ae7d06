use core::fmt;

use crate::{DiceRound, Player, Rules, Scores};

/// The scoring of a game, with no randomness: feed it rounds for as long as you like.
///
/// [`Match`](crate::Match) adds a generator and a number of rounds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    player: Player,
    pub(crate) scores: Scores,
    pub(crate) rounds_played: u64,
}

impl Game {
    /// A game at 0 to 0, whose first round `starter` plays.
    #[must_use]
    pub fn new(rules: Rules, starter: Player) -> Self {
        Self { rules, player: starter, scores: Scores::default(), rounds_played: 0 }
    }

    /// Scores one round for the current player.
    #[inline]
    pub fn play(&mut self, round: DiceRound) -> Turn {
        let player = self.player;
        // After a gain the player stays, after a loss the other takes over: either way, the
        // next round belongs to whoever the die favoured.
        self.player = Player::favoured_by(round.dice());
        let sign = if self.player == player { 1 } else { -1 };
        self.scores.add(player, sign * i64::from(round.round_points(self.rules)));
        self.rounds_played += 1;
        Turn { number: self.rounds_played, player, round, scores: self.scores }
    }

    /// The rules of this game.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Who plays the next round.
    #[must_use]
    pub const fn player(&self) -> Player {
        self.player
    }

    /// The scores so far.
    #[must_use]
    pub const fn scores(&self) -> Scores {
        self.scores
    }
}

/// A round that was played. Displays as its part of the game's transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// Which round of the game, from 1.
    pub number: u64,
    /// Who played it.
    pub player: Player,
    /// What was drawn.
    pub round: DiceRound,
    /// The scores after it.
    pub scores: Scores,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, player, round, scores } = self;
        write!(f, "ROUND {number}\n--------\nPlayer : {}\n{round}\n{scores}", player.number())
    }
}
