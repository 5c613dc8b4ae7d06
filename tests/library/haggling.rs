//! The classic investor's prices, as a rival would find them by trying offers.

use monopoly_core::{
    Action, BlockId, Board, Bot, Controller, Driver, Event, Game, Money, Seat, Session, Trade,
    board::Group,
};

use crate::support::{
    classic::*,
    scene::{A, B},
};

fn played(bots: &[Bot], seed: u64, turns: u64) -> Game {
    let mut driver = bots.iter().copied().fold(Driver::seeded(seed), Driver::seat);
    let mut game = Game::new(&Board::classic(), bots.len()).unwrap();
    (0..turns).for_each(|_| _ = driver.play_turn(&mut game, &mut ()).unwrap());
    game
}

/// The game after this offer, if the investor accepts it.
fn accepted(game: &Game, trade: Trade) -> Option<Game> {
    let seats = vec![Controller::Human; game.players().len()];
    let mut session = Session::new(game.clone(), &seats, 0).unwrap();
    session.act(game.turn_of(), trade.into()).ok()?;
    let events = session.act_with(trade.partner(), Bot::Investor).unwrap();
    matches!(events[0], Event::Accepted { .. }).then(|| session.into_parts().0)
}

/// The least that the mover can pay for a trade, which may be negative, and the game after it.
fn best_terms(game: &Game, trade: Trade) -> Option<(Money, Game)> {
    let cash = |seat: Seat| game.players()[seat.index()].cash();
    let prices: Vec<_> = (-cash(trade.partner())..=cash(game.turn_of())).collect();
    let least = prices.partition_point(|&price| accepted(game, trade.pay(price)).is_none());
    let &price = prices.get(least)?;
    Some((price, accepted(game, trade.pay(price))?))
}

#[test]
fn no_rival_earns_by_making_a_trade_and_undoing_it() {
    let mut round_trips = 0;
    for (seed, players) in (0..24).zip([2, 3, 4].into_iter().cycle()) {
        // `greedy` refuses all offers, which changes what the investors hope for.
        let bots = [Bot::Investor, Bot::Greedy, Bot::Investor, Bot::Investor];
        let game = played(&bots[..players], seed, 20 + seed);
        let clear = |seat: Seat| -> Vec<BlockId> {
            game.players()[seat.index()].properties().filter(|&id| !game.is_mortgaged(id)).collect()
        };
        let partner = if game.turn_of() == A { B } else { A };
        let (mine, theirs, with) = (clear(game.turn_of()), clear(partner), Trade::with(partner));
        let sales = mine.iter().map(|&id| (with.give(id), with.take(id)));
        let purchases = theirs.iter().map(|&id| (with.take(id), with.give(id)));
        let swaps = mine.iter().flat_map(|&a| {
            theirs.iter().map(move |&b| (with.give(a).take(b), with.give(b).take(a)))
        });
        for (there, back) in sales.chain(purchases).chain(swaps) {
            let Some((first, after)) = best_terms(&game, there) else { continue };
            let Some((second, _)) = best_terms(&after, back) else { continue };
            assert!(first + second >= 0, "seed {seed}: {there:?} for {first}, back for {second}");
            round_trips += 1;
        }
    }
    assert!(round_trips > 200, "only {round_trips} were tried");
}

/// Of the offers of so many times its price for a street that helps neither side to a group, the
/// share that is accepted.
fn share_sold(players: usize, times: Money) -> f64 {
    let answers = (0..40).flat_map(|seed| {
        let game = played(&vec![Bot::Greedy; players], seed, 16);
        let is_lone = |group: &&Group| {
            let mut owners = group.streets().filter_map(|street| game.owner(street));
            group.streets().len() == 3
                && owners.clone().count() == 1
                && owners.next() != Some(game.turn_of())
        };
        let streets = game.board().groups().iter().filter(is_lone).flat_map(Group::streets);
        let offers = streets.filter_map(|street| {
            let price = times * game.board().deed(street)?.price();
            Some(Trade::with(game.owner(street)?).take(street).pay(price))
        });
        let legal = offers.filter(|&trade| game.check(trade.into()).is_ok());
        legal.map(|trade| accepted(&game, trade).is_some()).collect::<Vec<_>>()
    });
    let (sold, kept): (Vec<_>, Vec<_>) = answers.partition(|&is_sold| is_sold);
    sold.len() as f64 / (sold.len() + kept.len()) as f64
}

#[test]
fn a_lone_street_goes_for_a_good_price_but_seldom_at_face_value_at_a_large_table() {
    assert!(share_sold(2, 2) > 0.8 && share_sold(4, 2) > 0.6);
    assert!(share_sold(4, 1) < 0.1 && share_sold(6, 1) < 0.1);
}

/// What the investor in seat 1 asks in answer to an offer of this much. Accepting is asking just that.
fn price_asked(game: &monopoly_core::Game, trade: Trade) -> Option<i64> {
    let mut game = game.clone();
    game.act_for(A, trade.into(), &mut ()).ok()?;
    match game.ask(Bot::Investor, &mut monopoly_core::Dice::seeded(1)).unwrap() {
        Action::Trade(counter) => Some(-counter.cash()),
        _ => None,
    }
}

#[test]
fn the_investors_price_does_not_depend_on_what_it_was_offered() {
    let game = under("counter_offers=4", 3)
        .owns(A, &[16, 18, 6])
        .owns(B, &[5, 19, 21, 8])
        .build()
        .unwrap();
    let mut countered = 0;
    for block in [5, 8, 19, 21] {
        let offer = |cash| Trade::with(B).take(monopoly_core::BlockId(block)).pay(cash);
        let prices: Vec<_> =
            (0..1_500).step_by(7).filter_map(|cash| price_asked(&game, offer(cash))).collect();
        assert!(prices.iter().all(|&price| price == prices[0]), "{block}: {prices:?}");
        countered += prices.len();
    }
    assert!(countered > 50);
}

#[test]
fn the_investor_never_goes_back_on_its_own_opening_offer() {
    let mut game = under("counter_offers=4", 2).owns(A, &[16, 18]).owns(B, &[19]).play("4+6").game;
    let ask = |game: &monopoly_core::Game| {
        game.ask(Bot::Investor, &mut monopoly_core::Dice::seeded(1)).unwrap()
    };
    let Action::Trade(opening) = ask(&game) else { panic!("it wants the last orange street") };
    game.act(opening.into(), &mut ()).unwrap();
    for more in [0, 50, 500, 1_000] {
        let mut game = game.clone();
        game.act(opening.pay(opening.cash() + more).reversed(A).into(), &mut ()).unwrap();
        let answer = ask(&game);
        assert!(
            answer == Action::Accept
                || matches!(answer, Action::Trade(it) if it.cash() >= opening.cash()),
            "{answer}"
        );
    }
}

#[test]
fn the_investor_names_its_price_once_in_an_exchange() {
    let mut game = under("counter_offers=4", 3).owns(A, &[16, 18]).owns(B, &[19]).build().unwrap();
    let ask = |game: &Game| game.ask(Bot::Investor, &mut monopoly_core::Dice::seeded(1)).unwrap();
    let too_little = Trade::with(B).take(BlockId(19)).pay(10);
    game.act(too_little.into(), &mut ()).unwrap();
    let counter = ask(&game);
    assert!(matches!(counter, Action::Trade(_)), "{counter}");
    game.act(counter, &mut ()).unwrap();
    game.act(too_little.pay(20).into(), &mut ()).unwrap();
    assert_eq!(ask(&game), Action::Pass);
}
