//! What each property of a course board earns, and what a roll costs.

use core::array;

use crate::board::{BlockId, Board, Deed, Effect, MAX_BLOCKS, MAX_HOUSES};

const MEAN_ROLL: f64 = 3.5;

/// What one property earns. All zero for other blocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct PropertyIncome {
    /// The chance that a roll ends on it.
    pub landing: f64,
    /// The rent to expect to be paid from one roll, by the number of houses.
    pub incomes: [f64; MAX_HOUSES as usize + 1],
    /// The income at the number of houses that earns the most for its cost.
    pub best_income: f64,
    /// That cost.
    pub best_cost: f64,
}

pub struct BoardFigures {
    properties: [PropertyIncome; MAX_BLOCKS],
    /// The rolls that all properties together, each at its best, take to earn their cost back.
    pub payback: f64,
    /// The size of a tax or a card's charge, with large ones weighing more.
    pub typical_bill: f64,
    /// How many bills of that size would make up what a roll costs on average.
    pub bills_per_roll: f64,
    /// What the bank pays for one roll, on average, less what it takes.
    pub bank_payment: f64,
    /// The chance that a roll brings a free house.
    pub free_houses: f64,
}

impl BoardFigures {
    #[inline]
    pub fn of(board: &Board) -> &Self {
        board.incomes().course.call_once(|| work_out(board))
    }

    #[inline]
    pub fn property_income(&self, block: BlockId) -> PropertyIncome {
        self.properties[block.slot()]
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "only two effects are the bank's payments")]
fn work_out(board: &Board) -> BoardFigures {
    let (rules, deck, landing) = (board.rules(), board.deck(), board.landing_odds());
    // A rent is worth no more than an opponent can be expected to pay: about half the start cash,
    // since the rest is soon invested, and a couple of salaries.
    let purse = (rules.start_cash() / 2 + 2 * rules.salary()).max(1) as f64;
    let incomes: [_; MAX_BLOCKS] = array::from_fn(|id| {
        let deed = board.deed(BlockId(id as u8));
        deed.map(|deed| PropertyIncome::new(deed, landing[id], purse)).unwrap_or_default()
    });
    let total = |figure: fn(&PropertyIncome) -> f64| incomes.iter().map(figure).sum::<f64>();

    let (mut mean, mut mean_square) = (0.0, 0.0);
    let mut add_bill = |chance: f64, amount: i64| {
        mean += chance * amount as f64;
        mean_square += chance * amount as f64 * amount as f64;
    };
    for ((id, block), &chance) in board.blocks().zip(landing) {
        add_bill(chance, block.tax_amount().unwrap_or(0));
        for card in deck.iter().filter(|_| board.is_fortune(id)) {
            if let Effect::PayBank(amount) | Effect::PayOpponent(amount) = card.effect() {
                add_bill(chance / deck.len() as f64, amount);
            }
        }
    }
    // The floors keep every figure finite on a board with no rents or no bills.
    let typical_bill = (mean_square / mean).max(1.0);
    let payback = total(|p| p.best_cost).max(1.0) / total(|p| p.best_income).max(1e-6);
    let bank_payment = MEAN_ROLL * rules.salary() as f64 / board.length() as f64
        + by_card(board, |effect| match effect {
            Effect::Collect(amount) => amount as f64,
            Effect::PayBank(amount) => -amount as f64,
            _ => 0.0,
        })
        - board.blocks().map(|(id, _)| landing[id.index()] * board.tax_of(id) as f64).sum::<f64>();
    BoardFigures {
        properties: incomes,
        payback,
        typical_bill,
        bills_per_roll: mean / typical_bill,
        bank_payment,
        free_houses: by_card(board, |effect| f64::from(effect == Effect::FreeHouse)),
    }
}

/// The mean of a figure of the cards, for one roll.
fn by_card(board: &Board, figure: fn(Effect) -> f64) -> f64 {
    let draws = board.blocks().filter(|&(id, _)| board.is_fortune(id));
    let chance: f64 = draws.map(|(id, _)| board.landing_odds()[id.index()]).sum();
    let total: f64 = board.deck().iter().map(|card| figure(card.effect())).sum();
    chance * total / board.deck().len().max(1) as f64
}

impl PropertyIncome {
    fn new(deed: &Deed, landing: f64, purse: f64) -> Self {
        let incomes = array::from_fn(|houses| landing * purse.min(deed.rents()[houses] as f64));
        let levels = (0..).zip(incomes).map(|(houses, income)| (income, deed.cost(houses) as f64));
        let rate = |&(income, cost): &(f64, f64)| income / cost.max(1.0);
        let best = levels.max_by(|a, b| rate(a).total_cmp(&rate(b)));
        let (best_income, best_cost) = best.unwrap_or_default();
        Self { landing, incomes, best_income, best_cost }
    }
}
