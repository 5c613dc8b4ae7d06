use alloc::{format, string::ToString, vec::Vec};
use core::{fmt, iter::repeat_n};

use super::action::Action;
use crate::{
    board::{BlockId, BlockSet, MAX_BLOCKS},
    money::Money,
    seat::Seat,
};

/// Classic: an offer to one other player, seen from the side of the one who makes it. Displays as
/// it is typed.
///
/// ```
/// use monopoly_core::{BlockId, Seat, Trade};
///
/// let trade = Trade::with(Seat(2)).give(BlockId(11)).pay(150).take(BlockId(19));
/// assert_eq!(trade.to_string(), "trade 2 give 11,$150 take 19");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Trade {
    partner: Seat,
    pub(crate) give: BlockSet,
    pub(crate) take: BlockSet,
    cash: Money,
    give_cards: u8,
    take_cards: u8,
    /// A block that no board has, kept so that the game can refuse it.
    pub(crate) stray: Option<BlockId>,
}

impl Trade {
    /// An offer to this player, with nothing in it yet.
    #[inline]
    pub const fn with(partner: Seat) -> Self {
        let (give, take) = (BlockSet::EMPTY, BlockSet::EMPTY);
        Self { partner, give, take, cash: 0, give_cards: 0, take_cards: 0, stray: None }
    }

    /// Adds a property that the partner would get.
    #[inline]
    pub fn give(self, block: BlockId) -> Self {
        self.add(block, Self { give: self.give.with(block), ..self })
    }

    /// Adds a property that the partner would give up.
    #[inline]
    pub fn take(self, block: BlockId) -> Self {
        self.add(block, Self { take: self.take.with(block), ..self })
    }

    /// Adds a jail card that the partner would get.
    pub const fn give_card(self) -> Self {
        Self { give_cards: self.give_cards.saturating_add(1), ..self }
    }

    /// Adds a jail card that the partner would give up.
    pub const fn take_card(self) -> Self {
        Self { take_cards: self.take_cards.saturating_add(1), ..self }
    }

    /// Sets the cash that the partner would get. A negative amount is what they would pay.
    #[inline]
    pub const fn pay(self, cash: Money) -> Self {
        Self { cash, ..self }
    }

    /// The same terms, offered the other way round: by this trade's partner, to its `proposer`. A
    /// counter-offer begins from here.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Seat, Trade};
    ///
    /// let offer = Trade::with(Seat(1)).take(BlockId(39)).pay(400);
    /// assert_eq!(offer.reversed(Seat(0)).pay(-600).to_string(), "trade 0 give 39 take $600");
    /// ```
    pub const fn reversed(self, proposer: Seat) -> Self {
        Self {
            partner: proposer,
            give: self.take,
            take: self.give,
            cash: self.cash.saturating_neg(),
            give_cards: self.take_cards,
            take_cards: self.give_cards,
            stray: self.stray,
        }
    }

    /// Who is asked.
    #[must_use]
    #[inline]
    pub const fn partner(&self) -> Seat {
        self.partner
    }

    /// The properties that the partner would get, by rising id.
    #[must_use]
    #[inline]
    pub fn given(&self) -> impl ExactSizeIterator<Item = BlockId> + Clone + use<> {
        self.give.iter()
    }

    /// The properties that the partner would give up, by rising id.
    #[must_use]
    #[inline]
    pub fn taken(&self) -> impl ExactSizeIterator<Item = BlockId> + Clone + use<> {
        self.take.iter()
    }

    /// How many jail cards the partner would get.
    #[must_use]
    #[inline]
    pub const fn cards_given(&self) -> usize {
        self.give_cards as usize
    }

    /// How many jail cards the partner would give up.
    #[must_use]
    #[inline]
    pub const fn cards_taken(&self) -> usize {
        self.take_cards as usize
    }

    /// The cash that the partner would get: negative if they would pay.
    #[must_use]
    #[inline]
    pub const fn cash(&self) -> Money {
        self.cash
    }

    #[inline]
    fn add(self, block: BlockId, added: Self) -> Self {
        if block.index() < MAX_BLOCKS { added } else { Self { stray: Some(block), ..self } }
    }
}

impl From<Trade> for Action {
    fn from(trade: Trade) -> Self {
        Self::Trade(trade)
    }
}

impl fmt::Display for Trade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = format!("trade {}", self.partner);
        let sides = [
            ("give", self.give.iter().chain(self.stray), self.cards_given(), self.cash > 0),
            ("take", self.take.iter().chain(None), self.cards_taken(), self.cash < 0),
        ];
        for (word, blocks, cards, pays) in sides {
            let mut items: Vec<_> = blocks.map(|block| block.to_string()).collect();
            items.extend(repeat_n("card".into(), cards));
            items.extend(pays.then(|| format!("${}", self.cash.unsigned_abs())));
            if !items.is_empty() {
                text += &format!(" {word} {}", items.join(","));
            }
        }
        f.pad(&text)
    }
}
