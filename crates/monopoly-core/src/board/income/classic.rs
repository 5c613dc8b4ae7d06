//! What each group of a board earns in the long run, whatever the position.

use core::array;

use crate::{
    board::{Block, BlockId, BlockType, Board, Deed, Effect, Group, MAX_BLOCKS, Pile},
    ruleset::MEAN_THROW,
};

/// For how long rent is counted, in payback times of the board's groups.
pub const RENT_HORIZON: f64 = 1.7;
const LEVELS: usize = Deed::HOTEL as usize + 1;

pub struct BoardFigures {
    /// For each street, the income of its group.
    pub groups: [GroupIncome; MAX_BLOCKS],
    /// The throws that all groups together, with three houses a street, take to earn their cost back.
    pub payback: f64,
    /// The rent to expect from one throw if every street had three houses.
    pub built_income: f64,
    /// What the bank pays for one throw, on average, less what it takes for good.
    pub bank_payment: f64,
    /// The highest level that the bank's stock allows at all.
    pub top_level: f64,
}

/// What a complete group earns.
#[derive(Clone, Copy, Default)]
pub struct GroupIncome {
    /// The rent to expect from one throw, by the levels that are paid for on each street.
    by_level: [f64; LEVELS],
    /// What one level on every street costs.
    pub level_cost: f64,
    /// The level whose rent is furthest above what its houses cost, over the usual horizon.
    pub best_level: f64,
}

impl BoardFigures {
    #[inline]
    pub fn of(board: &Board) -> &Self {
        board.incomes().classic.call_once(|| Self::new(board))
    }

    fn new(board: &Board) -> Self {
        let mut groups = [GroupIncome::default(); MAX_BLOCKS];
        let (mut income, mut cost) = (0.0, 0.0);
        for group in board.groups() {
            let earned = GroupIncome::new(board, group);
            for street in group.streets() {
                groups[street.slot()] = earned;
            }
            income += earned.by_level[3];
            cost += 3.0 * earned.level_cost + sum(group, |it| board.deed_of(it).price() as f64);
        }
        // The bounds keep every figure sane on a board with no streets, or with absurd rents.
        let throws_a_lap = board.length() as f64 / f64::from(MEAN_THROW);
        let payback = (cost / income.max(1e-9)).clamp(2.0 * throws_a_lap, 20.0 * throws_a_lap);
        for group in &mut groups {
            let gain = |&level: &usize| {
                RENT_HORIZON * payback * group.by_level[level] - level as f64 * group.level_cost
            };
            let best = (0..LEVELS).rev().max_by(|a, b| gain(a).total_cmp(&gain(b)));
            group.best_level = best.unwrap_or(0) as f64;
        }
        let rules = board.rules();
        let most_levels = rules.hotel_after() + u32::from(rules.hotels() != 0);
        let top_level = f64::from((rules.houses() / 3).min(most_levels));
        Self { groups, payback, built_income: income, bank_payment: bank_payment(board), top_level }
    }
}

impl GroupIncome {
    fn new(board: &Board, group: &Group) -> Self {
        // A rent is worth no more than a rival can be expected to pay.
        let rules = board.rules();
        let most = (rules.start_cash() + 2 * rules.salary()).max(board.total_price() / 4);
        let income = |street: BlockId, level: u8| {
            let level = if level > rules.full_level() { Deed::HOTEL } else { level };
            let rent = board.deed_of(street).rent(level) << u8::from(level == 0);
            board.landing_odds()[street.index()] * rent.min(most) as f64
        };
        Self {
            by_level: array::from_fn(|level| sum(group, |street| income(street, level as u8))),
            level_cost: sum(group, |street| board.deed_of(street).house_price() as f64),
            best_level: 0.0,
        }
    }

    /// The rent to expect from one throw at a mean level, which may lie between two.
    #[inline]
    pub fn at_level(&self, level: f64) -> f64 {
        let whole = (level as i32 as usize).min(LEVELS - 2);
        let (below, above) = (self.by_level[whole], self.by_level[whole + 1]);
        below + (level - whole as f64) * (above - below)
    }

    /// The income of three houses on each street, for a coin spent on them.
    #[inline]
    pub fn rate(&self) -> f64 {
        self.by_level[3] / self.level_cost
    }
}

/// Salaries, taxes and the cards of plain amounts. Moves by cards and repairs are left out.
#[expect(clippy::wildcard_enum_match_arm, reason = "only two effects are plain amounts")]
fn bank_payment(board: &Board) -> f64 {
    let (rules, odds) = (board.rules(), board.landing_odds());
    // What goes into a pot comes back.
    let kept = f64::from(!rules.parking_pot());
    let by_card = Pile::BOTH.map(|pile| {
        let cards = board.deck().iter().filter(|card| card.pile() == Some(pile));
        let count = cards.clone().count().max(1) as f64;
        let paid = cards.map(|card| match card.effect() {
            Effect::Collect(amount) => amount as f64,
            Effect::PayBank(amount) => -kept * amount as f64,
            _ => 0.0,
        });
        paid.sum::<f64>() / count
    });
    let at = |(id, block): (BlockId, &Block)| {
        let card = block.pile().map_or(0.0, |pile| by_card[pile as usize]);
        let seed = rules.pot_seed() * i64::from(block.block_type() == BlockType::Parking);
        odds[id.index()] * (card + (1.0 - kept) * seed as f64 - kept * board.tax_of(id) as f64)
    };
    let laps = f64::from(MEAN_THROW) / board.length() as f64
        + f64::from(rules.double_salary()) * odds[BlockId::START.index()];
    laps * rules.salary() as f64
        + rules.snake_eyes() as f64 / 36.0
        + board.blocks().map(at).sum::<f64>()
}

fn sum(group: &Group, figure: impl Fn(BlockId) -> f64) -> f64 {
    group.streets().map(figure).sum()
}
