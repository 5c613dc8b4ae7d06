//! Figures from a million games each of an independent model of the rules.

use monopoly_core::{Board, Bot, Report, Simulation, simulation::Rate};

use crate::support::stats::assert_close;

const GAMES: u64 = 6_000;

fn run(bots: &[Bot], games: u64) -> Report {
    bots.iter()
        .fold(Simulation::new(&Board::classic()), |run, &bot| run.bot(bot))
        .seed(3)
        .run(games)
        .unwrap()
}

/// Within three and a half standard errors.
#[track_caller]
fn assert_mean(found: f64, expected: f64, deviation: f64) {
    assert_close(found, expected, 3.5 * deviation / (GAMES as f64).sqrt());
}

#[track_caller]
fn assert_rate(found: Rate, expected: f64) {
    assert_mean(found.share(), expected, (expected * (1.0 - expected)).sqrt());
}

#[test]
fn two_computers_take_144_turns_and_are_even() {
    let report = run(&[Bot::Computer; 2], GAMES);
    assert_mean(report.lengths().mean(), 144.1, 56.0);
    assert_rate(report.at_turn_limit(), 0.0015);
    assert_rate(report.seats().next().unwrap(), 0.499);
}

#[test]
fn four_computers_take_186_turns_and_the_earlier_seats_win_more() {
    let report = run(&[Bot::Computer; 4], GAMES);
    assert_mean(report.lengths().mean(), 185.7, 63.0);
    report
        .seats()
        .zip([0.277, 0.259, 0.240, 0.224])
        .for_each(|(wins, share)| assert_rate(wins, share));
}

#[test]
fn greedy_beats_the_computer_in_long_games() {
    let report = run(&[Bot::Greedy, Bot::Computer], GAMES);
    assert_mean(report.lengths().mean(), 252.4, 285.0);
    assert_rate(report.at_turn_limit(), 0.117);
    assert_rate(report.players().next().unwrap().1, 0.715);
}

#[test]
fn without_trades_two_thirds_of_games_never_end() {
    assert_close(run(&[Bot::Greedy; 4], 600).at_turn_limit().share(), 0.667, 0.07);
}
