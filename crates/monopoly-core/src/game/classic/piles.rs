use core::fmt;

use crate::board::{CardId, MAX_CARDS};

/// One pile. No shuffle is stored, so a position holds no secret: the cards not yet seen come
/// first, by rising id, and then those that were put back, in order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CardPile {
    /// Filled up with card 0.
    cards: [CardId; MAX_CARDS],
    len: u8,
    unseen: u8,
}

impl CardPile {
    /// A pile of at most 64 cards, none of them seen. They are given by rising id.
    pub fn new(cards: impl IntoIterator<Item = CardId>) -> Self {
        let mut pile = Self { cards: [CardId(0); MAX_CARDS], len: 0, unseen: 0 };
        for card in cards {
            pile.put_under(card);
        }
        Self { unseen: pile.len, ..pile }
    }

    #[inline]
    pub fn cards(&self) -> &[CardId] {
        &self.cards[..self.len.into()]
    }

    /// The same as `==`, but many bytes at a time.
    #[inline(always)]
    pub fn is_same(&self, other: &Self) -> bool {
        let differences = self.cards.iter().zip(other.cards).fold(0, |all, (a, b)| all | a.0 ^ b.0);
        differences == 0 && (self.len, self.unseen) == (other.len, other.unseen)
    }

    /// The cards not yet seen, and those under them.
    pub fn parts(&self) -> (&[CardId], &[CardId]) {
        self.cards().split_at(self.unseen.into())
    }

    /// The cards that may be drawn next, each as likely as the others.
    #[inline]
    pub fn next(&self) -> &[CardId] {
        &self.cards[..self.unseen.max(1).min(self.len).into()]
    }

    /// Takes a card out, if it may be drawn next.
    #[inline]
    pub fn take(&mut self, card: CardId) -> bool {
        // Counting the lower ids finds its place with no branch on where that is.
        let is_before =
            |place: u8| (place < self.unseen) & (self.cards[usize::from(place)].0 < card.0);
        let at: usize =
            (0..MAX_CARDS as u8).map(|place| u8::from(is_before(place))).sum::<u8>().into();
        if self.next().get(at) != Some(&card) {
            return false;
        }
        self.cards.copy_within(at + 1..self.len.into(), at);
        self.len -= 1;
        self.unseen = self.unseen.saturating_sub(1);
        self.cards[usize::from(self.len)] = CardId(0);
        true
    }

    #[inline]
    pub fn put_under(&mut self, card: CardId) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }
}

impl fmt::Debug for CardPile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids =
            |cards: &[CardId]| cards.iter().map(|card| card.0).collect::<alloc::vec::Vec<_>>();
        let (unseen, under) = self.parts();
        write!(f, "{:?} over {:?}", ids(unseen), ids(under))
    }
}
