//! Bidding for the bank's last house or hotel, and placing it.

use super::{economy::Economy, weights::LAST_BUILDING_SHARE};
use crate::{
    board::BlockId,
    game::{Action, Player},
    money::Money,
    seat::Seat,
};

/// A bid goes up by this part of the house price, or of the high bid if that is more.
const BID_STEPS: Money = 4;

impl Economy<'_> {
    /// It bids for what the building would earn it, and for what it would keep from the high bidder.
    pub fn bid_for_building(
        &self,
        me: &Player,
        hotel: bool,
        high_bid: Money,
        leader: Seat,
    ) -> Option<Action> {
        let (game, bids) = (self.game, self.game.bids_in(self.game.phase)?);
        let named = game.auction()?.block;
        let site_of = |seat| {
            let is_builder = game.table.holdings.owner(named) == Some(seat);
            if is_builder {
                Some(named)
            } else {
                game.sites_for(seat, hotel).best(|site| self.rent_per_coin(site))
            }
        };
        let (site, rivals) = (site_of(me.seat())?, game.table.holdings.seats_left() - 1);
        let denied = site_of(leader).map_or(0.0, |site| self.building_gain(site)) / rivals as f64;
        let worth = LAST_BUILDING_SHARE * (self.building_gain(site) + denied);
        let price = self.board.deed_of(site).house_price();
        let means = me.cash() + self.loans(self.spare_properties(me.owned()));
        let limit = (worth as Money).min(means - price - self.reserve(me)).min(me.cash() - price);
        let bid = (high_bid + price.max(high_bid) / BID_STEPS).min(limit).max(*bids.start());
        (bid <= limit && bids.contains(&bid)).then_some(Action::Bid(bid))
    }

    /// The best street for a building that it has won.
    pub fn place_building(&self, me: &Player, hotel: bool) -> Option<Action> {
        let sites = self.game.sites_for(me.seat(), hotel);
        let affordable = sites.filter(|site| self.board.deed_of(site).house_price() <= me.cash());
        affordable.best(|site| self.building_gain(site)).map(Action::BuildOn)
    }

    /// The rent that a street's next building would bring, less what is lost on its price.
    fn building_gain(&self, street: BlockId) -> f64 {
        let gain_per_coin = self.throws * self.rent_per_coin(street) - (1.0 - self.cost_share_kept);
        gain_per_coin * self.board.deed_of(street).house_price() as f64
    }
}
