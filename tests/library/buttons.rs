//! What a front end with a pointer needs: buttons, and bots that wait.

use monopoly_core::{
    Action, BlockId, Board, Bot, Controller, Dice, Game, Narrator, Preset, Session, Waiting,
    narration::Button,
};

use crate::support::{classic::*, scene::*};

fn labels(buttons: Vec<Button>) -> Vec<String> {
    let label = |button: Button| {
        if button.refusal.is_some() { format!("[{}]", button.label) } else { button.label }
    };
    buttons.into_iter().map(label).collect()
}

fn narrator(game: &Game) -> Narrator {
    Narrator::new(game.board(), ["Ada", "Bo", "Cy"])
}

#[test]
fn a_decision_shows_its_answers_and_disables_what_is_too_dear() {
    let cases: [(Scene, &[&str]); 4] = [
        (table(2).cash(A, 10).play("1+2"), &["[Buy]", "Send to auction"]),
        (table(2).play("1+2; pass"), &["Bid 1", "Bid 6", "Bid 30", "Pass"]),
        (
            table(2).cash(A, 0).owns(A, &[39, 5]).play("1+3"),
            &["Mortgage Reading Railroad (+100)", "Mortgage Boardwalk (+200)"],
        ),
        (scene(two()).roll(1), &["Buy (-16,000)", "End turn"]),
    ];
    for (scene, expected) in cases {
        assert_eq!(labels(narrator(&scene.game).buttons(&scene.game)), expected);
    }
}

#[test]
fn a_deed_shows_what_its_owner_could_do_and_a_railroad_takes_no_building() {
    let game = table(2).owns(A, &[1, 3, 5]).build().unwrap();
    let on = |block| labels(narrator(&game).deed_buttons(&game, BlockId(block)));
    assert_eq!(on(1), ["Build (-50)", "[Sell a building]", "Mortgage (+30)", "[Redeem]"]);
    assert_eq!((on(5), on(6)), (vec!["Mortgage (+100)".into(), "[Redeem]".into()], vec![]));
}

#[test]
fn every_legal_action_is_on_a_button_and_every_decision_has_one_that_works() {
    let official = Board::classic().with_preset(Preset::Official).unwrap();
    for (seed, board) in (0..).zip([&Board::course(), &Board::classic(), &official].repeat(3)) {
        let (mut game, mut dice) =
            (Game::new(board, 3).unwrap().ending_within(150), Dice::seeded(seed));
        game.resolve_from(&mut dice, &mut ()).unwrap();
        while game.outcome().is_none() {
            let enabled = |buttons: Vec<Button>| {
                buttons
                    .into_iter()
                    .filter(|it| it.refusal.is_none())
                    .map(|it| it.action)
                    .collect::<Vec<_>>()
            };
            let answers = enabled(narrator(&game).buttons(&game));
            let is_on_deed = |action: Action| {
                action.block().is_some_and(|block| {
                    enabled(narrator(&game).deed_buttons(&game, block)).contains(&action)
                })
            };
            assert!(
                !answers.is_empty()
                    && game
                        .legal_actions()
                        .all(|action| answers.contains(&action) || is_on_deed(action)),
                "{game:?}"
            );
            game.act(game.ask(Bot::Investor, &mut dice).unwrap(), &mut ()).unwrap();
            game.resolve_from(&mut dice, &mut ()).unwrap();
        }
    }
}

#[test]
fn paced_bots_wait_to_be_called_and_play_the_same_game() {
    let seats = [Bot::Computer, Bot::Random].map(Controller::Bot);
    let mut plain = Session::new(table(2).build().unwrap().ending_within(30), &seats, 4).unwrap();
    let mut paced = plain.clone().with_paced_bots();
    assert!(paced.waiting_for() == Waiting::Bot(A));
    let steps: Vec<_> = std::iter::from_fn(|| {
        matches!(paced.waiting_for(), Waiting::Bot(_)).then(|| paced.advance())
    })
    .collect();
    assert!(steps.len() >= 60);
    assert_eq!(steps.concat(), plain.advance());
}

#[test]
fn the_rent_of_a_property_for_sale_counts_what_its_buyer_has() {
    let game = table(2).owns(A, &[5, 15, 16, 18, 12]).build().unwrap();
    let narrator = Narrator::new(game.board(), ["Ada", "Bo"]);
    let rents = |block| [A, B].map(|buyer| narrator.rent_if_bought(&game, BlockId(block), buyer));
    assert_eq!([25, 19].map(rents), [["100", "25"], ["32", "16"]]);
    assert_eq!(rents(28), ["10 × the throw", "4 × the throw"]);
}

#[test]
fn a_debt_is_told_to_the_others_and_its_raising_is_previewed() {
    let debtor = || table(2).cash(A, 20).owns(A, &[5]).built(A, &BROWN, &[3, 3]);
    let (game, narrator) =
        (debtor().play("1+3").game, Narrator::new(&Board::classic(), ["Ada", "Bo"]));
    let monopoly_core::Status::Decision(seat, debt) = game.status() else { panic!() };
    assert_eq!(narrator.waiting_for(seat, debt), "Waiting for Ada to find 200 for the bank.");
    // The mortgage brings 100, and four houses 25 each.
    let raising = narrator.raising(&game).unwrap();
    crate::support::assert_has(
        raising,
        &["mortgage Reading Railroad", "sell 2 buildings on Baltic", "leaves you 20."],
    );
    assert_eq!(narrator.raising(&debtor().build().unwrap()), None);
}
