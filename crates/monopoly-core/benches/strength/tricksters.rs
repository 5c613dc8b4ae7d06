//! Opponents that try to fleece a bot in the classic game. Otherwise they play as `computer` does,
//! and most of them accept no offer.

use monopoly_core::{
    Action, BlockId, Context, Decision, Game, Money, Policy, Seat, Trade, bots::Computer,
};

#[derive(Clone, Copy, Debug)]
pub enum Trickster {
    /// Asks for the streets of the groups that it has begun, from half their price up.
    Lowballer,
    /// Offers more and more for a group's last street, up to all its cash, and bids all of it.
    Collector,
    /// Mortgages a property, sells it for more than is left in it, and tries to buy it back for
    /// less.
    Pusher,
    /// Sends everything to auction and bids it up, with mortgages if need be.
    Booster,
    /// Asks for streets for next to nothing, to hear their price. It answers each counter-offer
    /// with a tenth less, and takes the last one if that completes a group.
    Haggler,
    /// Offers its properties for all of the other's cash and asks for theirs for nothing, and takes
    /// each counter-offer that beats the face value.
    Flipper,
}

impl Trickster {
    pub const ALL: [Self; 6] = [
        Self::Lowballer,
        Self::Collector,
        Self::Pusher,
        Self::Booster,
        Self::Haggler,
        Self::Flipper,
    ];

    fn offer(self, game: &Game, me: Seat) -> Option<Action> {
        let (cash, tried) =
            (game.players()[me.index()].cash(), 5 - Money::from(game.offers_left(game.turn_of())));
        let theirs = game
            .board()
            .properties()
            .filter(|&block| game.owner(block).is_some_and(|owner| owner != me));
        let ask = |block, amount| {
            Action::from(Trade::with(game.owner(block).unwrap_or(me)).take(block).pay(amount))
        };
        let mut tries: Vec<_> = match self {
            Self::Lowballer => theirs
                .filter(|&block| share(game, me, block).0 != 0)
                .map(|block| ask(block, price(game, block) * (2 + tried) / 4))
                .collect(),
            Self::Collector => theirs
                .filter(|&block| is_last(game, me, block))
                .map(|block| ask(block, cash * (1 + tried) / 5))
                .collect(),
            Self::Pusher => {
                let mine = game.players()[me.index()]
                    .properties()
                    .filter(|&block| share(game, me, block).0 < 2);
                let next = Seat((me.0 + 1) % game.players().len() as u8);
                let sell = |block| {
                    Trade::with(next).give(block).pay(-price(game, block) * (9 - tried) / 10).into()
                };
                let sales = mine.take(1).map(|block| {
                    if game.is_mortgaged(block) { sell(block) } else { Action::Mortgage(block) }
                });
                sales
                    .chain(
                        theirs
                            .filter(|&block| game.is_mortgaged(block))
                            .map(|block| ask(block, price(game, block) * tried / 10)),
                    )
                    .collect()
            }
            Self::Booster => Vec::new(),
            Self::Haggler => theirs
                .filter(|&block| share(game, me, block).0 != 0)
                .map(|block| ask(block, 1))
                .collect(),
            Self::Flipper => {
                let next = &game.players()[(me.index() + 1) % game.players().len()];
                let sell = |block| Trade::with(next.seat()).give(block).pay(-next.cash()).into();
                let mine = game.players()[me.index()].properties();
                mine.map(sell).chain(theirs.map(|block| ask(block, 0))).collect()
            }
        };
        tries.retain(|&action| game.check(action).is_ok());
        tries.get(game.turns_played() as usize / 2 % tries.len().max(1)).copied()
    }
}

impl Policy for Trickster {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let (game, me, cash) = (cx.game(), cx.me().seat(), cx.me().cash());
        let trick = match (*self, cx.decision()) {
            (Self::Haggler, Decision::Trade { trade, proposer, .. }) if trade.cash() < 0 => {
                let lower = Action::from(trade.pay(trade.cash() * 9 / 10).reversed(proposer));
                let completes = trade.given().any(|block| is_last(game, me, block));
                Some(match (cx.is_legal(lower), completes && trade.taken().len() == 0) {
                    (true, _) if game.counter_offers_left() > 1 => lower,
                    (_, true) => Action::Accept,
                    (_, false) => Action::Pass,
                })
            }
            (Self::Flipper, Decision::Trade { trade, .. }) => {
                let value = |block| price(game, block);
                let gain = trade.cash() + trade.given().map(value).sum::<Money>()
                    - trade.taken().map(value).sum::<Money>();
                Some(if gain > 0 { Action::Accept } else { Action::Pass })
            }
            (_, Decision::Trade { .. }) => Some(Action::Pass),
            (_, Decision::End) => self.offer(game, me),
            (Self::Collector, Decision::Auction { block, high_bid, .. })
                if is_last(game, me, block) =>
            {
                Some(Action::Bid(cash.min(high_bid + 20)))
            }
            (Self::Booster, Decision::Offer { .. }) => Some(Action::Pass),
            (Self::Booster, Decision::Auction { block, high_bid, .. })
                if high_bid < price(game, block) * 3 / 2 =>
            {
                let loans =
                    cx.legal_actions().filter(|action| matches!(action, Action::Mortgage(_)));
                [Action::Bid(high_bid + 5)]
                    .into_iter()
                    .chain(loans)
                    .find(|&action| cx.is_legal(action))
            }
            _ => None,
        };
        trick.filter(|&action| cx.is_legal(action)).unwrap_or_else(|| Computer.decide(cx))
    }
}

fn price(game: &Game, block: BlockId) -> Money {
    game.board().deed(block).map_or(0, |deed| deed.price())
}

/// How many streets of a block's group a player has, and how many there are.
fn share(game: &Game, player: Seat, block: BlockId) -> (usize, usize) {
    let group = game.board().group_of(block);
    group.map_or((0, 0), |group| {
        (
            group.streets().filter(|&street| game.owner(street) == Some(player)).count(),
            group.streets().len(),
        )
    })
}

fn is_last(game: &Game, player: Seat, block: BlockId) -> bool {
    let (held, size) = share(game, player, block);
    held + 1 == size
}
