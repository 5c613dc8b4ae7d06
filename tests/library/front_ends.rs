//! What a front end is given to show: menus, trades, running cash, standings and missed events.

use monopoly_core::{
    Action, BlockId, Board, Bot, Controller, Game, News, Seat, Session, Trade, game::Refusal,
};

use crate::support::{advance_by, classic::*, scene::*};

/// Sessions of bots under both rule sets, which are advanced one step at a time.
fn sessions() -> impl Iterator<Item = Session> {
    let seats = [Bot::Computer, Bot::Random, Bot::Investor].map(Controller::Bot);
    let boards = [Board::course(), Board::classic().edit().parking_pot(true).build().unwrap()];
    boards.into_iter().map(move |board| {
        Session::new(Game::new(&board, 3).unwrap().ending_within(150), &seats, 8).unwrap()
    })
}

#[test]
fn a_menu_allows_just_the_legal_actions_and_only_to_the_one_who_decides() {
    for mut session in sessions() {
        while session.game().outcome().is_none() {
            let game = session.game();
            for seat in [A, B, C, Seat(9)] {
                let allowed = game.menu(seat).into_iter().filter(|item| item.refusal.is_none());
                let decides = game.view().question.is_some_and(|it| it.player == seat);
                assert!(
                    allowed.map(|item| item.action).eq(game.legal_actions().filter(|_| decides))
                );
            }
            advance_by(&mut session, 7);
        }
    }
}

#[test]
fn a_menu_gives_each_cost_and_each_reason() {
    let game = table(2).cash(A, 49).built(A, &BROWN, &[1, 0]).pawned(B, &[5]).build().unwrap();
    let item = |seat, action| game.menu(seat).into_iter().find(|it| it.action == action).unwrap();
    assert_eq!(item(A, Action::SellHouse(BlockId(1))).cost, -25);
    let (build, redeem) = (Action::BuildOn(BlockId(3)), Action::Redeem(BlockId(5)));
    assert!(matches!(item(A, build).refusal, Some(Refusal::NotEnoughCash { price: 50, .. })));
    assert!(matches!(item(B, redeem).refusal, Some(Refusal::NotYourDecision { player: B, .. })));
    assert!(game.menu(A).iter().all(|item| item.action != Action::Build));
}

#[test]
fn the_legal_bids_run_from_above_the_high_bid_to_the_cash() {
    let bids = |cash| table(2).cash(A, cash).play("1+2; pass; bid 9").game.legal_bids();
    assert_eq!(
        [bids(10), bids(9), table(2).play("").game.legal_bids()],
        [Some(10..=10), None, None]
    );
}

#[test]
fn streets_of_a_group_with_buildings_cannot_go_into_a_trade() {
    let game = table(2).built(B, &BROWN, &[1, 0]).pawned(B, &[5]).cash(B, 7).build().unwrap();
    let tradable = game.tradable(B);
    assert_eq!((tradable.properties, tradable.jail_cards, tradable.cash), (vec![BlockId(5)], 0, 7));
    assert_eq!(two().build().unwrap().tradable(A).cash, 0);
}

#[test]
fn a_preview_gives_both_sides_of_a_trade_whoever_is_moving() {
    let game = table(3).owns(B, &[37, 1, 3]).pawned(C, &[39]).build().unwrap();
    let offer = Trade::with(C).give(BlockId(1)).take(BlockId(39)).pay(100);
    let [buyer, seller] = game.preview_trade(B, offer).unwrap();
    assert_eq!((buyer.player, buyer.interest, buyer.cash, buyer.cash_after), (B, 20, 0, 1_380));
    assert_eq!(
        (buyer.completes, buyer.breaks_up),
        (vec!["dark blue".into()], vec!["brown".into()])
    );
    assert_eq!((seller.properties, seller.cash, seller.cash_after), (vec![BlockId(1)], 100, 1_600));
    assert!(matches!(game.preview_trade(A, offer), Err(Refusal::NotOwner { .. })));
    assert!(matches!(game.preview_trade(Seat(9), offer), Err(Refusal::NotPlaying { .. })));
}

#[test]
fn the_cash_that_follows_the_events_is_that_of_the_game_after_every_step() {
    for mut session in sessions() {
        let (start, mut events, mut checks) = (session.game().clone(), Vec::new(), Vec::new());
        while session.game().outcome().is_none() {
            events.extend(advance_by(&mut session, 1));
            checks.push((
                events.len(),
                session.game().players().iter().map(|it| it.cash()).collect::<Vec<_>>(),
            ));
        }
        let followed: Vec<_> = News::new(&start, events, session.game()).with_cash().collect();
        for (count, cash) in checks {
            assert_eq!(followed[count - 1].1, cash);
        }
        for seen in [0, 1, 100, followed.len()] {
            assert!(
                session.news_since(seen).unwrap().with_cash().eq(followed[seen..].iter().cloned())
            );
        }
        assert_eq!(session.news_since(followed.len() + 1), None);
    }
}

#[test]
fn standings_put_the_richest_first_and_those_who_are_out_last() {
    let mut game = table(4)
        .bankrupt(A)
        .turn_of(B)
        .cash(C, 9_000)
        .built(Seat(3), &BROWN, &[5, 4])
        .build()
        .unwrap();
    game.resign(C, &mut ()).unwrap();
    let rows = game.standings();
    let order: Vec<_> = rows.iter().map(|row| (row.player.0, row.is_out)).collect();
    assert_eq!(order, [(3, false), (1, false), (2, true), (0, true)]);
    assert_eq!((rows[0].houses, rows[0].hotels, rows[0].net_worth), (4, 1, 1_500 + 120 + 9 * 50));
    game.resign(Seat(3), &mut ()).unwrap();
    assert!(game.standings().iter().all(|row| row.has_won == (row.player == B)));
}
