//! Rules 1 to 6: turns, waiting, moving, salary, rent and tax.

use monopoly_core::{
    Action, Block, BlockId, Board, ChanceOutcome, Die, Game, PlayerType, Status,
    board::{BoardBuilder, CardId},
    game::{Draw, MAX_CASH, Purpose, Refusal},
};

use crate::support::scene::*;

#[test]
fn rule_1_everyone_begins_on_start_with_100_000_and_seat_0_moves_first() {
    for players in 2..=8 {
        let scene = scene(Game::builder(&Board::course(), players));
        assert_eq!((scene.to_roll(), scene.game.players().len()), (Some(A), players));
        for player in scene.game.players() {
            assert_eq!(
                (player.cash(), player.place(), player.turns_to_wait()),
                (100_000, BlockId(0), 0)
            );
        }
    }
}

#[test]
fn rule_1_seat_0_has_the_car_seat_1_the_cap_and_no_two_share_a_token() {
    let game = Game::new(&Board::course(), 8).unwrap();
    let tokens: Vec<_> = game.players().iter().map(|player| player.token()).collect();
    assert_eq!(tokens[..2], [PlayerType::Car, PlayerType::Cap]);
    let names: Vec<_> = tokens.iter().map(ToString::to_string).collect();
    assert_eq!(names, ["car", "cap", "dog", "cat", "bus", "key", "owl", "fox"]);
}

#[test]
fn rule_2_turns_go_in_rising_seat_order_and_round_again() {
    let mut scene = scene(three());
    for next in [B, C, A] {
        scene = scene.roll(2);
        assert_eq!(scene.to_roll(), Some(next));
    }
    assert_eq!(scene.act(Action::Roll).told(), ["turn 4 A"]);
}

#[test]
fn rule_2_bankrupt_players_take_no_turns() {
    let scene = scene(three().bankrupt(B)).roll(2);
    assert_eq!((scene.to_roll(), scene.game.turns_played()), (Some(C), 1));
}

#[test]
fn rule_3_a_waiting_player_loses_turns_which_count_and_is_not_punished_again() {
    let scene = scene(two()).roll(6);
    assert_eq!(scene.told(), ["A rolled 6 Move", "A moved 0 to 6", "A must wait 2"]);
    let scene = scene.roll(2);
    assert_eq!(scene.told()[3..], ["turn 3 A", "A waited, 1 left"]);
    let scene = scene.roll(4);
    assert_eq!(scene.told()[3..], ["turn 5 A", "A waited, 0 left", "turn 6 B", "B waited, 1 left"]);
    assert_eq!((scene.to_roll(), scene.game.turns_played()), (Some(A), 6));
}

#[test]
fn rule_3_rent_still_reaches_a_waiting_player() {
    let scene = scene(two().property(B, TUZLA, 0).turns_to_wait(B, 2)).roll(4);
    assert_eq!(scene.cash(B), 100_850);
}

#[test]
fn rule_4_a_player_moves_as_far_as_the_die_shows() {
    for face in 1..=6 {
        assert_eq!(scene(two().place(A, BlockId(10))).roll(face).place(A), 10 + face);
    }
}

#[test]
fn rule_4_a_player_may_sell_before_rolling_and_nothing_else() {
    let scene = scene(two().property(A, TUZLA, 0).property(A, BEBEK, 0).place(A, TUZLA));
    assert_eq!(scene.legal(), [Action::Roll, Action::Sell(TUZLA), Action::Sell(BEBEK)]);
    assert_eq!(scene.game.check(Action::Build), Err(Refusal::RollFirst));
    let scene = scene.act(Action::Sell(TUZLA));
    assert_eq!(scene.told(), ["turn 1 A", "A sold 4 for 8250"]);
    assert_eq!(scene.act(Action::Roll).told(), [""; 0]);
}

#[test]
fn rule_5_passing_or_reaching_start_pays_the_salary_and_stopping_short_does_not() {
    let from_21 = |face| scene(two().place(A, BlockId(21))).roll(face);
    assert_eq!([2, 3, 4].map(|face| from_21(face).cash(A)), [100_000, 110_000, 110_000]);
    assert_eq!(from_21(3).told()[1..], ["A moved 21 to 0", "A got 10000 Salary"]);
}

#[test]
fn rule_5_the_salary_comes_before_the_block_acts() {
    let scene = scene(two().place(A, BEBEK).cash(A, 0)).roll(3);
    assert_eq!(scene.told()[2..], ["A got 10000 Salary", "A paid bank 1500 Tax"]);
}

#[test]
fn rule_5_the_ring_wraps_at_its_own_length() {
    assert_eq!(
        scene(Game::builder(&Board::compact(), 2).place(A, BlockId(19))).roll(1).place(A),
        0
    );
}

#[test]
fn rule_5_a_move_that_laps_a_tiny_board_earns_a_salary_for_each_lap() {
    let board =
        BoardBuilder::new([Block::start("S"), Block::tax("T", 0)]).salary(7).build().unwrap();
    let scene = scene(Game::builder(&board, 2)).roll(5);
    assert_eq!(
        scene.told()[1..],
        ["A moved 0 to 1", "A got 7 Salary", "A got 7 Salary", "A paid bank 0 Tax"]
    );
    assert_eq!(scene.cash(A), 100_014);
}

#[test]
fn rule_6_rent_goes_to_the_owner_by_the_number_of_houses() {
    for (houses, rent) in (0..).zip([850, 4_250, 9_500, 26_000]) {
        let scene = scene(three().property(C, TUZLA, houses)).roll(4);
        assert_eq!(
            [A, B, C].map(|seat| scene.cash(seat)),
            [100_000 - rent, 100_000, 100_000 + rent]
        );
    }
}

#[test]
fn rule_6_a_players_own_property_charges_no_rent() {
    let scene = scene(two().property(A, TUZLA, 3)).roll(4);
    assert_eq!((scene.cash(A), scene.told().len(), scene.to_roll()), (100_000, 2, Some(B)));
}

#[test]
fn rule_6_tax_goes_to_the_bank() {
    let scene = scene(two()).roll(2);
    assert_eq!((scene.cash(A), scene.cash(B)), (98_500, 100_000));
}

#[test]
fn money_never_overflows_and_events_tell_what_really_moved() {
    let paid = scene(two().cash(B, MAX_CASH - 50).property(B, TUZLA, 0)).roll(4);
    assert_eq!(paid.told()[2], "A paid B 50 Rent");
    assert_eq!((paid.cash(A), paid.cash(B)), (99_950, MAX_CASH));
    let earned = scene(two().cash(A, MAX_CASH - 3).place(A, BEBEK)).roll(1);
    assert_eq!((&*earned.told()[2], earned.cash(A)), ("A got 3 Salary", MAX_CASH));
    let tiny =
        BoardBuilder::new([Block::start("S"), Block::tax("T", 0)]).salary(7).build().unwrap();
    let lapped = scene(Game::builder(&tiny, 2).cash(A, MAX_CASH - 10)).roll(6);
    assert_eq!(lapped.told()[2..], ["A got 7 Salary", "A got 3 Salary", "A got 0 Salary"]);
}

#[test]
fn the_game_takes_only_what_it_waits_for() {
    let (die, card) = (ChanceOutcome::Die(Die::FACES[2]), ChanceOutcome::Card(CardId(0)));
    let refusal =
        |scene: &Scene, outcome| scene.game.clone().resolve(outcome, &mut ()).unwrap_err();

    let scene = scene(two());
    assert_eq!(refusal(&scene, die), Refusal::AwaitingDecision);
    let scene = scene.act(Action::Roll);
    assert_eq!(scene.game.status(), Status::Chance(Draw::Die(Purpose::Move)));
    assert_eq!(
        (refusal(&scene, card), scene.game.check(Action::Roll)),
        (Refusal::AwaitingDie, Err(Refusal::AwaitingDie))
    );
    let scene = scene.chance(die);
    assert_eq!(
        (refusal(&scene, die), scene.game.check(Action::Roll)),
        (Refusal::AwaitingCard, Err(Refusal::AwaitingCard))
    );
    assert!(matches!(refusal(&scene, ChanceOutcome::Card(CardId(5))), Refusal::NoSuchCard { .. }));
}
