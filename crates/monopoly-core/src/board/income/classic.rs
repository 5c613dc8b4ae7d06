//! What each group of a board earns in the long run, whatever the position.

use core::array;

use crate::{
    board::{
        Block, BlockId, BlockSet, BlockType, Board, Deed, Effect, Group, MAX_BLOCKS, Pile,
        deed::MAX_RENTS,
    },
    ruleset::MEAN_THROW,
};

/// For how long rent is counted, in payback times of the board's groups.
pub const RENT_HORIZON: f64 = 1.7;
const LEVELS: usize = Deed::HOTEL as usize + 1;

pub struct BoardFigures {
    /// For each street, the income of its group.
    pub groups: [GroupIncome; MAX_BLOCKS],
    /// By block.
    pub properties: [PropertyFigures; MAX_BLOCKS],
    /// For each block, those that one throw from it can reach.
    pub within_a_throw: [BlockSet; MAX_BLOCKS],
    /// By how many blocks ahead a throw ends, its chance. On a short board, several sums end alike.
    pub throw_odds: [f64; MAX_BLOCKS],
    /// The throws that all groups together, with three houses a street, take to earn their cost back.
    pub payback: f64,
    /// The rent to expect from one throw if every street had three houses.
    pub built_income: f64,
    /// What the bank pays for one throw, on average, less what it takes for good.
    pub bank_payment: f64,
    /// What share of all properties one is.
    pub share_of_one: f64,
    /// The highest level that the bank's stock allows at all.
    pub top_level: f64,
}

/// A deed's amounts, ready for sums with fractions.
#[derive(Clone, Copy, Default)]
pub struct PropertyFigures {
    pub price: f64,
    pub loan: f64,
    pub redemption: f64,
    /// The rent to expect from one throw while it is unbuilt, by how many others of its kind its owner has.
    bare_income: [f64; MAX_RENTS],
    /// By a street's level, the rent that each coin adds, by its next house or by all up to its third.
    pub rent_per_coin: [f64; LEVELS],
}

/// What a complete group earns.
#[derive(Clone, Copy, Default)]
pub struct GroupIncome {
    pub streets: BlockSet,
    /// The rent to expect from one throw, by the levels that are paid for on each street.
    by_level: [f64; LEVELS],
    /// For each level, the straight line that joins it to the one below: its height at 0, and its slope.
    lines: [(f64, f64); LEVELS.next_power_of_two()],
    /// What one level on every street costs.
    pub level_cost: f64,
    /// The levels that one coin buys.
    pub levels_per_coin: f64,
    /// The income of three houses on each street, for a coin spent on them.
    pub rate: f64,
    /// The level whose rent is furthest above what its houses cost, over the usual horizon, as far as
    /// the bank's stock allows it, and the income at that level.
    pub best_level: f64,
    pub best_income: f64,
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
        let rules = board.rules();
        let most_levels = rules.hotel_after() + u32::from(rules.hotels() != 0);
        let top_level = f64::from((rules.houses() / 3).min(most_levels));
        for group in &mut groups {
            let gain = |&level: &usize| {
                RENT_HORIZON * payback * group.by_level[level] - level as f64 * group.level_cost
            };
            let best = (0..LEVELS).rev().max_by(|a, b| gain(a).total_cmp(&gain(b)));
            group.best_level = top_level.min(best.unwrap_or(0) as f64);
            group.best_income = group.at_level(group.best_level);
        }
        let (mut within_a_throw, mut throw_odds) = ([BlockSet::EMPTY; _], [0.0; _]);
        for sum in 2..=12_u32 {
            throw_odds[sum as usize % board.length()] += f64::from(6 - sum.abs_diff(7)) / 36.0;
            for (from, _) in board.blocks() {
                let reached: &mut BlockSet = &mut within_a_throw[from.slot()];
                *reached = reached.with(board.forward(from, sum).to);
            }
        }
        let mut properties = [PropertyFigures::default(); MAX_BLOCKS];
        for block in board.properties() {
            properties[block.slot()] = PropertyFigures::new(board, block);
        }
        Self {
            groups,
            properties,
            within_a_throw,
            throw_odds,
            payback,
            built_income: income,
            bank_payment: bank_payment(board),
            share_of_one: 1.0 / board.property_count().max(1) as f64,
            top_level,
        }
    }
}

impl PropertyFigures {
    fn new(board: &Board, block: BlockId) -> Self {
        let (deed, odds) = (board.deed_of(block), board.landing_odds()[block.index()]);
        let times = if board.type_of(block) == BlockType::Utility { MEAN_THROW } else { 1 };
        let bare_income = |others: usize| {
            let others = if board.streets().contains(block) { 0 } else { others };
            odds * f64::from(times) * deed.rent_for(others) as f64
        };
        let rent_per_coin = |level: u8| {
            let now = deed.rent(level) << u8::from(level == 0);
            let [next, up_to_third] = [level, level.max(2)].map(|below| {
                let rent = deed.rent(board.rules().level_above(below));
                (rent - now) as f64 / f64::from(below + 1 - level)
            });
            odds * next.max(up_to_third) / deed.house_price() as f64
        };
        Self {
            price: deed.price() as f64,
            loan: deed.mortgage() as f64,
            redemption: deed.redemption() as f64,
            bare_income: array::from_fn(bare_income),
            rent_per_coin: array::from_fn(|level| rent_per_coin(level as u8)),
        }
    }

    /// The rent to expect from one throw while it is unbuilt, if its owner has this many others of its kind.
    #[inline]
    pub fn bare_income(&self, others: usize) -> f64 {
        self.bare_income[others.min(MAX_RENTS - 1)]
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
        let by_level: [f64; LEVELS] =
            array::from_fn(|level| sum(group, |street| income(street, level as u8)));
        let level_cost = sum(group, |street| board.deed_of(street).house_price() as f64);
        let line = |level: usize| {
            let below = level.clamp(1, LEVELS - 1) - 1;
            let slope = by_level[below + 1] - by_level[below];
            (by_level[below] - below as f64 * slope, slope)
        };
        Self {
            streets: group.streets,
            by_level,
            lines: array::from_fn(line),
            level_cost,
            levels_per_coin: 1.0 / level_cost,
            rate: by_level[3] / level_cost,
            best_level: 0.0,
            best_income: 0.0,
        }
    }

    /// The rent to expect from one throw at a mean level, which is from 0 to a hotel's.
    #[inline]
    pub fn at_level(&self, level: f64) -> f64 {
        // Adding this leaves the next whole level in a float's low bits, far sooner than a cast would.
        const ROUNDER: f64 = (1_u64 << 52) as f64;
        let above = (level + 0.5 + ROUNDER).to_bits() as usize;
        let (at_zero, slope) = self.lines[above % self.lines.len()];
        at_zero + slope * level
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
