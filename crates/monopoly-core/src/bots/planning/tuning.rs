//! The expert's margins and limits.
//!
//! A margin is a share of 1 in an even game, and shrinks as the game gets lopsided. To check a change, run the
//! trainer's `measure` on a seed of your own, and the price finder of the `strength` bench.

use core::ops::Range;

/// Outside these chances the network can't tell one plan from another, and the investor decides.
pub const OPEN_GAME: Range<f32> = 0.02..0.97;
/// Outside these it doesn't look for an offer, which is most of its work.
pub const WORTH_TRADING: Range<f32> = 0.01..0.98;

/// To leave jail, or to stay, against the investor's rule.
pub const JAIL_MARGIN: f32 = 0.002;
/// To depart from the investor in the course game.
pub const COURSE_MARGIN: f32 = 0.003;
/// To build nothing where the investor would. The network can't tell what one cheap house is worth.
pub const IDLE_MARGIN: f32 = 0.005;
/// To buy at the price instead of going to auction, where a rival may overpay. It is divided by the number
/// of rivals, since each is one more who may outbid.
pub const PURCHASE_MARGIN: f32 = 0.055;
/// To drop out of an auction, below the price and above it. The network weighs winning against losing
/// at this bid, but a rival often bids on, and then the bid has only made them pay more.
pub const BELOW_PRICE_MARGIN: f32 = 0.09;
pub const ABOVE_PRICE_MARGIN: f32 = 0.05;

/// To make an offer. It is the best of dozens, so it is also the one that the network overrates most.
pub const OFFER_MARGIN: f32 = 0.01;
/// In favour of the investor's own offer to an easy partner.
pub const GOING_RATE_BONUS: f32 = 0.02;
/// An offer may look this much worse than doing nothing, since building may follow it.
pub const OFFER_SLACK: f32 = 0.005;
/// The best offers that are priced for a tough partner, and the best of those that are played out.
pub const OFFERS_PRICED: usize = 6;
pub const OFFERS_KEPT: usize = 3;
/// To accept an offer or to counter it, on top of gaining as much as the proposer does.
pub const ANSWER_MARGIN: f32 = 0.02;
/// What a tough partner is offered beyond that, since their playouts may differ from the network.
pub const SWEETENER: f32 = 0.004;

/// After a refusal it makes no offer for this many rounds, and one more for each refusal in a row.
pub const ROUNDS_AFTER_REFUSAL: u64 = 3;
/// An offer that was refused comes back only with this share of the mean price on top.
pub const LEAST_RAISE: f32 = 0.1;
/// Refusals before this round say nothing: they are of the going rate, which any shrewd player refuses.
/// A later round wins more among investors, but leaves the good deals to a rival who offers a fair share sooner.
pub const FIRST_TELLING_ROUND: u64 = 6;
/// From this many players on, every refusal tells. With more partners to trade with, such a rival
/// gains more by a head start.
pub const LARGE_TABLE: usize = 5;
/// For this many rounds after a telling refusal, it offers everyone who has refused their share.
pub const ROUNDS_OF_TOUGHNESS: u64 = 16;
/// For this many rounds after a partner's refusal, it mortgages nothing for an offer to them.
pub const ROUNDS_WITHOUT_CREDIT: u64 = 10;

/// Plans within this of the best are played out: this many at most, and this many with one first action.
pub const WITHIN_REACH: f32 = 0.04;
pub const RUNNERS: usize = 5;
pub const RUNNERS_ALIKE: usize = 2;
/// The rounds of a playout. More take longer, and win no more.
pub const ROUNDS: u64 = 1;
/// The course game has few choices and quick turns, so it can afford more.
pub const COURSE_REACH: f32 = 0.25;
pub const COURSE_ROUNDS: u64 = 6;
/// The network's own figure counts as this many playouts.
pub const PRIOR_WEIGHT: f32 = 24.0;
/// A plan this many standard errors behind is dropped, and a gap this small isn't worth settling.
pub const LAG_TO_DROP: f32 = 1.5;
pub const TRIFLE: f32 = 0.001;
