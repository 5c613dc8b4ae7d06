//! A board's figures in the long run, and what they come to in one position.

use core::array;

use super::weights::{HORIZON_PER_PLAYER, RENT_HORIZON};
use crate::{
    board::{BlockId, BlockSet, BlockType, Board, Deed, MAX_BLOCKS, Notes},
    game::classic::Classic,
    money::Money,
    ruleset::MEAN_THROW,
};

const LEVELS: usize = Deed::HOTEL as usize + 1;

/// With its doubles.
const THROWS_A_TURN: f64 = 1.19;

/// What a complete group earns.
#[derive(Clone, Copy)]
pub struct GroupIncome<'a>(&'a [f64; 8]);

impl GroupIncome<'_> {
    /// The rent to expect from one throw, with this many houses on each street.
    #[inline]
    pub fn income(self, level: usize) -> f64 {
        self.0[level % 8]
    }

    /// The same between two levels.
    #[inline]
    pub fn income_at(self, level: f64) -> f64 {
        let whole = (level as i32 as usize).min(LEVELS - 2);
        self.income(whole) + (level - whole as f64) * (self.income(whole + 1) - self.income(whole))
    }

    /// What one level on every street costs.
    #[inline]
    pub fn level_cost(self) -> f64 {
        self.0[LEVELS]
    }

    /// The level whose rent is furthest above what its houses cost, over the usual horizon.
    #[inline]
    pub fn best_level(self) -> f64 {
        self.0[LEVELS + 1]
    }

    /// The income of three houses on each street, for a coin spent on them.
    #[inline]
    pub fn rate(self) -> f64 {
        self.income(3) / self.level_cost()
    }
}

#[derive(Clone, Copy)]
pub struct Economy<'a> {
    pub game: &'a Classic,
    pub board: &'a Board,
    notes: &'a Notes,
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
        let notes = board.notes(write_notes);
        let ([payback, ..], mean_price) = (notes.board, board.mean_price().max(1) as f64);
        let players = game.table.holdings.seats().len() as f64;
        let horizon = RENT_HORIZON * payback * (1.0 + HORIZON_PER_PLAYER * (players - 2.0));
        let throws =
            horizon.min(THROWS_A_TURN * (board.last_turn() - game.table.turns_played) as f64);
        let top_level = (rules.houses() as usize / 3).min(if rules.hotels() == 0 {
            LEVELS - 2
        } else {
            LEVELS - 1
        }) as f64;
        Self {
            game,
            board,
            notes,
            mean_price,
            throws,
            cost_share_kept: 1.0 - throws / horizon,
            top_level,
        }
    }

    #[inline]
    pub fn group_income(&self, street: BlockId) -> GroupIncome<'a> {
        GroupIncome(&self.notes.blocks[street.slot()])
    }

    /// The rent to expect from one throw for an unbuilt property, whose owner has this many others
    /// of its kind. For a street, those don't count.
    #[inline]
    pub fn bare_income(&self, block: BlockId, others: usize) -> f64 {
        let others = if self.board.streets().contains(block) { 0 } else { others };
        self.board.landing_odds()[block.index()]
            * self.times(block)
            * self.board.deed_of(block).rent_for(others) as f64
    }

    /// What a property's listed rent is multiplied by, on average.
    #[inline]
    pub fn times(&self, block: BlockId) -> f64 {
        if self.board.type_of(block) == BlockType::Utility { MEAN_THROW.into() } else { 1.0 }
    }

    /// What share of all properties these are.
    #[inline]
    pub fn share(&self, blocks: BlockSet) -> f64 {
        blocks.len() as f64 / self.board.property_count().max(1) as f64
    }

    /// What the bank asks for all of these.
    #[inline]
    pub fn prices(&self, blocks: BlockSet) -> Money {
        blocks.iter().map(|block| self.board.deed_of(block).price()).sum()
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

fn write_notes(board: &Board) -> Notes {
    // A rent is worth no more than a rival can be expected to pay.
    let purse =
        (board.rules().start_cash() + 2 * board.rules().salary()).max(board.total_price() / 4);
    let mut blocks = [[0.0; 8]; MAX_BLOCKS];

    let (mut income, mut cost) = (0.0, 0.0);
    for group in board.groups() {
        let sum = |figure: &dyn Fn(BlockId) -> f64| group.streets().map(figure).sum::<f64>();
        let rent = |street, level| {
            (board.deed_of(street).rent(level) << u8::from(level == 0)).min(purse) as f64
        };
        let incomes: [f64; LEVELS] = array::from_fn(|level| {
            sum(&|street| board.landing_odds()[street.index()] * rent(street, level as u8))
        });
        let level_cost = sum(&|street| board.deed_of(street).house_price() as f64);
        let note = array::from_fn(|at| incomes.get(at).copied().unwrap_or(level_cost));
        group.streets().for_each(|street| blocks[street.slot()] = note);
        income += incomes[3];
        cost += 3.0 * level_cost + sum(&|street| board.deed_of(street).price() as f64);
    }
    // The bounds keep every figure sane on a board with no streets, or with absurd rents.
    let laps = board.length() as f64 / f64::from(MEAN_THROW);
    let payback = (cost / income.max(1e-9)).clamp(2.0 * laps, 20.0 * laps);
    for note in &mut blocks {
        let gain =
            |level: &usize| RENT_HORIZON * payback * note[*level] - *level as f64 * note[LEVELS];
        note[LEVELS + 1] =
            (0..LEVELS).rev().max_by(|a, b| gain(a).total_cmp(&gain(b))).unwrap_or(0) as f64;
    }
    Notes { blocks, board: [payback, 0.0, 0.0, 0.0] }
}
