//! How well the coach judges: its accuracy, its calibration, and how often it blames an expert.

use std::{error::Error, time::Instant};

use monopoly_core::{
    Block, Board, Bot, Chances, Controller, Driver, Game, Money, Player, Policy, Seat, Seed,
    Session, Simulation, board::BoardBuilder, bots::Expert, simulation::Rate,
};

use crate::{Outcome, SEED, classic_with};

/// The position before each turn of a game, and its winner.
fn positions(
    board: &Board,
    bots: &[impl Policy + Copy + Send],
    number: u64,
) -> Result<(Vec<Game>, Option<Seat>), Box<dyn Error>> {
    let mut game = Game::new(board, bots.len())?.bounded();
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

/// How far the chances are from 400 games that investors play on, in positions from all stages of games.
pub fn accuracy() -> Outcome {
    let (classic, course) = (Board::classic(), Board::course());
    let dear_houses =
        classic_with(|_, it| (it.price(), it.rents().into(), 2 * it.house_price())).build()?;
    let half = BoardBuilder::classic(classic.blocks().take(21).map(|it| it.1.clone())).build()?;
    let house_rules = classic.edit().jail_fine(60).parking_pot(true).start_cash(2_000).build()?;
    let (weak, strong) = ([Bot::Computer, Bot::Greedy, Bot::Random], [Bot::Investor; 6]);
    let tables: [(_, _, &[Bot]); _] = [
        ("classic", &classic, &strong[..2]),
        ("classic", &classic, &strong[..4]),
        ("classic", &classic, &strong),
        ("classic", &classic, &weak[..2]),
        ("classic", &classic, &weak),
        ("house rules", &house_rules, &strong[..3]),
        ("dear houses", &dear_houses, &strong[..3]),
        ("21 blocks", &half, &strong[..2]),
        ("course", &course, &weak[..2]),
    ];
    for (name, board, bots) in tables {
        let (mut gaps, mut seconds) = ([Vec::new(), Vec::new()], Vec::new());
        for number in 0..40 {
            let (games, _) = positions(board, bots, number)?;
            let game = &games[number as usize * games.len().min(60 * bots.len()) / 40];
            let investors =
                bots.iter().fold(Simulation::from_position(game), |it, _| it.bot(Bot::Investor));
            let report = investors.seed(SEED).run(400)?;
            let (began, chances) = (Instant::now(), Chances::new(game));
            seconds.push(began.elapsed().as_secs_f64());
            for (gaps, chances) in gaps.iter_mut().zip([chances, Chances::by_network(game)]) {
                let still_in = report.players().zip(game.players()).filter(|(_, it)| !it.is_out());
                let gap = |((_, wins), it): ((_, Rate), &Player)| {
                    100.0 * (wins.share() - chances.of(it.seat())).abs()
                };
                gaps.push(Vec::from_iter(still_in.map(gap)));
            }
        }
        let far = gaps[0].iter().filter(|each| each.iter().any(|&gap| gap > 20.0)).count();
        let [with, alone] = gaps.each_ref().map(|gaps| mean(&gaps.concat()));
        println!(
            "{name}, {bots:?}: {with:.1} points ({alone:.1} by the network alone), {far} of 40 over 20, in {:.2} s",
            mean(&seconds)
        );
    }
    Ok(())
}

/// Predictions against results, in ten parts of equal size, from the first 60 rounds of each game.
/// Later ones would let a few long games stand for most of the positions.
pub fn calibration() -> Outcome {
    let mut predictions = Vec::new();
    for (players, games) in [(2, 1_000), (4, 400)] {
        for number in 0..games {
            let (games, winner) =
                positions(&Board::classic(), &vec![Expert::with_budget(0); players], number)?;
            for chances in games.iter().take(60 * players).map(Chances::by_network) {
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

/// Go and 63 streets, which is the board that takes longest to judge.
fn largest_board() -> BoardBuilder {
    let street = |at: Money| {
        let price = 60 + 6 * at;
        let rents = [1, 4, 12, 36, 48, 60].map(|twelfths| price * twelfths / 12);
        Block::street(
            &format!("Street {at}"),
            &format!("group {}", at / 3),
            price,
            &rents,
            50 + at / 18 * 50,
        )
    };
    let go = Board::classic().blocks().map(|(_, block)| block.clone()).next();
    BoardBuilder::classic(go.into_iter().chain((0..63).map(street)))
}

pub fn reviews() -> Outcome {
    let (classic, course) = (Board::classic(), Board::course());
    let house_rule = classic.edit().jail_fine(60).build()?;
    let largest = largest_board().build()?;
    let tables: [(_, &[Bot]); _] = [
        (&classic, &[Bot::Expert; 2]),
        (&classic, &[Bot::Expert; 4]),
        (&house_rule, &[Bot::Computer; 4]),
        (&largest, &[Bot::Investor; 4]),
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
        let (blocks, slowest) = (board.blocks().len(), seconds.iter().copied().fold(0.0, f64::max));
        println!(
            "{blocks} blocks, {bots:?}: {:.1} losses of 5 points a game, in {:.2} s and at most {slowest:.2} s",
            mean(&losses),
            mean(&seconds)
        );
    }
    Ok(())
}
