use dice_core::{ChaCha8Rng, Die, Seed, rand::Rng, random_index};

use super::chance::{Chance, ChanceError};
use crate::{
    board::{BlockId, Board, CardId, FortuneCard},
    game::{Draw, Purpose},
};

const GAME_STREAM: u64 = 0;
const BOT_STREAM: u64 = 1;
const SEARCH_STREAM: u64 = 2;

/// Chance from generators: one for the game's dice and cards, and another for the bots' own use,
/// so that no bot can see or disturb what is to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice<R = ChaCha8Rng> {
    game: R,
    bots: ChaCha8Rng,
}

impl Dice {
    /// The dice of this seed: the same on every platform and in every release.
    #[must_use]
    #[inline]
    pub fn seeded(seed: impl Into<Seed>) -> Self {
        let seed = seed.into();
        Self { game: seed.rng(GAME_STREAM), bots: seed.rng(BOT_STREAM) }
    }

    /// Dice for looking ahead, which are those of no real game, whatever its seed.
    pub(crate) fn imagined(seed: Seed) -> Self {
        let game = seed.rng(SEARCH_STREAM);
        Self { bots: game.clone(), game }
    }

    /// How many words the game has drawn, and how many the bots.
    pub(crate) fn words(&self) -> [u64; 2] {
        // No game comes near the limit, but a save may claim to be there.
        [&self.game, &self.bots].map(|rng| rng.get_word_pos().try_into().unwrap_or(u64::MAX))
    }

    pub(crate) fn set_words(&mut self, [game, bots]: [u64; 2]) {
        self.game.set_word_pos(game.into());
        self.bots.set_word_pos(bots.into());
    }
}

impl<R: Rng> Dice<R> {
    /// Dice from any generator, `&mut dyn Rng` included. Its first 64 bits seed the bots' own.
    ///
    /// ```
    /// use monopoly_core::{Board, Bot, Dice, Driver, Game, Seed};
    ///
    /// let mut rng = Seed::new(7).rng(0); // or any generator of rand
    /// let mut driver = Driver::new(Dice::from_rng(&mut rng)).seat(Bot::Greedy).seat(Bot::Computer);
    /// driver.play_turn(&mut Game::new(&Board::classic(), 2)?, &mut ())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_rng(mut rng: R) -> Self {
        Self { bots: Seed::new(rng.next_u64()).rng(BOT_STREAM), game: rng }
    }
}

impl<R: Rng> Chance for Dice<R> {
    #[inline]
    fn roll(&mut self, purpose: Purpose) -> Result<Die, ChanceError> {
        Ok(match purpose {
            Purpose::Decision => Die::roll(&mut self.bots),
            Purpose::Move
            | Purpose::TimeTravel
            | Purpose::Jail
            | Purpose::Rent
            | Purpose::Order
            | Purpose::Speed => Die::roll(&mut self.game),
        })
    }

    #[inline]
    fn draw(&mut self, deck: &[FortuneCard]) -> Result<CardId, ChanceError> {
        match random_index(&mut self.game, deck.len()) {
            Some(index) => Ok(CardId(index as u8)),
            None => Err(ChanceError::RanOut(Draw::Card)),
        }
    }

    #[inline]
    fn draw_among(&mut self, _: &[FortuneCard], among: &[CardId]) -> Result<CardId, ChanceError> {
        let index = random_index(&mut self.game, among.len());
        index.map(|index| among[index]).ok_or(ChanceError::RanOut(Draw::Card))
    }

    fn deal_among(&mut self, _: &Board, among: &[BlockId]) -> Result<BlockId, ChanceError> {
        let index = random_index(&mut self.game, among.len());
        index.map(|index| among[index]).ok_or(ChanceError::RanOut(Draw::Deed))
    }

    #[inline]
    fn bot_rng(&mut self) -> &mut dyn Rng {
        &mut self.bots
    }
}
