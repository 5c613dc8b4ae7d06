use alloc::{vec, vec::Vec};
use core::ops::{Range, RangeInclusive};

use super::{
    columns::Columns,
    deck::Deck,
    error::{EnvironmentError, check_length},
    numbering::Numbering,
    observation::Layout,
};
use crate::{
    board::BlockSet,
    game::{Action, Game},
    ruleset::Ruleset,
    seat::Seat,
};

/// The numbers and the observations of an [`Environment`](super::Environment), for any position on its board.
/// With it, a trained agent can play as a [`Policy`](crate::Policy), or guide a search.
///
/// ```
/// use monopoly_core::{Action, Board, Game, learning::Encoding};
///
/// let game = Game::new(&Board::classic(), 2)?.bounded();
/// let encoding = Encoding::new(&game);
/// let first_legal = encoding.mask(&game)?.iter().position(|&legal| legal).expect("one is legal");
/// assert_eq!(encoding.action(&game, first_legal)?, Action::Roll);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Encoding {
    pub(super) numbering: Numbering,
    pub(super) layout: Layout,
    form: Form,
}

/// All that the place of a number depends on.
#[derive(Debug, PartialEq)]
struct Form {
    ruleset: Ruleset,
    speed_die: bool,
    properties: BlockSet,
    /// The players, the blocks and the cards.
    counts: [usize; 3],
}

impl Form {
    fn of(game: &Game) -> Self {
        let board = game.board();
        Self {
            ruleset: board.rules().ruleset(),
            speed_die: board.rules().speed_die(),
            properties: board.property_set(),
            counts: [game.players().len(), board.length(), board.deck().len()],
        }
    }
}

impl Encoding {
    /// The encoding for this game's board and number of players.
    #[must_use]
    pub fn new(game: &Game) -> Self {
        Self {
            numbering: Numbering::new(game.board()),
            layout: Layout::new(game),
            form: Form::of(game),
        }
    }

    /// How many actions have a number.
    #[must_use]
    pub const fn action_count(&self) -> usize {
        self.numbering.count
    }

    /// For each number, whether its action is legal in this position.
    ///
    /// # Errors
    ///
    /// If the game has another kind of board, or another number of players.
    pub fn mask(&self, game: &Game) -> Result<Vec<bool>, EnvironmentError> {
        self.check(game)?;
        let mut mask = vec![false; self.action_count() + Columns::SPILL];
        if game.due().is_some() {
            self.numbering.write_mask(game, &mut mask);
        }
        mask.truncate(self.action_count());
        Ok(mask)
    }

    /// What a number stands for in this position: see [`Environment::action`](super::Environment::action).
    ///
    /// # Errors
    ///
    /// If the [mask](Self::mask) fails, or doesn't allow the number.
    pub fn action(&self, game: &Game, number: usize) -> Result<Action, EnvironmentError> {
        let is_legal = self.mask(game)?.get(number) == Some(&true);
        let action = is_legal.then(|| self.numbering.action(game, number));
        action.flatten().ok_or(EnvironmentError::Illegal { number, game: None })
    }

    /// Each legal number, with its action. Two numbers may stand for the same offer, if the payer is short of cash.
    ///
    /// # Errors
    ///
    /// As [`mask`](Self::mask).
    pub fn actions(
        &self,
        game: &Game,
    ) -> Result<impl Iterator<Item = (usize, Action)>, EnvironmentError> {
        let legal = self.mask(game)?.into_iter().enumerate().filter(|&(_, is_legal)| is_legal);
        Ok(legal.filter_map(|(number, _)| Some((number, self.numbering.action(game, number)?))))
    }

    /// How many numbers an observation has.
    #[must_use]
    pub const fn observation_len(&self) -> usize {
        self.layout.len()
    }

    /// Writes a position as this seat sees it.
    ///
    /// # Errors
    ///
    /// As [`mask`](Self::mask), and if the game has no such seat or the buffer has the wrong length.
    pub fn observe(
        &self,
        game: &Game,
        seat: Seat,
        observation: &mut [f32],
    ) -> Result<(), EnvironmentError> {
        self.check(game)?;
        self.observe_own(game, &Deck::of(game), seat, observation)
    }

    /// For a game that is known to fit.
    #[inline]
    pub(super) fn observe_own(
        &self,
        game: &Game,
        deck: &Deck,
        seat: Seat,
        observation: &mut [f32],
    ) -> Result<(), EnvironmentError> {
        check_length("observation", observation.len(), self.observation_len())?;
        game.players().get(seat.index()).ok_or(EnvironmentError::NoSuchSeat { seat })?;
        self.layout.observe(game, seat, &self.numbering.columns, deck, observation);
        Ok(())
    }

    /// The name and the place of each part of an observation: see
    /// [`Environment::layout`](super::Environment::layout).
    pub fn layout(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        self.layout.parts()
    }

    /// The least and the greatest value of each number of an observation. The two are never equal.
    pub fn bounds(&self) -> impl Iterator<Item = RangeInclusive<f32>> {
        self.layout.bounds()
    }

    fn check(&self, game: &Game) -> Result<(), EnvironmentError> {
        if Form::of(game) == self.form { Ok(()) } else { Err(EnvironmentError::OtherTable) }
    }
}
