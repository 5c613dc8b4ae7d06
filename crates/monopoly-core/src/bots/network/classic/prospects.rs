//! Working out each player's prospects in the classic game.

use crate::{
    board::{
        BlockId, Board, MAX_BLOCKS,
        income::classic::{BoardFigures, GroupIncome},
    },
    bots::{
        classic::economy::groups_among,
        network::prospects::{Prospects, exchange_rate},
    },
    game::{Player, classic::Classic},
    money::Money,
    ruleset::MEAN_THROW,
    seat::MAX_PLAYERS,
};

/// The steps at which a second throw most often ends.
const SECOND_THROW: core::ops::Range<usize> = 11..18;

/// Brings a board's figures into the network's currency.
pub struct Yardstick<'a> {
    pub figures: &'a BoardFigures,
    rate: f32,
    top_level: f32,
}

/// How far a complete group is built, as the mean of its streets, and how far it could be now.
pub struct Building {
    pub level: f32,
    pub level_within_reach: f32,
    pub income_within_reach: f32,
}

impl<'a> Yardstick<'a> {
    #[inline]
    pub fn of(board: &'a Board) -> Self {
        Self {
            figures: BoardFigures::of(board),
            rate: exchange_rate(board),
            top_level: BoardFigures::of(board).top_level as f32,
        }
    }

    #[inline(always)]
    pub fn money(&self, amount: Money) -> f32 {
        self.rate * amount as f32
    }

    #[inline(always)]
    pub fn income(&self, mean: f64) -> f32 {
        self.rate * mean as f32
    }

    #[inline]
    pub fn bank_payment(&self) -> f32 {
        self.income(self.figures.bank_payment)
    }

    /// The level that a group reaches if this much is built on it, and its income then.
    #[inline]
    pub fn income_for(&self, group: &GroupIncome, level: f32, spent: f32) -> (f32, f32) {
        let more = spent.max(0.0) / self.income(group.level_cost);
        let reached = (level + more).min(self.top_level).max(level);
        (reached, self.income(group.at_level(reached.into())))
    }

    #[inline]
    pub fn building(&self, game: &Classic, street: BlockId, means: f32) -> Building {
        let (board, holdings) = (&game.table.board, &game.table.holdings);
        let streets = board.same_group(street);
        let redemption = |street| board.deed_of(street).redemption();
        let owed: Money = streets.intersection(game.mortgaged).iter().map(redemption).sum();
        let levels = streets.iter().map(|it| board.rules().levels_paid(holdings.houses(it)));
        let level = f32::from(levels.sum::<u8>()) / streets.len() as f32;
        let (level_within_reach, income_within_reach) =
            self.income_for(&self.figures.groups[street.slot()], level, means - self.money(owed));
        Building { level, level_within_reach, income_within_reach }
    }
}

/// By seat.
pub fn of_all(game: &Classic, yardstick: &Yardstick<'_>) -> [Prospects; MAX_PLAYERS] {
    let (holdings, board) = (&game.table.holdings, &game.table.board);
    let (odds, unsold) = (board.landing_odds(), game.table.unsold());
    let mut all = [Prospects::default(); MAX_PLAYERS];
    let (mut rents, mut owners) = ([0.0; MAX_BLOCKS], [0_u8; MAX_BLOCKS]);
    for player in holdings.contenders() {
        let mine = &mut all[player.seat().slot()];
        count_means(mine, game, player, yardstick);
        for block in player.owned().iter() {
            let rent = yardstick.money(game.rent(block, player.seat(), MEAN_THROW));
            let income = odds[block.index()] as f32 * rent;
            if game.mortgaged.contains(block) {
                mine.idle_income += income;
                continue;
            }
            mine.income += income;
            mine.rent_squared += income * rent;
            if game.earns(block, player.seat()) {
                (rents[block.slot()], owners[block.slot()]) = (rent, player.seat().0);
            }
        }
        count_growth(mine, game, player, yardstick);
    }

    for player in holdings.contenders() {
        let (me, mut at) = (player.seat().slot(), player.place().index());
        for steps in 1..SECOND_THROW.end {
            at = if at + 1 == board.length() { 0 } else { at + 1 };
            let block = BlockId(at as u8);
            let owner = usize::from(owners[block.slot()]) % MAX_PLAYERS;
            let rent = if owner == me { 0.0 } else { rents[block.slot()] };
            let chance = 6_usize.saturating_sub(steps.abs_diff(7)) as f32 / 36.0;
            if chance != 0.0 {
                all[owner].next_income += chance * rent;
                all[me].next_rent += chance * rent;
                all[me].next_unsold += chance * f32::from(unsold.contains(block));
                all[me].next_risk = all[me].with_rent(all[me].next_risk, rent, chance);
            }
            if SECOND_THROW.contains(&steps) {
                all[me].later_rent += rent / SECOND_THROW.len() as f32;
            }
        }
        for block in game.built().difference(player.owned()).iter() {
            let (rent, chance) = (rents[block.slot()], odds[block.index()] as f32);
            all[me].usual_risk = all[me].with_rent(all[me].usual_risk, rent, chance);
        }
    }
    all
}

#[inline]
fn count_means(mine: &mut Prospects, game: &Classic, player: &Player, yardstick: &Yardstick<'_>) {
    let (board, cash) = (&game.table.board, player.cash());
    let (mut spare, mut loans, mut owed, mut prices, mut buildings) = (0, 0, 0, 0, 0);
    for block in player.owned().iter() {
        let deed = board.deed_of(block);
        let loan = if game.mortgaged.contains(block) { 0 } else { deed.mortgage() };
        spare += if game.complete.contains(block) { 0 } else { loan };
        loans += loan;
        owed += deed.mortgage() - loan;
        prices += deed.price();
    }
    for street in player.owned().intersection(game.built()).iter() {
        let level = game.table.holdings.houses(street);
        buildings +=
            board.deed_of(street).house_price() * Money::from(board.rules().levels_paid(level));
        mine.houses += if game.hotels().contains(street) { 0.0 } else { f32::from(level) };
    }
    mine.cash = yardstick.money(cash);
    mine.liquid = yardstick.money(cash + spare);
    mine.raisable = yardstick.money(cash + loans + buildings / 2);
    mine.net_worth = yardstick.money(cash + prices - owed + buildings);
    mine.owed = yardstick.money(owed);
}

/// What they would gain if all that is liquid were built on their best group.
#[inline]
fn count_growth(mine: &mut Prospects, game: &Classic, player: &Player, yardstick: &Yardstick<'_>) {
    for (street, _) in groups_among(&game.table.board, player.owned().intersection(game.complete)) {
        let building = yardstick.building(game, street, mine.liquid);
        let now = yardstick.figures.groups[street.slot()].at_level(building.level.into());
        mine.growth = mine.growth.max(building.income_within_reach - yardstick.income(now));
    }
}
