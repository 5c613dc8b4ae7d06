//! What a board's figures come to in one position.

use super::weights::{HORIZON_PER_PLAYER, SHORT_GAME_HORIZON};
use crate::board::income::classic::{BoardFigures, GroupIncome, RENT_HORIZON};
use crate::{
    board::{BlockId, BlockSet, BlockType, Board},
    game::classic::Classic,
    money::Money,
    ruleset::{MEAN_THROW, THROWS_A_TURN},
};

#[derive(Clone, Copy)]
pub struct Economy<'a> {
    pub game: &'a Classic,
    pub board: &'a Board,
    figures: &'a BoardFigures,
    /// The mean price of a property, which is the unit of all margins.
    pub mean_price: f64,
    /// The rivals' throws that rent is counted for.
    pub throws: f64,
    /// The share of a thing's cost that counts for itself, as it all does at the turn limit.
    pub cost_share_kept: f64,
    /// The highest level that the bank's stock allows at all.
    pub top_level: f64,
}

impl<'a> Economy<'a> {
    #[inline]
    pub fn of(game: &'a Classic) -> Self {
        let (board, rules) = (&game.table.board, game.table.board.rules());
        let figures = BoardFigures::of(board);
        let (payback, mean_price) = (figures.payback, board.mean_price().max(1) as f64);
        let players = game.table.holdings.seats().len() as f64;
        let horizon = RENT_HORIZON * payback * (1.0 + HORIZON_PER_PLAYER * (players - 2.0));
        let turns_left = board.last_turn().saturating_sub(game.table.turns_played);
        // If enough bankruptcies will end the game with several still in, net worth decides then.
        let ends_early = (1..game.table.holdings.players().len() - 1)
            .contains(&(rules.bankruptcies_to_end() as usize));
        let share_played = if ends_early { SHORT_GAME_HORIZON } else { 1.0 };
        let throws = (share_played * horizon).min(THROWS_A_TURN * turns_left as f64);
        Self {
            game,
            board,
            figures,
            mean_price,
            throws,
            cost_share_kept: 1.0 - throws / horizon,
            top_level: figures.top_level,
        }
    }

    #[inline]
    pub fn group_income(&self, street: BlockId) -> &'a GroupIncome {
        &self.figures.groups[street.slot()]
    }

    /// The rent to expect from one throw for an unbuilt property, whose owner has this many others
    /// of its kind. For a street, those don't count.
    #[inline]
    pub fn bare_income(&self, block: BlockId, others: usize) -> f64 {
        let others = if self.board.streets().contains(block) { 0 } else { others };
        self.board.landing_odds()[block.index()]
            * self.mean_rent_multiplier(block)
            * self.board.deed_of(block).rent_for(others) as f64
    }

    /// What a property's listed rent is multiplied by, on average.
    #[inline]
    pub fn mean_rent_multiplier(&self, block: BlockId) -> f64 {
        if self.board.type_of(block) == BlockType::Utility { MEAN_THROW.into() } else { 1.0 }
    }

    /// What share of all properties these are.
    #[inline]
    pub fn share(&self, blocks: BlockSet) -> f64 {
        blocks.len() as f64 / self.board.property_count().max(1) as f64
    }

    /// What can be mortgaged with no harm to a complete group.
    #[inline]
    pub fn spare_properties(&self, owned: BlockSet) -> BlockSet {
        owned.difference(self.game.complete).difference(self.game.mortgaged)
    }

    #[inline]
    pub fn loans(&self, blocks: BlockSet) -> Money {
        blocks.iter().map(|block| self.board.deed_of(block).mortgage()).sum()
    }

    /// Of these properties, the one whose mortgage gives up the least rent for each coin.
    pub fn best_to_mortgage(&self, among: BlockSet, owned: BlockSet) -> Option<BlockId> {
        let loss = |block: BlockId| {
            let others = self.board.same_group(block).intersection(owned).len() - 1;
            let in_group = f64::from(self.game.complete.contains(block));
            self.bare_income(block, others) / self.board.deed_of(block).mortgage() as f64 + in_group
        };
        among.best(|block| -loss(block))
    }
}

/// The groups, and the railroads and the utilities, that these blocks are of.
#[inline]
pub fn groups_among(
    board: &Board,
    mut blocks: BlockSet,
) -> impl Iterator<Item = (BlockId, BlockSet)> {
    core::iter::from_fn(move || {
        let first = blocks.first()?;
        blocks = blocks.difference(board.same_group(first));
        Some((first, board.same_group(first)))
    })
}
