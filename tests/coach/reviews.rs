//! Reviews: the graph, luck apart from play, and mistakes.

use monopoly_core::{
    Action, Board, Bot, Controller, Game, Review, Session, coach::Method, game::PositionBuilder,
};

use crate::support::{advance_by, asked, assert_has, classic::*, scene::*, stats::assert_close};

fn played(game: Game, bots: &[Bot], steps: u32) -> Session {
    let seats: Vec<_> = bots.iter().copied().map(Controller::Bot).collect();
    let mut session = Session::new(game, &seats, 3).unwrap();
    advance_by(&mut session, steps);
    session
}

/// Three people, who type these lines, each when it is theirs to decide.
fn typed(position: PositionBuilder, lines: &[&str]) -> Session {
    let mut session = Session::new(position.build().unwrap(), &[Controller::Human; 3], 0).unwrap();
    for line in lines {
        session.act_line(asked(&session).unwrap(), line).unwrap();
    }
    session
}

fn assert_adds_up(review: &Review, session: &Session) {
    let (first, last) = (&review.turns[0], review.turns.last().unwrap());
    assert!(first.turn == 0 && review.turns.is_sorted_by(|a, b| a.turn < b.turn));
    assert_eq!(last.chances[session.game().outcome().unwrap().winner.unwrap().index()], 1.0);
    assert_close(review.players.iter().map(|player| player.luck).sum(), 0.0, 1e-3);
    for (seat, player) in review.players.iter().enumerate() {
        assert_close(first.chances[seat] + player.luck + player.play, last.chances[seat], 1e-9);
    }
}

#[test]
fn the_graph_runs_from_the_start_to_the_winner_and_a_random_player_loses_by_play() {
    let session =
        played(Game::new(&Board::classic(), 2).unwrap(), &[Bot::Investor, Bot::Random], u32::MAX);
    let mut told = Vec::new();
    let review = monopoly_core::Review::with_progress(&session, |turns| {
        told.push(turns);
        Ok::<_, ()>(())
    })
    .unwrap();
    assert_eq!(monopoly_core::Review::with_progress(&session, Err), Err(told[0]));
    assert_adds_up(&review, &session);
    assert_eq!(
        (review.method, told),
        (Method::Network, (1..=session.game().turns_played()).collect())
    );
    let random = &review.players[1];
    assert!(random.play < -0.3 && (1..=3).contains(&random.mistakes.len()), "{random:?}");
    assert!(random.mistake_count > random.mistakes.len(), "{random:?}");
}

#[test]
fn a_course_game_between_investors_is_mostly_luck() {
    let session = played(two().build().unwrap().bounded(), &[Bot::Investor; 2], u32::MAX);
    let review = session.review();
    assert_adds_up(&review, &session);
    assert!(review.players.iter().all(|it| it.play.abs() < it.luck.abs()), "{:?}", review.players);
}

#[test]
fn in_the_course_game_a_sale_that_throws_away_the_lead_is_named() {
    // At the limit the higher net worth wins, and a sale brings only half of what was paid.
    let game = two()
        .cash(A, 50_000)
        .property(A, BEBEK, 0)
        .cash(B, 100_000)
        .build()
        .unwrap()
        .ending_within(1);
    let mut session = Session::new(game, &[Controller::Human; 2], 0).unwrap();
    session.act(A, Action::Sell(BEBEK)).unwrap();
    let [mistake] = &session.review().players[0].mistakes[..] else { panic!() };
    assert_eq!(
        (mistake.turn, mistake.played, mistake.better),
        (1, Action::Sell(BEBEK), Action::Roll)
    );
    assert!(mistake.loss > 0.3, "{mistake:?}");
}

#[test]
fn giving_away_a_group_is_the_mistake_of_whoever_agrees_to_it_and_no_luck() {
    let held = || table(3).owns(A, &[16, 18]).owns(B, &[19]);
    let session = typed(held(), &["trade 1 give $10 take 19", "accept"]);
    let review = session.review();
    let [mistake] = &review.players[1].mistakes[..] else { panic!("{review:?}") };
    assert_eq!((mistake.played, mistake.better), (Action::Accept, Action::Pass));
    assert_has(
        session.narrator().mistake(mistake),
        &["Turn 1: accepted 10 in cash for New York Avenue", "Better: refuse."],
    );
    assert_has(&mistake.reason, &["completes orange for"]);
    assert_eq!(review.players[1].mistake_count, 1);
    assert!(
        review.players[0].mistakes.is_empty()
            && review.players.iter().all(|player| player.luck == 0.0)
    );
}

#[test]
fn a_foolish_offer_is_a_mistake_only_if_it_is_accepted() {
    let mistakes = |answer| {
        typed(table(3).owns(B, &[16, 18]).owns(A, &[19]), &["trade 1 give 19", answer])
            .review()
            .players[0]
            .mistakes
            .len()
    };
    assert_eq!(["accept", "pass"].map(mistakes), [1, 0]);
}

#[test]
fn a_game_that_has_not_begun_has_one_point() {
    let review = typed(table(3), &[]).review();
    assert_eq!((review.turns.len(), review.players.len()), (1, 3));
}
