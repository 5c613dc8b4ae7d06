//! The investor's weights. None has a unit, so they hold for any board.
//!
//! They were searched on the classic board against `computer`, `greedy`, the tricksters of the
//! `strength` bench and the investor itself, and the price of a lone street against rivals who buy such
//! streets up. A rival's groups count for no more than its own, since paying more to block them loses
//! games. So does putting a sale and a purchase into one offer.

/// How much longer for each player past two, since each is one more to pay it.
pub const HORIZON_PER_PLAYER: f64 = 0.7;
/// The chance to get a street that a group lacks, if it is unsold.
pub const CHANCE_IF_UNSOLD: f64 = 0.26;
/// The same if a rival has it.
pub const CHANCE_IF_REFUSED: f64 = 0.04;
/// The same if that rival has never turned the player down.
pub const CHANCE_IF_NEVER_REFUSED: f64 = 0.28;
/// What a rival will want for it, in prices.
pub const RIVAL_MARKUP: f64 = 1.3;
/// The share that counts of the groups that are begun, beside the best.
pub const OTHER_BEGUN_GROUPS: f64 = 0.31;
/// The share of a mortgaged property's rent that it will earn yet.
pub const MORTGAGED_RENT: f64 = 0.7;
/// How much it must gain by a sale, or a purchase that completes no group, in the price.
pub const LONE_TRADE_MARGIN: f64 = 0.35;
/// How much it must gain by being bought out of a lone street, in the price, for each third party.
pub const SALE_MARGIN_PER_RIVAL: f64 = 0.7;
/// The share of the gain from houses that there is no cash for yet.
pub const UNFUNDED_HOUSES: f64 = 0.045;
/// The salaries that are counted on for building.
pub const FUTURE_SALARIES: f64 = 0.25;
/// How much more than its face cash is worth to one who has none, when all may still be auctioned.
pub const CASH_PREMIUM_FOR_BUYING: f64 = 2.3;
/// The same when nothing is.
pub const CASH_PREMIUM_FOR_SAFETY: f64 = 1.2;
/// The cash, in mean prices, at which half of that has gone.
pub const AMPLE_CASH: f64 = 4.2;
/// The lead, in mean prices, that makes a player e times as likely to win.
pub const LEAD_SCALE: f64 = 8.0;
/// How much a group's full promise counts against a trade that completes it for the other side
/// alone.
pub const RIVAL_GROUP_PENALTY: f64 = 0.27;
/// The cash that it keeps for auctions, in mean prices, when all is for sale.
pub const AUCTION_RESERVE: f64 = 2.5;
/// The share of its cash that a bid is felt to cost, at a table of two. It is less at a larger one,
/// where there are fewer properties to a player.
pub const BID_COST_SHARE: f64 = 0.84;
/// It needs no sums to pay what is felt as this share of the price, if that leaves it this many mean prices,
/// divided by the number of its rivals. The sums would nearly always agree.
pub const EASY_COST: f64 = 0.8;
pub const EASY_CASH: f64 = 2.5;
/// It lets a property go to auction if no rival has this share of its price.
pub const RIVAL_CASH_FOR_AUCTION: f64 = 1.0;

/// The reserve, in typical bills of the next throw.
pub const BILLS_IN_RESERVE: f64 = 3.0;
/// It stays in jail once a lap is expected to cost this many salaries.
pub const LAP_COST_FOR_JAIL: f64 = 0.88;
/// The share of the usual horizon that is left of a game which ends at an early bankruptcy.
pub const SHORT_GAME_HORIZON: f64 = 0.5;
/// What a counter-offer asks beyond the least that it would take, in the face value of the trade.
pub const COUNTER_MARGIN: f64 = 0.1;
/// The share of the last building's gain that it will bid away.
pub const LAST_BUILDING_SHARE: f64 = 0.5;
