//! Opponents that try to fleece a bot in the classic game. Otherwise they play as `computer` does,
//! but accept no offer.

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
}

impl Trickster {
    pub const ALL: [Self; 4] = [Self::Lowballer, Self::Collector, Self::Pusher, Self::Booster];

    fn offer(self, game: &Game, me: Seat) -> Option<Action> {
        let (cash, tried) =
            (game.players()[me.index()].cash(), 5 - Money::from(game.offers_left()));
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
        };
        tries.retain(|&action| game.check(action).is_ok());
        tries.get(game.turns_played() as usize / 2 % tries.len().max(1)).copied()
    }
}

impl Policy for Trickster {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let (game, me, cash) = (cx.game(), cx.me().seat(), cx.me().cash());
        let trick = match (*self, cx.decision()) {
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
