//! Hints by the network: their plans, their reasons, and that their figures agree.

use std::mem::discriminant;

use monopoly_core::{
    Action, Block, Board, Bot, Chances, Controller, Dice, Event, Game, Hint, Narrator, Preset,
    Session, Status,
    board::BoardBuilder,
    coach::{Choice, Plan},
};

use crate::support::{assert_has, classic::*, scene::*, stats::assert_close};

fn best(game: &Game) -> Choice {
    Hint::new(game).unwrap().choices()[0]
}

fn words(game: &Game, choice: &Choice) -> String {
    let narrator = Narrator::new(game.board(), ["Ada", "Bo", "Cy"]);
    format!("{}. {}", narrator.plan(choice), narrator.reason(game, choice))
}

#[test]
fn a_bid_is_one_choice_with_its_limit_and_the_limit_holds_as_the_bids_rise() {
    let auction =
        |bids: &str| table(2).owns(B, &[16, 18]).at(A, 16).play(&format!("1+2; pass{bids}")).game;
    let hint = Hint::new(&auction("")).unwrap();
    let [
        bid @ Choice { plan: Plan::BidUpTo { limit, .. }, .. },
        Choice { action: Action::Pass, .. },
    ] = *hint.choices()
    else {
        panic!("{hint:?}")
    };
    assert_has(
        words(&auction(""), &bid),
        &[&format!("bid up to {limit}, then let it go"), "completes your orange"],
    );

    let later = best(&auction("; bid 150; bid 160"));
    assert_eq!(later.plan, bid.plan);
    assert_close(later.wins.share(), bid.wins.share(), 0.03);
    assert_eq!(best(&auction(&format!("; bid 150; bid {}", limit + 100))).action, Action::Pass);
}

#[test]
fn a_mortgage_is_shown_as_the_first_step_of_its_plan_and_the_figure_stays_once_it_is_taken() {
    let family = Board::classic().with_preset(Preset::Family).unwrap();
    let position = Game::builder(&family, 2).cash(A, 120).owns(A, &[16, 18, 5, 15, 37]);
    let mut game = position.at(A, 16).play("1+2").game;
    let first = best(&game);
    assert!(
        matches!(first, Choice { action: Action::Mortgage(_), plan: Plan::Buy, .. }),
        "{first:?}"
    );
    assert_has(words(&game, &first), &["mortgage, and buy"]);
    game.act(first.action, &mut ()).unwrap();
    assert_close(best(&game).wins.share(), first.wins.share(), 0.02);
}

#[test]
fn passing_a_property_is_worth_what_the_auction_then_is() {
    let offered = |more: &str| {
        table(2).cash(A, 600).owns(A, &[16, 18]).at(A, 16).play(&format!("1+2{more}")).game
    };
    let hint = Hint::new(&offered("")).unwrap();
    let pass = hint.choices().iter().find(|choice| choice.action == Action::Pass).unwrap();
    let then = best(&offered("; pass; bid 66"));
    assert_eq!(pass.plan, then.plan);
    assert_close(pass.wins.share(), then.wins.share(), 0.02);
}

#[test]
fn refusing_an_offer_costs_nothing() {
    let held = || table(3).owns(A, &[16, 18]).owns(B, &[19]);
    let refusal = best(&held().play("trade 1 give $1 take 19").game);
    assert_eq!(refusal.action, Action::Pass);
    let before = Chances::by_network(&held().build().unwrap());
    assert_close(refusal.wins.share(), before.of(B), 0.03);
}

#[test]
fn a_trade_that_is_worth_making_is_suggested_at_a_price_that_the_investor_takes() {
    let game = table(3).owns(A, &[16, 18, 24]).owns(B, &[19, 21, 23]).build().unwrap();
    let choice = best(&game);
    assert!(matches!(choice.plan, Plan::Offer { .. }), "{choice:?}");
    let seats = [Controller::Human, Controller::Bot(Bot::Investor), Controller::Bot(Bot::Investor)];
    let events = Session::new(game, &seats, 0).unwrap().act(A, choice.action).unwrap();
    assert!(events.iter().any(|event| matches!(event, Event::Accepted { .. })), "{events:?}");
}

#[test]
fn a_refused_offer_is_not_suggested_again() {
    let mut game = table(3).owns(A, &[16, 18, 24]).owns(B, &[19, 21, 23]).build().unwrap();
    let offer @ Action::Trade(_) = best(&game).action else { panic!() };
    [offer, Action::Pass].into_iter().for_each(|action| game.act(action, &mut ()).unwrap());
    assert_eq!(best(&game).action, Action::Roll);
}

#[test]
fn no_trade_is_suggested_with_a_bot_that_never_trades() {
    let game = table(2).owns(A, &[16, 18]).owns(B, &[19]).build().unwrap();
    let session =
        Session::new(game, &[Controller::Human, Controller::Bot(Bot::Greedy)], 0).unwrap();
    assert!(session.hint().unwrap().choices().iter().all(|choice| choice.action == Action::Roll));
}

#[test]
fn a_board_of_63_groups_is_judged_although_not_all_of_them_fit_the_network() {
    let street = |id: u8| Block::street("S", &format!("g{id}"), 20, &[2, 10, 30, 90, 160, 250], 10);
    let board = BoardBuilder::classic([Block::start("Go")].into_iter().chain((0..63).map(street)));
    let start = Game::builder(&board.houses(256).build().unwrap(), 2);
    let game = (1..64).fold(start, |it, id| it.built(A, &[id], &[2])).build().unwrap();
    assert!(Chances::new(&game).of(A) > 0.9);
}

#[test]
fn all_the_ways_to_build_on_a_group_are_one_choice() {
    let game = table(2).owns(A, &ORANGE).at(B, 10).play("4+6").game;
    let hint = Hint::new(&game).unwrap();
    let [build, Choice { action: Action::EndTurn, .. }] = hint.choices() else {
        panic!("{hint:?}")
    };
    assert_has(words(&game, build), &["buildings to orange", "one throw could bring Bo there"]);
}

#[test]
fn each_kind_of_decision_gets_legal_choices_and_a_reason() {
    let board = Board::classic().with_preset(Preset::Official).unwrap();
    let (mut game, mut dice, mut kinds) =
        (Game::new(&board, 3).unwrap().bounded(), Dice::seeded(8), Vec::new());
    game.resolve_from(&mut dice, &mut ()).unwrap();
    while let Status::Decision(_, decision) = game.status() {
        if !kinds.contains(&discriminant(&decision)) {
            kinds.push(discriminant(&decision));
            let hint = Hint::new(&game).unwrap();
            assert!(
                hint.choices().iter().all(|choice| game.check(choice.action).is_ok()),
                "{hint:?}"
            );
            assert!(hint.choices().iter().all(|choice| words(&game, choice).ends_with('.')));
        }
        game.act(game.ask(Bot::Investor, &mut dice).unwrap(), &mut ()).unwrap();
        game.resolve_from(&mut dice, &mut ()).unwrap();
    }
    assert!(kinds.len() >= 7, "{kinds:?}");
}
