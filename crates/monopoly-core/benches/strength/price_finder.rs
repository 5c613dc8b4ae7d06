//! A rival that knows the others' minds: it asks a copy of their policy for its exact prices.

use monopoly_core::{
    Action, BlockId, Chances, Context, Decision, Dice, Game, Money, Policy, Seat, Trade,
    bots::Expert,
};

/// The trades whose prices it looks for, among those that the two would gain most by together.
const TRIED: usize = 3;
/// It finds a price to within this much.
const PRECISION: Money = 4;
const LEAST_GAIN: f64 = 0.003;

/// Makes every offer that it can gain by, at the least that this policy accepts. Otherwise it plays
/// by the network, with no playouts.
#[derive(Clone, Copy, Debug)]
pub struct PriceFinder<P>(pub P);

impl<P: Policy + Copy> Policy for PriceFinder<P> {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let offer = (cx.decision() == Decision::End).then(|| self.best_offer(cx.game())).flatten();
        offer.map_or_else(|| Expert::with_budget(0).decide(cx), Action::from)
    }
}

impl<P: Policy + Copy> PriceFinder<P> {
    fn best_offer(&self, game: &Game) -> Option<Trade> {
        let (me, now) = (game.turn_of(), Chances::by_network(game));
        let gains = |trade: Trade| {
            let mut after = offered(game, trade)?;
            after.act(Action::Accept, &mut ()).ok()?;
            let then = Chances::by_network(&after);
            Some([me, trade.partner()].map(|seat| then.of(seat) - now.of(seat)))
        };
        let rivals = game.players().iter().map(|player| player.seat()).filter(|&seat| seat != me);
        let trades = rivals.flat_map(|rival| exchanges(game, me, rival));
        let mut joint: Vec<_> =
            trades.filter_map(|trade| Some((trade, gains(trade)?.iter().sum::<f64>()))).collect();
        joint.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = joint.into_iter().take(TRIED).filter(|&(_, sum)| sum > LEAST_GAIN);
        let priced = best.filter_map(|(trade, _)| self.at_lowest_price(game, trade));
        let scored = priced.filter_map(|trade| Some((trade, gains(trade)?[0])));
        scored
            .filter(|&(_, gain)| gain > LEAST_GAIN)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(trade, _)| trade)
    }

    fn at_lowest_price(&self, game: &Game, trade: Trade) -> Option<Trade> {
        let is_taken = |cash| {
            offered(game, trade.pay(cash))
                .is_some_and(|asked| asked.ask(self.0, &mut Dice::seeded(0)) == Ok(Action::Accept))
        };
        let [mine, theirs] = game.preview_trade(game.turn_of(), trade).ok()?;
        let (mut refused, mut taken) = (-theirs.cash_after, mine.cash_after);
        if !is_taken(taken) {
            return None;
        }
        while taken - refused > PRECISION {
            let middle = refused.midpoint(taken);
            if is_taken(middle) { taken = middle } else { refused = middle }
        }
        Some(trade.pay(taken))
    }
}

fn offered(game: &Game, trade: Trade) -> Option<Game> {
    let mut after = game.clone();
    after.act(trade.into(), &mut ()).ok().map(|()| after)
}

/// Each purchase, sale and swap of all that one side has of a kind, with no cash.
fn exchanges(game: &Game, me: Seat, rival: Seat) -> Vec<Trade> {
    let kind = |block: &BlockId| {
        game.board().block(*block).map(|block| (block.block_type().to_string(), block.group()))
    };
    let lots = |owner| {
        let mut owned = game.tradable(owner).properties;
        owned.sort_by_key(kind);
        owned
            .chunk_by(|a, b| kind(a) == kind(b))
            .map(<[_]>::to_vec)
            .chain([vec![]])
            .collect::<Vec<_>>()
    };
    let wanted = lots(rival);
    let offers =
        lots(me).into_iter().map(|give| give.into_iter().fold(Trade::with(rival), Trade::give));
    offers
        .flat_map(|offer| {
            wanted.iter().map(move |take| take.iter().copied().fold(offer, Trade::take))
        })
        .collect()
}
