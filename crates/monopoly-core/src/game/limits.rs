//! Giving a game in progress a turn limit.

use super::state::Game;

const TURNS_PER_PLAYER: u64 = 500;

impl Game {
    /// This game, sure to end: if its rules have no turn limit, it gets one of 500 more turns for
    /// each player. A [`Driver`](crate::Driver) and a [`Simulation`](crate::Simulation) play every game so.
    ///
    /// ```
    /// use monopoly_core::{Board, Game};
    ///
    /// let game = Game::new(&Board::classic(), 4)?.bounded();
    /// assert_eq!(game.board().rules().turn_limit(), Some(2_000));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn bounded(&self) -> Self {
        match self.board().rules().turn_limit() {
            Some(_) => self.clone(),
            None => self.ending_within(self.default_turn_limit()),
        }
    }

    /// This game with its turn limit moved to this many turns from now, and at least one. A game
    /// that is over stays as it is.
    #[must_use]
    pub fn ending_within(&self, turns: u64) -> Self {
        if self.outcome().is_some() {
            return self.clone();
        }
        let (limit, mut game) = (self.turns_played().saturating_add(turns.max(1)), self.clone());
        game.table_mut().board = self.board().with_turn_limit(limit);
        game
    }

    /// The turns that [`bounded`](Self::bounded) allows.
    pub(crate) fn default_turn_limit(&self) -> u64 {
        TURNS_PER_PLAYER * self.players().len() as u64
    }
}
