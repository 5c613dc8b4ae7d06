//! Whole games against figures from separate implementations of the rules.

use monopoly_core::{Board, Bot, Driver, Game, Report, Simulation, bots::Computer};

use crate::support::{assert_lines, fixture, stats::assert_close};

fn computers(players: usize, seed: u64, games: u64) -> Report {
    let simulation = Simulation::new(&Board::course()).seed(seed);
    (0..players).fold(simulation, |simulation, _| simulation.bot(Bot::Computer)).run(games).unwrap()
}

/// The fixture was written by a separate model of the rules, and holds every kind of event and
/// card.
#[test]
fn a_seed_means_the_same_game_for_ever() {
    let (board, mut events) = (Board::course(), Vec::new());
    let mut game = Game::new(&board, 2).unwrap();
    Driver::seeded(172).seat(Computer).seat(Computer).play(&mut game, &mut events).unwrap();
    let lines = events.iter().map(|event| serde_json::to_string(&event.record(&board)).unwrap());
    assert_lines(
        lines.map(|line| line + "\n").collect::<String>(),
        fixture("monopoly-playthrough.jsonl"),
    );
}

#[test]
fn two_hundred_games_of_a_seed_take_the_turns_that_the_separate_model_takes() {
    let (two, three) = (computers(2, 9, 200), computers(3, 9, 200));
    assert_eq!((two.lengths().total(), three.lengths().total()), (49_881, 76_478));
    assert_eq!(two.seats().map(|wins| wins.count()).collect::<Vec<_>>(), [109, 91]);
    assert_eq!((two.at_turn_limit().count(), three.at_turn_limit().count()), (0, 1));
}

#[test]
fn computer_against_computer_has_the_known_length_and_first_move_advantage() {
    let report = computers(2, 1, 10_000);
    // Three standard errors each.
    assert_close(report.lengths().mean(), 241.3, 3.0 * 96.0 / 100.0);
    assert_close(report.seats().next().unwrap().share(), 0.513, 3.0 * 0.5 / 100.0);
    assert!(report.at_turn_limit().count() <= 5);
}
