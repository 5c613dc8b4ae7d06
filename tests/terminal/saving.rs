use super::run::Folder;
use crate::support::{assert_has, assert_lines, fixture};

#[test]
fn a_resumed_game_ends_in_the_same_save_as_the_unbroken_one() {
    let (folder, first, second) = (Folder::new(), "1\ny\nn\n1\nn\n1\n", "n\n1\nn\n1\nn\n1\n");
    let play = "monopoly play --seed 42 --players human,computer,random --save";
    folder.out(&format!("{play} whole.json"), &[first, second].concat());
    folder.out(&format!("{play} parts.json"), first);
    let halfway = folder.read("parts.json");
    folder.out("monopoly play --resume parts.json --save copy.json", second);
    assert_eq!(folder.read("parts.json"), halfway);
    folder.out("monopoly play --resume parts.json", second);
    assert_eq!(
        [folder.read("parts.json"), folder.read("copy.json")],
        [(); 2].map(|()| folder.read("whole.json"))
    );
}

#[test]
fn an_existing_file_is_replaced_only_with_force() {
    let folder = Folder::new();
    folder.write("mine.json", "precious");
    let run = folder.run("monopoly --seed 1 --save mine.json", "1\n");
    assert_eq!(run.status, 1);
    assert_has(run.err, &["mine.json already exists", "--force"]);
    assert_has(folder.out("monopoly --seed 1", "save mine.json\n"), &["was not saved"]);
    assert_eq!(folder.read("mine.json"), "precious");
    folder.out("monopoly --seed 1 --save mine.json --force", "");
    assert_has(folder.read("mine.json"), &["monopoly-save"]);
}

#[test]
fn save_on_demand_keeps_the_files_case_and_remembers_it() {
    let folder = Folder::new();
    let text = folder.out("monopoly --seed 42", "save\nSAVE My Game.json\n1\nsave\ny\n");
    assert_has(text, &["Name a file", "Saved to My Game.json."]);
    assert_has(folder.read("My Game.json"), &["\"phase\": \"offer\""]);
}

#[test]
fn a_failed_write_is_reported_while_the_game_goes_on() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("g.json")).unwrap();
    let run = folder.run("monopoly --seed 42 --save g.json --force", "1\ny\n");
    assert_has(run.out, &["You bought Esenyurt"]);
    assert_has(run.err, &["warning: the game was not saved: g.json"]);
    assert_eq!(run.status, 1);
}

#[test]
fn a_damaged_save_is_refused_and_left_untouched() {
    let (folder, cut) = (Folder::new(), &fixture("save-v1.json")[..2_000]);
    folder.write("g.json", cut);
    for command in ["play --resume", "replay", "simulate --games 1 --from"] {
        let run = folder.run(&format!("monopoly {command} g.json"), "");
        assert_has(run.err, &["g.json: the save is cut short"]);
        assert_eq!((run.status, &*folder.read("g.json")), (1, cut));
    }
}

#[test]
fn replay_tells_the_game_as_it_was_played() {
    let folder = Folder::new();
    let played = folder.out("monopoly --seed 172 --players computer,computer --save g.json", "");
    assert_eq!(folder.out("monopoly replay g.json", "") + "The game is saved in g.json.\n", played);
    assert_lines(
        folder.out("monopoly replay g.json --json", ""),
        fixture("monopoly-playthrough.jsonl"),
    );
}

#[test]
fn simulate_from_a_save_keeps_the_seats_with_computer_for_the_person() {
    let folder = Folder::new();
    folder.write("g.json", &fixture("save-v1.json"));
    let report = folder.json("monopoly simulate --from g.json --games 40 --seed 1 --turn-limit 9");
    assert_eq!(
        [0, 1, 2].map(|seat| report["players"][seat]["policy"].clone()),
        ["computer", "computer", "random"]
    );
    (0..3).for_each(|seat| assert_eq!(report["players"][seat]["wins"], report["seat_wins"][seat]));
    assert_eq!(report["turn_quantiles"]["max"], 9);
}

#[cfg(unix)]
#[test]
fn a_new_save_can_be_read_by_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    folder.out("monopoly --save auto.json", "save typed.json");
    for name in ["auto.json", "typed.json"] {
        assert_eq!(folder.path(name).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}
