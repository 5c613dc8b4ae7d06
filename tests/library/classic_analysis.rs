//! Exact odds of classic boards, and what their simulations count.

use std::num::NonZeroUsize;

use monopoly_core::{
    Action, Analysis, Block, BlockId, Board, Bot, ChanceOutcome, Controller, Decision, Die, Effect,
    Event, FortuneCard, Game, Pile, Seed, Session, Simulation, Status,
    analysis::JailPlan,
    board::BoardBuilder,
    game::{Draw, Purpose, Reason},
    simulation::seating,
    strategies::classic_board,
};
use proptest::prelude::*;

use crate::support::{advance_by, classic::*, generate::config, scene::*, stats::assert_close};

#[test]
fn the_published_odds_come_out_to_their_last_digit() {
    let leave = Analysis::new(&Board::classic());
    let stay = Analysis::with_jail_plan(&Board::classic(), JailPlan::Stay);
    let figures = [
        (leave.blocks[0].landing, 3.0961),
        (leave.blocks[24].landing, 3.1858),
        (leave.in_jail.unwrap(), 3.9499),
        (stay.in_jail.unwrap(), 9.3855),
    ];
    figures.into_iter().for_each(|(found, percent)| assert_close(100.0 * found, percent, 1e-4));
    assert_eq!(leave.blocks[30].landing, 0.0);
    assert_close(
        Board::classic().landing_odds()[10],
        leave.blocks[10].landing + leave.in_jail.unwrap(),
        1e-15,
    );
}

#[test]
fn a_groups_figures_are_those_of_its_streets_and_the_third_house_on_orange_is_best() {
    let analysis = Analysis::new(&Board::classic());
    let (orange, landing) = (&analysis.groups[0], |id: usize| analysis.blocks[id].landing);
    assert_eq!(
        (&*orange.name, &orange.cost[..]),
        ("orange", &[560, 860, 1_160, 1_460, 1_760, 2_060][..])
    );
    assert_close(
        orange.rent_per_roll[0],
        28.0 * (landing(16) + landing(18)) + 32.0 * landing(19),
        1e-12,
    );
    assert_close(
        orange.payback_rolls[3].unwrap(),
        1_460.0 / (550.0 * (landing(16) + landing(18)) + 600.0 * landing(19)),
        1e-9,
    );
    let (house, rolls) = orange.best_house.unwrap();
    assert_close(rolls, 300.0 / (350.0 * (landing(16) + landing(18)) + 380.0 * landing(19)), 1e-9);
    assert_eq!(house, 3);
}

/// With one card in each pile, drawing with replacement is what the game does too.
fn odd_board(chance: Effect, chest: Effect, jail: bool) -> Board {
    let [cell, sender] = if jail {
        [Block::jail("J"), Block::go_to_jail("G")]
    } else {
        [Block::parking("J"), Block::parking("G")]
    };
    let blocks = [
        Block::start("S"),
        Block::fortune_from("A", Pile::Chance),
        Block::utility("U", 2, &[3]),
        cell,
        Block::fortune_from("B", Pile::Chest),
        Block::railroad("R", 2, &[20]),
        sender,
        Block::fortune_from("C", Pile::Chance),
        Block::parking("P"),
    ];
    let deck = [
        FortuneCard::in_pile(Pile::Chance, "X", chance),
        FortuneCard::in_pile(Pile::Chest, "Y", chest),
    ];
    BoardBuilder::classic(blocks).deck(deck).start_cash(1_000_000_000).build().unwrap()
}

/// For each block and then the jail, the share of seat 0's throws that end there; and the rent per
/// throw of each block.
fn play(board: &Board, plan: JailPlan) -> (Vec<f64>, Vec<f64>) {
    const THROWS: usize = 60_000;
    let (mut game, mut rng) =
        (Game::builder(board, 2).owns(B, &[2, 5]).build().unwrap(), Seed::new(8).rng(0));
    let (mut ends, mut rents, mut throws, mut is_open) = (vec![0.0; 10], vec![0.0; 9], 0, false);
    while throws < THROWS {
        let mut watch = |event| match event {
            Event::Thrown { player: A, purpose: Purpose::Move | Purpose::Jail, .. } => {
                is_open = true
            }
            Event::Paid { reason: Reason::Rent, block, amount, .. } => {
                rents[block.index()] += amount as f64 / THROWS as f64
            }
            _ => {}
        };
        match game.status() {
            Status::Chance(Draw::Card) => {
                game.resolve(game.chance_outcomes().next().unwrap().0, &mut watch)
            }
            Status::Chance(_) => game
                .resolve(ChanceOutcome::Dice(Die::roll(&mut rng), Die::roll(&mut rng)), &mut watch),
            Status::Decision(_, Decision::Jail) if plan == JailPlan::Leave => {
                game.act(Action::PayFine, &mut watch)
            }
            _ => game.act(game.default_action().unwrap(), &mut watch),
        }
        .unwrap();
        if matches!(game.status(), Status::Decision(..)) && std::mem::take(&mut is_open) {
            let me = game.players()[0];
            ends[if me.is_in_jail() { 9 } else { me.place().index() }] += 1.0 / THROWS as f64;
            throws += 1;
        }
    }
    (ends, rents)
}

#[test]
fn the_chain_agrees_with_the_engines_own_play_on_odd_boards() {
    let boards = [
        odd_board(Effect::Back(3), Effect::NearestUtility(10), true),
        odd_board(Effect::NearestRailroad(2), Effect::Advance(BlockId(1)), false),
        odd_board(Effect::Advance(BlockId(2)), Effect::GoToJail, true),
    ];
    for (board, plan) in
        boards.iter().flat_map(|board| [(board, JailPlan::Leave), (board, JailPlan::Stay)])
    {
        let (exact, (ends, rents)) = (Analysis::with_jail_plan(board, plan), play(board, plan));
        exact
            .blocks
            .iter()
            .map(|block| block.landing)
            .chain(exact.in_jail)
            .zip(ends)
            .for_each(|(exact, played)| assert_close(played, exact, 0.008));
        [2, 5]
            .into_iter()
            .for_each(|id| assert_close(rents[id] / exact.blocks[id].rent_per_roll[0], 1.0, 0.05));
    }
}

proptest! {
    #![proptest_config(config(32))]

    #[test]
    fn the_odds_of_any_classic_board_add_up_to_1(board in classic_board(), stays: bool) {
        let board = board.edit().speed_die(false).build().unwrap();
        let exact = Analysis::with_jail_plan(&board, if stays { JailPlan::Stay } else { JailPlan::Leave });
        assert_close(exact.blocks.iter().map(|block| block.landing).chain(exact.in_jail).sum(), 1.0, 1e-9);
        assert_close(board.landing_odds().iter().sum(), 1.0, 1e-9);
    }
}

#[test]
fn a_report_counts_what_the_games_themselves_show_and_merges_on_any_threads() {
    let (board, bots) = (Board::classic(), [Bot::Computer, Bot::Investor, Bot::Computer]);
    let run = || bots.iter().fold(Simulation::new(&board), |run, &bot| run.bot(bot)).seed(4);
    let (mut totals, mut groups) = ([0; 3], [(0, 0); 8]);
    for number in 0..30 {
        let mut session = Session::new(
            Game::new(&board, 3).unwrap().bounded(),
            &seating(&bots, number).map(|&bot| Controller::Bot(bot)).collect::<Vec<_>>(),
            Seed::new(4).with_game(number),
        )
        .unwrap();
        let mut first = [None; 8];
        while session.game().outcome().is_none() {
            let events = advance_by(&mut session, 1);
            let is_inherited = events.iter().any(|it| matches!(it, Event::Bankrupt { .. }));
            for event in events {
                let counted = [
                    matches!(event, Event::Accepted { .. }),
                    matches!(event, Event::AuctionStarted { .. }),
                    matches!(event, Event::Built { houses: 5, .. }),
                ];
                totals
                    .iter_mut()
                    .zip(counted)
                    .for_each(|(total, counted)| *total += u64::from(counted));
            }
            for (first, group) in first.iter_mut().zip(board.groups()) {
                *first = first.or(group
                    .streets()
                    .map(|street| session.game().owner(street))
                    .reduce(|a, b| a.filter(|_| a == b))
                    .flatten()
                    .map(|owner| (!is_inherited).then_some(owner)));
            }
        }
        let winner = session.game().outcome().unwrap().winner;
        groups
            .iter_mut()
            .zip(first.map(Option::flatten))
            .filter(|(_, first)| first.is_some())
            .for_each(|(group, first)| {
                *group = (group.0 + 1, group.1 + u64::from(first == winner))
            });
    }
    let report = run().run(30).unwrap();
    assert_eq!([report.trades(), report.auctions(), report.hotels()], totals);
    assert!(
        report
            .groups()
            .map(|it| (it.completed.count(), it.first_owner_wins.unwrap().count()))
            .eq(groups)
    );

    let mut merged = run().threads(NonZeroUsize::MIN).run(11).unwrap();
    merged
        .merge(&run().threads(NonZeroUsize::new(3).unwrap()).first_game(11).run(19).unwrap())
        .unwrap();
    assert_eq!(merged, report);
}
