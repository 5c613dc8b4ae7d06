use super::chances::{Chances, Method, playout_budget};
use crate::{
    bots::network::Network,
    game::{Action, Game, Refusal, Trade},
    money::Money,
};

/// Playouts are slow and noisy, so the range of prices is halved only this often for them.
const HALVINGS_BY_PLAYOUTS: usize = 7;

/// What a trade would do to everyone's chances, and the price that would be fair.
///
/// ```
/// use monopoly_core::{BlockId, Board, Game, Seat, Trade, TradeVerdict};
///
/// let (park_place, boardwalk) = (BlockId(37), BlockId(39));
/// let game = Game::builder(&Board::classic(), 3).property(Seat(0), park_place, 0).property(Seat(1), boardwalk, 0).build()?;
/// let verdict = TradeVerdict::new(&game, Trade::with(Seat(1)).take(boardwalk).pay(400))?;
/// assert!(verdict.after.of(Seat(0)) > verdict.before.of(Seat(0)));
/// assert!(verdict.fair_cash > 400);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TradeVerdict {
    /// The chances without the trade.
    pub before: Chances,
    /// The chances once it is accepted.
    pub after: Chances,
    /// The payment by the proposer at which the two gain most nearly alike, among those that they can
    /// afford. It is negative if the partner should pay.
    pub fair_cash: Money,
}

impl TradeVerdict {
    /// Judges an offer of the player whose turn it is. An offer that is already open is taken to be
    /// refused first.
    ///
    /// # Errors
    ///
    /// If the rules wouldn't let that player make this offer now.
    pub fn new(game: &Game, trade: Trade) -> Result<Self, Refusal> {
        let (mut game, proposer) = (game.clone(), game.turn_of());
        if game.open_offer().is_some() {
            game.act(Action::Pass, &mut ())?;
        }
        let traded = |cash| {
            let mut after = game.clone();
            after.act_for(proposer, trade.pay(cash).into(), &mut ())?;
            after.act(Action::Accept, &mut ()).map(|()| after)
        };
        let accepted = traded(trade.cash())?;
        // One method for all, since a change of method would look like an effect of the trade.
        let network = Network::for_game(&game).filter(|_| Network::for_game(&accepted).is_some());
        let judge = |position: &Game| match network {
            Some(network) => Chances::from_shares(
                position,
                network.judge(position.clone()).map(f64::from),
                Method::Network,
            ),
            None => Chances::by_playouts(position, 0, playout_budget(position)),
        };
        let (before, after) = (judge(&game), judge(&accepted));
        let lead = |cash| {
            let then = judge(&traded(cash).ok()?);
            let [mine, theirs] =
                [proposer, trade.partner()].map(|seat| then.of(seat) - before.of(seat));
            Some(mine - theirs)
        };
        let range = game.classic().ok_or(Refusal::OtherRuleset)?.cash_range(proposer, &trade);
        let halvings = if network.is_some() { Money::BITS as usize } else { HALVINGS_BY_PLAYOUTS };
        Ok(Self { before, after, fair_cash: fair_cash(range, halvings, lead) })
    }
}

/// The price in a range at which the proposer's lead comes nearest to 0. A price with no lead is one
/// that a debt forbids them to pay.
fn fair_cash(
    (mut low, mut high): (Money, Money),
    halvings: usize,
    lead: impl Fn(Money) -> Option<f64>,
) -> Money {
    let mut nearest = (f64::MAX, low);
    for _ in 0..halvings {
        let middle = low.midpoint(high);
        let found = lead(middle);
        if let Some(gap) = found.map(f64::abs).filter(|&gap| gap < nearest.0) {
            nearest = (gap, middle);
        }
        if found.is_some_and(|lead| lead > 0.0) {
            low = middle + 1
        } else {
            high = middle - 1
        }
        if low > high {
            break;
        }
    }
    nearest.1
}
