//! Working out each player's prospects in the classic game.

use crate::{
    board::{
        BlockId, Board, Deed, MAX_BLOCKS,
        income::classic::{BoardFigures, GroupIncome},
    },
    bots::{
        classic::economy::groups_among,
        network::prospects::{Prospects, Risk, exchange_rate},
    },
    game::{Player, classic::Classic},
    money::Money,
    ruleset::MEAN_THROW,
    seat::MAX_PLAYERS,
};

/// The steps at which a second throw most often ends.
const SECOND_THROW: core::ops::Range<u32> = 11..18;

/// Brings a board's figures into the network's currency.
pub struct Yardstick<'a> {
    pub figures: &'a BoardFigures,
    /// What a coin of the board is in that currency, and the other way round.
    rate: f32,
    coin: f32,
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
            coin: 1.0 / exchange_rate(board),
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
        let more = spent.max(0.0) * self.coin * group.levels_per_coin as f32;
        let reached = (level + more).min(self.top_level).max(level);
        (reached, self.income(group.at_level(reached.into())))
    }

    #[inline]
    pub fn building(&self, game: &Classic, street: BlockId, means: f32) -> Building {
        let board = &game.table.board;
        let streets = board.same_group(street);
        let redemption = |street| board.deed_of(street).redemption();
        let owed: Money = streets.intersection(game.mortgaged).iter().map(redemption).sum();
        let level = game.mean_level(streets) as f32;
        let (level_within_reach, income_within_reach) =
            self.income_for(&self.figures.groups[street.slot()], level, means - self.money(owed));
        Building { level, level_within_reach, income_within_reach }
    }
}

/// By seat.
pub fn of_all(game: &Classic, yardstick: &Yardstick<'_>) -> [Prospects; MAX_PLAYERS] {
    let holdings = &game.table.holdings;
    let (mut all, mut rents) = ([Prospects::default(); MAX_PLAYERS], [0.0; MAX_BLOCKS]);
    for player in holdings.contenders() {
        let mine = &mut all[player.seat().slot()];
        count_holdings(mine, game, player, yardstick, &mut rents);
        count_growth(mine, game, player, yardstick);
    }
    let mut next_visits = [0.0; MAX_BLOCKS];
    for player in holdings.contenders() {
        count_risks(&mut all[player.seat().slot()], game, player, &rents, &mut next_visits);
    }
    for player in holdings.contenders() {
        let income = |block: BlockId| next_visits[block.slot()];
        all[player.seat().slot()].next_income = player.owned().iter().map(income).sum();
    }
    all
}

/// Their means and their income. It notes the rent of each property that is earning.
#[inline]
fn count_holdings(
    mine: &mut Prospects,
    game: &Classic,
    player: &Player,
    yardstick: &Yardstick<'_>,
    rents: &mut [f32; MAX_BLOCKS],
) {
    let (board, cash, seat) = (&game.table.board, player.cash() as f64, player.seat());
    let (mut spare, mut loans, mut owed, mut prices, mut buildings) = (0.0, 0.0, 0.0, 0.0, 0);
    let (mut income, mut idle_income, mut rent_squared) = (0.0, 0.0, 0.0);
    for block in player.owned().iter() {
        let property = &yardstick.figures.properties[block.slot()];
        let rent = yardstick.money(game.rent(block, seat, MEAN_THROW));
        let mean = board.landing_odds()[block.index()] as f32 * rent;
        prices += property.price;
        if game.mortgaged.contains(block) {
            (owed, idle_income) = (owed + property.loan, idle_income + mean);
            continue;
        }
        spare += f64::from(u8::from(!game.complete.contains(block))) * property.loan;
        (loans, income, rent_squared) =
            (loans + property.loan, income + mean, rent_squared + mean * rent);
        rents[block.slot()] = if game.earns(block, seat) { rent } else { 0.0 };
    }
    for street in player.owned().intersection(game.built()).iter() {
        let level = game.table.holdings.houses(street);
        buildings +=
            board.deed_of(street).house_price() * Money::from(board.rules().levels_paid(level));
        mine.houses += f32::from(level % Deed::HOTEL);
    }
    (mine.income, mine.idle_income, mine.rent_squared) = (income, idle_income, rent_squared);
    mine.cash = yardstick.income(cash);
    mine.liquid = yardstick.income(cash + spare);
    mine.raisable = yardstick.income(cash + loans + (buildings / 2) as f64);
    mine.net_worth = yardstick.income(cash + prices - owed + buildings as f64);
    mine.owed = yardstick.income(owed);
}

/// What their next throws may cost. It adds to each block the rent to expect there from the first.
#[inline]
fn count_risks(
    mine: &mut Prospects,
    game: &Classic,
    player: &Player,
    rents: &[f32; MAX_BLOCKS],
    next_visits: &mut [f32; MAX_BLOCKS],
) {
    let (board, unsold) = (&game.table.board, game.table.unsold());
    let ahead = |steps: u32| {
        let block = board.forward(player.place(), steps).to.masked();
        (block, rents[block.slot()] * f32::from(u8::from(!player.owned().contains(block))))
    };
    let (mut next_rent, mut next_unsold, mut next_risk) = (0.0, 0, Risk::default());
    for steps in 2..=12_u32 {
        let ((block, rent), ways) = (ahead(steps), 6 - steps.abs_diff(7));
        let chance = ways as f32 / 36.0;
        next_visits[block.slot()] += chance * rent;
        next_rent += chance * rent;
        next_unsold += ways * u32::from(unsold.contains(block));
        next_risk = mine.with_rent(next_risk, rent, chance);
    }
    (mine.next_rent, mine.next_unsold, mine.next_risk) =
        (next_rent, next_unsold as f32 / 36.0, next_risk);
    mine.later_rent =
        SECOND_THROW.map(|steps| ahead(steps).1).sum::<f32>() / SECOND_THROW.len() as f32;
    let built = game.built().difference(player.owned()).iter();
    mine.usual_risk = built.fold(Risk::default(), |risk, block| {
        mine.with_rent(risk, rents[block.slot()], board.landing_odds()[block.index()] as f32)
    });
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
