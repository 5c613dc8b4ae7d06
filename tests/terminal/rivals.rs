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
    // Seed 1 ends the first move on a street.
    let shown =
        Folder::new().out(&format!("{TWO} --seed 1"), "roll\nundo\nbuy\nend\nundo\nas Ada undo\n");
    assert_eq!(shown.matches("only your own last move").count(), 2, "{shown}");
    assert_has(shown, &["Ada took back a move", "Back to the previous decision."]);
    assert_has(
        Folder::new().out(&format!("{TWO} --seed 1 --undo any"), "roll\nundo\n"),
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
