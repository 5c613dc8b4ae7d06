use alloc::{collections::VecDeque, string::String};

use dice_core::{ChaCha8Rng, Die, Seed, rand::Rng};

use super::chance::{Chance, ChanceError};
use crate::{
    board::{BlockId, Board, CardId, FortuneCard},
    game::{Draw, Purpose},
    name,
};

/// Chance written out in advance, for tests. Running out of it is an error.
///
/// ```
/// use monopoly_core::{Board, Driver, Game, Script, bots::Computer};
///
/// let mut game = Game::new(&Board::course(), 2)?;
/// let script = Script::new().dice([3]).cards(["Treasure Hunter"]);
/// Driver::new(script).seat(Computer).seat(Computer).play_turn(&mut game, &mut ())?;
/// assert_eq!(game.players()[0].cash(), 120_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Script {
    dice: VecDeque<u8>,
    bot_dice: VecDeque<u8>,
    cards: VecDeque<String>,
    /// Silent draws can't be scripted, so they come from a fixed seed.
    bot_rng: ChaCha8Rng,
}

impl Script {
    /// An empty script.
    pub fn new() -> Self {
        Self {
            dice: VecDeque::new(),
            bot_dice: VecDeque::new(),
            cards: VecDeque::new(),
            bot_rng: Seed::default().rng(0),
        }
    }

    /// Adds faces for the game's dice, in the order that they are rolled. A classic throw takes
    /// two, and then one more for any [speed die](crate::game::SpeedFace).
    pub fn dice(mut self, faces: impl IntoIterator<Item = u8>) -> Self {
        self.dice.extend(faces);
        self
    }

    /// Adds faces for the dice that bots roll to decide.
    pub fn bot_dice(mut self, faces: impl IntoIterator<Item = u8>) -> Self {
        self.bot_dice.extend(faces);
        self
    }

    /// Adds cards, by name. In the classic game, each must be able to come next from its pile. A
    /// property that is [dealt](crate::board::Rules::dealt_deeds) is given here too, by its own name.
    pub fn cards(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.cards.extend(names.into_iter().map(Into::into));
        self
    }

    /// Whether every die and card has been used.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.dice.is_empty() && self.bot_dice.is_empty() && self.cards.is_empty()
    }
}

impl Default for Script {
    fn default() -> Self {
        Self::new()
    }
}

impl Chance for Script {
    fn roll(&mut self, purpose: Purpose) -> Result<Die, ChanceError> {
        let faces = if purpose == Purpose::Decision { &mut self.bot_dice } else { &mut self.dice };
        Ok(Die::new(faces.pop_front().ok_or(ChanceError::RanOut(Draw::Die(purpose)))?)?)
    }

    fn draw(&mut self, deck: &[FortuneCard]) -> Result<CardId, ChanceError> {
        let name = self.cards.pop_front().ok_or(ChanceError::RanOut(Draw::Card))?;
        let index =
            deck.iter().position(|card| name::fold_case(card.name()) == name::fold_case(&name));
        index.map(|index| CardId(index as u8)).ok_or(ChanceError::UnknownCard { name })
    }

    fn draw_among(
        &mut self,
        deck: &[FortuneCard],
        among: &[CardId],
    ) -> Result<CardId, ChanceError> {
        let named = &deck[self.draw(deck)?.index()];
        let is_named =
            |card: &FortuneCard| name::fold_case(card.name()) == name::fold_case(named.name());
        let next = among.iter().find(|card| deck.get(card.index()).is_some_and(is_named));
        next.copied().ok_or_else(|| ChanceError::NotNextCard { name: named.name().into() })
    }

    fn deal_among(&mut self, board: &Board, among: &[BlockId]) -> Result<BlockId, ChanceError> {
        let name = self.cards.pop_front().ok_or(ChanceError::RanOut(Draw::Deed))?;
        let is_named =
            |&&id: &&BlockId| name::fold_case(board.name_of(id)) == name::fold_case(&name);
        among.iter().find(is_named).copied().ok_or(ChanceError::UnknownCard { name })
    }

    fn bot_rng(&mut self) -> &mut dyn Rng {
        &mut self.bot_rng
    }
}
