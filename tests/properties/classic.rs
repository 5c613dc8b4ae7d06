//! One checker of the classic game, run at every step of random play.

use std::{cell::RefCell, collections::HashSet, mem::discriminant};

use monopoly_core::{
    Action, BlockId, Bot, ChanceOutcome, Decision, Driver, Event, Game, Seat, Seed, Status,
    bots::Expert, dice_core::random_index, game::Draw, strategies::classic_board,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};

use super::classic_ledger::Ledger;
use crate::support::generate::{config, lively_move, wild_action};

fn check(game: &Game, events: &mut Vec<Event>, ledger: &mut Ledger) {
    events.drain(..).for_each(|event| ledger.record(event));
    ledger.assert_matches(game);
    check_buildings(game);
    check_listing(game);
    if game.status() == Status::Chance(Draw::Card) {
        let Some((ChanceOutcome::Card(first), _)) = game.chance_outcomes().next() else {
            panic!("no card can come")
        };
        let expected = ledger
            .next_cards(game.board().deck()[first.index()].pile().unwrap())
            .into_iter()
            .map(|card| (ChanceOutcome::Card(card), 1));
        assert!(game.chance_outcomes().eq(expected));
    }
}

fn check_buildings(game: &Game) {
    let (board, rules) = (game.board(), game.board().rules());
    let levels = || board.properties().map(|block| u32::from(game.houses(block)));
    assert_eq!(
        levels().filter(|&level| level < 5).sum::<u32>() + game.houses_left(),
        rules.houses()
    );
    assert_eq!(
        levels().filter(|&level| level == 5).count() as u32 + game.hotels_left(),
        rules.hotels()
    );
    for block in board.properties().filter(|&block| game.houses(block) != 0) {
        let group = board.groups().iter().find(|group| group.streets().any(|id| id == block));
        for other in group.unwrap().streets() {
            assert!(game.owner(other) == game.owner(block) && !game.is_mortgaged(other));
            let paid_for = u32::from(game.houses(block)).min(rules.hotel_after() + 1);
            assert!(u32::from(game.houses(other)) + 1 >= paid_for, "building is uneven");
            assert!(game.houses(block) == 5 || paid_for <= rules.hotel_after(), "a house too many");
        }
    }
}

fn check_listing(game: &Game) {
    let legal: Vec<_> = game.legal_actions().collect();
    assert_eq!(
        game.default_action().is_some_and(|action| legal.contains(&action)),
        !legal.is_empty()
    );
    assert_eq!(matches!(game.status(), Status::Decision(..)), !legal.is_empty());
    if let Status::Decision(decider, _) = game.status() {
        assert!(game.legal_actions_for(decider).eq(legal));
        let other = Seat(
            (usize::from(decider.0) + 1 + game.turns_played() as usize % game.players().len())
                as u8
                % 9,
        );
        [decider, other].into_iter().for_each(|seat| check_listing_for(game, seat));
    }
}

fn check_listing_for(game: &Game, seat: Seat) {
    use Action::*;
    let legal: Vec<_> = game.legal_actions_for(seat).collect();
    let blocks = (0..=game.board().blocks().len() as u8).map(BlockId);
    let by_block =
        blocks.flat_map(|id| [BuildOn(id), SellHouse(id), Mortgage(id), Redeem(id), Sell(id)]);
    let bids = legal.iter().copied().filter(|action| matches!(action, Bid(_)));
    for action in by_block
        .chain([Roll, PayFine, UseCard, Buy, Pass, Accept, EndTurn, Build, Draw, GoBankrupt])
        .chain(bids)
    {
        assert_eq!(
            usize::from(is_taken(game, seat, action)),
            legal.iter().filter(|&&it| it == action).count(),
            "{action}"
        );
    }
}

/// Acting agrees with the check, and a refusal changes and tells nothing.
fn is_taken(game: &Game, seat: Seat, action: Action) -> bool {
    let (mut copy, mut events) = (game.clone(), Vec::new());
    let result = copy.act_for(seat, action, &mut events);
    assert_eq!(result, game.check_for(seat, action));
    assert!(result.is_ok() || (copy == *game && events.is_empty()));
    result.is_ok()
}

#[test]
fn every_invariant_holds_and_the_position_reloads_at_every_step_of_wild_play() {
    let (told, asked) = (RefCell::new(HashSet::new()), RefCell::new(HashSet::new()));
    let result = TestRunner::new(config(128)).run(
        &(classic_board(), 2..=8_usize, any::<u64>()),
        |(board, players, seed)| {
            let (mut game, mut ledger) =
                (Game::new(&board, players).unwrap(), Ledger::new(&board, players));
            let (mut rng, mut events) = (Seed::new(seed).rng(0), Vec::new());
            for _ in 0..300 {
                told.borrow_mut().extend(events.iter().map(discriminant));
                check(&game, &mut events, &mut ledger);
                let anyone = Seat(random_index(&mut rng, players + 1).unwrap() as u8);
                is_taken(&game, anyone, wild_action(&game, anyone, &mut rng));
                // Loading works out the board's odds, which is too slow to do always on a long one.
                if board.blocks().len() < 12 || random_index(&mut rng, 60) == Some(0) {
                    prop_assert_eq!(
                        &serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap())
                            .unwrap(),
                        &game
                    );
                }
                match game.status() {
                    Status::Decision(_, decision) => {
                        asked.borrow_mut().insert(discriminant::<Decision>(&decision));
                        let (seat, action) = lively_move(&game, &mut rng);
                        game.act_for(seat, action, &mut events).unwrap();
                    }
                    Status::Chance(_) => {
                        let outcomes: Vec<_> = game.chance_outcomes().collect();
                        game.resolve(
                            outcomes[random_index(&mut rng, outcomes.len()).unwrap()].0,
                            &mut events,
                        )
                        .unwrap();
                    }
                    Status::Over(_) => break,
                }
            }
            Ok(())
        },
    );
    result.unwrap();
    assert_eq!(
        (told.borrow().len(), asked.borrow().len()),
        (24, 12),
        "a kind of event or decision never came"
    );
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_expert_acts_legally_on_any_classic_board(board in classic_board(), players in 2..=4_usize, seed: u64) {
        let (mut game, mut events) = (Game::new(&board, players).unwrap().ending_within(20), Vec::new());
        let mut driver = (0..players).fold(Driver::seeded(seed), |driver, _| driver.seat(Expert::with_budget(200)));
        driver.play(&mut game, &mut events).unwrap();
        check(&game, &mut events, &mut Ledger::new(&board, players));
    }
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn every_bot_acts_legally_on_any_classic_board(
        board in classic_board(),
        bots in vec(select(&[Bot::Computer, Bot::Random, Bot::Greedy, Bot::Investor][..]), 2..=8),
        seed: u64,
    ) {
        let (mut game, mut ledger) = (Game::new(&board, bots.len()).unwrap(), Ledger::new(&board, bots.len()));
        let (mut driver, mut events) = (bots.iter().fold(Driver::seeded(seed), |it, &bot| it.seat(bot)), Vec::new());
        for _ in 0..80 {
            let over = driver.play_turn(&mut game, &mut events).unwrap().is_some();
            check(&game, &mut events, &mut ledger);
            if over {
                break;
            }
        }
    }
}
