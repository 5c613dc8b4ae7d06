//! The expert in the classic game. The bounds are loose: docs/bots.md has the figures.

use monopoly_core::{
    Action, Board, Bot, Dice, Driver, Event, Game, Preset, Simulation, bots::Expert,
    game::PositionBuilder,
};

use crate::support::{classic::*, scene::*};

fn answer(position: PositionBuilder, lines: &str) -> Action {
    position.play(lines).game.ask(Expert, &mut Dice::seeded(0)).unwrap()
}

#[test]
fn by_the_network_alone_it_wins_far_more_than_its_share_among_investors() {
    let board = Board::classic();
    let table = Simulation::new(&board).seed(5).player("expert", || Expert::with_budget(0));
    let report = (0..3).fold(table, |table, _| table.bot(Bot::Investor)).run(40).unwrap();
    assert!(report.players().next().unwrap().1.share() > 0.5);
}

#[test]
fn by_the_network_alone_it_beats_the_investor_under_house_rules_that_it_never_met() {
    let board = Board::classic().edit().jail_fine(60).salary(150).speed_die(true).build().unwrap();
    let table = Simulation::new(&board).seed(5).player("expert", || Expert::with_budget(0));
    let report = table.bot(Bot::Investor).run(80).unwrap();
    assert!(report.players().next().unwrap().1.share() > 0.6);
}

#[test]
fn it_never_pays_to_be_rid_of_a_mortgaged_deed() {
    for cash in [100, 283, 1_500, 19_000] {
        let position = || table(2).cash(B, cash).built(B, &ORANGE, &[3, 3, 4]).pawned(B, &[39]);
        for offer in ["trade 1 take 39", "trade 1 take 39,$1", "trade 1 take 39,$90"] {
            assert_eq!(answer(position(), offer), Action::Pass, "{offer} at {cash}");
        }
    }
}

#[test]
fn it_takes_any_gift_however_the_game_stands() {
    for cash in [1_500, 19_000] {
        let giver = || table(3).owns(A, &[1, 39]).cash(B, cash).built(B, &ORANGE, &[4, 4, 4]);
        for gift in ["trade 1 give 1", "trade 1 give 39,$100"] {
            assert_eq!(answer(giver(), gift), Action::Accept, "{gift} at {cash}");
        }
    }
}

#[test]
fn it_pays_no_absurd_price_and_takes_one_that_is_offered() {
    for cash in [1_500, 6_000, 19_000] {
        let position = || table(3).cash(A, cash).cash(B, cash).owns(A, &[1]).owns(B, &[12]);
        assert_eq!(
            answer(position(), &format!("trade 1 give 1 take ${}", cash - 100)),
            Action::Pass,
            "{cash}"
        );
        assert_eq!(
            answer(position(), &format!("trade 1 give ${} take 12", cash - 100)),
            Action::Accept,
            "{cash}"
        );
        assert_eq!(answer(position(), "trade 1 give $1 take 12"), Action::Pass, "{cash}");
    }
}

#[test]
fn even_when_rich_it_drops_out_of_an_absurd_auction() {
    for cash in [3_000, 19_000] {
        let auction = table(2).cash(A, cash).cash(B, cash);
        assert_eq!(
            answer(auction, &format!("1+2; pass; bid {}", cash / 2)),
            Action::Pass,
            "{cash}"
        );
    }
}

#[test]
fn it_never_redeems_what_it_has_just_mortgaged_and_offers_once_a_turn() {
    for (seed, &preset) in (0..).zip(Preset::ALL) {
        let mut game =
            Game::new(&Board::classic().with_preset(preset).unwrap(), 3).unwrap().bounded();
        let mut driver =
            (0..3).fold(Driver::seeded(seed), |driver, _| driver.seat(Expert::with_budget(0)));
        while game.outcome().is_none() && game.turns_played() < 120 {
            let mut events = Vec::new();
            driver.play_turn(&mut game, &mut events).unwrap();
            let is_circle = |pair: &[Event]| matches!(pair, [Event::Mortgaged { block, .. }, Event::Redeemed { block: again, .. }] if block == again);
            assert!(!events.windows(2).any(is_circle), "{events:?}");
            let offers = events
                .iter()
                .filter(|event| matches!(event, Event::Proposed { counter: false, .. }));
            let is_in_debt = events.iter().any(|event| {
                matches!(
                    event,
                    Event::Bankrupt { .. } | Event::HousesSold { .. } | Event::Mortgaged { .. }
                )
            });
            assert!(offers.count() <= 1 || is_in_debt, "{events:?}");
        }
    }
}
