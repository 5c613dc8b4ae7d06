//! A position as a list of numbers. `Environment::layout` documents it, and releases keep it.

use alloc::vec::Vec;
use core::{
    hint::select_unpredictable,
    ops::{Range, RangeInclusive},
};

use super::{columns::Columns, deck::Deck};
use crate::{
    board::{BlockSet, Deed, MAX_CARDS, MAX_WAIT},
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

/// The greatest value of a part. The least is 0, except for money that may be owed either way.
enum Most {
    One,
    Number(f32),
    Money,
    MoneyEitherWay,
}

/// An amount counts as at most this many times the price of all properties, or else as all the players'
/// starting cash twice over, if that is more.
const MOST_MONEY: f32 = 64.0;

macro_rules! parts {
    ($($part:ident $name:literal $length:expr, $most:expr;)*) => {
        #[derive(Clone, Copy)]
        enum Part {
            $($part),*
        }

        const PARTS: &[(&str, Length, Most)] = {
            use {Length::*, Most::*};
            &[$(($name, $length, $most)),*]
        };
    };
}

parts! {
    Decision "decision" Fixed(14), One;
    Amount "amount" Fixed(1), Money;
    Hotel "hotel" Fixed(1), One;
    Time "time" Fixed(1), One;
    Throw "throw" Fixed(1), Number(1.5);
    Doubles "doubles" Fixed(1), Number(3.0);
    ThrowsAgain "throws_again" Fixed(1), One;
    HousesLeft "houses_left" Fixed(1), One;
    HotelsLeft "hotels_left" Fixed(1), One;
    Pot "pot" Fixed(1), Money;
    CounterOffersLeft "counter_offers_left" Fixed(1), One;
    Playing "playing" Players, One;
    Cash "cash" Players, Money;
    Mover "mover" Players, One;
    Decider "decider" Players, One;
    FirstMover "first_mover" Players, One;
    Waits "waits" Players, Number(MAX_WAIT as f32);
    Jail "jail" Players, Number(4.0);
    JailCards "jail_cards" Players, Number(MAX_CARDS as f32);
    BeforeFirstLap "before_first_lap" Players, One;
    OffersLeft "offers_left" Players, One;
    Bidders "bidders" Players, One;
    Proposer "proposer" Players, One;
    TradeCash "trade_cash" Players, Money;
    TradeCards "trade_cards" Players, Number(MAX_CARDS as f32);
    Owes "owes" Players, Money;
    IsOwed "is_owed" Players, Money;
    CardDebts "card_debts" Players, MoneyEitherWay;
    Places "places" PlayersByBlocks, One;
    Owners "owners" PlayersByProperties, One;
    Houses "houses" Properties, One;
    Mortgaged "mortgaged" Properties, One;
    Subjects "subjects" Properties, One;
    Deck "deck" Cards, One;
    Move "move" Speed, One;
    SecondMove "second_move" Speed, One;
}

/// Where each part begins, for one board and one number of players.
#[derive(Debug)]
pub(super) struct Layout {
    starts: [usize; PARTS.len() + 1],
    /// What a coin counts for.
    coin: f32,
    most_money: f32,
    /// What a turn counts for.
    turn: f32,
    /// The share of a turn's offers that so many are. A division would take longer.
    offers: Vec<f32>,
}

impl Layout {
    pub fn new(game: &Game) -> Self {
        let (board, players, mut starts) = (game.board(), game.players().len(), [0; _]);
        for (place, (_, length, _)) in PARTS.iter().enumerate() {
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
        let (coin, offers) =
            (1.0 / board.total_price().max(1) as f32, board.rules().trade_offers());
        Self {
            starts,
            coin,
            most_money: MOST_MONEY
                .max(2.0 * players as f32 * board.rules().start_cash() as f32 * coin),
            turn: 1.0 / board.rules().turn_limit().unwrap_or(game.default_turn_limit()) as f32,
            offers: (0..=offers).map(|left| left as f32 / offers.max(1) as f32).collect(),
        }
    }

    pub const fn len(&self) -> usize {
        self.starts[PARTS.len()]
    }

    pub fn parts(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        let parts = PARTS.iter().zip(self.starts.windows(2));
        parts
            .filter(|((_, length, _), ends)| !matches!(length, Length::Speed) || ends[0] != ends[1])
            .map(|((name, ..), ends)| (*name, ends[0]..ends[1]))
    }

    pub fn bounds(&self) -> impl Iterator<Item = RangeInclusive<f32>> {
        PARTS.iter().zip(self.starts.windows(2)).flat_map(|((.., most), ends)| {
            let bounds = match *most {
                Most::One => 0.0..=1.0,
                Most::Number(most) => 0.0..=most,
                Most::Money => 0.0..=self.most_money,
                Most::MoneyEitherWay => -self.most_money..=self.most_money,
            };
            core::iter::repeat_n(bounds, ends[1] - ends[0])
        })
    }

    /// Writes what this seat sees into a buffer of the right length.
    pub fn observe(
        &self,
        game: &Game,
        seat: Seat,
        columns: &Columns,
        deck: &Deck,
        values: &mut [f32],
    ) {
        if columns.is_small {
            self.write::<true>(game, seat, columns, values);
        } else {
            self.write::<false>(game, seat, columns, values);
        }
        let [start, end] = [0, 1].map(|next| self.starts[Part::Deck as usize + next]);
        values[start..end].copy_from_slice(&deck.nearness[..end - start]);
    }

    fn write<const SMALL: bool>(
        &self,
        game: &Game,
        seat: Seat,
        columns: &Columns,
        values: &mut [f32],
    ) {
        values.fill(0.0);
        let mut sheet =
            Sheet { layout: self, columns, values, seat, players: game.players().len() };
        sheet.write_properties::<SMALL>(game);
        sheet.write_table(game);
        if let Some((decider, decision)) = game.due() {
            sheet.write_decision(decider, decision);
        }
        if let Some(state) = game.classic() {
            sheet.write_classic(state);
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
    /// A row may clear what follows it, so these come first, and in the order of the layout.
    #[inline(always)]
    fn write_properties<const SMALL: bool>(&mut self, game: &Game) {
        let (holdings, mut seat) = (&game.table().holdings, self.seat);
        for row in 0..self.players {
            self.write_row::<SMALL>(Part::Owners, row, holdings.player(seat).owned());
            seat = Seat(select_unpredictable(seat.index() + 1 == self.players, 0, seat.0 + 1));
        }
        for property in game.classic().map_or(holdings.sold(), |state| state.developed).iter() {
            let houses = f32::from(holdings.houses(property));
            self.set(Part::Houses, self.columns.of(property), houses / f32::from(Deed::HOTEL));
        }
        if let Some(state) = game.classic() {
            self.write_row::<SMALL>(Part::Mortgaged, 0, state.mortgaged);
        }
    }

    #[inline(always)]
    fn write_table(&mut self, game: &Game) {
        let table = game.table();
        self.set(Part::Time, 0, at_most(table.turns_played as i64 as f32 * self.layout.turn, 1.0));
        self.set_for(Part::Mover, table.turn_of, 1.0);
        for player in game.players() {
            let (row, is_playing) = (self.row(player.seat()), f32::from(!player.is_out()));
            self.set(Part::Playing, row, is_playing);
            self.set(Part::Cash, row, self.money(player.cash()));
            self.set(Part::Places, row * table.board.length() + player.place().index(), is_playing);
            if player.turns_to_wait() != 0 {
                self.set(Part::Waits, row, player.turns_to_wait().min(MAX_WAIT) as f32);
            }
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
            let offers = self.layout.offers.get(state.offers_left(seat) as usize);
            self.set_for(Part::OffersLeft, seat, offers.copied().unwrap_or(1.0));
        }
        state
            .before_first_lap
            .iter()
            .for_each(|seat| self.set_for(Part::BeforeFirstLap, seat, 1.0));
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
            let amount = self.money(agenda.card_debts.amount).max(-self.layout.most_money);
            self.set_for(Part::CardDebts, other, amount);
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
    fn write_row<const SMALL: bool>(&mut self, part: Part, row: usize, properties: BlockSet) {
        let start = self.layout.starts[part as usize] + row * self.columns.len();
        self.columns.write_numbers::<SMALL>(properties, &mut self.values[start..]);
    }

    /// How many seats after the observer's a player sits.
    #[inline(always)]
    fn row(&self, player: Seat) -> usize {
        player.index() + usize::from(player < self.seat) * self.players - self.seat.index()
    }

    #[inline(always)]
    fn money(&self, amount: Money) -> f32 {
        at_most(amount as f32 * self.layout.coin, self.layout.most_money)
    }
}

/// Unlike `f32::min`, this is one instruction.
#[inline(always)]
fn at_most(value: f32, most: f32) -> f32 {
    if value < most { value } else { most }
}
