//! What a board's figures come to in one position.

use super::weights::{HORIZON_PER_PLAYER, SHORT_GAME_HORIZON};
use crate::board::income::classic::{BoardFigures, GroupIncome, PropertyFigures, RENT_HORIZON};
use crate::{
    board::{BlockId, BlockSet, Board},
    game::classic::Classic,
    money::Money,
    ruleset::THROWS_A_TURN,
};

#[derive(Clone, Copy)]
pub struct Economy<'a> {
    pub game: &'a Classic,
    pub board: &'a Board,
    pub figures: &'a BoardFigures,
    /// The mean price of a property, which is the unit of all margins.
    pub mean_price: f64,
    /// The rivals' throws that rent is counted for.
    pub throws: f64,
    /// The share of a thing's cost that counts for itself, as it all does at the turn limit.
    pub cost_share_kept: f64,
}

impl<'a> Economy<'a> {
    #[inline]
    pub fn of(game: &'a Classic) -> Self {
        let (board, rules) = (&game.table.board, game.table.board.rules());
        let figures = BoardFigures::of(board);
        let (payback, mean_price) = (figures.payback, board.mean_price().max(1) as f64);
        let players = game.table.holdings.seats_left() as f64;
        let horizon = RENT_HORIZON * payback * (1.0 + HORIZON_PER_PLAYER * (players - 2.0));
        let turns_left = board.last_turn().saturating_sub(game.table.turns_played);
        // If enough bankruptcies will end the game with several still in, net worth decides then.
        let ends_early = (1..game.table.holdings.players().len() - 1)
            .contains(&(rules.bankruptcies_to_end() as usize));
        let share_played = if ends_early { SHORT_GAME_HORIZON } else { 1.0 };
        let throws_left = THROWS_A_TURN * turns_left as f64;
        let (throws, share_played) = match share_played * horizon {
            usual if usual <= throws_left => (usual, share_played),
            _ => (throws_left, throws_left / horizon),
        };
        Self { game, board, figures, mean_price, throws, cost_share_kept: 1.0 - share_played }
    }

    #[inline]
    pub fn group_income(&self, street: BlockId) -> &'a GroupIncome {
        &self.figures.groups[street.slot()]
    }

    #[inline]
    pub fn property(&self, block: BlockId) -> &'a PropertyFigures {
        &self.figures.properties[block.slot()]
    }

    /// The rent to expect from one throw for an unbuilt property, whose owner has these.
    #[inline]
    pub fn bare_income(&self, block: BlockId, owned: BlockSet) -> f64 {
        let others = self.board.same_group(block).intersection(owned).without(block);
        self.property(block).bare_income(others.len())
    }

    /// What share of all properties these are.
    #[inline]
    pub fn share(&self, blocks: BlockSet) -> f64 {
        if blocks.is_empty() { 0.0 } else { blocks.len() as f64 * self.figures.share_of_one }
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
            let in_group = f64::from(self.game.complete.contains(block));
            self.bare_income(block, owned) / self.property(block).loan + in_group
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
