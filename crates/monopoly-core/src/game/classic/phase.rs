//! How far a turn has come, and what is still to be done in it.

use dice_core::Die;

use crate::{
    board::{BlockId, BlockSet, Pile},
    game::{Outcome, Trade, table::Debt},
    money::Money,
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u32)]
pub(crate) enum Phase {
    Roll,
    Jail,
    /// On the block where the mover stands.
    Offer,
    Auction(Auction),
    Trade(Proposal),
    Debt(Seat, Debt),
    Mortgaged(BlockId),
    End,
    MoveDice,
    JailDice,
    RentDice {
        times: u32,
    },
    Card(Pile),
    Over(Outcome),
    /// For the next building on the auction's block. Its owner is the one who asked to build.
    BuildingAuction(Auction),
    Site {
        winner: Seat,
        hotel: bool,
    },
    /// The pile is the one that may be drawn from.
    PayOrDraw(Money, Pile),
    OpeningThrow(OpeningThrow),
    Deal,
    /// The white dice have fallen, and are told with the speed die.
    SpeedDie([Die; 2]),
    Move {
        dice: [Die; 2],
        anywhere: bool,
    },
}

impl Phase {
    /// Whether it is one of the steps that most turns consist of, which are all the mover's.
    #[inline(always)]
    pub const fn is_usual(self) -> bool {
        use Phase::*;
        matches!(self, Jail | Roll | MoveDice | Card(_) | Offer | End)
    }

    /// Whether the deciding player may build, redeem and offer trades.
    #[inline(always)]
    pub const fn allows_managing(self) -> bool {
        matches!(self, Self::Roll | Self::Jail | Self::End)
    }

    /// Whether the deciding player may sell buildings and mortgage.
    #[inline(always)]
    pub const fn allows_raising_cash(self) -> bool {
        self.allows_managing() || matches!(self, Self::Offer | Self::Auction(_) | Self::Debt(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Auction {
    pub block: BlockId,
    pub high_bid: Money,
    pub high_bidder: Option<Seat>,
    /// Those who haven't passed, the high bidder included.
    pub bidders: Set<Seat>,
    pub asked: Seat,
}

impl Auction {
    /// The auction after a bid of the player who is asked, with these players back in it.
    #[inline]
    pub fn after_bid(self, high_bid: Money, back_in: Set<Seat>) -> Self {
        Self {
            high_bid,
            high_bidder: Some(self.asked),
            bidders: self.bidders.union(back_in),
            ..self
        }
    }

    #[inline]
    pub fn after_pass(self) -> Self {
        Self { bidders: self.bidders.without(self.asked), ..self }
    }

    /// The auction with the next bidder asked, unless it is over.
    #[inline]
    pub fn ask_next(self) -> Option<Self> {
        let rivals = self.high_bidder.map_or(self.bidders, |leader| self.bidders.without(leader));
        rivals.next_after(self.asked).map(|asked| Self { asked, ..self })
    }
}

/// An offer that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Proposal {
    pub proposer: Seat,
    /// How many counter-offers the exchange has had, this one included.
    pub counters: u8,
    pub terms: Trade,
}

/// One round of throwing for the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OpeningThrow {
    pub to_throw: Set<Seat>,
    /// The highest sum of this round, or 0, and who threw it.
    pub best: u8,
    pub leaders: Set<Seat>,
}

/// What the rules remember within a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    /// Whether its start has been told.
    pub opened: bool,
    /// The sum of the last throw, or 0.
    pub throw: u8,
    pub doubles: u8,
    /// For each pile, whether the last throw has drawn from it.
    pub drawn: [bool; 2],
    /// For each seat, the offers that it has made. Counter-offers don't count.
    pub offers: [u8; MAX_PLAYERS],
    pub next_step: NextStep,
}

/// What the mover does once the agenda is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum NextStep {
    #[default]
    Throw,
    End,
    /// Leaves jail by the last throw, having paid the fine.
    Leave,
}

/// What waits behind the current phase, in the order that it is taken up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Agenda {
    /// Mortgaged properties whose new owners are yet to be asked.
    pub received_mortgages: BlockSet,
    /// A debt, with its debtor, that waits for a trade to be settled.
    pub debt: Option<(Seat, Debt)>,
    /// Properties yet to be auctioned.
    pub to_auction: BlockSet,
    pub card_debts: CardDebts,
    /// Whether Mr. Monopoly is yet to take the mover on.
    pub second_move: bool,
}

/// The debts of a card that are yet to be raised, one for each of `others`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CardDebts {
    pub others: Set<Seat>,
    /// What the mover owes each: negative if each owes the mover.
    pub amount: Money,
}

/// What the table remembers of one player's offers that were turned down. No rule depends on it: it
/// lets a bot with no state of its own keep from pestering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RefusedOffers {
    /// The turns that had been played at the last one, and whose it was.
    pub turn: u64,
    pub last: Seat,
    /// Everyone who has ever refused.
    pub by: Set<Seat>,
}

impl RefusedOffers {
    pub const NONE: Self = Self { turn: 0, last: Seat(0), by: Set::EMPTY };

    /// These refusals, and one more by this seat in this turn.
    #[inline]
    pub fn with_refusal(self, seat: Seat, turn: u64) -> Self {
        Self { turn, last: seat, by: self.by.with(seat) }
    }
}

impl Agenda {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.received_mortgages.union(self.to_auction).is_empty()
            & self.card_debts.others.is_empty()
            & self.debt.is_none()
            & !self.second_move
    }
}
