//! How far a stored turn has come.

use alloc::vec::Vec;

use dice_core::Die;
use serde::{Deserialize, Serialize};

use crate::{
    board::{BlockId, BlockSet, CardId, MAX_CARDS, Pile},
    game::{
        Debt, Reason, Trade,
        classic::{
            self, Agenda, Auction, CardDebts, CardPile, Classic, NextStep, OpeningThrow, Proposal,
            RefusedOffers, StoredTurn, Turn,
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
    /// An offer that isn't the mover's, or is a counter-offer.
    Haggle {
        proposer: Seat,
        counter_offers: u8,
        terms: Trade,
    },
    BuildingAuction {
        block: BlockId,
        high_bid: Money,
        high_bidder: Option<Seat>,
        bidders: Set<Seat>,
        asked: Seat,
    },
    Site {
        winner: Seat,
        hotel: bool,
    },
    PayOrDraw {
        amount: Money,
        pile: Pile,
    },
    OpeningThrow {
        to_throw: Set<Seat>,
        best: u8,
        leaders: Set<Seat>,
    },
    Deal,
    SpeedDie([Die; 2]),
    Move {
        dice: [Die; 2],
        anywhere: bool,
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
    /// For each seat, if anyone but the mover has made one.
    #[serde(skip_serializing_if = "Option::is_none")]
    offers_made_by: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waiting_debt: Option<DebtData>,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    second_move: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DebtData {
    debtor: Seat,
    amount: Money,
    creditor: Option<Seat>,
    reason: Reason,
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

    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest are the other rule set's")]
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
            _ => return Err(OtherRuleset),
        }))
    }

    pub fn of_classic(phase: classic::Phase, mover: Seat) -> Self {
        use classic::Phase;

        match phase {
            Phase::Roll => Self::Roll,
            Phase::Jail => Self::Jail,
            Phase::Offer => Self::Offer,
            Phase::Auction(Auction { block, high_bid, high_bidder, bidders, asked }) => {
                Self::Auction { block, high_bid, high_bidder, bidders, asked }
            }
            Phase::Trade(Proposal { proposer, counters: 0, terms }) if proposer == mover => {
                Self::Trade(terms)
            }
            Phase::Trade(Proposal { proposer, counters, terms }) => {
                Self::Haggle { proposer, counter_offers: counters, terms }
            }
            Phase::BuildingAuction(Auction { block, high_bid, high_bidder, bidders, asked }) => {
                Self::BuildingAuction { block, high_bid, high_bidder, bidders, asked }
            }
            Phase::Site { winner, hotel } => Self::Site { winner, hotel },
            Phase::PayOrDraw(amount, pile) => Self::PayOrDraw { amount, pile },
            Phase::OpeningThrow(OpeningThrow { to_throw, best, leaders }) => {
                Self::OpeningThrow { to_throw, best, leaders }
            }
            Phase::Deal => Self::Deal,
            Phase::SpeedDie(dice) => Self::SpeedDie(dice),
            Phase::Move { dice, anywhere } => Self::Move { dice, anywhere },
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

    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest are the other rule set's")]
    fn classic(self, mover: Seat) -> Result<Option<classic::Phase>, OtherRuleset> {
        use classic::Phase;

        Ok(Some(match self {
            Self::Roll => Phase::Roll,
            Self::Jail => Phase::Jail,
            Self::Offer => Phase::Offer,
            Self::Auction { block, high_bid, high_bidder, bidders, asked } => {
                Phase::Auction(Auction { block, high_bid, high_bidder, bidders, asked })
            }
            Self::Trade(terms) => Phase::Trade(Proposal { proposer: mover, counters: 0, terms }),
            Self::Haggle { proposer, counter_offers, terms } => {
                Phase::Trade(Proposal { proposer, counters: counter_offers, terms })
            }
            Self::BuildingAuction { block, high_bid, high_bidder, bidders, asked } => {
                Phase::BuildingAuction(Auction { block, high_bid, high_bidder, bidders, asked })
            }
            Self::Site { winner, hotel } => Phase::Site { winner, hotel },
            Self::PayOrDraw { amount, pile } => Phase::PayOrDraw(amount, pile),
            Self::OpeningThrow { to_throw, best, leaders } => {
                Phase::OpeningThrow(OpeningThrow { to_throw, best, leaders })
            }
            Self::Deal => Phase::Deal,
            Self::SpeedDie(dice) => Phase::SpeedDie(dice),
            Self::Move { dice, anywhere } => Phase::Move { dice, anywhere },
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
            _ => return Err(OtherRuleset),
        }))
    }
}

impl TurnData {
    pub fn new(Classic { table, turn, agenda, .. }: &Classic) -> Self {
        let offers = &turn.offers[..table.holdings.players().len()];
        let is_anothers = |(seat, &made): (usize, &u8)| made != 0 && seat != table.turn_of.index();
        Self {
            started: turn.opened,
            last_throw: turn.throw,
            doubles: turn.doubles,
            drawn_from: Pile::BOTH.into_iter().filter(|&pile| turn.drawn[pile as usize]).collect(),
            offers_made: offers[table.turn_of.index()],
            offers_made_by: offers.iter().enumerate().any(is_anothers).then(|| offers.to_vec()),
            waiting_debt: agenda.debt.map(|(debtor, Debt { amount, creditor, reason })| DebtData {
                debtor,
                amount,
                creditor,
                reason,
            }),
            then: match turn.next_step {
                NextStep::Throw => NextStepData::Throw,
                NextStep::End => NextStepData::End,
                NextStep::Leave => NextStepData::LeaveJail,
            },
            to_ask_about: agenda.received_mortgages,
            to_auction: agenda.to_auction,
            to_settle_with: agenda.card_debts.others,
            owed_to_each: agenda.card_debts.amount,
            second_move: agenda.second_move,
        }
    }

    /// An error names the key that is wrong.
    pub fn progress(
        &self,
        phase: PhaseData,
        mover: Seat,
        piles: &[PileData; 2],
        refused_offers: [RefusedOffers; MAX_PLAYERS],
    ) -> Result<StoredTurn, &'static str> {
        let made = |seat: usize| match &self.offers_made_by {
            Some(offers) => offers.get(seat).copied().unwrap_or(0),
            None => self.offers_made * u8::from(seat == mover.index()),
        };
        let turn = Turn {
            opened: self.started,
            throw: self.last_throw,
            doubles: self.doubles,
            drawn: Pile::BOTH.map(|pile| self.drawn_from.contains(&pile)),
            offers: core::array::from_fn(made),
            next_step: match self.then {
                NextStepData::Throw => NextStep::Throw,
                NextStepData::End => NextStep::End,
                NextStepData::LeaveJail => NextStep::Leave,
            },
        };
        let card_debts = CardDebts { others: self.to_settle_with, amount: self.owed_to_each };
        let agenda = Agenda {
            received_mortgages: self.to_ask_about,
            debt: self.waiting_debt.map(|DebtData { debtor, amount, creditor, reason }| {
                (debtor, Debt { amount, creditor, reason })
            }),
            to_auction: self.to_auction,
            card_debts,
            second_move: self.second_move,
        };
        let piles = [piles[0].cards().ok_or("piles")?, piles[1].cards().ok_or("piles")?];
        Ok(StoredTurn {
            phase: phase.classic(mover).map_err(|OtherRuleset| "phase")?,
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
