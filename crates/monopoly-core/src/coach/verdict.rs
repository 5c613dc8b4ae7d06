use super::chances::{BATCHES, Chances};
use crate::{
    bots::planning::trades_to_come::TradesToCome,
    game::{Action, Game, Refusal, Trade},
    money::Money,
};

/// A price is fair if the two gains are this close.
const TOLERANCE: f64 = 0.005;
/// The search tries a dozen prices, so each gets fewer playouts.
const BATCHES_FOR_A_PRICE: u64 = 32;
/// No price matters to two players whose chances are both this close to 0 or to 1.
const DECIDED: f64 = 0.005;

/// What a trade would do to everyone's chances, and the price that would be fair.
///
/// ```
/// use monopoly_core::{BlockId, Board, Game, Seat, Trade, TradeVerdict};
///
/// let (park_place, boardwalk) = (BlockId(37), BlockId(39));
/// let game = Game::builder(&Board::classic(), 3).property(Seat(0), park_place, 0).property(Seat(1), boardwalk, 0).build()?;
/// let verdict = TradeVerdict::new(&game, Trade::with(Seat(1)).take(boardwalk).pay(400))?;
/// assert!(verdict.after.of(Seat(0)) > verdict.before.of(Seat(0)));
/// assert!(verdict.fair_cash > Some(400));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TradeVerdict {
    /// The chances without the trade.
    pub before: Chances,
    /// The chances once it is accepted.
    pub after: Chances,
    /// The payment by the proposer at which the two gain alike. It is negative if the partner should
    /// pay. It is `None` if no payment that they can afford is fair, or if the game
    /// [is decided](Self::is_decided).
    pub fair_cash: Option<Money>,
    /// Whether both are all but sure to win or to lose, with the trade or without it.
    pub is_decided: bool,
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
        let classic = game.classic().ok_or(Refusal::OtherRuleset)?;
        let trades = TradesToCome::of(&accepted);
        let (before, after) =
            (Chances::new(&game), Chances::by_playouts(&accepted, trades, BATCHES));
        let both = [proposer, trade.partner()];
        let lead = |cash| {
            let then = Chances::by_playouts(&traded(cash).ok()?, trades, BATCHES_FOR_A_PRICE);
            let [mine, theirs] = both.map(|seat| then.of(seat) - before.of(seat));
            Some(mine - theirs)
        };
        let is_decided = both.into_iter().all(|seat| {
            let chances = [before.of(seat), after.of(seat)];
            chances.iter().all(|&it| it < DECIDED) || chances.iter().all(|&it| it > 1.0 - DECIDED)
        });
        let range = classic.cash_range(proposer, &trade);
        let fair_cash = if is_decided { None } else { fair_cash(range, lead) };
        Ok(Self { before, after, fair_cash, is_decided })
    }
}

/// The price in a range at which the proposer's lead turns into the partner's, or at least all but
/// vanishes. A price with no lead is one that a debt forbids them to pay.
fn fair_cash(
    (mut low, mut high): (Money, Money),
    lead: impl Fn(Money) -> Option<f64>,
) -> Option<Money> {
    let (mut nearest, mut has_led) = ((f64::MAX, low), [false; 2]);
    while low <= high {
        let middle = low.midpoint(high);
        let found = lead(middle);
        if let Some(lead) = found {
            has_led[usize::from(lead > 0.0)] = true;
            nearest = if lead.abs() < nearest.0 { (lead.abs(), middle) } else { nearest };
        }
        if found.is_some_and(|lead| lead > 0.0) { low = middle + 1 } else { high = middle - 1 }
    }
    (has_led == [true; 2] || nearest.0 < TOLERANCE).then_some(nearest.1)
}
