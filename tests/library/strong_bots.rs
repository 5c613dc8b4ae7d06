//! The investor, the expert and hints, in positions where the right choice is plain.

use monopoly_core::{
    Action, Block, BlockId, Board, Bot, Driver, Game, Hint, Simulation, board::BoardBuilder,
    game::PositionBuilder,
};

use crate::support::scene::*;

const FIRST: BlockId = BlockId(1);
const SECOND: BlockId = BlockId(2);

/// Start, two properties, a tax of 100 and a fortune block.
fn small(first: [i64; 4], second: [i64; 4]) -> PositionBuilder {
    let property = |rents: &[i64]| Block::property("P", 1_000, rents, 500);
    let blocks = [
        Block::start("S"),
        property(&first),
        property(&second),
        Block::tax("T", 100),
        Block::fortune("F"),
    ];
    let deck = Board::course().deck()[..1].to_vec();
    let board =
        BoardBuilder::new(blocks).deck(deck).start_cash(3_000).salary(50).turn_limit(Some(60));
    Game::builder(&board.build().unwrap(), 2)
}

/// What each of the strong bots does with the rest of the turn, which must be the same.
fn rest_of_turn(scene: &Scene) -> Vec<String> {
    let [investor, expert] = [Bot::Investor, Bot::Expert].map(|bot| {
        let mut events = Vec::new();
        Driver::seeded(1)
            .seat(bot)
            .seat(bot)
            .play_turn(&mut scene.game.clone(), &mut events)
            .unwrap();
        brief(&events)
    });
    assert_eq!(investor, expert);
    investor
}

const RICH: [i64; 4] = [50, 300, 900, 2_500];

#[test]
fn they_buy_and_fully_build_a_property_that_pays_well() {
    assert_eq!(rest_of_turn(&scene(small(RICH, [0; 4])).roll(1)).len(), 4);
}

#[test]
fn they_keep_their_cash_for_the_better_property() {
    assert_eq!(rest_of_turn(&scene(small([0; 4], RICH).cash(A, 1_900)).roll(1)).len(), 0);
}

#[test]
fn they_build_no_houses_that_earn_nothing() {
    assert_eq!(rest_of_turn(&scene(small([700; 4], [700; 4])).roll(1)), ["A bought 1 for 1000"]);
}

#[test]
fn in_debt_they_sell_what_earns_least() {
    let position = small(RICH, [0; 4]).cash(A, 0).property(A, FIRST, 3).property(A, SECOND, 3);
    assert_eq!(rest_of_turn(&scene(position).roll(3))[0], "A sold 2 for 1250");
}

#[test]
fn a_free_house_goes_where_it_adds_the_most_rent() {
    let position = small(RICH, [0, 1, 2, 3]).property(A, FIRST, 2).property(A, SECOND, 0);
    assert_eq!(
        rest_of_turn(&scene(position).roll(4).card("Free House")),
        ["A built house 3 on 1 for 0"]
    );
}

#[test]
fn the_expert_sells_a_useless_property_to_fund_a_good_one() {
    let mut game = scene(small(RICH, [0; 4]).cash(A, 900).property(A, SECOND, 3)).roll(1).game;
    Driver::seeded(1).seat(Bot::Expert).seat(Bot::Expert).play_turn(&mut game, &mut ()).unwrap();
    assert_eq!((game.owner(SECOND), game.owner(FIRST)), (None, Some(A)));
}

#[test]
fn the_investor_beats_the_computer_and_greedy() {
    for (opponent, least) in [(Bot::Computer, 0.915), (Bot::Greedy, 0.65)] {
        let report =
            Simulation::new(&Board::course()).bot(Bot::Investor).bot(opponent).run(4_000).unwrap();
        let wins = report.players().next().unwrap().1;
        assert!(wins.ci95().1 > least, "{wins} against {opponent}");
    }
}

#[test]
fn a_hint_puts_the_plainly_better_choice_first() {
    let hint = Hint::new(&scene(small(RICH, [0; 4])).roll(1).game).unwrap();
    let [best, other] = hint.choices() else { panic!("{hint:?}") };
    assert_eq!(
        (best.action, other.action, hint.is_too_close_to_call()),
        (Action::Buy, Action::EndTurn, false)
    );
    assert!(best.wins.share() > 0.8 && other.wins.share() < 0.6);
}

#[test]
fn a_hint_says_when_the_choices_are_too_close_to_call() {
    // The rival has nothing, and soon pays a rent that ruins them either way.
    let ahead = small(RICH, RICH).property(A, SECOND, 3).cash(B, 0);
    assert!(Hint::new(&scene(ahead).roll(1).game).unwrap().is_too_close_to_call());
}

#[test]
fn a_hint_shows_choices_that_come_to_the_same_once() {
    // It is the last turn, and buying changes no net worth.
    let hint =
        Hint::new(&scene(small(RICH, RICH).turns_played(59).cash(B, 0)).roll(1).game).unwrap();
    assert_eq!(Vec::from_iter(hint.choices().iter().map(|choice| choice.wins.share())), [1.0]);
}

#[test]
fn a_hint_offers_sales_only_where_they_could_pay_for_something() {
    let late = |cash| small(RICH, RICH).turns_played(58).cash(A, cash).property(A, SECOND, 0);
    let choices = |scene: Scene| Hint::new(&scene.game).map(|hint| hint.choices().len());
    assert_eq!(choices(scene(late(0))), Some(1));
    assert_eq!(
        [499, 500, 2_499, 2_500].map(|cash| choices(scene(late(cash)).roll(1)).unwrap()),
        [1, 2, 3, 2]
    );
    assert_eq!(choices(scene(late(0)).act(Action::Roll)), None);
}

#[test]
fn the_investor_does_not_save_up_for_rents_that_no_one_could_pay() {
    let blocks = Board::course()
        .blocks()
        .map(|(_, block)| match block.deed() {
            Some(deed) => {
                let rents: Vec<_> = deed.rents().iter().map(|rent| 20 * rent).collect();
                Block::property("P", deed.price(), &rents, deed.house_price())
            }
            None => block.clone(),
        })
        .collect::<Vec<_>>();
    let board = BoardBuilder::new(blocks).build().unwrap();
    let report = Simulation::new(&board).bot(Bot::Investor).bot(Bot::Greedy).run(4_000).unwrap();
    assert!(report.players().next().unwrap().1.ci95().0 > 0.5);
}

#[test]
fn the_investor_passes_up_a_fair_property_only_while_a_far_better_one_is_for_sale() {
    let buys = |position| {
        let mut game = scene(position).roll(1).game;
        Driver::seeded(1)
            .seat(Bot::Investor)
            .seat(Bot::Investor)
            .play_turn(&mut game, &mut ())
            .unwrap();
        game.owner(FIRST) == Some(A)
    };
    assert!(!buys(small([200; 4], RICH)));
    assert!(buys(small([200; 4], RICH).property(B, SECOND, 0)));
}
