//! The features of the course game. Any change here needs newly trained weights.

use super::{
    Aligned, GoodPlayers, bytes_for,
    inputs::{EMPTY_ROOM, Input, Inputs},
    prospects::{Prospects, exchange_rate},
    standing::{Ending, Everyone},
};
use crate::{
    board::{BlockId, MAX_BLOCKS, MAX_HOUSES, income::course::BoardFigures},
    game::{Player, Table},
    seat::{MAX_PLAYERS, Seat},
};

/// The rows of the table's features, which come first.
const TABLE_ROWS: usize = 47;
/// The rows that all features take together.
pub const FEATURES: usize = 245;

/// The rows of each feature that moves with someone's cash.
#[cfg(feature = "training")]
pub const CASH_SCALES: &[super::CashScale] = {
    use super::CashScale::{Harms, Helps};
    &[
        Helps(57..67),   // cash
        Helps(67..75),   // what they could raise
        Helps(75..84),   // their share of all net worth
        Harms(135..141), // the four risks
        Harms(141..146),
        Harms(146..152),
        Harms(152..157),
        Helps(169..174), // the lead and the lag, for three ways to end
        Harms(174..179),
        Helps(179..184),
        Harms(184..189),
        Helps(189..194),
        Harms(194..199),
        Helps(225..231), // the three bargains
        Helps(231..238),
        Helps(238..245),
    ]
};

pub static WEIGHTS: Aligned<{ bytes_for(FEATURES) }> =
    Aligned(*include_bytes!("weights/course.bin"));

const FACES: u32 = 6;

/// Gives the features that all players share, with no seat, and then those of each who is still in.
#[inline]
pub fn describe(table: &Table, is_good: GoodPlayers, mut take: impl FnMut(Option<Seat>, &[Input])) {
    let (view, ending, mut room) = (View::of(table), Ending::of(table), EMPTY_ROOM);
    let mut inputs = Inputs::new(&mut room);
    view.table(&mut inputs, &ending);
    debug_assert_eq!(inputs.next_row, TABLE_ROWS);
    take(None, inputs.listed());

    let (prospects, bank) = (view.prospects(), view.rate * view.figures.bank_payment as f32);
    let everyone = Everyone::of(table, &prospects, bank, ending.horizon());
    let (seats, mut seat) = (table.holdings.seats(), table.turn_of);
    for order in 0..seats.len() {
        let (player, mine) = (table.holdings.player(seat), &prospects[seat.slot()]);
        let mut inputs = Inputs::new(&mut room);
        inputs.next_row = TABLE_ROWS;
        inputs.flag(is_good[seat.slot()]);
        inputs.one_of(order, 4);
        inputs.log_scale(player.turns_to_wait() as f32, 1.0, 2);
        inputs.scale(3.0 * player.place().index() as f32 / table.board.length() as f32, 3);
        means(&mut inputs, mine, &everyone);
        mine.describe_risks(&mut inputs);
        everyone.describe_lead(&mut inputs, seat, mine, &ending);
        view.holdings(&mut inputs, player);
        view.bargains(&mut inputs, player, mine);
        debug_assert_eq!(inputs.next_row, FEATURES);
        take(Some(seat), inputs.listed());
        seat = seats.next_after(seat).unwrap_or(seat);
    }
}

#[inline(always)]
fn means(inputs: &mut Inputs<'_>, mine: &Prospects, everyone: &Everyone) {
    inputs.log_scale(mine.cash, 30.0, 10);
    inputs.log_scale(mine.raisable, 100.0, 8);
    inputs.scale(3.0 * everyone.wealth(mine), 9);
    inputs.log_scale(mine.income, 2.0, 8);
    inputs.log_scale(everyone.income - mine.income, 4.0, 8);
    inputs.signed_log_scale(everyone.drift(mine), 4.0, 6);
    inputs.log_scale(mine.growth, 4.0, 6);
    inputs.log_scale(everyone.growth - mine.growth, 8.0, 5);
}

/// A position, with the board's figures.
struct View<'a> {
    table: &'a Table,
    figures: &'a BoardFigures,
    rate: f32,
}

impl<'a> View<'a> {
    #[inline]
    fn of(table: &'a Table) -> Self {
        Self { table, figures: BoardFigures::of(&table.board), rate: exchange_rate(&table.board) }
    }

    /// What a property earns from one roll with this many houses.
    #[inline(always)]
    fn income(&self, block: BlockId, houses: u8) -> f32 {
        let incomes = self.figures.property_income(block).incomes;
        self.rate * incomes[usize::from(houses.min(MAX_HOUSES))] as f32
    }

    #[inline(always)]
    fn table(&self, inputs: &mut Inputs<'_>, ending: &Ending) {
        let (unsold, players) = (self.table.unsold(), self.table.holdings.seats_left());
        inputs.log_scale(self.table.board.length() as f32, 8.0, 3);
        inputs.signed_log_scale(self.rate * self.figures.bank_payment as f32, 4.0, 5);
        inputs.log_scale(self.figures.payback as f32, 10.0, 4);
        inputs.log_scale(self.figures.free_houses as f32, 0.03, 2);
        inputs.log_scale(self.rate * self.figures.typical_bill as f32, 30.0, 3);
        inputs.log_scale(players.saturating_sub(2) as f32, 1.0, 3);
        inputs.log_scale(unsold.len() as f32 / players as f32, 0.5, 5);
        inputs.log_scale(unsold.iter().map(|it| self.income(it, MAX_HOUSES)).sum(), 8.0, 7);
        inputs.scale(10.0 * ending.nearness, 10);
    }

    /// By seat.
    #[inline]
    fn prospects(&self) -> [Prospects; MAX_PLAYERS] {
        let (holdings, board) = (&self.table.holdings, &self.table.board);
        let (mut all, mut rents) = ([Prospects::default(); MAX_PLAYERS], [0.0; MAX_BLOCKS]);
        for player in holdings.contenders() {
            let (mine, mut costs) = (&mut all[player.seat().slot()], 0);
            for block in player.owned().iter() {
                let (deed, houses) = (board.deed_of(block), holdings.houses(block));
                let income = self.income(block, houses);
                rents[block.slot()] = self.rate * deed.rent(houses) as f32;
                costs += deed.cost(houses);
                mine.income += income;
                mine.rent_squared += income * rents[block.slot()];
                mine.growth += (self.income(block, MAX_HOUSES) - income).max(0.0);
            }
            mine.cash = self.rate * player.cash() as f32;
            mine.liquid = mine.cash;
            mine.raisable = self.rate * (player.cash() + costs / 2) as f32;
            mine.net_worth = self.rate * (player.cash() + costs) as f32;
        }

        for player in holdings.contenders() {
            let (me, chance) = (player.seat().slot(), 1.0 / FACES as f32);
            for block in self.within_a_roll(player) {
                let Some(owner) = holdings.owner(block).filter(|&it| it != player.seat()) else {
                    continue;
                };
                all[owner.slot()].next_income += chance * rents[block.slot()];
                all[me].next_rent += chance * rents[block.slot()];
                all[me].next_risk =
                    all[me].with_rent(all[me].next_risk, rents[block.slot()], chance);
            }
            for block in holdings.sold().difference(player.owned()).iter() {
                let chance = self.figures.property_income(block).landing as f32;
                all[me].usual_risk =
                    all[me].with_rent(all[me].usual_risk, rents[block.slot()], chance);
            }
        }
        all
    }

    /// Where each face of the die leads.
    #[inline(always)]
    fn within_a_roll(&self, player: &Player) -> impl Iterator<Item = BlockId> {
        let (from, length) = (player.place().index() as u32, self.table.board.length() as u32);
        (1..=FACES).map(move |steps| BlockId(((from + steps) % length) as u8))
    }

    /// What one more house would add, and what a forced sale would cost.
    #[inline(always)]
    fn holdings(&self, inputs: &mut Inputs<'_>, player: &Player) {
        let (mut best_house, mut next_houses, mut spare) = (0.0_f32, 0.0, 0.0);
        let (mut least_loss, mut its_proceeds) = (f32::MAX, 0.0);
        for block in player.owned().iter() {
            let houses = self.table.holdings.houses(block);
            let income = self.income(block, houses);
            let gain = self.income(block, houses + 1) - income;
            let proceeds = self.rate * self.table.board.deed_of(block).proceeds(houses) as f32;
            best_house = best_house.max(gain);
            next_houses += gain;
            spare += if 2 * houses < MAX_HOUSES { proceeds } else { 0.0 };
            if income < least_loss {
                (least_loss, its_proceeds) = (income, proceeds);
            }
        }
        inputs.log_scale(player.owned().len() as f32, 1.0, 4);
        inputs.log_scale(best_house, 2.0, 5);
        inputs.log_scale(next_houses, 4.0, 5);
        inputs.log_scale(spare, 50.0, 5);
        inputs.log_scale(if its_proceeds == 0.0 { 0.0 } else { least_loss }, 2.0, 4);
        inputs.log_scale(its_proceeds, 80.0, 3);
    }

    /// The income that their cash could buy where a roll ends: the next one, and any.
    #[inline(always)]
    fn bargains(&self, inputs: &mut Inputs<'_>, player: &Player, mine: &Prospects) {
        let unsold = self.table.unsold();
        let bought = |block: BlockId, means: f32| {
            let deed = self.table.board.deed_of(block);
            let left = means - self.rate * deed.price() as f32;
            let houses = left / (self.rate * deed.house_price() as f32).max(0.01);
            if left < 0.0 { 0.0 } else { self.income(block, houses as u8) }
        };
        let next = self.within_a_roll(player).filter(|&block| unsold.contains(block));
        inputs.log_scale(next.map(|block| bought(block, mine.cash)).sum(), 4.0, 6);
        for means in [mine.cash, mine.cash + 120.0] {
            inputs.log_scale(unsold.iter().map(|block| bought(block, means)).sum(), 4.0, 7);
        }
    }
}
