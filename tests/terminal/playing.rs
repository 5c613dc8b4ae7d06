//! Seed 42 begins with a 1 for the person, to Esenyurt, and a 3 for the computer.

use super::run::{Folder, out};
use crate::support::{assert_has, assert_lines, fixture};

const PROMPT: &str = "Please select an option to continue:\n";
const MENU: &str = "2 - Show my account\n3 - Show my properties\n4 - Show property deeds\n\
                    5 - Buy property\n6 - Buy house\n7 - Sell property\nPlease select an option to continue:\n";

fn play(input: &str) -> String {
    out("monopoly --seed 42", input)
}

/// The save after this input.
fn state(input: &[u8]) -> String {
    let folder = Folder::new();
    assert_eq!(folder.run("monopoly --seed 42 --save g.json", input).status, 0);
    folder.read("g.json")
}

#[test]
fn a_person_can_play_a_whole_game_against_the_computer() {
    // Each of these is an answer at some prompt, and only gets a hint at the others.
    let answers =
        "y\ny\n1\nTuzla\nArnavutköy\nÇatalca\n8\n11\n13\n16\n17\n19\n20\n23\n".repeat(600);
    let text = play(&answers);
    assert_has(
        &text,
        &["went bankrupt on a debt", "as the last player left.", "Final standings", "winner"],
    );
    let mut rolls = text.lines().filter(|line| line.starts_with("Computer rolled")).peekable();
    assert!(rolls.peek().is_some());
    assert!(
        rolls.all(|line| (1..=6).any(|face| line == format!("Computer rolled the dice: {face}")))
    );
}

#[test]
fn an_offer_is_a_question_above_the_same_menu() {
    let offer = format!("Buy Esenyurt for 16,000? (y/n)\n1 - End turn\n{MENU}");
    assert_has(play("1\n"), &[&format!("1 - Roll the dice\n{MENU}"), &offer]);
    assert_eq!(state(b"1\n Y \nN\n"), state(b"1\n5\n1\n"));
}

#[test]
fn what_the_computer_did_is_told_below_the_board() {
    let text = play("1\nn\n");
    assert_has(text.rsplit('┘').next().unwrap(), &["Computer rolled the dice: 3\n", PROMPT]);
}

#[test]
fn an_option_that_does_not_apply_says_why() {
    let text = play("5\n7\n1\n6\ny\n7\n");
    assert_has(
        text,
        &["you must roll first", "no property to sell", "buy this property before", "just reached"],
    );
}

#[test]
fn the_account_the_properties_a_deed_and_a_sale_show_their_figures() {
    let text = play("1\ny\ny\nn\n2\n3\n4\nBEBEK\n7\nesenyurt\n");
    assert_has(
        &text,
        &["Cash       74,000", "Net worth  100,000", "23 - Bebek\n", "35,500", "65,000", "35,000"],
    );
    assert_has(
        &text,
        &["1 - Esenyurt (sells for 13,000)\n0 - Back", "You sold Esenyurt to the bank for 13,000."],
    );
}

#[test]
fn wrong_answers_looking_around_and_hints_change_nothing() {
    let long = "1".repeat(20_000);
    let noise = [
        b"\n0\n8\n1 1\nrole\n\xff\xfe\n\x1b[A\nHELP\nboard\nhint\n4\nnowhere\n2\n0\n",
        long.as_bytes(),
        b"\n",
    ]
    .concat();
    let noisy = [&noise[..], b"1\n", &noise, b"y\nn\n1\n"].concat();
    assert_eq!(state(&noisy), state(b"1\ny\nn\n1\n"));
    assert_has(
        play("what\n"),
        &[&format!("{PROMPT}Type a number from 1 to 7, or help.\n{PROMPT}")],
    );
}

#[test]
fn a_hint_lists_the_choices_with_their_chances() {
    assert_has(
        play("1\nhint\n").rsplit("chance to win").next().unwrap(),
        &["\nbuy ", "\nend the turn ", "%"],
    );
}

#[test]
fn undo_goes_back_repeatedly_and_the_same_dice_follow() {
    assert_eq!(state(b"1\ny\nn\n1\nundo\nundo\nundo\nn\n1\n"), state(b"1\nn\n1\n"));
    assert_has(play("undo\n"), &["nothing to undo"]);
}

#[test]
fn a_debt_has_no_way_back_but_undo() {
    let folder = Folder::new();
    folder.write("g.json", &fixture("save-v1.json"));
    let text = folder.out("monopoly --resume g.json", "0\nundo\n");
    assert_has(
        text,
        &["Which property will you sell?", "no going back", "Back to the previous decision."],
    );
}

#[test]
fn the_bots_finish_a_game_in_which_they_outlive_the_last_person() {
    let folder = Folder::new();
    folder.write("b.csv", "Name,Type,Rent\nS,start,\nT,tax,5");
    let text = folder.out(
        "monopoly --seed 42 --board b.csv --start-cash 0 --salary 0 --players human,greedy,random",
        "1\n",
    );
    assert_has(
        text,
        &["You went bankrupt on a debt of 5 to the bank.", "Computer 1 went bankrupt", "Game over"],
    );
}

#[test]
fn bots_alone_print_their_events_as_json_and_stop_at_500_turns_each() {
    let json = out("monopoly play --seed 172 --players computer,computer --json", "");
    assert_lines(json, fixture("monopoly-playthrough.jsonl"));
    let endless = out("monopoly --seed 1 --players greedy,greedy,greedy --salary 1000000", "");
    assert_has(endless, &["Turn 1500: ", "Game over at the turn limit."]);
}
