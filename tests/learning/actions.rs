use monopoly_core::{Board, Decision, Environment, Game, Preset, Seat, Seed, Status, Trade};
use proptest::prelude::*;

use super::{agents, agents_at, any_legal, cell, legal};
use crate::support::{
    classic::{ORANGE, Setup, table, under},
    generate,
};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

fn text(environment: &Environment, number: usize) -> String {
    environment.action(number).map_or("none".into(), |action| action.to_string())
}

fn texts(environment: &Environment, numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|number| text(environment, number)).collect::<Vec<_>>().join("; ")
}

#[test]
fn the_count_of_actions_depends_on_the_rule_set_the_properties_and_the_speed_die() {
    let count =
        |board: &Board, players| agents_at(&Game::new(board, players).unwrap()).mask().len();
    for preset in Preset::ALL {
        let moves = if *preset == Preset::Speed { 40 } else { 0 };
        assert_eq!(count(&Board::london().with_preset(*preset).unwrap(), 8), 17 + 13 * 28 + moves);
    }
    assert_eq!(count(&Board::classic(), 2), 381);
    assert_eq!(count(&Board::course(), 3), 17 + 2 * 12);
}

#[test]
fn the_first_four_rows_manage_properties() {
    let environment = agents(table(2).built(A, &ORANGE, &[1, 0, 1]).owns(A, &[5]).pawned(A, &[39]));
    let numbers = [0, cell(0, 18), cell(1, 16), cell(2, 5), cell(3, 39), cell(0, 16), 1];
    assert_eq!(
        texts(&environment, numbers),
        "roll; build 18; sell-house 16; mortgage 5; redeem 39; none; none"
    );
}

#[test]
fn bids_go_up_by_steps_of_the_price_as_far_as_the_cash() {
    let auction =
        |cash| agents_at(&table(2).at(A, 36).cash(A, cash).play("1+2; pass; bid 30").game);
    assert_eq!(texts(&auction(1_500), 10..14), "bid 31; bid 70; bid 130; bid 230");
    assert_eq!(texts(&auction(130), 10..14), "bid 31; bid 70; bid 130; none");
    let from_ten = agents_at(&under("least_bid=10", 2).play("1+2; pass").game);
    assert_eq!(texts(&from_ten, 10..14), "bid 10; none; bid 15; bid 30");
}

#[test]
fn a_purchase_is_offered_at_three_multiples_of_face_value_with_room_for_the_interest() {
    let offers = |cash| {
        texts(&agents(table(3).cash(A, cash).pawned(C, &[39])), (4..7).map(|row| cell(row, 39)))
    };
    assert_eq!(
        offers(620),
        "trade 2 give $200 take 39; trade 2 give $400 take 39; trade 2 give $600 take 39"
    );
    assert_eq!(
        offers(619),
        "trade 2 give $200 take 39; trade 2 give $400 take 39; trade 2 give $599 take 39"
    );
}

#[test]
fn a_sale_is_offered_to_a_rival_who_collects_its_kind_or_else_to_the_richest() {
    let environment = agents(table(3).owns(A, &[16, 39]).owns(B, &[18]).cash(B, 400));
    assert_eq!(
        texts(&environment, (7..10).map(|row| cell(row, 16))),
        "trade 1 give 16 take $180; trade 1 give 16 take $360; trade 1 give 16 take $400"
    );
    assert_eq!(text(&environment, cell(7, 39)), "trade 2 give 39 take $400");
}

#[test]
fn a_swap_gives_what_completes_a_kind_before_what_adds_to_one() {
    let position = || table(2).owns(A, &[16, 34]).owns(B, &[18, 31, 37]);
    assert_eq!(text(&agents(position()), cell(10, 18)), "trade 1 give 34 take 18,$140");
    let completing = agents(position().owns(A, &[3]).owns(B, &[1]));
    assert_eq!(
        texts(&completing, [cell(10, 18), cell(11, 18)]),
        "trade 1 give 3,$120 take 18; trade 1 give 3,$300 take 18"
    );
    assert_eq!(text(&agents(table(2).owns(A, &[16]).owns(B, &[18])), cell(10, 18)), "none");
}

#[test]
fn a_counter_offer_asks_for_more_and_goes_only_to_the_proposer() {
    let offer = |settings| {
        agents_at(
            &under(settings, 3)
                .owns(B, &[39])
                .owns(A, &[1])
                .owns(C, &[3])
                .play("trade 1 give $300 take 39")
                .game,
        )
    };
    let environment = offer("counter_offers=1");
    assert_eq!(
        texts(&environment, 14..17),
        "trade 0 give 39 take $400; trade 0 give 39 take $500; trade 0 give 39 take $700"
    );
    assert_eq!(texts(&environment, [cell(4, 1), cell(4, 3)]), "trade 0 give $60 take 1; none");
    assert_eq!(texts(&offer(""), legal(&offer(""))), "pass; accept");
}

#[test]
fn an_illegal_number_is_an_error_that_changes_nothing() {
    let mut environment = agents(table(2));
    let before = format!("{environment:?}");
    for number in [1, 380, 381, usize::MAX] {
        assert_eq!(
            environment.step(number).unwrap_err().to_string(),
            format!("action {number} isn't legal now")
        );
    }
    assert_eq!(format!("{environment:?}"), before);
}

#[test]
fn mortgaged_properties_leave_the_menu_when_two_players_have_too_little_for_the_interest() {
    let offer =
        |cash| text(&agents(table(2).cash(A, 10).cash(B, cash).pawned(B, &[39])), cell(4, 39));
    assert_eq!([offer(30), offer(29)], ["trade 1 take 39,$10", "none"]);
}

#[test]
fn a_debtor_is_shown_only_the_sales_that_would_let_them_pay() {
    let position =
        under("trade_in_debt=true", 2).at(A, 1).cash(A, 50).owns(A, &[1]).owns(B, &[3, 39]);
    let environment = agents_at(&position.play("1+2").game);
    assert_eq!(
        texts(&environment, legal(&environment)),
        "bankrupt; mortgage 1; trade 1 give 1 take $180"
    );
}

proptest! {
    #![proptest_config(generate::config(60))]

    #[test]
    fn the_mask_agrees_with_the_rules_at_every_step(board in monopoly_core::strategies::board(), players in 2..=8_usize, seed: u64) {
        let Ok(mut environment) = Environment::new(&Game::new(&board, players).unwrap(), &vec![None; players], seed) else { return Ok(()) };
        let (mut rng, width) = (Seed::new(seed).rng(9), board.properties().len());
        for _ in 0..400 {
            let game = environment.game();
            let actions: Vec<_> = legal(&environment).iter().map(|&number| environment.action(number).unwrap()).collect();
            prop_assert!(actions.iter().all(|&action| game.check(action).is_ok()));
            prop_assert!(game.legal_actions().all(|action| actions.contains(&action)));
            // Whatever could be bought is on the menu.
            let is_usual = matches!(game.status(), Status::Decision(_, Decision::Roll | Decision::End));
            for (column, block) in game.board().properties().enumerate().filter(|&(_, block)| is_usual && !game.is_mortgaged(block)) {
                let can_buy = game.owner(block).is_some_and(|owner| game.check(Trade::with(owner).take(block).into()).is_ok());
                prop_assert_eq!(environment.action(17 + 4 * width + column).is_some(), can_buy);
            }
            if environment.step(any_legal(&environment, &mut rng)).unwrap().done {
                break;
            }
        }
    }
}
