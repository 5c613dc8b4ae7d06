//! The list of legal actions, as sets that are turned into actions one by one.

use super::action::Action;
use crate::{
    board::{BlockId, BlockSet},
    money::Money,
    set::Set,
};

/// The actions that name no block and no amount, in the order of the list.
pub(super) const PLAIN_ACTIONS: [Action; 8] = {
    use Action::*;
    [Roll, PayFine, UseCard, Buy, Build, EndTurn, Pass, Accept]
};

/// An action that names a block, without its block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BlockVerb {
    BuildOn,
    SellHouse,
    Mortgage,
    Redeem,
    PlaceHouse,
    Sell,
}

impl BlockVerb {
    /// In the order of the list.
    pub const ALL: [Self; 6] = {
        use BlockVerb::*;
        [BuildOn, SellHouse, Mortgage, Redeem, PlaceHouse, Sell]
    };

    #[inline(always)]
    pub const fn on(self, block: BlockId) -> Action {
        match self {
            Self::BuildOn => Action::BuildOn(block),
            Self::SellHouse => Action::SellHouse(block),
            Self::Mortgage => Action::Mortgage(block),
            Self::Redeem => Action::Redeem(block),
            Self::PlaceHouse => Action::PlaceHouse(block),
            Self::Sell => Action::Sell(block),
        }
    }
}

/// The bids that are listed, where 0 stands for none.
pub(super) type Bids = [Money; 3];

const FIRST_BID: usize = PLAIN_ACTIONS.len();
const FIRST_VERB: usize = FIRST_BID + size_of::<Bids>() / size_of::<Money>();
const _: () = assert!(FIRST_VERB + BlockVerb::ALL.len() <= 64, "each row needs a bit of a `Set`");

/// The legal actions that are still to be given. It allocates nothing.
///
/// The list has a row for each plain action, then for each bid, and then for each verb.
#[derive(Clone, Debug)]
pub(super) struct Listing {
    /// The rows that have an action left.
    rows: Set<usize>,
    bids: Bids,
    blocks: [BlockSet; BlockVerb::ALL.len()],
}

impl Listing {
    /// Asks a rule set about every plain action and every verb.
    #[inline(always)]
    pub fn new(
        allows: impl Fn(Action) -> bool,
        bids: Bids,
        allowed_blocks: impl Fn(BlockVerb) -> BlockSet,
    ) -> Self {
        let mut listing = Self { rows: Set::EMPTY, bids, blocks: [BlockSet::EMPTY; _] };
        for (row, &action) in PLAIN_ACTIONS.iter().enumerate() {
            listing.rows = listing.rows.with_if(row, allows(action));
        }
        for (row, bid) in (FIRST_BID..).zip(bids) {
            listing.rows = listing.rows.with_if(row, bid != 0);
        }
        for (index, &verb) in BlockVerb::ALL.iter().enumerate() {
            let blocks = allowed_blocks(verb);
            listing.blocks[index] = blocks;
            listing.rows = listing.rows.with_if(FIRST_VERB + index, !blocks.is_empty());
        }
        listing
    }
}

impl Iterator for Listing {
    type Item = Action;

    #[inline(always)]
    fn next(&mut self) -> Option<Action> {
        let row = self.rows.first()?;
        self.rows = self.rows.without(row);
        let Some(index) = row.checked_sub(FIRST_VERB) else {
            let bid = || Action::Bid(self.bids[row - FIRST_BID]);
            return Some(PLAIN_ACTIONS.get(row).copied().unwrap_or_else(bid));
        };
        let blocks = &mut self.blocks[index];
        let block = blocks.first()?;
        *blocks = blocks.without(block);
        self.rows = self.rows.with_if(row, !blocks.is_empty());
        Some(BlockVerb::ALL[index].on(block))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        // A verb's row stands for one of its blocks already.
        let further: usize = self.blocks.iter().map(|blocks| blocks.len().saturating_sub(1)).sum();
        (self.rows.len() + further, Some(self.rows.len() + further))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Listing {}
