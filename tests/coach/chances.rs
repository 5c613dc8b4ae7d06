//! Who is winning, and what a trade does to that.

use monopoly_core::{
    Block, BlockId, Board, Bot, Chances, Dice, Driver, Game, Preset, Seat, Simulation, Trade,
    TradeVerdict,
    coach::Method,
    game::{PositionBuilder, Refusal},
};

use crate::support::{classic::*, scene::*, stats::assert_close};

fn chance(position: PositionBuilder, seat: Seat) -> f64 {
    Chances::new(&position.build().unwrap()).of(seat)
}

fn applies(board: &Board) -> bool {
    Chances::by_network(&Game::new(board, 3).unwrap()).is_some()
}

#[test]
fn the_network_serves_the_classic_figures_under_any_names_and_each_preset() {
    for board in [
        Board::classic(),
        Board::london(),
        Board::classic().edit().start_cash(900).build().unwrap(),
    ] {
        assert!(applies(&board));
        assert!(Preset::ALL.iter().all(
            |&preset| applies(&board.with_preset(preset).unwrap()) == (preset != Preset::Speed)
        ));
    }
}

#[test]
fn any_other_figure_or_rule_is_left_to_playouts() {
    let classic = || Board::classic().edit();
    let street = |group, rent| Block::street("Baltic", group, 60, &[4, 20, 60, 180, 320, rent], 50);
    assert!(applies(&classic().replace(3, street("brown", 450)).build().unwrap()));
    let others = [
        classic().replace(3, street("brown", 451)),
        classic().replace(3, street("light blue", 450)),
        classic().deck(Board::classic().deck()[1..].to_vec()),
        classic().salary(201),
        classic().auctions(false),
        Board::course().edit(),
    ];
    assert!(others.into_iter().all(|board| !applies(&board.build().unwrap())));
}

#[test]
fn near_a_turn_limit_and_among_the_very_rich_playouts_answer_and_say_so() {
    let last_turn = table(2).cash(A, 5_000).build().unwrap().ending_within(1);
    let chances = Chances::new(&last_turn);
    assert_eq!((chances.method(), chances.shares()), (Method::Playouts, &[1.0, 0.0][..]));
    let is_judged = |cash| Chances::by_network(&table(2).cash(A, cash).build().unwrap()).is_some();
    assert_eq!([20_000, 20_001].map(is_judged), [true, false]);
}

#[test]
fn at_every_step_the_chances_add_up_to_one_and_need_no_allocation() {
    for (players, preset) in [(2, Preset::Family), (5, Preset::Short), (8, Preset::Official)] {
        let mut game = Game::new(&Board::classic().with_preset(preset).unwrap(), players).unwrap();
        let mut dice = Dice::seeded(4);
        for _ in 0..1_500 {
            let mut chances = None;
            assert_eq!(
                allocation_counter::measure(|| chances = Chances::by_network(&game)).count_total,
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
    assert_close(chance(from([A, B, C]), B), chance(from([C, A, B]), A), 1e-6);
}

#[test]
fn more_cash_is_better_from_nothing_to_a_fortune() {
    for players in [2, 4, 8] {
        let with = |cash| {
            chance(table(players).cash(A, cash).owns(A, &[16, 18, 5]).owns(B, &LIGHT_BLUE), A)
        };
        let chances = [0, 300, 1_000, 2_000, 5_000, 20_000].map(with);
        assert!(chances.is_sorted(), "{chances:?}");
    }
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
    assert!(gaps / 12.0 < 0.08, "{gaps}");
}

/// It pins the weights that ship. New weights change it, and no platform may.
#[test]
fn the_network_gives_the_same_bits_on_every_platform() {
    let position =
        table(3).built(A, &ORANGE, &[2, 2, 3]).owns(B, &DARK_BLUE).pawned(C, &[5]).at(B, 11);
    assert_eq!(chance(position, A).to_bits(), 4_605_197_843_451_224_205);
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
    let fair = judge(0).fair_cash;
    assert!(fair > 200 && fair == judge(1_500).fair_cash, "{fair}");
    assert_close(lead(judge(fair)), 0.0, 0.002);
    assert!(lead(judge(fair - 100)) > 0.0 && lead(judge(fair + 100)) < 0.0);
}

#[test]
fn a_trade_that_the_rules_forbid_gets_their_refusal() {
    let judge = |game: &Game| TradeVerdict::new(game, Trade::with(B).give(BlockId(1))).unwrap_err();
    assert!(matches!(judge(&split_groups()), Refusal::NotOwner { .. }));
    assert_eq!(judge(&two().build().unwrap()), Refusal::OtherRuleset);
}
