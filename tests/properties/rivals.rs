//! Several people, who post, withdraw, accept, time out, undo and resign at random moments.

use std::{cell::RefCell, collections::HashMap};

use monopoly_core::{
    Action, Board, Bot, Controller, Event, Game, Money, Preset, Seat, Seed, Session, Trade,
    Waiting,
    dice_core::{ChaCha8Rng, random_index},
    session::Move,
    strategies::{classic_board, position},
};
use proptest::{prelude::*, test_runner::TestRunner};

use crate::support::{
    all_events,
    generate::{config, lively_move, wild_action},
};

/// Any request of any person. Most are refused.
fn request(
    session: &mut Session,
    rng: &mut ChaCha8Rng,
) -> Option<(Seat, Option<Move>, Vec<Event>)> {
    let game = session.game().clone();
    let mut below = |count: usize| random_index(rng, count).unwrap_or(0);
    let (anyone, kind, sum) =
        (Seat(below(game.players().len()) as u8), below(200), below(300) as Money);
    let offer = session.offers().get(below(session.offers().len())).copied();
    let (seat, chosen) = match (kind, offer, session.waiting_for()) {
        (0, ..) => return Some((anyone, None, session.resign(anyone).ok()?)),
        (..30, ..) => return Some((anyone, None, session.undo(anyone).ok()?)),
        (..45, _, Waiting::Person(seat, _)) => {
            return Some((seat, None, session.time_up(seat).ok()?));
        }
        (..55, ..) => (anyone, Move::Withdraw(None)),
        (..70, Some(offer), _) => (offer.trade.partner(), Move::Accept(offer.number)),
        (..73, Some(offer), _) => (offer.trade.partner(), Move::Decline(offer.number)),
        (..80, ..) => (anyone, Move::BidUpTo { first: vec![], limit: sum }),
        (..83, ..) => (anyone, Move::AutoEnd(sum % 2 == 0)),
        (..120, ..) if let Action::Trade(trade) = wild_action(&game, anyone, rng) => {
            (anyone, Move::Post(trade))
        }
        (.., Waiting::Person(..)) => {
            let (seat, action) = lively_move(&game, rng);
            (seat, Move::Act(vec![action]))
        }
        _ => return Some((anyone, None, session.advance())),
    };
    let events = session.play(seat, &chosen).ok()?;
    Some((seat, Some(chosen), events))
}

fn sessions() -> impl Strategy<Value = Session> {
    let presets =
        [Preset::Official, Preset::Speed].map(|it| Board::classic().with_preset(it).unwrap());
    let custom = classic_board().prop_map(|board| board.edit().any_time(true).build().unwrap());
    let boards = prop_oneof![proptest::sample::select(presets.to_vec()), custom];
    (position(boards), any::<(u64, bool)>()).prop_map(|(game, (seed, is_paced))| {
        let seat = |at| if at == 2 { Controller::Bot(Bot::Computer) } else { Controller::Human };
        let seats: Vec<_> = (0..game.players().len()).map(seat).collect();
        let session = Session::new(game, &seats, seed).unwrap();
        if is_paced { session.with_paced_bots() } else { session }
    })
}

fn cash(game: &Game) -> Vec<Money> {
    game.players().iter().map(|player| player.cash()).collect()
}

/// What the bank has paid out, less what it has taken in.
fn from_bank(event: &Event) -> Money {
    match *event {
        Event::Received { amount, .. }
        | Event::HousesSold { proceeds: amount, .. }
        | Event::Mortgaged { proceeds: amount, .. } => amount,
        Event::Paid { to: None, amount, .. }
        | Event::Bought { price: amount, .. }
        | Event::Built { cost: amount, .. }
        | Event::Redeemed { cost: amount, .. } => -amount,
        _ => 0,
    }
}

fn is_chance(event: &Event) -> bool {
    matches!(event, Event::Thrown { .. } | Event::CardDrawn { .. } | Event::Dealt { .. })
}

#[test]
fn a_table_of_rivals_is_sound_and_fair_whatever_they_do_and_whenever() {
    let seen = RefCell::new(HashMap::<&str, u32>::new());
    let count = |what| *seen.borrow_mut().entry(what).or_default() += 1;
    let result = TestRunner::new(config(48)).run(&sessions(), |mut session| {
        let (mut rng, start) = (Seed::new(4).rng(0), cash(session.game()).iter().sum::<Money>());
        // Every die and card that anyone has been shown, and every offer that was posted or agreed to.
        let (mut shown, mut posted, mut agreed) =
            (Vec::new(), HashMap::new(), Vec::<(Seat, Trade)>::new());
        for step in 0..150 {
            let before = session.clone();
            let Some((seat, chosen, events)) = request(&mut session, &mut rng) else {
                prop_assert_eq!(&session, &before, "a refusal changed something");
                continue;
            };
            let open = before.game().open_offer();
            match &chosen {
                Some(Move::Accept(number)) => agreed.push(posted[number]),
                Some(Move::Act(actions)) if actions == &[Action::Accept] => agreed.extend(open),
                _ => {}
            }
            let mut proposed = open;
            for &event in &events {
                match event {
                    Event::Posted { player, number, trade, .. } => {
                        prop_assert!(posted.insert(number, (player, trade)).is_none())
                    }
                    Event::Proposed { player, trade, .. } => proposed = Some((player, trade)),
                    Event::Accepted { player, .. } if session.seats()[player.index()].is_person => {
                        let at = agreed.iter().position(|&it| Some(it) == proposed);
                        prop_assert!(at.is_some(), "{player} never agreed to {proposed:?}");
                        _ = agreed.remove(at.unwrap());
                        count(if matches!(chosen, Some(Move::Accept(_))) || player == seat {
                            "at once"
                        } else {
                            "later"
                        });
                    }
                    Event::Undone { .. } => count("undone"),
                    Event::Lapsed { .. } => count("lapsed"),
                    Event::Withdrawn { .. } => count("withdrawn"),
                    Event::TimedOut { stand_in: true, .. } => count("stand-in"),
                    Event::Resigned { .. } => count("resigned"),
                    _ => {}
                }
            }

            // No undo takes back a die or a card, so no one can act again before one that they know.
            shown.extend(events.iter().copied().filter(is_chance));
            let history = all_events(&session);
            prop_assert!(history.iter().filter(|it| is_chance(it)).eq(&shown));
            prop_assert_eq!(
                cash(session.game()).iter().sum::<Money>(),
                start + history.iter().map(from_bank).sum::<Money>()
            );

            let mut next = session.clone();
            match session.waiting_for() {
                Waiting::Person(seat, _) => prop_assert!(
                    !next.game().players()[seat.index()].is_out() && next.time_up(seat).is_ok()
                ),
                Waiting::Bot(_) | Waiting::Dice => drop(next.advance()),
                Waiting::Over(_) => break,
            }
            prop_assert_ne!(next.game(), session.game(), "it waits for no one");
            if step % 10 == 0 {
                prop_assert_eq!(&Session::from_json(session.to_json().unwrap()).unwrap(), &session);
            }
        }
        Ok(())
    });
    result.unwrap();
    assert_eq!(seen.borrow().len(), 7, "something never happened: {seen:?}");
}
