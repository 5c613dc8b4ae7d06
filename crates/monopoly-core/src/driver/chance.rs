use alloc::{boxed::Box, string::String};

use dice_core::{Die, rand::Rng};

use crate::{
    board::{BlockId, Board, CardId, FortuneCard, MAX_BLOCKS},
    game::{ChanceOutcome, Draw, Game, Purpose},
    name,
};

/// A source of dice and cards: [`Dice`](crate::Dice) for play, a [`Script`](crate::Script) for
/// tests, or your own, such as real dice typed in.
pub trait Chance {
    /// The next die; a throw of two takes two. Those for [`Purpose::Decision`] shouldn't change
    /// which other dice follow.
    ///
    /// # Errors
    ///
    /// If the source has none to give.
    fn roll(&mut self, purpose: Purpose) -> Result<Die, ChanceError>;

    /// Course: the next card of this deck.
    ///
    /// # Errors
    ///
    /// If the source has none to give.
    fn draw(&mut self, deck: &[FortuneCard]) -> Result<CardId, ChanceError>;

    /// Classic: the next card of a pile. It is one of `among`, each as likely as the others. Those
    /// are the pile's cards not yet seen, and after that the one that is on top.
    ///
    /// # Errors
    ///
    /// If the source has none to give.
    fn draw_among(&mut self, deck: &[FortuneCard], among: &[CardId])
    -> Result<CardId, ChanceError>;

    /// Classic: the next property that the bank deals at the start of a game. It is one of `among`,
    /// each as likely as the others.
    ///
    /// # Errors
    ///
    /// If the source has none to give.
    fn deal_among(&mut self, board: &Board, among: &[BlockId]) -> Result<BlockId, ChanceError>;

    /// The generator that bots draw from silently. It mustn't give away the dice to come.
    fn bot_rng(&mut self) -> &mut dyn Rng;
}

/// Takes from a source of chance what a game waits for.
#[inline(always)]
pub(crate) fn next_outcome(
    chance: &mut impl Chance,
    game: &Game,
    draw: Draw,
) -> Result<ChanceOutcome, ChanceError> {
    Ok(match draw {
        Draw::Die(purpose) => ChanceOutcome::Die(chance.roll(purpose)?),
        Draw::Dice(purpose) => ChanceOutcome::Dice(chance.roll(purpose)?, chance.roll(purpose)?),
        Draw::Card => ChanceOutcome::Card(match game.classic() {
            Some(state) => chance.draw_among(game.board().deck(), state.next_cards())?,
            None => chance.draw(game.board().deck())?,
        }),
        Draw::Deed => ChanceOutcome::Deed(next_deed(chance, game)?),
    })
}

#[cold]
fn next_deed(chance: &mut impl Chance, game: &Game) -> Result<BlockId, ChanceError> {
    let (unsold, mut among) = (game.table().unsold(), [BlockId::START; MAX_BLOCKS]);
    among.iter_mut().zip(unsold.iter()).for_each(|(place, block)| *place = block);
    chance.deal_among(game.board(), &among[..unsold.len()])
}

/// Why a source of chance gave nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChanceError {
    /// It has nothing left of what was asked for.
    #[error("ran out of {}", match .0 {
        Draw::Card => "cards",
        Draw::Deed => "properties to deal",
        Draw::Die(Purpose::Decision) => "dice for the bots' decisions",
        Draw::Die(_) | Draw::Dice(_) => "dice",
    })]
    RanOut(Draw),
    /// It holds a face that no die has.
    #[error(transparent)]
    Face(#[from] dice_core::Error),
    /// It holds a card that the deck doesn't.
    #[error("the deck has no card named {}", name::quote(.name))]
    UnknownCard {
        /// The name that it holds.
        name: String,
    },
    /// Classic: it holds a card that can't come now, one of the other pile, or one that has been
    /// seen.
    #[error("the card {} can't be the next of this pile", name::quote(.name))]
    NotNextCard {
        /// The name that it holds.
        name: String,
    },
}

macro_rules! forward_chance {
    ($($pointer:ty),*) => {$(
        impl<C: Chance + ?Sized> Chance for $pointer {
            #[inline]
            fn roll(&mut self, purpose: Purpose) -> Result<Die, ChanceError> {
                (**self).roll(purpose)
            }

            #[inline]
            fn draw(&mut self, deck: &[FortuneCard]) -> Result<CardId, ChanceError> {
                (**self).draw(deck)
            }

            #[inline]
            fn draw_among(
                &mut self,
                deck: &[FortuneCard],
                among: &[CardId],
            ) -> Result<CardId, ChanceError> {
                (**self).draw_among(deck, among)
            }

            fn deal_among(&mut self, board: &Board, among: &[BlockId]) -> Result<BlockId, ChanceError> {
                (**self).deal_among(board, among)
            }

            fn bot_rng(&mut self) -> &mut dyn Rng {
                (**self).bot_rng()
            }
        }
    )*};
}

forward_chance!(&mut C, Box<C>);
