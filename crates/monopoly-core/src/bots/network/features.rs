//! What the network is told of the table and of each player. No feature names a block, and money is
//! measured against the board's own prices. Any change here needs newly trained weights.

use super::{
    groups::Divisions,
    inputs::{EMPTY_ROOM, Input, Inputs},
    prospects::{Prospects, Yardstick},
};
use crate::{
    board::{BlockId, BlockType},
    game::{
        Player,
        classic::{Classic, TradeRecord},
    },
    seat::{MAX_PLAYERS, Seat},
};

/// The rows of the table's features, which come first.
const TABLE_ROWS: usize = 96;
/// The rows that all features take together.
pub const FEATURES: usize = 760;

/// A turn limit further off than this many rounds is as good as none.
const FAR_LIMIT: f32 = 127.0;
/// Net worth is projected for this many rounds at most.
const HORIZON: f32 = 24.0;
const THROWS_A_TURN: f32 = 1.19;

/// How everyone has behaved in trades, by seat.
pub(crate) type Records = [TradeRecord; MAX_PLAYERS];

/// Gives the features that all players share, with no seat, and then those of each who is still in.
#[inline]
pub(crate) fn describe(
    game: &Classic,
    records: &Records,
    mut take: impl FnMut(Option<Seat>, &[Input]),
) {
    let (seats, yardstick) = (game.table.holdings.seats(), Yardstick::of(&game.table.board));
    let (ending, mut room) = (Ending::of(game), EMPTY_ROOM);
    let mut inputs = Inputs::new(&mut room);
    board(&mut inputs, game, &yardstick);
    table(&mut inputs, game, &yardstick, &ending);
    debug_assert_eq!(inputs.next_row, TABLE_ROWS);
    take(None, inputs.listed());

    let prospects = Prospects::of_all(game, &yardstick);
    let everyone = Everyone::of(game, &prospects, &yardstick, &ending);
    let (divisions, mut seat) = (Divisions::of(game, records), game.table.turn_of);
    for order in 0..seats.len() {
        let (player, mine) = (game.player(seat), &prospects[seat.slot()]);
        let mut inputs = Inputs::new(&mut room);
        inputs.next_row = TABLE_ROWS;
        token(&mut inputs, game, player, order);
        manners(&mut inputs, &records[seat.slot()]);
        money(&mut inputs, mine, &everyone);
        rents(&mut inputs, mine, &everyone);
        race(&mut inputs, seat, &everyone, &ending);
        railroads_and_utilities(&mut inputs, game, player);
        divisions.describe(&mut inputs, player, mine, &yardstick);
        debug_assert_eq!(inputs.next_row, FEATURES);
        take(Some(seat), inputs.listed());
        seat = seats.next_after(seat).unwrap_or(seat);
    }
}

/// How soon net worth may decide the game.
struct Ending {
    rounds_left: f32,
    /// From 0 for a far turn limit to 1 at the limit.
    nearness: f32,
    /// The bankruptcies that will end the game with several players still in, or else 0.
    bankruptcies_left: usize,
}

impl Ending {
    #[inline]
    fn of(game: &Classic) -> Self {
        let (board, holdings) = (&game.table.board, &game.table.holdings);
        let (players, left) = (holdings.players().len(), holdings.seats().len());
        let turns_left = board.last_turn().saturating_sub(game.table.turns_played);
        let rounds_left = (turns_left.min(1 << 16) as f32 / left as f32).min(FAR_LIMIT);
        let to_end = board.rules().bankruptcies_to_end() as usize;
        let bankruptcies_left =
            if to_end + 1 < players { to_end.saturating_sub(players - left) } else { 0 };
        let nearness = 1.0 - Inputs::doublings(rounds_left) / Inputs::doublings(FAR_LIMIT);
        Self { rounds_left, nearness, bankruptcies_left }
    }
}

/// Sums over all players, and where each stands among them.
struct Everyone {
    players: f32,
    net_worth: f32,
    income: f32,
    growth: f32,
    /// What the bank pays for a throw.
    bank: f32,
    /// By seat, the net worth to expect at the turn limit or the horizon.
    projected: [f32; MAX_PLAYERS],
    /// The two highest of those, and how far luck may move the gap between two.
    leaders: [f32; 2],
    spread: f32,
}

impl Everyone {
    #[inline]
    fn of(game: &Classic, all: &[Prospects], yardstick: &Yardstick<'_>, ending: &Ending) -> Self {
        let seats = game.table.holdings.seats();
        let total = |figure: fn(&Prospects) -> f32| -> f32 {
            seats.iter().map(|seat| figure(&all[seat.slot()])).sum()
        };
        let throws = THROWS_A_TURN * ending.rounds_left.min(HORIZON);
        let mut everyone = Self {
            players: seats.len() as f32,
            net_worth: total(|it| it.net_worth),
            income: total(|it| it.income),
            growth: total(|it| it.growth),
            bank: yardstick.bank_payment(),
            projected: [0.0; _],
            leaders: [f32::MIN; 2],
            spread: libm::sqrtf(100.0 + throws * (5_000.0 + 4.0 * total(|it| it.rent_squared))),
        };
        for seat in seats.iter().map(Seat::slot) {
            let worth = all[seat].net_worth + throws * everyone.drift(&all[seat]);
            let [first, second] = everyone.leaders;
            everyone.leaders = [first.max(worth), second.max(first.min(worth))];
            everyone.projected[seat] = worth;
        }
        everyone
    }

    /// What a player gains, on average, while everyone throws once.
    #[inline]
    fn drift(&self, mine: &Prospects) -> f32 {
        self.bank + self.players * mine.income - self.income
    }
}

#[inline(always)]
fn board(inputs: &mut Inputs<'_>, game: &Classic, yardstick: &Yardstick<'_>) {
    let (board, rules) = (&game.table.board, game.table.board.rules());
    inputs.log_scale(board.length() as f32, 8.0, 3);
    inputs.log_scale(board.groups().len() as f32, 1.0, 4);
    inputs.signed_log_scale(yardstick.bank_payment(), 8.0, 6);
    inputs.log_scale(yardstick.figures.payback as f32, 10.0, 4);
    inputs.log_scale(yardstick.income(yardstick.figures.built_income), 32.0, 6);
    inputs.log_scale(yardstick.money(rules.jail_fine()), 50.0, 4);
    for flag in [
        rules.trade_offers() == 0,
        !rules.auctions(),
        rules.parking_pot(),
        !rules.rent_in_jail(),
        rules.speed_die(),
        rules.counter_offers() != 0,
        rules.trade_in_debt(),
        rules.hotel_after() == 3,
        rules.hotels() == 0,
        rules.equal_turns(),
    ] {
        inputs.flag(flag);
    }
}

#[inline(always)]
fn table(inputs: &mut Inputs<'_>, game: &Classic, yardstick: &Yardstick<'_>, ending: &Ending) {
    let (board, unsold) = (&game.table.board, game.table.unsold());
    let players = game.table.holdings.seats().len();
    inputs.one_of(players.saturating_sub(2), MAX_PLAYERS - 1);
    inputs.scale(7.0 * unsold.len() as f32 / board.property_count().max(1) as f32, 7);
    inputs.log_scale(unsold.len() as f32 / players as f32, 0.5, 6);
    inputs.log_scale(game.stock().0 as f32, 1.0, 7);
    inputs.log_scale(game.stock().1 as f32, 1.0, 3);
    inputs.log_scale(yardstick.money(game.pot), 250.0, 5);
    inputs.scale(14.0 * ending.nearness, 14);
    inputs.one_of(ending.bankruptcies_left, 4);
}

#[inline(always)]
fn token(inputs: &mut Inputs<'_>, game: &Classic, player: &Player, order: usize) {
    let board = &game.table.board;
    inputs.one_of(order, MAX_PLAYERS);
    let doubles = if order == 0 { game.turn.doubles } else { 0 };
    inputs.scale(doubles.into(), 2);
    inputs.scale(8.0 * player.place().index() as f32 / board.length() as f32, 8);
    let throws_left = board.rules().jail_throws().saturating_sub(player.throws_in_jail().into());
    inputs.times(player.is_in_jail().into(), throws_left.saturating_sub(1) as usize, 3);
    inputs.times(player.jail_cards().len().min(2), 0, 1);
    inputs.flag(!game.buyers().contains(player.seat()));
    inputs.flag(board.rules().speed_die() && game.before_first_lap.contains(player.seat()));
}

#[inline(always)]
fn manners(inputs: &mut Inputs<'_>, record: &TradeRecord) {
    inputs.flag(record.has_traded);
    inputs.log_scale(record.refusals_given.into(), 1.0, 3);
    inputs.flag(record.refusals_met != 0);
}

#[inline(always)]
fn money(inputs: &mut Inputs<'_>, mine: &Prospects, everyone: &Everyone) {
    inputs.log_scale(mine.cash, 50.0, 11);
    inputs.log_scale(mine.liquid, 50.0, 11);
    inputs.log_scale(mine.raisable, 100.0, 11);
    inputs.log_scale(mine.net_worth, 250.0, 10);
    inputs.log_scale(mine.owed, 100.0, 6);
    inputs.scale(4.0 * everyone.players * mine.net_worth / everyone.net_worth.max(1.0), 16);
    inputs.log_scale(mine.houses, 2.0, 5);
}

#[inline(always)]
fn rents(inputs: &mut Inputs<'_>, mine: &Prospects, everyone: &Everyone) {
    inputs.log_scale(mine.income, 2.0, 10);
    inputs.log_scale(everyone.income - mine.income, 2.0, 10);
    inputs.log_scale(mine.idle_income, 2.0, 5);
    inputs.log_scale(mine.growth, 4.0, 7);
    inputs.log_scale(everyone.growth - mine.growth, 4.0, 8);
    let drift = everyone.drift(mine);
    inputs.signed_log_scale(drift, 8.0, 7);
    // The share of all that they could raise that ten throws would take, once everyone has built.
    let drain = everyone.growth - everyone.players * mine.growth - drift;
    inputs.log_scale(10.0 * drain.max(0.0) / (mine.raisable + 25.0), 0.1, 6);
    inputs.log_scale(mine.next_income, 16.0, 7);
    inputs.log_scale(mine.next_rent, 16.0, 7);
    inputs.log_scale(mine.later_rent, 16.0, 6);
    inputs.scale(3.0 * mine.next_unsold, 3);
    for risk in [mine.next_risk, mine.usual_risk] {
        inputs.log_scale(risk.shortfall, 8.0, 7);
        inputs.log_scale(risk.ruin, 0.04, 5);
    }
}

/// The projected lead over the best rival, in spreads. It has rows for each way that a game can end.
#[inline(always)]
fn race(inputs: &mut Inputs<'_>, seat: Seat, everyone: &Everyone, ending: &Ending) {
    let (mine, [first, second]) = (everyone.projected[seat.slot()], everyone.leaders);
    let lead = (mine - if mine < first { first } else { second }) / everyone.spread;
    let weights =
        [1.0 - ending.nearness, ending.nearness, f32::from(ending.bankruptcies_left != 0)];
    for weight in weights {
        inputs.weighted(weight, |inputs| inputs.signed_log_scale(lead, 0.25, 5));
    }
}

#[inline(always)]
fn railroads_and_utilities(inputs: &mut Inputs<'_>, game: &Classic, player: &Player) {
    let board = &game.table.board;
    let others = player.owned().difference(board.streets());
    for kind in [BlockType::Railroad, BlockType::Utility] {
        let first = others.iter().find(|&block: &BlockId| board.type_of(block) == kind);
        let all = first.map(|block| board.same_group(block)).unwrap_or_default();
        let (owned, unsold) = (all.intersection(others), all.intersection(game.table.unsold()));
        let class = 3 * owned.len().clamp(1, 4) - 3 + unsold.len().min(2);
        inputs.times(first.is_some().into(), class, 12);
    }
}
