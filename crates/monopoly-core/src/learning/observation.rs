//! A position as a list of numbers. `Environment::layout` documents it, and releases keep it.

use core::{array, hint::select_unpredictable, ops::Range};

use super::columns::Columns;
use crate::{
    board::{BlockSet, Deed, MAX_CARDS},
    game::{
        Decision, Game,
        classic::{Classic, NextStep, Phase},
    },
    money::Money,
    seat::Seat,
};

/// How many numbers a part has.
enum Length {
    Fixed(usize),
    Players,
    Properties,
    Cards,
    PlayersByBlocks,
    PlayersByProperties,
    /// One, and no part at all without the speed die.
    Speed,
}

macro_rules! parts {
    ($($part:ident $name:literal $length:expr,)*) => {
        #[derive(Clone, Copy)]
        enum Part {
            $($part),*
        }

        const PARTS: &[(&str, Length)] = {
            use Length::*;
            &[$(($name, $length)),*]
        };
    };
}

parts! {
    Decision "decision" Fixed(14),
    Amount "amount" Fixed(1),
    Hotel "hotel" Fixed(1),
    Time "time" Fixed(1),
    Throw "throw" Fixed(1),
    Doubles "doubles" Fixed(1),
    ThrowsAgain "throws_again" Fixed(1),
    HousesLeft "houses_left" Fixed(1),
    HotelsLeft "hotels_left" Fixed(1),
    Pot "pot" Fixed(1),
    CounterOffersLeft "counter_offers_left" Fixed(1),
    Playing "playing" Players,
    Cash "cash" Players,
    Mover "mover" Players,
    Decider "decider" Players,
    FirstMover "first_mover" Players,
    Waits "waits" Players,
    Jail "jail" Players,
    JailCards "jail_cards" Players,
    BeforeFirstLap "before_first_lap" Players,
    OffersLeft "offers_left" Players,
    Bidders "bidders" Players,
    Proposer "proposer" Players,
    TradeCash "trade_cash" Players,
    TradeCards "trade_cards" Players,
    Owes "owes" Players,
    IsOwed "is_owed" Players,
    CardDebts "card_debts" Players,
    Places "places" PlayersByBlocks,
    Owners "owners" PlayersByProperties,
    Houses "houses" Properties,
    Mortgaged "mortgaged" Properties,
    Subjects "subjects" Properties,
    Deck "deck" Cards,
    Move "move" Speed,
    SecondMove "second_move" Speed,
}

/// Where each part begins, for one board and one number of players.
#[derive(Debug)]
pub(super) struct Layout {
    starts: [usize; PARTS.len() + 1],
    /// What a coin counts for.
    coin: f32,
    /// What a turn counts for.
    turn: f32,
    /// What a card counts for, by how many lie above it.
    nearness: [f32; MAX_CARDS],
}

impl Layout {
    pub fn new(game: &Game) -> Self {
        let (board, players, mut starts) = (game.board(), game.players().len(), [0; _]);
        for (place, (_, length)) in PARTS.iter().enumerate() {
            starts[place + 1] = starts[place]
                + match length {
                    Length::Fixed(length) => *length,
                    Length::Speed => board.rules().speed_die().into(),
                    Length::Players => players,
                    Length::Properties => board.property_count(),
                    Length::Cards => board.deck().len(),
                    Length::PlayersByBlocks => players * board.length(),
                    Length::PlayersByProperties => players * board.property_count(),
                };
        }
        Self {
            starts,
            coin: 1.0 / board.total_price().max(1) as f32,
            turn: 1.0 / board.last_turn() as f32,
            nearness: array::from_fn(|above| 1.0 / (1 + above) as f32),
        }
    }

    pub const fn len(&self) -> usize {
        self.starts[PARTS.len()]
    }

    pub fn parts(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        let parts = PARTS.iter().zip(self.starts.windows(2));
        parts
            .filter(|((_, length), ends)| !matches!(length, Length::Speed) || ends[0] != ends[1])
            .map(|((name, _), ends)| (*name, ends[0]..ends[1]))
    }

    /// Writes what this seat sees into a buffer of the right length.
    pub fn observe(&self, game: &Game, seat: Seat, columns: &Columns, values: &mut [f32]) {
        values.fill(0.0);
        let mut sheet =
            Sheet { layout: self, columns, values, seat, players: game.players().len() };
        sheet.write_table(game);
        if let Some((decider, decision)) = game.due() {
            sheet.write_decision(decider, decision);
        }
        match game.classic() {
            Some(state) => sheet.write_classic(state),
            None => sheet.values[self.starts[Part::Deck as usize]..].fill(1.0),
        }
    }
}

/// An observation that is being written.
struct Sheet<'a> {
    layout: &'a Layout,
    columns: &'a Columns,
    values: &'a mut [f32],
    seat: Seat,
    players: usize,
}

impl Sheet<'_> {
    #[inline(always)]
    fn write_table(&mut self, game: &Game) {
        let table = game.table();
        self.set(Part::Time, 0, table.turns_played as i64 as f32 * self.layout.turn);
        self.set_for(Part::Mover, table.turn_of, 1.0);
        for player in game.players() {
            let (seat, is_playing) = (player.seat(), !player.is_out());
            self.set_for(Part::Playing, seat, is_playing.into());
            self.set_for(Part::Cash, seat, self.money(player.cash()));
            self.set_for(Part::Waits, seat, player.turns_to_wait() as f32);
            let place = self.row(seat) * table.board.length() + player.place().index();
            self.set(Part::Places, place, is_playing.into());
            self.write_row(Part::Owners, self.row(seat), player.owned());
        }
        for property in game.classic().map_or(table.holdings.sold(), |state| state.developed).iter()
        {
            let houses = f32::from(table.holdings.houses(property));
            self.set(Part::Houses, self.columns.of(property), houses / f32::from(Deed::HOTEL));
        }
    }

    #[inline(always)]
    fn write_decision(&mut self, decider: Seat, decision: Decision) {
        let (kind, subject, amount, hotel) = match decision {
            Decision::Roll => (0, None, 0, false),
            Decision::End => (1, None, 0, false),
            Decision::Offer { block, price } => (2, Some(block), price, false),
            Decision::JustBought { block, house_price } => (3, Some(block), house_price, false),
            Decision::OwnProperty { block, house_price } => (4, Some(block), house_price, false),
            Decision::FreeHouse => (5, None, 0, false),
            Decision::Debt { amount, creditor, .. } => {
                self.write_debt(decider, amount, creditor);
                (6, None, amount, false)
            }
            Decision::Jail => (7, None, 0, false),
            Decision::Auction { block, high_bid, .. } => (8, Some(block), high_bid, false),
            Decision::Trade { .. } => (9, None, 0, false),
            Decision::Mortgaged { block } => (10, Some(block), 0, false),
            Decision::BuildingAuction { hotel, high_bid, .. } => (11, None, high_bid, hotel),
            Decision::Site { hotel } => (12, None, 0, hotel),
            Decision::PayOrDraw { amount } => (13, None, amount, false),
            Decision::Move { .. } => {
                self.set(Part::Move, 0, 1.0);
                return self.set_for(Part::Decider, decider, 1.0);
            }
            Decision::Unknown => return,
        };
        self.set(Part::Decision, kind, 1.0);
        self.set(Part::Amount, 0, self.money(amount));
        self.set(Part::Hotel, 0, hotel.into());
        self.set_for(Part::Decider, decider, 1.0);
        if let Some(block) = subject {
            self.set(Part::Subjects, self.columns.of(block), 1.0);
        }
    }

    #[inline(always)]
    fn write_classic(&mut self, state: &Classic) {
        let (rules, (houses, hotels)) = (state.table.board.rules(), state.stock());
        let share = |left: u32, all: u32| left as f32 / all.max(1) as f32;
        self.set(Part::Throw, 0, f32::from(state.turn.throw) / 12.0);
        self.set(Part::Doubles, 0, state.turn.doubles.into());
        self.set(Part::ThrowsAgain, 0, (state.turn.next_step == NextStep::Throw).into());
        self.set(Part::HousesLeft, 0, share(houses, rules.houses()));
        self.set(Part::HotelsLeft, 0, share(hotels, rules.hotels()));
        self.set(Part::Pot, 0, self.money(state.pot));
        self.set_for(Part::FirstMover, state.first_mover, 1.0);
        for player in state.table.holdings.players() {
            let seat = player.seat();
            let turns_in_jail = u8::from(player.is_in_jail()) + player.throws_in_jail();
            self.set_for(Part::Jail, seat, turns_in_jail.into());
            if player.jail_cards().next().is_some() {
                self.set_for(Part::JailCards, seat, player.jail_cards().len() as f32);
            }
            self.set_for(Part::BeforeFirstLap, seat, state.before_first_lap.contains(seat).into());
            let offers = share(state.offers_left(seat), rules.trade_offers());
            self.set_for(Part::OffersLeft, seat, offers);
        }
        self.write_row(Part::Mortgaged, 0, state.mortgaged);
        let nearness = &self.layout.nearness;
        for pile in &state.piles {
            let unseen = pile.parts().0.len();
            for (above, card) in pile.cards().iter().enumerate() {
                let above = select_unpredictable(above < unseen, 0, above);
                self.set(Part::Deck, card.index(), nearness[above]);
            }
        }
        if let Some(auction) = state.auction() {
            auction.bidders.iter().for_each(|seat| self.set_for(Part::Bidders, seat, 1.0));
            auction
                .high_bidder
                .into_iter()
                .for_each(|seat| self.set_for(Part::Proposer, seat, 1.0));
            self.set(Part::Subjects, self.columns.of(auction.block), 1.0);
        } else if let Phase::Trade(proposal) = state.phase {
            let (trade, proposer) = (proposal.terms, proposal.proposer);
            self.set_for(Part::Proposer, proposer, 1.0);
            let counters = share(state.counter_offers_left(), rules.counter_offers());
            self.set(Part::CounterOffersLeft, 0, counters);
            self.set_properties(Part::Subjects, trade.give.union(trade.take), 1.0);
            for (seat, side) in [(proposer, trade), (trade.partner(), trade.reversed(proposer))] {
                self.set_for(Part::TradeCash, seat, self.money(side.cash().max(0)));
                self.set_for(Part::TradeCards, seat, f32::from(side.cards_given() as u8));
            }
        }
        if !state.agenda.is_empty() {
            self.write_agenda(state);
        }
    }

    #[cold]
    fn write_agenda(&mut self, state: &Classic) {
        let agenda = state.agenda;
        let waiting = agenda.received_mortgages.union(agenda.to_auction);
        self.set_properties(Part::Subjects, waiting, 0.5);
        if agenda.second_move {
            self.set(Part::SecondMove, 0, 1.0);
        }
        if let Some((debtor, debt)) = agenda.debt {
            self.write_debt(debtor, debt.amount, debt.creditor);
        }
        for other in agenda.card_debts.others.iter() {
            self.set_for(Part::CardDebts, other, self.money(agenda.card_debts.amount));
        }
    }

    fn write_debt(&mut self, debtor: Seat, amount: Money, creditor: Option<Seat>) {
        self.set_for(Part::Owes, debtor, self.money(amount));
        creditor.into_iter().for_each(|seat| self.set_for(Part::IsOwed, seat, self.money(amount)));
    }

    #[inline(always)]
    fn set(&mut self, part: Part, index: usize, value: f32) {
        self.values[self.layout.starts[part as usize] + index] = value;
    }

    #[inline(always)]
    fn set_for(&mut self, part: Part, player: Seat, value: f32) {
        self.set(part, self.row(player), value);
    }

    #[inline(always)]
    fn set_properties(&mut self, part: Part, properties: BlockSet, value: f32) {
        properties.iter().for_each(|property| self.set(part, self.columns.of(property), value));
    }

    #[inline(always)]
    fn write_row(&mut self, part: Part, row: usize, properties: BlockSet) {
        let start = self.layout.starts[part as usize] + row * self.columns.len();
        self.columns.write_numbers(properties, &mut self.values[start..]);
    }

    /// How many seats after the observer's a player sits.
    #[inline(always)]
    fn row(&self, player: Seat) -> usize {
        player.index() + usize::from(player < self.seat) * self.players - self.seat.index()
    }

    #[inline(always)]
    fn money(&self, amount: Money) -> f32 {
        amount as f32 * self.layout.coin
    }
}
