//! The part of an observation that tells of the cards.

use crate::{
    board::MAX_CARDS,
    game::{Game, classic::CardPile},
};

/// It takes long to write and seldom changes, so an environment keeps it.
#[derive(Clone, Debug)]
pub(super) struct Deck {
    /// Those that it was made from. The course game has none.
    piles: Option<[CardPile; 2]>,
    /// By card, 1 divided by its place in its pile. Any card not yet seen may be the first.
    pub nearness: [f32; MAX_CARDS],
}

impl Deck {
    pub fn of(game: &Game) -> Self {
        let piles = game.classic().map(|state| state.piles);
        let mut nearness = [f32::from(piles.is_none()); MAX_CARDS];
        for pile in piles.iter().flatten() {
            let unseen = pile.parts().0.len();
            for (above, card) in pile.cards().iter().enumerate() {
                nearness[card.index()] =
                    if above < unseen { 1.0 } else { 1.0 / (1 + above) as f32 };
            }
        }
        Self { piles, nearness }
    }

    #[inline(always)]
    pub fn follow(&mut self, game: &Game) {
        if let (Some([chance, chest]), Some(state)) = (&self.piles, game.classic())
            && !(chance.is_same(&state.piles[0]) && chest.is_same(&state.piles[1]))
        {
            *self = Self::of(game);
        }
    }
}
