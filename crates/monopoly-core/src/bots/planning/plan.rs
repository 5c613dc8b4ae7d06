use crate::{board::BlockId, game::Trade, money::Money};

/// What a [`Choice`](crate::coach::Choice) is the first step of.
/// [`Narrator::plan`](crate::Narrator::plan) puts it into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Plan {
    /// The action is all there is to it.
    Single,
    /// Buy the property on offer, with mortgages first if cash is short.
    Buy,
    /// Stay in the auction up to a limit, and then let the property go.
    #[non_exhaustive]
    BidUpTo {
        /// The highest bid to make, with mortgages if cash is short.
        limit: Money,
    },
    /// Build on one colour group, with any mortgages and redemptions that takes.
    #[non_exhaustive]
    Build {
        /// The group's first street.
        street: BlockId,
        /// How many houses and hotels to buy. With none, the plan only lifts the group's mortgages.
        buildings: u8,
    },
    /// Make an offer, with mortgages first if cash is short. The plan's figure assumes a yes.
    #[non_exhaustive]
    Offer {
        /// The offer.
        trade: Trade,
    },
}
