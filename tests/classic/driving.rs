//! Whom a driver asks, and where it stops.

use monopoly_core::{
    Action, Board, Bot, Decision, Driver, Game, Policy, Script, Seat, Seed, Simulation, from_fn,
};

use crate::support::{classic::*, scene::*};

/// The computer, for one seat only.
fn only_for(seat: Seat) -> impl Policy {
    from_fn(move |cx| {
        assert_eq!(cx.me().seat(), seat);
        Bot::Computer.decide(cx)
    })
}

#[test]
fn each_policy_is_asked_only_for_its_own_seat_and_a_simulation_plays_the_same_game() {
    let mut game = Game::new(&Board::classic(), 3).unwrap().bounded();
    let simulation = (0..3).fold(Simulation::from_position(&game), |it, _| it.bot(Bot::Computer));
    let report = simulation.seed(4).run(1).unwrap();
    let mut driver =
        [A, B, C].map(only_for).into_iter().fold(Driver::seeded(Seed::new(4)), Driver::seat);
    driver.play(&mut game, &mut ()).unwrap();
    assert!(report.auctions() + report.trades() > 0);
    assert_eq!(report.lengths().total(), game.turns_played());
}

#[test]
fn a_turn_is_played_no_further_although_its_last_bidder_moves_next() {
    // A goes bankrupt on the tax. B bids, C bids more, and B is the last to answer.
    let mut game = table(3).cash(A, 0).owns(A, &[1]).build().unwrap();
    let bidder = || {
        from_fn(|cx| match cx.decision() {
            Decision::Auction { high_bid: low @ ..2, .. } => Action::Bid(low + 1),
            _ => cx.default_action(),
        })
    };
    let mut driver =
        Driver::new(Script::new().dice([1, 3])).seat(bidder()).seat(bidder()).seat(bidder());
    driver.play_turn(&mut game, &mut ()).unwrap();
    let scene = Scene { game, events: Vec::new() };
    assert_eq!((scene.owner(1), scene.due()), (Some(C), "B roll".into()));
}
