//! The investor, the expert and hints in the classic game. The bounds are loose: docs/bots.md has
//! the figures.

#[path = "../../crates/monopoly-core/benches/strength/tricksters.rs"]
mod tricksters;

use monopoly_core::{
    Action, Board, Bot, Controller, Driver, Event, Game, Hint, Report, Session, Simulation,
    bots::Expert, game::PositionBuilder,
};

use crate::support::{advance_by, asked, classic::*, scene::*};
use tricksters::Trickster;

fn investor_against(board: &Board, rivals: &[Bot], games: u64) -> Report {
    rivals
        .iter()
        .fold(Simulation::new(board).bot(Bot::Investor), |run, &bot| run.bot(bot))
        .seed(77)
        .run(games)
        .unwrap()
}

fn first_share(report: &Report) -> f64 {
    report.players().next().unwrap().1.share()
}

fn answer(scene: Scene) -> Vec<String> {
    let mut session =
        Session::new(scene.game.clone(), &vec![Controller::Human; scene.game.players().len()], 0)
            .unwrap();
    brief(&session.act_with(asked(&session).unwrap(), Bot::Investor).unwrap())
}

#[test]
fn the_investor_beats_the_yardsticks() {
    for (rivals, least) in
        [(&[Bot::Computer][..], 0.9), (&[Bot::Computer; 3], 0.74), (&[Bot::Greedy], 0.76)]
    {
        assert!(
            first_share(&investor_against(&Board::classic(), rivals, 400)) > least,
            "{rivals:?}"
        );
    }
}

#[test]
fn no_trickster_fleeces_the_investor() {
    for trickster in Trickster::ALL {
        let report = Simulation::new(&Board::classic())
            .bot(Bot::Investor)
            .player("trickster", || trickster)
            .seed(77)
            .run(200);
        assert!(first_share(&report.unwrap()) > 0.55, "{trickster:?}");
    }
}

#[test]
fn investors_trade_with_each_other_so_that_their_games_end() {
    let report = investor_against(&Board::classic(), &[Bot::Investor; 3], 100);
    assert!(report.at_turn_limit().share() < 0.1 && report.trades() > 100);
}

#[test]
fn it_makes_one_offer_a_turn_at_most_and_rests_after_a_refusal() {
    for players in [2, 4] {
        let (mut game, mut events) =
            (Game::new(&Board::classic(), players).unwrap().ending_within(240), Vec::new());
        (1..players)
            .fold(Driver::seeded(3).seat(Bot::Investor), |it, _| it.seat(Bot::Greedy))
            .play(&mut game, &mut events)
            .unwrap();
        let own_turns = events.split(|event| matches!(event, Event::TurnStarted { player: A, .. }));
        let offers: Vec<_> = own_turns
            .map(|turn| turn.iter().filter(|event| matches!(event, Event::Proposed { .. })).count())
            .collect();
        assert!(
            offers.contains(&1) && offers.windows(4).all(|turns| turns.iter().sum::<usize>() <= 1),
            "{offers:?}"
        );
    }
}

#[test]
fn it_takes_a_fair_swap_or_a_good_price_and_gives_no_group_away() {
    let held = || table(4).owns(A, &[21, 23, 19]).owns(B, &[16, 18, 24, 12]);
    let accepts = |terms| answer(held().play(&format!("trade 1 {terms}")))[0] == "B accepted";
    assert!(accepts("give 19 take 24") && accepts("give $450 take 12"));
    assert!(
        !accepts("give $480 take 24")
            && !accepts("give $100 take 12")
            && !accepts("give 21 take 16,18")
    );
}

#[test]
fn it_mortgages_for_a_last_street_and_bids_no_more_than_a_rival_can_match() {
    assert_eq!(
        answer(table(2).cash(A, 150).owns(A, &[16, 18, 12]).at(A, 16).play("1+2")),
        ["A mortgaged 12 for 75"]
    );
    assert_eq!(answer(table(2).cash(A, 30).play("1+4; pass")), ["B bid 30"]);
}

#[test]
fn it_leaves_jail_while_there_is_much_to_buy_and_stays_among_hotels() {
    assert!(answer(table(2).in_jail(A, 0).play("")).contains(&"A freed by Fine".into()));
    assert!(
        !answer(table(2).in_jail(A, 0).cash(A, 150).built(B, &ORANGE, &[5; 3]).play(""))
            .contains(&"A paid bank 50 Fine".into())
    );
}

#[test]
fn a_saved_game_of_investors_goes_on_as_the_unbroken_one() {
    let mut unbroken = Session::new(
        Game::new(&Board::classic(), 3).unwrap(),
        &[Controller::Bot(Bot::Investor); 3],
        2,
    )
    .unwrap();
    advance_by(&mut unbroken, 250);
    let json = unbroken.to_json().unwrap();
    assert!(json.contains("offers_refused"));
    assert_eq!(Session::from_json(json).unwrap().advance(), unbroken.advance());
}

fn best(position: PositionBuilder, lines: &str, rival: Bot) -> Hint {
    let seats = [Controller::Bot(rival); 2];
    monopoly_core::Session::new(position.play(lines).game, &seats, 0).unwrap().hint().unwrap()
}

#[test]
fn a_hint_says_whether_to_accept_what_to_bid_and_what_to_offer() {
    let held = || table(2).owns(A, &[16, 18]).owns(B, &[19]);
    assert_eq!(
        best(held(), "trade 1 give $1 take 19", Bot::Investor).choices()[0].action,
        Action::Pass
    );
    assert!(
        best(held(), "4+6", Bot::Computer)
            .choices()
            .iter()
            .any(|choice| choice.action.to_string() == "trade 1 give $400 take 19")
    );
    assert!(matches!(
        best(table(2).owns(B, &[16, 18]).at(A, 16), "1+2; pass", Bot::Greedy).choices()[0].action,
        Action::Bid(_)
    ));
}

#[test]
fn the_expert_keeps_the_investors_manners() {
    let (mut game, mut events) =
        (Game::new(&Board::classic(), 2).unwrap().ending_within(80), Vec::new());
    Driver::seeded(3)
        .seat(Expert::with_budget(500))
        .seat(Bot::Greedy)
        .play(&mut game, &mut events)
        .unwrap();
    assert!(
        (1..=10).contains(
            &events.iter().filter(|event| matches!(event, Event::Proposed { .. })).count()
        )
    );
}
