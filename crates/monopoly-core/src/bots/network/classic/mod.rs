//! The features of the classic game. Any change here needs newly trained weights.

mod groups;
mod prospects;

use groups::Divisions;
use prospects::Yardstick;

use super::{
    Aligned, GoodPlayers, bytes_for,
    inputs::{EMPTY_ROOM, Input, Inputs},
    prospects::Prospects,
    standing::{Ending, Everyone},
};
use crate::{
    board::BlockType,
    game::{
        Player,
        classic::{Classic, TradeRecord},
    },
    ruleset::THROWS_A_TURN,
    seat::{MAX_PLAYERS, Seat},
};

/// The rows of the table's features, which come first.
const TABLE_ROWS: usize = 105;
/// The rows that all features take together.
pub const FEATURES: usize = 778;

/// The rows of each feature that moves with someone's cash.
#[cfg(feature = "training")]
pub const CASH_SCALES: &[super::CashScale] = {
    use super::CashScale::{Harms, Helps};
    &[
        Helps(135..146), // cash
        Helps(146..157), // liquid means
        Helps(157..168), // what they could raise
        Helps(168..178), // net worth
        Helps(184..200), // their share of all net worth
        Helps(230..237), // growth
        Harms(237..245), // the rivals' growth
        Harms(259..265), // the drain
        Harms(286..292), // the four risks
        Harms(292..297),
        Harms(297..303),
        Harms(303..308),
        Helps(320..325), // the lead and the lag, for three ways to end
        Harms(325..330),
        Helps(330..335),
        Harms(335..340),
        Helps(340..345),
        Harms(345..350),
        Helps(386..394), // a complete group's income and level within reach
        Helps(399..404),
        Helps(764..771), // what a group would earn, by the bank or by a trade
        Helps(771..778),
    ]
};

pub static WEIGHTS: Aligned<{ bytes_for(FEATURES) }> =
    Aligned(*include_bytes!("../weights/classic.bin"));

/// How everyone has behaved in trades, by seat.
pub type Records = [TradeRecord; MAX_PLAYERS];

/// Gives the features that all players share, with no seat, and then those of each who is still in.
#[inline]
pub fn describe(
    game: &Classic,
    records: &Records,
    is_good: GoodPlayers,
    mut take: impl FnMut(Option<Seat>, &[Input]),
) {
    let (seats, yardstick) = (game.table.holdings.seats(), Yardstick::of(&game.table.board));
    let (ending, mut room) = (Ending::of(&game.table), EMPTY_ROOM);
    let mut inputs = Inputs::new(&mut room);
    board(&mut inputs, game, &yardstick);
    table(&mut inputs, game, &yardstick, &ending);
    deadlock(&mut inputs, game, records);
    debug_assert_eq!(inputs.next_row, TABLE_ROWS);
    take(None, inputs.listed());

    let prospects = prospects::of_all(game, &yardstick);
    let throws = THROWS_A_TURN as f32 * ending.horizon();
    let everyone = Everyone::of(&game.table, &prospects, yardstick.bank_payment(), throws);
    let (divisions, mut seat) = (Divisions::of(game, records), game.table.turn_of);
    for order in 0..seats.len() {
        let (player, mine) = (game.player(seat), &prospects[seat.slot()]);
        let mut inputs = Inputs::new(&mut room);
        inputs.next_row = TABLE_ROWS;
        token(&mut inputs, game, player, order);
        manners(&mut inputs, &records[seat.slot()], is_good[seat.slot()]);
        money(&mut inputs, mine, &everyone);
        rents(&mut inputs, mine, &everyone);
        everyone.describe_lead(&mut inputs, seat, mine, &ending);
        railroads_and_utilities(&mut inputs, game, player);
        divisions.describe(&mut inputs, player, mine, &yardstick);
        debug_assert_eq!(inputs.next_row, FEATURES);
        take(Some(seat), inputs.listed());
        seat = seats.next_after(seat).unwrap_or(seat);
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
    let players = game.table.holdings.seats_left();
    inputs.one_of(players.saturating_sub(2), MAX_PLAYERS - 1);
    inputs.scale(7.0 * unsold.len() as f32 / board.property_count().max(1) as f32, 7);
    inputs.log_scale(unsold.len() as f32 / players as f32, 0.5, 6);
    inputs.log_scale(game.stock().0 as f32, 1.0, 7);
    inputs.log_scale(game.stock().1 as f32, 1.0, 3);
    inputs.log_scale(yardstick.money(game.pot), 250.0, 5);
    inputs.scale(14.0 * ending.nearness, 14);
    inputs.one_of(ending.bankruptcies_left, 4);
}

/// How near the game is to one in which no one ever builds.
#[inline(always)]
fn deadlock(inputs: &mut Inputs<'_>, game: &Classic, records: &Records) {
    let (holdings, unsold) = (&game.table.holdings, game.table.unsold());
    let (mut complete, mut open) = (0, 0);
    for group in game.table.board.groups() {
        let sold = group.streets.difference(unsold);
        let is_undivided = sold.is_empty() || game.sole_owner(sold).is_some();
        complete += u8::from(is_undivided && sold == group.streets);
        open += u8::from(is_undivided && sold != group.streets);
    }
    inputs.log_scale(complete.into(), 1.0, 2);
    inputs.log_scale(open.into(), 1.0, 3);
    let all = || holdings.seats().iter().map(|seat| &records[seat.slot()]);
    let refusals: f32 = all().map(|it| f32::from(it.refusals_given)).sum();
    inputs.log_scale(refusals / holdings.seats_left() as f32, 0.5, 3);
    inputs.flag(all().any(|it| it.has_traded));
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
fn manners(inputs: &mut Inputs<'_>, record: &TradeRecord, is_good: bool) {
    inputs.flag(is_good);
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
    inputs.scale(4.0 * everyone.wealth(mine), 16);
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
    inputs.log_scale(mine.later_rent, 16.0, 6);
    inputs.scale(3.0 * mine.next_unsold, 3);
    mine.describe_risks(inputs);
}

#[inline(always)]
fn railroads_and_utilities(inputs: &mut Inputs<'_>, game: &Classic, player: &Player) {
    for kind in [BlockType::Railroad, BlockType::Utility] {
        let all = game.table.board.all_of_type(kind);
        let (owned, unsold) =
            (all.intersection(player.owned()), all.intersection(game.table.unsold()));
        let class = 3 * owned.len().clamp(1, 4) - 3 + unsold.len().min(2);
        inputs.times((!owned.is_empty()).into(), class, 12);
    }
}
