//! Saving, resuming, replaying and undoing, from every kind of decision.

use std::{cell::RefCell, collections::HashSet, mem::discriminant, num::NonZeroU32};

use monopoly_core::{
    Bot, Controller, Event, Game, Seat, Seed, Session, Status, Undo,
    dice_core::ChaCha8Rng,
    game::{Draw, Purpose},
    strategies::board,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};

use crate::support::{
    all_events, asked,
    generate::{config, lively_action, lively_move},
};

fn session() -> impl Strategy<Value = Session> {
    let bots = [Bot::Computer, Bot::Random, Bot::Greedy].map(Controller::Bot);
    let seats = vec(select([&bots[..], &[Controller::Human; 3]].concat()), 2..=4);
    // A small budget also stops it between a bot's steps.
    (board(), seats, any::<(u64, u64)>(), select(&[1, 1, 7, 300][..])).prop_map(
        |(board, seats, seed, budget)| {
            let (game, seed) =
                (Game::new(&board, seats.len()).unwrap(), Seed::new(seed.0).with_game(seed.1));
            Session::new(game, &seats, seed)
                .unwrap()
                .with_step_budget(NonZeroU32::new(budget).unwrap())
        },
    )
}

/// One request: an action of a human who likes to buy, or else the bots' play.
fn request(session: &mut Session, rng: &mut ChaCha8Rng) -> Vec<Event> {
    let Some(seat) = asked(session) else { return session.advance() };
    let (player, action) = lively_move(session.game(), rng);
    if session.seats()[player.index()].controller == Controller::Human {
        return session.act(player, action).unwrap();
    }
    assert!(session.act(player, action).is_err(), "someone acted for a bot");
    session.act(seat, lively_action(session.game(), rng)).unwrap()
}

#[test]
fn a_game_resumed_before_every_request_goes_on_exactly_as_the_unbroken_one() {
    let (decisions, draws) = (RefCell::new(HashSet::new()), RefCell::new(HashSet::new()));
    let result = TestRunner::new(config(96)).run(&session(), |mut unbroken| {
        let (mut resumed, mut told) = (unbroken.clone(), Vec::new());
        let (mut rng, mut same_rng) = (Seed::new(1).rng(0), Seed::new(1).rng(0));
        for _ in 0..60 {
            resumed = Session::from_json(resumed.to_json().unwrap()).unwrap();
            prop_assert_eq!(&resumed, &unbroken);
            match resumed.game().status() {
                Status::Decision(_, decision) => {
                    decisions.borrow_mut().insert(discriminant(&decision))
                }
                Status::Chance(draw) => draws.borrow_mut().insert(draw),
                Status::Over(_) => break,
            };
            let events = request(&mut unbroken, &mut rng);
            prop_assert_eq!(request(&mut resumed, &mut same_rng), &events[..]);
            told.extend(events);
        }
        let mut replayed = Vec::new();
        replayed.extend(all_events(&resumed));
        prop_assert_eq!(replayed, told);
        Ok(())
    });
    result.unwrap();
    assert_eq!(decisions.borrow().len(), 15, "a kind of decision was never tried");
    // Throws in jail and for a utility's rent are too rare to be counted on here.
    let dice = [Purpose::Move, Purpose::Order].map(Draw::Dice);
    let die = [Purpose::Move, Purpose::TimeTravel].map(Draw::Die);
    for draw in [Draw::Card, Draw::Deed].iter().chain(&dice).chain(&die) {
        assert!(draws.borrow().contains(draw), "no game was saved at {draw:?}");
    }
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn undo_goes_back_through_every_human_decision_with_the_dice_as_they_were(mut session in session()) {
        let (mut rng, mut before) = (Seed::new(2).rng(0), Vec::new());
        for _ in 0..30 {
            before.extend(asked(&session).map(|_| session.clone()));
            request(&mut session, &mut rng);
        }
        session = Session::from_json(session.to_json().unwrap()).unwrap().with_rule(Undo::Any);
        let person = Seat(session.seats().iter().position(|it| it.is_person).unwrap_or(0) as u8);
        while let Some(expected) = before.pop() {
            session.undo(person).unwrap();
            prop_assert_eq!(session.clone().into_parts(), expected.into_parts());
            prop_assert_eq!(&Session::from_json(session.to_json().unwrap()).unwrap(), &session);
        }
        prop_assert!(session.undo(person).is_err());
    }

    #[test]
    fn a_session_may_begin_at_any_moment_of_a_game(mut session in session(), requests in 0..40) {
        let mut rng = Seed::new(3).rng(0);
        (0..requests).for_each(|_| drop(request(&mut session, &mut rng)));
        let mut fresh = Session::new(session.game().clone(), &Vec::from_iter(session.seats().iter().map(|it| it.controller)), 5).unwrap();
        request(&mut fresh, &mut rng);
        prop_assert_eq!(Session::from_json(fresh.to_json().unwrap()).unwrap(), fresh);
    }
}
