//! The list of legal actions, as sets that are turned into actions one by one.

use super::action::Action;
use crate::{
    board::{BlockId, BlockSet},
    money::Money,
    set::Set,
};

/// Defines an enum of kinds of action, named as in `Action` and in the order of the list.
macro_rules! listed_kinds {
    ($(#[$doc:meta])* $name:ident { $($kind:ident),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name {
            $($kind),*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The calls are written out, so that each is compiled for its own kind alone.
            #[inline(always)]
            fn map_all<T>(call: impl Fn(Self) -> T) -> [T; Self::ALL.len()] {
                [$(call(Self::$kind)),*]
            }
        }
    };
}

listed_kinds! {
    /// An action that names no block and no amount.
    PlainAction { Roll, PayFine, UseCard, Buy, Build, EndTurn, Pass, Accept, Draw, GoBankrupt }
}

listed_kinds! {
    /// An action that names a block, without its block.
    BlockVerb { BuildOn, SellHouse, Mortgage, Redeem, PlaceHouse, Sell }
}

impl PlainAction {
    #[inline(always)]
    pub const fn action(self) -> Action {
        match self {
            Self::Roll => Action::Roll,
            Self::PayFine => Action::PayFine,
            Self::UseCard => Action::UseCard,
            Self::Buy => Action::Buy,
            Self::Build => Action::Build,
            Self::EndTurn => Action::EndTurn,
            Self::Pass => Action::Pass,
            Self::Accept => Action::Accept,
            Self::Draw => Action::Draw,
            Self::GoBankrupt => Action::GoBankrupt,
        }
    }
}

impl BlockVerb {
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

/// The legal actions that are still to be given: the plain ones, then the bids, then each verb
/// with its blocks, and then the moves. It allocates nothing.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    /// Places in `PlainAction::ALL`, followed by places in `bids`.
    plain: Set<usize>,
    bids: Bids,
    /// The verb that is being given, and the blocks that are left for it.
    current: (BlockVerb, BlockSet),
    /// The places in `BlockVerb::ALL` of the verbs still to come that have a block.
    later_verbs: Set<usize>,
    blocks: [BlockSet; BlockVerb::ALL.len()],
    /// Each as its steps less one.
    moves: Set<usize>,
}

impl Listing {
    /// Asks a rule set about every plain action and every verb.
    #[inline(always)]
    pub fn new(
        allows: impl Fn(Action) -> bool,
        bids: Bids,
        moves: Set<usize>,
        allowed_blocks: impl Fn(BlockVerb) -> BlockSet,
    ) -> Self {
        let plain = PlainAction::map_all(
            #[inline(always)]
            |plain| allows(plain.action()),
        );
        let blocks = BlockVerb::map_all(allowed_blocks);
        Self {
            plain: Set::from_flags(plain.into_iter().chain(bids.map(|bid| bid != 0))),
            bids,
            current: (BlockVerb::ALL[0], BlockSet::EMPTY),
            later_verbs: Set::from_flags(blocks.map(|blocks| !blocks.is_empty())),
            blocks,
            moves,
        }
    }

    #[inline(always)]
    pub fn allows(&self, plain: PlainAction) -> bool {
        self.plain.contains(plain as usize)
    }

    #[inline(always)]
    pub fn blocks_of(&self, verb: BlockVerb) -> BlockSet {
        self.blocks[verb as usize]
    }
}

impl Iterator for Listing {
    type Item = Action;

    #[inline(always)]
    fn next(&mut self) -> Option<Action> {
        if let Some(place) = self.plain.take_first() {
            return Some(match PlainAction::ALL.get(place) {
                Some(plain) => plain.action(),
                None => Action::Bid(self.bids[place - PlainAction::ALL.len()]),
            });
        }
        if self.current.1.is_empty() {
            let Some(place) = self.later_verbs.take_first() else {
                return self.moves.take_first().map(|less_one| Action::Move(less_one as u8 + 1));
            };
            self.current = (BlockVerb::ALL[place], self.blocks[place]);
        }
        let (verb, blocks) = &mut self.current;
        blocks.take_first().map(|block| verb.on(block))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let later: usize = self.later_verbs.iter().map(|place| self.blocks[place].len()).sum();
        let length = self.plain.len() + self.current.1.len() + later + self.moves.len();
        (length, Some(length))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Listing {}
