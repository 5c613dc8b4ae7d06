//! What the network is told of each player. Any change here needs newly trained weights.

use super::{
    inputs::{EMPTY_ROOM, Input, Inputs},
    prospects::{BLOCKS, GROUPS, Prospects},
};
use crate::{
    board::{BlockSet, Preset, StandardRules},
    game::{Player, classic::Classic},
    seat::{MAX_PLAYERS, Seat},
};

/// The rows that all features take together.
pub const FEATURES: usize = 686;

/// A count for each colour group, and then for the railroads and the utilities.
type ByKind = [usize; GROUPS.len() + 2];
const RAILROADS: usize = GROUPS.len();
const UTILITIES: usize = GROUPS.len() + 1;

/// The ways that a group can be divided, and the levels that its streets can add up to.
const DIVISIONS: usize = 32;
const TOTAL_LEVELS: usize = 16;
const LEVELS: usize = 5;

/// Gives the features of each player who is still in, on a board with the classic figures.
#[inline]
pub(crate) fn each_player(game: &Classic, mut take: impl FnMut(Seat, &[Input])) {
    let (holdings, prospects) = (&game.table.holdings, Prospects::of_all(game));
    let total = |figure: fn(&Prospects) -> f32| prospects.iter().map(figure).sum();
    let everyone = Prospects {
        net_worth: total(|it| it.net_worth),
        income: total(|it| it.income),
        growth: total(|it| it.growth),
        ..Prospects::default()
    };
    let (mut room, mut seat) = (EMPTY_ROOM, game.table.turn_of);
    let unsold = count_by_kind(game.table.unsold());
    for order in 0..holdings.seats().len() {
        let (player, mine) = (game.player(seat), &prospects[seat.slot()]);
        let mut inputs = Inputs::new(&mut room);
        table(&mut inputs, game);
        token(&mut inputs, game, player, order);
        groups(&mut inputs, game, player, mine, &unsold);
        money(&mut inputs, player, mine, &everyone, holdings.seats().len());
        debug_assert_eq!(inputs.next_row, FEATURES);
        take(seat, inputs.listed());
        seat = holdings.seats().next_after(seat).unwrap_or(seat);
    }
}

#[inline(always)]
fn table(inputs: &mut Inputs<'_>, game: &Classic) {
    let rules = match game.table.board.standard_rules() {
        Some(StandardRules::Default) | None => 0,
        Some(StandardRules::Preset(Preset::Official | Preset::Speed)) => 1,
        Some(StandardRules::Preset(Preset::Short)) => 2,
        Some(StandardRules::Preset(Preset::Family)) => 3,
    };
    inputs.one_of(rules, 4);
    inputs.one_of(game.table.holdings.seats().len().saturating_sub(2), MAX_PLAYERS - 1);
    inputs.scale(game.table.unsold().len() as f32 / 4.0, 7);
    inputs.log_scale(game.stock().0 as f32, 1.0, 5);
    inputs.log_scale(game.pot as f32, 250.0, 4);
}

#[inline(always)]
fn token(inputs: &mut Inputs<'_>, game: &Classic, player: &Player, order: usize) {
    inputs.one_of(order, MAX_PLAYERS);
    let doubles = if order == 0 { game.turn.doubles } else { 0 };
    inputs.scale(doubles.into(), 2);
    let in_jail = BLOCKS + usize::from(player.throws_in_jail());
    inputs.one_of(if player.is_in_jail() { in_jail } else { player.place().index() }, BLOCKS + 3);
    inputs.times(player.jail_cards().len(), 0, 1);
}

#[inline(always)]
fn groups(
    inputs: &mut Inputs<'_>,
    game: &Classic,
    player: &Player,
    prospects: &Prospects,
    unsold: &ByKind,
) {
    let (board, holdings) = (&game.table.board, &game.table.holdings);
    let [owned, mortgaged] =
        [player.owned(), player.owned().intersection(game.mortgaged)].map(count_by_kind);
    let others = holdings.sold().difference(player.owned());
    for (kind, first) in GROUPS.into_iter().enumerate() {
        let (group, theirs) =
            (board.same_group(first), board.same_group(first).intersection(others));
        let is_split = holdings
            .players()
            .iter()
            .fold(true, |all, rival| all & !theirs.is_subset(rival.owned()));
        inputs.one_of(2 * (4 * owned[kind] + unsold[kind]) + usize::from(is_split), DIVISIONS);

        let is_complete = group.is_subset(player.owned());
        inputs.times(mortgaged[kind], is_complete.into(), 2);
        if is_complete {
            let built: u8 = group.iter().map(|street| holdings.houses(street)).sum();
            inputs.one_of(built.into(), TOTAL_LEVELS);
            inputs.scale(prospects.reach[kind], LEVELS);
        } else {
            inputs.next_row += TOTAL_LEVELS + LEVELS;
        }
    }
    for kind in [RAILROADS, UTILITIES] {
        inputs.one_of(5 * owned[kind] + unsold[kind], 21);
        inputs.times(mortgaged[kind], 0, 1);
    }
}

#[inline]
fn count_by_kind(properties: BlockSet) -> ByKind {
    const ONES: [u64; BLOCKS] = {
        let (mut ones, mut block) = ([0; BLOCKS], 0);
        while block < BLOCKS {
            let kind = match block {
                5 | 15 | 25 | 35 => RAILROADS,
                12 | 28 => UTILITIES,
                street => street / 5,
            };
            ones[block] = 1 << (4 * kind);
            block += 1;
        }
        ones
    };
    // Four bits for each count, so that the sum stays in a register.
    let counts: u64 = properties.iter().map(|block| ONES[block.index()]).sum();
    core::array::from_fn(|kind| (counts >> (4 * kind)) as usize % 16)
}

#[inline(always)]
fn money(
    inputs: &mut Inputs<'_>,
    player: &Player,
    mine: &Prospects,
    everyone: &Prospects,
    players: usize,
) {
    inputs.log_scale(player.cash() as f32, 50.0, 10);
    inputs.log_scale(mine.liquid, 50.0, 10);
    inputs.log_scale(mine.raisable, 100.0, 9);
    inputs.log_scale(mine.net_worth, 250.0, 8);
    let fair_shares = players as f32 * mine.net_worth / everyone.net_worth.max(1.0);
    inputs.scale(4.0 * fair_shares, 16);

    inputs.log_scale(mine.income, 2.0, 9);
    inputs.log_scale(everyone.income - mine.income, 2.0, 9);
    inputs.log_scale(mine.growth, 4.0, 6);
    inputs.log_scale(everyone.growth - mine.growth, 4.0, 7);
    inputs.log_scale(mine.next_income, 16.0, 7);
    inputs.log_scale(mine.next_rent, 16.0, 6);
    for risk in [mine.next_risk, mine.usual_risk] {
        inputs.log_scale(risk.shortfall, 8.0, 7);
        inputs.log_scale(risk.ruin, 0.04, 5);
    }
}
