//! How the investor likes an offer that is made to it.

use super::{
    deal::{Party, Stakes},
    economy::Economy,
    market::Market,
    outlook::Outlook,
    weights::SALE_MARGIN_PER_RIVAL,
    worth::Estate,
};
use crate::{board::BlockSet, game::Trade, money::Money, seat::Seat};

/// Judges the offers that one player could make to the investor.
pub struct Judge<'a> {
    proposer: Seat,
    pub(super) now: Outlook<'a>,
}

impl<'a> Judge<'a> {
    #[inline]
    pub fn new(economy: Economy<'a>, proposer: Seat) -> Self {
        Self { proposer, now: Outlook::new(economy) }
    }

    /// Lends `search` a measure of how it likes this trade's properties with some cash from the proposer,
    /// which both sides can afford. Above 0 is yes. The properties are valued once, however many prices are tried.
    ///
    /// It weighs the very position that would follow. A rival could repeat any error of a shortcut, by
    /// trading to and fro.
    pub fn with_prices<T>(
        &self,
        trade: Trade,
        search: impl FnOnce(&dyn Fn(Money) -> f64) -> T,
    ) -> T {
        let (economy, proposer, now) = (&self.now.economy, self.proposer, &self.now);
        let (parties, mut estates) = (Party::both(economy, proposer, &trade), [Estate::EMPTY; 2]);
        for (party, estate) in parties.iter().zip(&mut estates) {
            economy.value(estate, party.owned, self.market_after(party.player.seat(), &trade));
        }
        let ([others_now, others_then], stakes) =
            (self.third_parties(&trade), Stakes::of(economy, parties));
        let rivals_now = now.together(others_now, now.worth(proposer));
        let least_appeal = self.least_appeal(&trade, &stakes);
        search(&|cash| {
            let theirs = economy.worth(&estates[0], parties[0].cash - cash as f64);
            let mine = economy.worth(&estates[1], parties[1].cash + cash as f64);
            let gains = [theirs - now.worth(proposer), mine - now.worth(trade.partner())];
            stakes.appeal(1, gains, now.together(others_then, theirs) - rivals_now) - least_appeal
        })
    }

    #[inline]
    fn market_after(&self, player: Seat, trade: &Trade) -> Market {
        self.now.estate(player).market.after(&self.now.economy, player, self.proposer, trade)
    }

    /// Their worth together, before a trade and after it. It changes if a street that they lack goes to
    /// someone more willing to sell it, or less.
    fn third_parties(&self, trade: &Trade) -> [Option<f64>; 2] {
        let (economy, now) = (&self.now.economy, &self.now);
        let others = economy.game.table.holdings.contenders();
        let others = others.filter(|it| it.seat() != self.proposer && it.seat() != trade.partner());
        let (mut before, mut after) = (None, None);
        for player in others {
            let (worth, market) =
                (now.worth(player.seat()), self.market_after(player.seat(), trade));
            let with_them = Some(now.together(before, worth));
            let usual = now.estate(player.seat()).market;
            after = if market.differs_for(usual, economy.board, player.owned()) {
                let mut estate = Estate::EMPTY;
                economy.value(&mut estate, player.owned(), market);
                Some(now.together(after, economy.worth(&estate, economy.cash_and_cards(player))))
            } else if after == before {
                with_them
            } else {
                Some(now.together(after, worth))
            };
            before = with_them;
        }
        [before, after]
    }

    /// Each sale looks harmless, but at a large table one buyer could gather a group from several.
    fn least_appeal(&self, trade: &Trade, stakes: &Stakes) -> f64 {
        let Economy { game, board, .. } = self.now.economy;
        let streets = |blocks: BlockSet| board.price_of_all(blocks.intersection(board.streets()));
        let is_loose = stakes.full_gain == [0.0; 2];
        let lost = if is_loose { (streets(trade.take) - streets(trade.give)).max(0) } else { 0 };
        let others = game.table.holdings.contenders().count().saturating_sub(2);
        SALE_MARGIN_PER_RIVAL * others as f64 * lost as f64
    }
}
