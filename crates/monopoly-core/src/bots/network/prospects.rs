//! What each player stands to earn and to pay, on the classic board.

use crate::{
    board::{BlockId, Deed},
    game::{Player, classic::Classic},
    money::Money,
    ruleset::MEAN_THROW,
    seat::MAX_PLAYERS,
};

pub const BLOCKS: usize = 40;
/// The first street of each colour group.
pub const GROUPS: [BlockId; 8] = [
    BlockId(1),
    BlockId(6),
    BlockId(11),
    BlockId(16),
    BlockId(21),
    BlockId(26),
    BlockId(31),
    BlockId(37),
];

/// What a throw may cost a player, on average.
#[derive(Clone, Copy, Default)]
pub struct Risk {
    /// The part of the rent that only selling houses or mortgaging a group would cover.
    pub shortfall: f32,
    /// The chance of a rent that nothing would cover.
    pub ruin: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Prospects {
    /// Cash, with the loans to be had on properties outside complete groups.
    pub liquid: f32,
    /// All that selling and mortgaging would bring, with the cash.
    pub raisable: f32,
    pub net_worth: f32,
    /// The rent from one throw of a rival, in the long run.
    pub income: f32,
    /// What that would rise by, if all that is liquid were built on the best group.
    pub growth: f32,
    /// For each complete group, the level that all that is liquid would bring it to.
    pub reach: [f32; GROUPS.len()],
    /// The rent to expect from the rivals' next throws, and to pay after one's own.
    pub next_income: f32,
    pub next_rent: f32,
    pub next_risk: Risk,
    pub usual_risk: Risk,
}

impl Prospects {
    /// By seat.
    pub fn of_all(game: &Classic) -> [Self; MAX_PLAYERS] {
        let (holdings, odds) = (&game.table.holdings, game.table.board.landing_odds());
        let mut all = [Self::default(); MAX_PLAYERS];
        let (mut rents, mut owners) = ([0.0; BLOCKS], [0; BLOCKS]);
        for player in holdings.contenders() {
            let mine = &mut all[player.seat().slot()];
            mine.count_means(game, player);
            for block in player.owned().difference(game.mortgaged).iter() {
                let rent = game.rent(block, player.seat(), MEAN_THROW) as f32;
                (rents[block.index()], owners[block.index()]) = (rent, player.seat().slot());
                mine.income += odds[block.index()] as f32 * rent;
            }
            mine.count_growth(game, player);
        }
        for player in holdings.contenders() {
            let me = player.seat().slot();
            for sum in 2..=12_u8 {
                let block = (player.place().index() + usize::from(sum)) % BLOCKS;
                let chance = f32::from(6 - sum.abs_diff(7)) / 36.0;
                let rent = if owners[block] == me { 0.0 } else { rents[block] };
                all[owners[block]].next_income += chance * rent;
                all[me].next_rent += chance * rent;
                all[me].next_risk = all[me].with_rent(all[me].next_risk, rent, chance);
            }
            for block in game.built().difference(player.owned()).iter().map(BlockId::index) {
                all[me].usual_risk =
                    all[me].with_rent(all[me].usual_risk, rents[block], odds[block] as f32);
            }
        }
        all
    }

    #[inline]
    fn with_rent(&self, risk: Risk, rent: f32, chance: f32) -> Risk {
        Risk {
            shortfall: risk.shortfall + chance * (rent - self.liquid).max(0.0),
            ruin: risk.ruin + if rent > self.raisable { chance } else { 0.0 },
        }
    }

    #[inline]
    fn count_means(&mut self, game: &Classic, player: &Player) {
        let (board, cash) = (&game.table.board, player.cash());
        let (mut spare, mut loans, mut prices, mut buildings) = (0, 0, 0, 0);
        for block in player.owned().iter() {
            let deed = board.deed_of(block);
            let loan = if game.mortgaged.contains(block) { 0 } else { deed.mortgage() };
            spare += if game.complete.contains(block) { 0 } else { loan };
            loans += loan;
            prices += deed.price() - deed.mortgage() + loan;
        }
        for street in player.owned().intersection(game.built()).iter() {
            let levels = board.rules().levels_paid(game.table.holdings.houses(street));
            buildings += board.deed_of(street).house_price() * Money::from(levels);
        }
        self.liquid = (cash + spare) as f32;
        self.raisable = (cash + loans + buildings / 2) as f32;
        self.net_worth = (cash + prices + buildings) as f32;
    }

    #[inline]
    fn count_growth(&mut self, game: &Classic, player: &Player) {
        let (board, complete) = (&game.table.board, player.owned().intersection(game.complete));
        for (group, first) in
            GROUPS.into_iter().enumerate().filter(|&(_, first)| complete.contains(first))
        {
            let streets = board.same_group(first);
            let owed: Money = streets
                .intersection(game.mortgaged)
                .iter()
                .map(|street| board.deed_of(street).redemption())
                .sum();
            let built: u8 = streets.iter().map(|street| game.table.holdings.houses(street)).sum();
            let affordable =
                (self.liquid - owed as f32).max(0.0) / board.deed_of(first).house_price() as f32;
            let level =
                ((f32::from(built) + affordable) / streets.len() as f32).min(Deed::HOTEL.into());
            let below = (level as u8).min(Deed::HOTEL - 1);
            let growth = |street: BlockId| {
                let rent = |level| board.deed_of(street).rent(level) as f32;
                let then =
                    rent(below) + (level - f32::from(below)) * (rent(below + 1) - rent(below));
                board.landing_odds()[street.index()] as f32
                    * (then - rent(game.table.holdings.houses(street)))
            };
            self.reach[group] = level;
            self.growth = self.growth.max(streets.iter().map(growth).sum());
        }
    }
}
