use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use monopoly_core::{
    Action, Block, Board, Bot, Driver, Event, Game, Report, Seed, Simulation,
    board::BoardBuilder,
    bots::Computer,
    from_fn,
    game::{EndReason, Reason},
    simulation::{MergeError, SimulationError, seating},
};

use crate::support::{assert_has, scene::*, stats::assert_close};

const BOTS: [Bot; 3] = [Bot::Greedy, Bot::Random, Bot::Computer];

fn board() -> Board {
    Board::course().edit().turn_limit(Some(150)).build().unwrap()
}

fn simulation() -> Simulation<'static> {
    BOTS.into_iter().fold(Simulation::new(&board()).seed(7), Simulation::bot)
}

fn threads(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

#[test]
fn seat_s_of_game_i_holds_entry_s_plus_i() {
    let seated = |game| seating(&['a', 'b', 'c'], game).collect::<String>();
    assert_eq!([0, 1, 2, 3].map(seated), ["abc", "bca", "cab", "abc"]);
    assert_eq!(seating::<u8>(&[], 5).count(), 0);
}

#[test]
fn a_report_is_the_sum_of_its_games_played_one_by_one() {
    let (mut wins, mut seat_wins, mut limited, mut lengths) = ([0; 3], [0; 3], 0, Vec::new());
    let mut ledgers = [(0, 0, 0); 24];
    for number in 5..65 {
        let mut game = Game::new(&board(), 3).unwrap();
        let driver = Driver::seeded(Seed::new(7).with_game(number));
        let mut driver =
            (0..3).fold(driver, |driver, seat| driver.seat(BOTS[(seat + number as usize) % 3]));
        let mut book = |event: Event| match event {
            Event::Bought { block, price, .. } => {
                ledgers[block.index()].0 += 1;
                ledgers[block.index()].1 += i128::from(price);
            }
            Event::Built { block, cost, .. } => ledgers[block.index()].1 += i128::from(cost),
            Event::Paid { block, amount, reason: Reason::Rent, .. } => {
                ledgers[block.index()].2 += i128::from(amount)
            }
            _ => {}
        };
        let outcome = driver.play(&mut game, &mut book).unwrap();
        let seat = outcome.winner.unwrap().index();
        seat_wins[seat] += 1;
        wins[(seat + number as usize) % 3] += 1;
        limited += u64::from(outcome.reason == EndReason::TurnLimit);
        lengths.push(game.turns_played());
    }
    lengths.sort_unstable();

    let report = simulation().first_game(5).run(60).unwrap();
    assert!(
        report
            .players()
            .map(|(name, wins)| (name, wins.count()))
            .eq(BOTS.map(Bot::name).into_iter().zip(wins))
    );
    assert!(report.seats().map(|wins| wins.count()).eq(seat_wins));
    assert!(report.properties().all(|p| (p.bought, p.spent, p.rent) == ledgers[p.block.index()]));
    assert_eq!(
        (report.games(), report.at_turn_limit().count(), report.draws().count()),
        (60, limited, 0)
    );
    assert_eq!(
        [0.0, 0.1, 1.0].map(|q| report.lengths().quantile(q)),
        [lengths[0], lengths[5], lengths[59]]
    );
    assert_eq!(report.lengths().mean(), lengths.iter().sum::<u64>() as f64 / 60.0);
    assert!(
        report
            .lengths()
            .histogram()
            .flat_map(|(turns, games)| vec![turns; games as usize])
            .eq(lengths)
    );
}

#[test]
fn the_report_is_identical_on_any_number_of_threads() {
    let one = simulation().threads(threads(1)).run(2_003).unwrap();
    assert_eq!(simulation().threads(threads(5)).run(2_003).unwrap(), one);
    assert_eq!(simulation().run(2_003).unwrap(), one);
}

#[test]
fn reports_of_separate_ranges_merge_in_any_order_also_through_json() {
    let part = |first, games| {
        let json =
            serde_json::to_string(&simulation().first_game(first).run(games).unwrap()).unwrap();
        serde_json::from_str::<Report>(&json).unwrap()
    };
    let mut total = part(70, 30);
    total.merge(&part(0, 25)).unwrap();
    assert!(matches!(total.merge(&part(24, 2)), Err(MergeError::Overlap { game: 24, .. })));
    assert_eq!(
        total.merge(&simulation().seed(8).first_game(200).run(1).unwrap()),
        Err(MergeError::DifferentRuns)
    );
    total.merge(&part(25, 45)).unwrap();
    assert_eq!(total, simulation().run(100).unwrap());
}

#[test]
fn a_report_whose_counts_do_not_add_up_is_refused() {
    let good = serde_json::to_value(simulation().run(10).unwrap()).unwrap();
    for pointer in [
        "/games",
        "/at_turn_limit",
        "/seat_wins/0",
        "/players/1/wins",
        "/turn_histogram/0/1",
        "/properties/0/id",
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(pointer).unwrap() = 99.into();
        assert_has(serde_json::from_value::<Report>(bad).unwrap_err(), &["doesn't fit"]);
    }
}

#[test]
fn intervals_are_wilsons() {
    let computers = Simulation::new(&Board::course()).seed(9).bot(Bot::Computer).bot(Bot::Computer);
    let report = computers.run(200).unwrap();
    // 109 of 200, and 0 of 200, by the textbook formula.
    let (low, high) = report.seats().next().unwrap().ci95();
    assert_close(low, 0.475_786_1, 1e-7);
    assert_close(high, 0.612_517_8, 1e-7);
    assert_eq!(report.draws().ci95().0, 0.0);
    assert_close(report.draws().ci95().1, 0.018_845_3, 1e-7);
}

#[test]
fn endless_games_are_counted_as_drawn_at_the_limit_and_long_ones_are_rounded_down_a_little() {
    let board = BoardBuilder::new([Block::start("S"), Block::tax("T", 0)]).salary(0);
    for (limit, shown) in [(None, 1_000), (Some(4_095), 4_095), (Some(10_003), 10_000)] {
        let board = board.clone().turn_limit(limit).build().unwrap();
        let report = Simulation::new(&board).bot(Bot::Greedy).bot(Bot::Greedy).run(2).unwrap();
        assert_eq!((report.draws().count(), report.at_turn_limit().count()), (2, 2));
        assert_eq!(
            (report.lengths().quantile(0.5), report.lengths().total()),
            (shown, 2 * limit.unwrap_or(1_000))
        );
    }
}

#[test]
fn from_a_position_the_seats_stay_put_and_the_turns_count_from_there() {
    let game = two()
        .cash(A, 0)
        .property(B, TUZLA, 3)
        .cash(B, 9_000_000)
        .turns_played(5_000)
        .build()
        .unwrap();
    let report =
        Simulation::from_position(&game).bot(Bot::Computer).bot(Bot::Greedy).run(50).unwrap();
    assert_eq!(report.players().map(|(_, wins)| wins.count()).collect::<Vec<_>>(), [0, 50]);
    assert!(report.lengths().quantile(1.0) <= 1_000);
    assert_eq!(report.start().board().rules().turn_limit(), Some(6_000));
    assert!(matches!(Simulation::from_position(&game).run(1), Err(SimulationError::Seats { .. })));
}

#[test]
fn each_game_gets_fresh_bots_and_a_row_in_order_on_any_number_of_threads() {
    let made = AtomicU64::new(0);
    let counting = || (made.fetch_add(1, Relaxed), Computer).1;
    let (run, mut rows) =
        (Simulation::new(&board()).player("a", counting).bot(Bot::Greedy), vec![]);
    run.first_game(7).threads(threads(4)).run_observed(2_501, |row| rows.push(row)).unwrap();
    assert!(made.into_inner() == 2_501 && rows.iter().map(|row| row.game).eq(7..2_508));
    for row in &rows[..20] {
        let mut game = Game::new(&board(), 2).unwrap();
        let bots = [Bot::Computer, Bot::Greedy];
        let driver = Driver::seeded(Seed::new(0).with_game(row.game));
        let outcome = seating(&bots, row.game)
            .fold(driver, |it, &bot| it.seat(bot))
            .play(&mut game, &mut ())
            .unwrap();
        let winner = outcome.winner.map(|seat| (seat.index() + row.game as usize) % 2);
        assert_eq!(
            (row.winner, row.turns, row.reason),
            (winner, game.turns_played(), outcome.reason)
        );
    }
}

#[test]
fn an_illegal_action_names_the_earliest_game_the_seat_and_the_action() {
    for count in [1, 4] {
        let simulation =
            Simulation::new(&board()).player("bad", || from_fn(|_| Action::Buy)).bot(Bot::Computer);
        let error = simulation.first_game(3).threads(threads(count)).run(5_000).unwrap_err();
        assert_has(error, &["in game 3, seat 1 chose the illegal action `buy`"]);
    }
}

#[test]
fn a_wrong_number_of_games_or_players_is_an_error() {
    assert!(matches!(simulation().run(0), Err(SimulationError::Games { .. })));
    assert!(matches!(simulation().first_game(u64::MAX).run(2), Err(SimulationError::Games { .. })));
    assert_eq!(simulation().first_game(u64::MAX).run(1).unwrap().games(), 1);
    assert!(matches!(
        Simulation::new(&board()).bot(Bot::Greedy).run(1),
        Err(SimulationError::Setup(_))
    ));
}

#[test]
fn the_memory_of_a_run_does_not_grow_with_its_games() {
    let peak = |games| {
        let simulation = simulation().threads(threads(1));
        allocation_counter::measure(|| _ = simulation.run(games).unwrap()).bytes_max
    };
    assert!(peak(5_000) < 2 * peak(50));
}

#[test]
fn a_simulation_leaves_the_global_pool_of_rayon_to_its_host() {
    let alone = simulation().run(20).unwrap();
    rayon::ThreadPoolBuilder::new().num_threads(2).build_global().expect("nothing has started it");
    assert_eq!(rayon::scope(|_| simulation().run(20)).unwrap(), alone);
}

#[test]
fn a_run_that_is_told_to_stop_plays_no_further_game() {
    let begun = AtomicU64::new(0);
    let simulation = Simulation::new(&Board::course()).bot(Bot::Greedy).bot(Bot::Greedy);
    let simulation = simulation.stop_when(|| begun.fetch_add(1, Relaxed) >= 5);
    assert_eq!(simulation.run(u64::MAX).unwrap_err(), SimulationError::Stopped);
}
