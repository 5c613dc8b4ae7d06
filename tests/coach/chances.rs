//! Who is winning, and what a trade does to that.

use monopoly_core::{
    Block, BlockId, Board, Bot, Chances, Dice, Driver, Game, Preset, Seat, Simulation, Trade,
    TradeVerdict,
    board::BoardBuilder,
    game::{PositionBuilder, Refusal},
};

use crate::support::{classic::*, scene::*, stats::assert_close};

fn chance(position: PositionBuilder, seat: Seat) -> f64 {
    Chances::new(&position.build().unwrap()).of(seat)
}

/// With no playouts, whose dice differ from seat to seat.
fn by_network(position: PositionBuilder, seat: Seat) -> f64 {
    Chances::by_network(&position.build().unwrap()).of(seat)
}

#[test]
fn in_the_course_game_a_cheap_built_property_is_worth_more_than_its_cost_and_a_dear_bare_one_less()
{
    let holding = |block, houses| {
        let cost = Board::course().deed(block).unwrap().cost(houses);
        chance(two().cash(A, 100_000 - cost).property(A, block, houses), A)
    };
    let (built, bare) = (holding(BlockId(1), 3), holding(BEBEK, 0));
    assert!(bare < 0.4 && 0.55 < built, "{bare} {built}");
}

fn some_groups(board: &Board) -> PositionBuilder {
    Game::builder(board, 3).built(A, &ORANGE, &[1, 1, 1]).owns(B, &DARK_BLUE).owns(C, &[5, 15])
}

#[test]
fn a_trifling_house_rule_hardly_moves_the_chances() {
    let dearer = Board::classic().edit().jail_fine(60).build().unwrap();
    assert_close(chance(some_groups(&dearer), A), chance(some_groups(&Board::classic()), A), 0.01);
}

#[test]
fn the_currency_does_not_matter() {
    let in_units = |unit: i64| {
        let rents = [10, 50, 150, 450, 600, 750].map(|rent| rent * unit);
        let street =
            |at: i64| Block::street("S", &format!("g{}", at / 3), 200 * unit, &rents, 100 * unit);
        let blocks = [Block::start("Go")].into_iter().chain((0..18).map(street));
        let board = BoardBuilder::classic(blocks).start_cash(900 * unit).salary(100 * unit);
        let board = board.jail_fine(50 * unit).build().unwrap();
        by_network(Game::builder(&board, 2).owns(A, &[1, 2, 3]).owns(B, &[4, 5, 7, 8]), A)
    };
    assert_close(in_units(1_000), in_units(1), 1e-4);
}

#[test]
fn at_the_turn_limit_the_richer_player_wins_whatever_the_other_would_earn_later() {
    let game = table(2).cash(A, 2_500).cash(B, 600).built(B, &ORANGE, &[3, 3, 3]).build().unwrap();
    let [soon, late] = [1, 1_000].map(|turns| Chances::new(&game.ending_within(turns)).of(A));
    assert!(soon > 0.7 && late < 0.4, "{soon} {late}");
}

#[test]
fn a_little_more_cash_changes_little_even_among_the_very_rich() {
    let with = |cash| chance(table(2).cash(A, cash).cash(B, 3_000).built(B, &ORANGE, &[3; 3]), A);
    assert_close(with(20_010), with(19_990), 0.005);
}

#[test]
fn at_every_step_the_chances_add_up_to_one_and_need_no_allocation() {
    for (players, preset) in
        [(2, Preset::Family), (5, Preset::Short), (8, Preset::Official), (3, Preset::Speed)]
    {
        let mut game = Game::new(&Board::classic().with_preset(preset).unwrap(), players).unwrap();
        let mut dice = Dice::seeded(4);
        for _ in 0..1_500 {
            let mut chances = None;
            assert_eq!(
                allocation_counter::measure(|| chances = Some(Chances::by_network(&game)))
                    .count_total,
                0
            );
            let chances = chances.unwrap();
            assert_close(chances.shares().iter().sum(), 1.0, 1e-12);
            assert!(
                game.players()
                    .iter()
                    .all(|player| !player.is_bankrupt() || chances.of(player.seat()) == 0.0)
            );
            if let Some(outcome) = game.outcome() {
                assert_eq!(chances.of(outcome.winner.unwrap()), 1.0);
                break;
            }
            match game.ask(Bot::Investor, &mut dice) {
                Ok(action) => game.act(action, &mut ()).unwrap(),
                Err(_) => game.resolve_from(&mut dice, &mut ()).unwrap(),
            }
        }
    }
}

#[test]
fn only_the_order_of_play_matters_and_not_the_numbers_of_the_seats() {
    let from = |[first, second, _]: [Seat; 3]| {
        table(3).turn_of(first).owns(first, &BROWN).built(second, &ORANGE, &[1, 1, 2])
    };
    assert_close(by_network(from([A, B, C]), B), by_network(from([C, A, B]), A), 1e-6);
}

#[test]
fn more_cash_is_better_from_nothing_to_a_fortune() {
    for players in [2, 4, 8] {
        let with = |cash| {
            by_network(table(players).cash(A, cash).owns(A, &[16, 18, 5]).owns(B, &LIGHT_BLUE), A)
        };
        let chances = [0, 300, 1_000, 2_000, 5_000, 20_000].map(with);
        assert!(chances.is_sorted(), "{chances:?}");
    }
}

#[test]
fn playouts_never_lower_a_chance_by_a_point_for_more_cash_where_a_trade_is_in_the_air() {
    let divided = || table(3).owns(A, &[16, 18, 24]).owns(B, &[19, 21, 23]).owns(C, &[37, 5, 15]);
    let chances =
        [0, 380, 400, 420, 900, 3_000, 60_000].map(|cash| chance(divided().cash(A, cash), A));
    assert!(chances.is_sorted_by(|poorer, richer| *richer > poorer - 0.01), "{chances:?}");
}

#[test]
fn the_chances_are_near_those_of_investors_playouts() {
    let mut gaps = 0.0;
    for seed in 0..12 {
        let bots = &[Bot::Computer, Bot::Greedy, Bot::Computer][..2 + seed as usize % 2];
        let mut game = Game::new(&Board::classic(), bots.len()).unwrap().bounded();
        let mut driver = bots.iter().copied().fold(Driver::seeded(seed), Driver::seat);
        (0..20 + 4 * seed).for_each(|_| _ = driver.play_turn(&mut game, &mut ()).unwrap());
        let report = bots
            .iter()
            .fold(Simulation::from_position(&game), |all, _| all.bot(Bot::Investor))
            .run(200)
            .unwrap();
        gaps += (report.players().next().unwrap().1.share() - Chances::new(&game).of(A)).abs();
    }
    assert!(gaps / 12.0 < 0.06, "{gaps}");
}

#[test]
fn a_whole_group_and_no_cash_is_judged_as_playouts_find_it() {
    let game = table(2).cash(A, 20).owns(A, &ORANGE).pawned(A, &[5]).build().unwrap().bounded();
    let report = Simulation::from_position(&game).bot(Bot::Investor).bot(Bot::Investor).run(1_000);
    assert_close(
        Chances::new(&game).of(A),
        report.unwrap().players().next().unwrap().1.share(),
        0.12,
    );
}

/// It pins the weights that ship. New weights change it, and no platform may.
#[test]
fn the_network_gives_the_same_bits_on_every_platform() {
    let position =
        table(3).built(A, &ORANGE, &[2, 2, 3]).owns(B, &DARK_BLUE).pawned(C, &[5]).at(B, 11);
    assert_eq!(by_network(position, A).to_bits(), 4_604_712_798_322_403_598);
}

fn split_groups() -> Game {
    table(3).owns(A, &[16, 18, 24]).owns(B, &[19, 21, 23]).owns(C, &[5, 15, 37]).build().unwrap()
}

#[test]
fn a_swap_that_gives_two_players_a_group_each_costs_the_third() {
    let verdict =
        TradeVerdict::new(&split_groups(), Trade::with(B).give(BlockId(24)).take(BlockId(19)))
            .unwrap();
    assert_eq!(verdict.before, Chances::new(&split_groups()));
    assert!(verdict.after.of(C) < verdict.before.of(C) - 0.05, "{verdict:?}");
}

#[test]
fn at_the_fair_price_the_two_gain_alike_whatever_price_was_offered() {
    let judge = |cash| {
        TradeVerdict::new(&split_groups(), Trade::with(B).take(BlockId(19)).pay(cash)).unwrap()
    };
    let lead =
        |it: TradeVerdict| it.after.of(A) - it.before.of(A) - (it.after.of(B) - it.before.of(B));
    let fair = judge(0).fair_cash.unwrap();
    assert!(fair > 200 && Some(fair) == judge(1_500).fair_cash, "{fair}");
    assert_close(lead(judge(fair)), 0.0, 0.03);
    assert!(lead(judge(fair - 100)) > 0.0 && lead(judge(fair + 100)) < 0.0);
}

#[test]
fn no_price_is_fair_if_the_buyer_has_too_little_or_the_game_is_decided() {
    let sale =
        |blocks: &[u8]| blocks.iter().copied().map(BlockId).fold(Trade::with(B), Trade::give);
    let poor = table(2).cash(A, 900).owns(A, &ORANGE).cash(B, 10).owns(B, &[21, 23, 24]);
    let verdict = TradeVerdict::new(&poor.build().unwrap(), sale(&ORANGE)).unwrap();
    assert_eq!((verdict.fair_cash, verdict.is_decided), (None, false));

    let won = table(2).cash(A, 20).owns(A, &[3]).cash(B, 6_000).built(B, &ORANGE, &[5; 3]);
    let won = won.built(B, &[21, 23, 24], &[5; 3]).built(B, &[26, 27, 29], &[4; 3]);
    let verdict = TradeVerdict::new(&won.build().unwrap(), sale(&[3])).unwrap();
    assert_eq!((verdict.fair_cash, verdict.is_decided), (None, true));
}

#[test]
fn a_trade_that_the_rules_forbid_gets_their_refusal() {
    let judge = |game: &Game| TradeVerdict::new(game, Trade::with(B).give(BlockId(1))).unwrap_err();
    assert!(matches!(judge(&split_groups()), Refusal::NotOwner { .. }));
    assert_eq!(judge(&two().build().unwrap()), Refusal::OtherRuleset);
}
