use super::{
    phase::{Agenda, Auction, Phase, Proposal, RefusedOffers, Turn},
    piles::CardPile,
    record::TradeRecord,
};
use crate::{
    board::{BlockId, BlockSet, CardId, Deed},
    game::{
        Decision, Draw, Outcome, Player, Purpose, Status,
        table::{Debt, Table},
    },
    money::Money,
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

/// A classic game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Classic {
    pub table: Table,
    pub phase: Phase,
    pub turn: Turn,
    pub agenda: Agenda,
    pub mortgaged: BlockSet,
    pub pot: Money,
    /// It is empty unless buying or the speed die waits for a lap.
    pub before_first_lap: Set<Seat>,
    /// Where each round begins. It stays 0 unless the rules ask for equal turns.
    pub first_mover: Seat,
    pub piles: [CardPile; 2],
    pub refused_offers: [RefusedOffers; MAX_PLAYERS],
    // The rest follows from the holdings.
    /// The streets of the groups that have one owner.
    pub complete: BlockSet,
    /// For each level, the streets that have a higher one.
    pub(super) above_level: [BlockSet; Deed::HOTEL as usize],
    /// The blocks with no lower one in their group, where building may go on.
    pub(super) least_built: BlockSet,
    /// The streets with a building and no higher one in their group, from which one may be sold.
    pub most_built: BlockSet,
    /// All the streets of the groups that have a building.
    pub developed: BlockSet,
    /// Signed, because selling a hotel in a shortage spreads houses over its group street by street.
    pub(super) houses_left: i32,
    pub(super) hotels_left: i32,
    /// For each seat, the streets that are the only one it lacks of a group of two or more.
    pub(super) last_streets: [BlockSet; MAX_PLAYERS],
    // It comes last, since few turns touch it.
    pub trade_records: [TradeRecord; MAX_PLAYERS],
}

impl Classic {
    #[inline(always)]
    pub fn status_in(&self, phase: Phase) -> Status {
        let decision = match phase {
            Phase::Roll => Decision::Roll,
            Phase::Jail => Decision::Jail,
            Phase::Offer => {
                let block = self.table.mover().place();
                Decision::Offer { block, price: self.table.board.deed_of(block).price() }
            }
            Phase::Auction(Auction { block, high_bid, high_bidder, .. }) => {
                Decision::Auction { block, high_bid, high_bidder }
            }
            Phase::Trade(Proposal { proposer, terms, .. }) => {
                Decision::Trade { trade: terms, proposer }
            }
            Phase::BuildingAuction(Auction { block, high_bid, high_bidder, asked, .. }) => {
                Decision::BuildingAuction {
                    hotel: self.takes_hotel(block),
                    high_bid,
                    high_bidder: high_bidder.unwrap_or(asked),
                }
            }
            Phase::Site { hotel, .. } => Decision::Site { hotel },
            Phase::PayOrDraw(amount, _) => Decision::PayOrDraw { amount },
            Phase::Debt(_, Debt { amount, creditor, reason }) => {
                Decision::Debt { amount, creditor, reason }
            }
            Phase::Mortgaged(block) => Decision::Mortgaged { block },
            Phase::End => Decision::End,
            Phase::Move { dice, anywhere } => Decision::Move { dice, anywhere },
            Phase::SpeedDie(_) => return Status::Chance(Draw::Die(Purpose::Speed)),
            Phase::MoveDice => return Status::Chance(Draw::Dice(Purpose::Move)),
            Phase::JailDice => return Status::Chance(Draw::Dice(Purpose::Jail)),
            Phase::RentDice { .. } => return Status::Chance(Draw::Dice(Purpose::Rent)),
            Phase::Card(_) => return Status::Chance(Draw::Card),
            Phase::OpeningThrow(_) => return Status::Chance(Draw::Dice(Purpose::Order)),
            Phase::Deal => return Status::Chance(Draw::Deed),
            Phase::Over(outcome) => return Status::Over(outcome),
        };
        Status::Decision(self.decider_in(phase), decision)
    }

    #[inline]
    pub fn decider(&self) -> Seat {
        // One test of a bit settles the usual phases, where the full match is a jump table.
        if self.phase.is_usual() { self.table.turn_of } else { self.rare_decider() }
    }

    #[inline(never)]
    fn rare_decider(&self) -> Seat {
        self.decider_in(self.phase)
    }

    #[inline(always)]
    #[expect(clippy::wildcard_enum_match_arm, reason = "all else is the mover's")]
    pub(super) fn decider_in(&self, phase: Phase) -> Seat {
        match phase {
            Phase::Auction(auction) | Phase::BuildingAuction(auction) => auction.asked,
            Phase::Trade(proposal) => proposal.terms.partner(),
            Phase::Site { winner, .. } => winner,
            Phase::Debt(debtor, _) => debtor,
            Phase::Mortgaged(block) => {
                self.table.holdings.owner(block).unwrap_or(self.table.turn_of)
            }
            _ => self.table.turn_of,
        }
    }

    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// The cards that may come, if one is to be drawn.
    #[inline]
    pub fn next_cards(&self) -> &[CardId] {
        if let Phase::Card(pile) = self.phase { self.piles[pile as usize].next() } else { &[] }
    }

    #[inline]
    pub const fn player(&self, seat: Seat) -> &Player {
        self.table.holdings.player(seat)
    }

    /// Cash, each property's price less any mortgage, and what the buildings cost.
    pub fn net_worth(&self, player: &Player) -> Money {
        let loans = player.owned().intersection(self.mortgaged).iter();
        let loan = |block| self.table.board.deed_of(block).mortgage();
        self.table.cash_and_costs(player) - loans.map(loan).sum::<Money>()
    }

    /// The streets that are the only one a player lacks of a group of two or more.
    #[inline]
    pub const fn last_streets(&self, player: Seat) -> BlockSet {
        self.last_streets[player.slot()]
    }

    /// The player who has all of these properties, if there are any.
    #[inline]
    pub fn sole_owner(&self, blocks: BlockSet) -> Option<Seat> {
        let owner = self.table.holdings.owner(blocks.first()?)?;
        blocks.is_subset(self.player(owner).owned()).then_some(owner)
    }

    /// Hands a property over, as it is.
    #[inline]
    pub fn set_owner(&mut self, block: BlockId, to: Option<Seat>) {
        let from = self.table.holdings.owner(block);
        self.table.holdings.set_owner(block, to);
        let group = self.table.board.same_group(block).intersection(self.table.board.streets());
        self.complete = match to {
            Some(to) if group.is_subset(self.player(to).owned()) => self.complete.union(group),
            Some(_) | None => self.complete.difference(group),
        };
        for seat in [from, to].into_iter().flatten() {
            let last = group.difference(self.player(seat).owned()).only_if_single();
            let wanted = &mut self.last_streets[seat.slot()];
            *wanted = wanted.difference(group).union(last.only_if(last != group));
        }
    }
}
