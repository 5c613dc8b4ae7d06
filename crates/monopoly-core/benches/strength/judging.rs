//! How well the coach judges: its log loss, its calibration, and how often it blames an expert.

use std::{error::Error, time::Instant};

use monopoly_core::{
    Board, Bot, Chances, Controller, Driver, Game, Seat, Seed, Session, Simulation,
};

use crate::{Outcome, SEED};

/// The position before each turn of a game, and its winner.
fn positions(bots: &[Bot], number: u64) -> Result<(Vec<Game>, Option<Seat>), Box<dyn Error>> {
    let mut game = Game::new(&Board::classic(), bots.len())?.bounded();
    let mut driver =
        bots.iter().copied().fold(Driver::seeded(Seed::new(SEED).with_game(number)), Driver::seat);
    let mut positions = Vec::new();
    loop {
        positions.push(game.clone());
        if let Some(outcome) = driver.play_turn(&mut game, &mut ())? {
            return Ok((positions, outcome.winner));
        }
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn log_loss() -> Outcome {
    for players in [2, 4] {
        let mut losses = Vec::new();
        for number in 0..10_000 {
            let (games, winner) = positions(&vec![Bot::Investor; players], number)?;
            losses.extend(
                games.iter().filter_map(|game| Some(-Chances::by_network(game)?.of(winner?).ln())),
            );
        }
        println!("log loss in games of {players} investors: {:.3}", mean(&losses));
    }
    Ok(())
}

/// The mean gap from 200 playouts of investors, in positions that weaker bots have reached.
pub fn strange_positions() -> Outcome {
    let tables: [&[Bot]; 4] = [
        &[Bot::Computer; 4],
        &[Bot::Greedy; 4],
        &[Bot::Computer, Bot::Greedy],
        &[Bot::Random, Bot::Computer, Bot::Greedy],
    ];
    for bots in tables {
        let mut gaps = Vec::new();
        for number in 0..100 {
            let (games, _) = positions(bots, number)?;
            let game = &games[number as usize * games.len().min(300) / 100];
            let investors = bots
                .iter()
                .fold(Simulation::from_position(game), |table, _| table.bot(Bot::Investor));
            let (report, chances) = (investors.seed(SEED).run(200)?, Chances::new(game));
            gaps.extend(
                report
                    .players()
                    .zip(chances.shares())
                    .map(|((_, wins), chance)| (wins.share() - chance).abs()),
            );
        }
        println!("from games of {bots:?}: {:.1} points from playouts", 100.0 * mean(&gaps));
    }
    Ok(())
}

/// Predictions against results, in ten parts of equal size, from the first 60 rounds of each game.
/// Later ones would let a few long games stand for most of the positions.
pub fn calibration() -> Outcome {
    let mut predictions = Vec::new();
    for (players, games) in [(2, 1_200), (4, 500)] {
        for number in 0..games {
            let (games, winner) = positions(&vec![Bot::Expert; players], number)?;
            for chances in games.iter().take(60 * players).filter_map(Chances::by_network) {
                let seats = (0..players as u8).map(Seat).filter(|&seat| chances.of(seat) != 0.0);
                predictions
                    .extend(seats.map(|seat| (chances.of(seat), f64::from(winner == Some(seat)))));
            }
        }
    }
    predictions.sort_by(|a, b| a.0.total_cmp(&b.0));
    for tenth in predictions.chunks(predictions.len().div_ceil(10)) {
        let (said, won): (Vec<_>, Vec<_>) = tenth.iter().copied().unzip();
        println!("said {:.1}%, won {:.1}%", 100.0 * mean(&said), 100.0 * mean(&won));
    }
    Ok(())
}

pub fn reviews() -> Outcome {
    let (classic, course) = (Board::classic(), Board::course());
    let tables: [(_, &[Bot]); 4] = [
        (&classic, &[Bot::Expert; 2]),
        (&classic, &[Bot::Expert; 4]),
        (&classic, &[Bot::Computer; 4]),
        (&course, &[Bot::Expert; 2]),
    ];
    for (board, bots) in tables {
        let (mut losses, mut seconds) = (Vec::new(), Vec::new());
        for number in 0..10 {
            let seats: Vec<_> = bots.iter().copied().map(Controller::Bot).collect();
            let mut session = Session::new(
                Game::new(board, bots.len())?.bounded(),
                &seats,
                Seed::new(SEED).with_game(number),
            )?;
            while session.game().outcome().is_none() {
                session.advance();
            }
            let (began, review) = (Instant::now(), session.review());
            seconds.push(began.elapsed().as_secs_f64());
            losses.push(
                review
                    .players
                    .iter()
                    .flat_map(|player| &player.mistakes)
                    .filter(|it| it.loss >= 0.05)
                    .count() as f64,
            );
        }
        let (ruleset, slowest) =
            (board.rules().ruleset(), seconds.iter().copied().fold(0.0, f64::max));
        println!(
            "{ruleset}, {bots:?}: {:.1} losses of 5 points a game, in {:.1} s and at most {slowest:.1} s",
            mean(&losses),
            mean(&seconds)
        );
    }
    Ok(())
}
