//! Building, mortgages, debts and jail.

use super::{
    economy::Economy,
    weights::{AUCTION_RESERVE, BILLS_IN_RESERVE, LAP_COST_FOR_JAIL},
};
use crate::{
    board::{BlockId, BlockSet, MAX_BLOCKS},
    game::{Action, Player},
    money::Money,
    ruleset::MEAN_THROW,
};

impl Economy<'_> {
    /// The blocks that a player may have to pay on.
    #[inline]
    pub fn chargeable_blocks(&self, me: &Player) -> BlockSet {
        let earning = self.game.table.holdings.sold().difference(self.game.mortgaged);
        earning.difference(me.owned()).union(self.board.taxes())
    }

    /// What is owed on one of those.
    #[inline]
    pub fn bill(&self, block: BlockId) -> f64 {
        let owner =
            self.game.table.holdings.owner(block).filter(|&owner| self.game.earns(block, owner));
        owner.map_or(self.board.tax_of(block), |owner| self.game.rent(block, owner, MEAN_THROW))
            as f64
    }

    /// The cash to keep for the next throw: its typical bill, with large ones weighing more. Or
    /// while much is unsold, enough to bid with.
    pub fn reserve(&self, me: &Player) -> Money {
        let threats = self.figures.within_a_throw[me.place().slot()];
        let square = |block: BlockId| {
            let lap = if block < me.place() { self.board.length() } else { 0 };
            let (ahead, bill) = (block.index() + lap - me.place().index(), self.bill(block));
            self.figures.throw_odds[ahead % MAX_BLOCKS] * bill * bill
        };
        let threats = threats.intersection(self.chargeable_blocks(me));
        let typical = libm::sqrt(threats.iter().map(square).sum());
        (BILLS_IN_RESERVE * typical)
            .max(AUCTION_RESERVE * self.mean_price * self.share(self.game.table.unsold()))
            as Money
    }

    /// The rent that each coin adds, by a street's next house or by all up to its third.
    #[inline]
    pub fn rent_per_coin(&self, street: BlockId) -> f64 {
        self.property(street).rent_per_coin[usize::from(self.game.table.holdings.houses(street))]
    }

    /// The best street for another building, if any is worth one.
    pub fn site(&self, me: &Player) -> Option<BlockId> {
        let game = self.game;
        // A hotel would hand four houses to a rival who is waiting for them.
        let is_cornered = game.stock().0 < 4
            && game
                .complete
                .difference(me.owned())
                .iter()
                .any(|street| game.table.holdings.houses(street) < 3);

        let sites = game
            .sites_among(me.owned())
            .filter(|street| !(is_cornered && game.takes_hotel(street)));
        sites.best(|street| self.rent_per_coin(street)).filter(|&street| {
            self.throws * self.rent_per_coin(street) > 0.5 * (1.0 - self.cost_share_kept)
        })
    }

    /// After the last throw: frees a group of its mortgages and builds, with loans on spare
    /// properties.
    #[inline]
    pub fn develop(&self, me: &Player) -> Option<Action> {
        let groups = me.owned().intersection(self.game.complete).difference(self.game.hotels());
        if groups.is_empty() {
            return None;
        }
        // Spare properties are a reserve too, as they can be mortgaged when the need comes.
        let spare = self.spare_properties(me.owned());
        let means = me.cash() + self.loans(spare);
        if !groups.overlaps(self.board.houses_within(means).union(self.game.mortgaged)) {
            return None;
        }
        let (action, cost) = match self.site(me) {
            Some(street) => (Action::BuildOn(street), self.board.deed_of(street).house_price()),
            None => {
                let street = groups
                    .intersection(self.game.mortgaged)
                    .best(|street| self.group_income(street).rate)?;
                (Action::Redeem(street), self.board.deed_of(street).redemption())
            }
        };

        if means < cost || means - cost < self.reserve(me) {
            None
        } else if cost <= me.cash() {
            Some(action)
        } else {
            let is_worth_a_loan = !matches!(action, Action::BuildOn(street) if self.throws * self.rent_per_coin(street) < 1.0);
            self.best_to_mortgage(spare, me.owned())
                .filter(|_| is_worth_a_loan)
                .map(Action::Mortgage)
        }
    }

    /// Of these mortgaged properties, the best to redeem with cash that nothing else needs.
    #[inline]
    pub fn redemption(&self, me: &Player, among: BlockSet) -> Option<BlockId> {
        let income = |block| self.bare_income(block, me.owned());
        let spare = me.cash() - self.board.mean_price();
        let block = among
            .filter(|block| self.board.deed_of(block).redemption() <= spare)
            .best(|block| income(block) / self.board.deed_of(block).redemption() as f64)?;
        let deed = self.board.deed_of(block);
        let left = spare - deed.redemption();
        (self.throws * income(block) > deed.interest() as f64
            && self.site(me).is_none()
            && left >= self.reserve(me))
        .then_some(block)
    }

    /// In debt: the mortgage or the sale that gives up the least.
    pub fn raise(&self, me: &Player) -> Option<Action> {
        let game = self.game;
        let free = game.mortgageable_among(me.owned());
        let loss = |street| {
            let (deed, level) = (self.board.deed_of(street), game.table.holdings.houses(street));
            self.board.landing_odds()[street.index()]
                * (deed.rent(level) - deed.rent(self.board.rules().levels_paid(level) - 1)) as f64
                / deed.house_price() as f64
        };
        self.best_to_mortgage(free, me.owned()).map(Action::Mortgage).or_else(|| {
            me.owned()
                .intersection(game.most_built)
                .best(|street| -loss(street))
                .map(Action::SellHouse)
        })
    }

    /// Whether a lap now costs more than it brings.
    pub fn prefers_jail(&self, me: &Player) -> bool {
        let (rules, odds) = (self.board.rules(), self.board.landing_odds());
        let bills: f64 = self
            .chargeable_blocks(me)
            .iter()
            .map(|block| odds[block.index()] * self.bill(block))
            .sum();
        let unsold = self.game.table.unsold();
        let bargains = if me.cash() as f64 >= self.mean_price {
            unsold.iter().map(|block| odds[block.index()] * self.mean_price / 2.0).sum()
        } else {
            0.0
        };
        let forgone = |block: BlockId| {
            odds[block.index()] * self.game.rent(block, me.seat(), MEAN_THROW) as f64
        };
        let forgone: f64 = me
            .owned()
            .difference(self.game.mortgaged)
            .iter()
            .filter(|_| !rules.rent_in_jail())
            .map(forgone)
            .sum();
        let salary = rules.salary() as f64 * f64::from(MEAN_THROW) / self.board.length() as f64;
        bills
            > LAP_COST_FOR_JAIL * salary
                + bargains
                + forgone * (self.game.table.holdings.seats_left() - 1) as f64
    }
}
