//! How far a stored turn has come.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{
    board::{BlockId, BlockSet, CardId, MAX_CARDS, Pile},
    game::{
        Debt, Reason, Trade,
        classic::{
            self, Agenda, Auction, CardDebts, CardPile, Classic, NextStep, RefusedOffers,
            StoredTurn, Turn,
        },
        course,
    },
    money::Money,
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum PhaseData {
    NewTurn,
    Roll,
    Offer,
    JustBought,
    OwnProperty,
    FreeHouse,
    Debt {
        amount: Money,
        creditor: Option<Seat>,
        reason: Reason,
    },
    MoveDie,
    Card,
    TravelDie {
        steps: u32,
    },
    Over,
    // Since version 2.
    Jail,
    Auction {
        block: BlockId,
        high_bid: Money,
        high_bidder: Option<Seat>,
        bidders: Set<Seat>,
        asked: Seat,
    },
    Trade(Trade),
    Raising {
        debtor: Seat,
        amount: Money,
        creditor: Option<Seat>,
        reason: Reason,
    },
    Mortgaged {
        block: BlockId,
    },
    End,
    MoveDice,
    JailDice,
    RentDice {
        times: u32,
    },
    Draw {
        pile: Pile,
    },
}

/// What a classic turn remembers, and what it has still to do.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TurnData {
    started: bool,
    last_throw: u8,
    doubles: u8,
    drawn_from: Vec<Pile>,
    offers_made: u8,
    then: NextStepData,
    to_ask_about: BlockSet,
    to_auction: BlockSet,
    to_settle_with: Set<Seat>,
    owed_to_each: Money,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum NextStepData {
    Throw,
    End,
    LeaveJail,
}

/// A pile, which holds no secret: the unseen cards are in the deck's order.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PileData {
    unseen: Vec<CardId>,
    put_back: Vec<CardId>,
}

/// Who has turned down a player's offers, and the last time that anyone did.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RefusedOffersData {
    by: Set<Seat>,
    last_by: Seat,
    last_turn: u64,
}

impl RefusedOffersData {
    pub fn new(game: &Classic, player: Seat) -> Option<Self> {
        let RefusedOffers { turn, last, by } = game.refused_offers[player.slot()];
        // Leaving out empty seats makes a stored position that names one fail its check.
        let by = by.filter(|seat| seat.index() < game.table.holdings.players().len());
        (!by.is_empty()).then_some(Self { by, last_by: last, last_turn: turn })
    }

    pub fn refused_offers(self) -> RefusedOffers {
        let refused = RefusedOffers { by: self.by, ..RefusedOffers::NONE };
        refused.with_refusal(self.last_by, self.last_turn)
    }
}

/// A phase of the other rule set.
pub(super) struct OtherRuleset;

impl PhaseData {
    pub fn of_course(phase: course::Phase) -> Self {
        use course::Phase;

        match phase {
            Phase::NewTurn => Self::NewTurn,
            Phase::Roll => Self::Roll,
            Phase::Offer => Self::Offer,
            Phase::JustBought => Self::JustBought,
            Phase::OwnProperty => Self::OwnProperty,
            Phase::FreeHouse => Self::FreeHouse,
            Phase::Debt(Debt { amount, creditor, reason }) => {
                Self::Debt { amount, creditor, reason }
            }
            Phase::MoveDie => Self::MoveDie,
            Phase::Card => Self::Card,
            Phase::TravelDie { steps } => Self::TravelDie { steps },
            Phase::Over(_) => Self::Over,
        }
    }

    pub fn course(self) -> Result<Option<course::Phase>, OtherRuleset> {
        use course::Phase;

        Ok(Some(match self {
            Self::NewTurn => Phase::NewTurn,
            Self::Roll => Phase::Roll,
            Self::Offer => Phase::Offer,
            Self::JustBought => Phase::JustBought,
            Self::OwnProperty => Phase::OwnProperty,
            Self::FreeHouse => Phase::FreeHouse,
            Self::Debt { amount, creditor, reason } => {
                Phase::Debt(Debt { amount, creditor, reason })
            }
            Self::MoveDie => Phase::MoveDie,
            Self::Card => Phase::Card,
            Self::TravelDie { steps } => Phase::TravelDie { steps },
            Self::Over => return Ok(None),
            Self::Jail
            | Self::Auction { .. }
            | Self::Trade(_)
            | Self::Raising { .. }
            | Self::Mortgaged { .. }
            | Self::End
            | Self::MoveDice
            | Self::JailDice
            | Self::RentDice { .. }
            | Self::Draw { .. } => return Err(OtherRuleset),
        }))
    }

    pub fn of_classic(phase: classic::Phase) -> Self {
        use classic::Phase;

        match phase {
            Phase::Roll => Self::Roll,
            Phase::Jail => Self::Jail,
            Phase::Offer => Self::Offer,
            Phase::Auction(Auction { block, high_bid, high_bidder, bidders, asked }) => {
                Self::Auction { block, high_bid, high_bidder, bidders, asked }
            }
            Phase::Trade(trade) => Self::Trade(trade),
            Phase::Debt(debtor, Debt { amount, creditor, reason }) => {
                Self::Raising { debtor, amount, creditor, reason }
            }
            Phase::Mortgaged(block) => Self::Mortgaged { block },
            Phase::End => Self::End,
            Phase::MoveDice => Self::MoveDice,
            Phase::JailDice => Self::JailDice,
            Phase::RentDice { times } => Self::RentDice { times },
            Phase::Card(pile) => Self::Draw { pile },
            Phase::Over(_) => Self::Over,
        }
    }

    fn classic(self) -> Result<Option<classic::Phase>, OtherRuleset> {
        use classic::Phase;

        Ok(Some(match self {
            Self::Roll => Phase::Roll,
            Self::Jail => Phase::Jail,
            Self::Offer => Phase::Offer,
            Self::Auction { block, high_bid, high_bidder, bidders, asked } => {
                Phase::Auction(Auction { block, high_bid, high_bidder, bidders, asked })
            }
            Self::Trade(trade) => Phase::Trade(trade),
            Self::Raising { debtor, amount, creditor, reason } => {
                Phase::Debt(debtor, Debt { amount, creditor, reason })
            }
            Self::Mortgaged { block } => Phase::Mortgaged(block),
            Self::End => Phase::End,
            Self::MoveDice => Phase::MoveDice,
            Self::JailDice => Phase::JailDice,
            Self::RentDice { times } => Phase::RentDice { times },
            Self::Draw { pile } => Phase::Card(pile),
            Self::Over => return Ok(None),
            Self::NewTurn
            | Self::JustBought
            | Self::OwnProperty
            | Self::FreeHouse
            | Self::Debt { .. }
            | Self::MoveDie
            | Self::Card
            | Self::TravelDie { .. } => return Err(OtherRuleset),
        }))
    }
}

impl TurnData {
    pub fn new(Classic { turn, agenda, .. }: &Classic) -> Self {
        Self {
            started: turn.opened,
            last_throw: turn.throw,
            doubles: turn.doubles,
            drawn_from: Pile::BOTH.into_iter().filter(|&pile| turn.drawn[pile as usize]).collect(),
            offers_made: turn.offers,
            then: match turn.next_step {
                NextStep::Throw => NextStepData::Throw,
                NextStep::End => NextStepData::End,
                NextStep::Leave => NextStepData::LeaveJail,
            },
            to_ask_about: agenda.received_mortgages,
            to_auction: agenda.to_auction,
            to_settle_with: agenda.card_debts.others,
            owed_to_each: agenda.card_debts.amount,
        }
    }

    /// An error names the key that is wrong.
    pub fn progress(
        &self,
        phase: PhaseData,
        piles: &[PileData; 2],
        refused_offers: [RefusedOffers; MAX_PLAYERS],
    ) -> Result<StoredTurn, &'static str> {
        let turn = Turn {
            opened: self.started,
            throw: self.last_throw,
            doubles: self.doubles,
            drawn: Pile::BOTH.map(|pile| self.drawn_from.contains(&pile)),
            offers: self.offers_made,
            next_step: match self.then {
                NextStepData::Throw => NextStep::Throw,
                NextStepData::End => NextStep::End,
                NextStepData::LeaveJail => NextStep::Leave,
            },
        };
        let card_debts = CardDebts { others: self.to_settle_with, amount: self.owed_to_each };
        let agenda = Agenda {
            received_mortgages: self.to_ask_about,
            to_auction: self.to_auction,
            card_debts,
        };
        let piles = [piles[0].cards().ok_or("piles")?, piles[1].cards().ok_or("piles")?];
        Ok(StoredTurn {
            phase: phase.classic().map_err(|OtherRuleset| "phase")?,
            turn,
            agenda,
            piles,
            refused_offers,
        })
    }
}

impl PileData {
    pub fn new(cards: CardPile) -> Self {
        Self { unseen: cards.parts().0.to_vec(), put_back: cards.parts().1.to_vec() }
    }

    fn cards(&self) -> Option<CardPile> {
        (self.unseen.len() + self.put_back.len() <= MAX_CARDS).then(|| {
            let mut cards = CardPile::new(self.unseen.iter().copied());
            self.put_back.iter().for_each(|&card| cards.put_under(card));
            cards
        })
    }
}
