//! Several people at one keyboard.

use super::run::Folder;
use crate::support::assert_has;

const TWO: &str = "monopoly --board classic --players human,human --names Ada,Bo";

#[test]
fn rivals_get_the_seed_only_when_the_game_is_over() {
    let has_seed = |args: &str, input| Folder::new().run(args, input).err.contains("seed: ");
    assert!(!has_seed(TWO, "roll\n") && !has_seed(&format!("{TWO} --no-undo"), ""));
    assert!(has_seed(TWO, "resign\n") && has_seed("monopoly --board classic", ""));
}

#[test]
fn rivals_undo_only_their_own_last_line_and_no_roll() {
    // Seed 2 ends the first move on a street.
    let shown =
        Folder::new().out(&format!("{TWO} --seed 2"), "roll\nundo\nbuy\nend\nundo\nas Ada undo\n");
    assert_eq!(shown.matches("only your own last move").count(), 2, "{shown}");
    assert_has(shown, &["Ada took back a move", "Back to the previous decision."]);
    assert_has(
        Folder::new().out(&format!("{TWO} --seed 2 --undo any"), "roll\nundo\n"),
        &["Back to the"],
    );
    assert_has(Folder::new().out(&format!("{TWO} --undo off"), "undo\n"), &["without undo"]);
}

#[test]
fn one_rival_cannot_loosen_the_undo_of_a_save() {
    let folder = Folder::new();
    folder.out(&format!("{TWO} --save g.json"), "");
    assert_has(
        folder.run("monopoly --resume g.json --undo any", "").err,
        &["each person must agree"],
    );
    folder.out("monopoly --resume g.json --no-undo", "");
    assert_has(folder.out("monopoly --resume g.json", "undo\n"), &["without undo"]);
}

#[test]
fn one_keyboard_has_orders_withdrawals_and_votes() {
    let lines = "auto end on\nroll\nbid up to 30\nbid up to 21\n\
                 trade Ada give $5 take 11\nas Bo withdraw\n\
                 hint\nvote coach on\nas Ada vote coach on\nhint\n";
    let shown = Folder::new().out(&format!("{TWO} --seed 2 --no-coach"), lines);
    assert_has(
        shown,
        &[
            "undo fair, and without the coach",
            "for 22.",
            "Bo withdrew the offer to Ada.",
            "played without the coach",
            "which now holds",
            "chance to win",
        ],
    );
}

#[test]
fn a_front_end_gets_the_event_of_a_withdrawal_and_no_order() {
    let lines = "roll\nbid up to 777\npass\ntrade 1 give 11\nas 0 withdraw\n";
    let shown = Folder::new().out(&format!("{TWO} --seed 2 --json"), lines);
    assert!(
        shown.contains(r#"{"event":"withdrawn","player":0,"to":1}"#)
            && !shown.contains("777")
            && !shown.contains("refused")
    );
}

#[test]
fn a_plan_is_previewed_and_a_hints_is_done_by_its_number() {
    let folder = Folder::new();
    folder
        .write("p.toml", "[[players]]\nname = 'Ada'\nowns = ['orange']\n[[players]]\nname = 'Bo'");
    let shown = folder.out(
        "monopoly --from p.toml --seed 1",
        "preview build orange to 3\ndeeds Ada\ndo 9\ndo 1\n",
    );
    assert_has(
        shown,
        &["It costs 900 and leaves you 600", "Ada: 1,500 in cash", "no such choice", "\n> "],
    );
}

#[test]
fn the_speed_die_is_played_but_not_analyzed() {
    let folder = Folder::new();
    assert_has(
        folder.run("monopoly analyze --preset speed", "").err,
        &["speed die", "games monopoly simulate"],
    );
    let json = folder.out("monopoly --preset speed --players computer,random --seed 1 --json", "");
    assert_has(
        json,
        &[r#""speed":"bus""#, r#""speed":"mr_monopoly""#, r#""speed":3"#, "game_over"],
    );
}

#[test]
fn no_one_can_vote_for_a_clock_that_would_never_run() {
    assert_has(Folder::new().out(TWO, "vote clock 60\n"), &["The terminal keeps no clock."]);
}
