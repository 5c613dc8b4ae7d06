use std::process::{Command, Stdio};

use super::run::{Folder, out};
use crate::support::assert_has;

#[test]
fn wrong_usage_exits_with_2_and_prints_no_result() {
    let wrong = [
        "dice --rounds 0",
        "dice --json",
        "dice --rounds 1 --weights 0,0,0",
        "dice odds --rounds 5001",
        "monopoly --players human",
        "monopoly --players human,wizard",
        "monopoly --rule parking_pot=true",
        "monopoly --board classic --rule pot",
        "monopoly --names Ada",
        "monopoly --bot greedy=true",
        "monopoly --bot idle=true",
        "monopoly analyze --jail stay",
        "monopoly --turn-limit 0",
        "monopoly --salary -1",
        "monopoly --resume g.json --salary 1",
        "monopoly --resume g.json --seed 1",
        "monopoly simulate --games 0",
        "monopoly simulate --games 1 --threads 0",
        "monopoly simulate --games 1 --players human,greedy",
        "monopoly analyze --plot save.json",
        "monopoly board --format csv --json",
    ];
    for args in wrong {
        let run = Folder::new().run(args, "");
        assert_eq!((run.status, &*run.out), (2, ""), "{args}");
        assert_has(run.err, &["error: "]);
    }
}

#[test]
fn a_failure_exits_with_1_and_names_the_file() {
    let run = Folder::new().run("monopoly board --board standrad", "");
    assert_eq!((run.status, &*run.out), (1, ""));
    assert_has(run.err, &["standrad: can't read the file", "course, compact, classic"]);
}

#[test]
fn every_commands_help_has_an_example() {
    let mut commands = vec![String::new()];
    while let Some(command) = commands.pop() {
        let help = out(&format!("{command} --help"), "");
        assert_has(&help[help.find("\nExample").expect(&command)..], &[&format!("games{command}")]);
        let listed = help
            .lines()
            .skip_while(|&line| line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = listed
            .filter_map(|line| line[2..].split(' ').next())
            .filter(|name| !["", "help"].contains(name));
        commands.extend(names.map(|name| format!("{command} {name}")));
    }
}

#[test]
fn completions_know_the_flags() {
    assert_has(out("completions bash", ""), &["--first-game"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in
        ["dice --seed 1 --rounds 1000000000000", "dice --seed 1 --rounds 1000000000000 --json"]
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_games"));
        let mut child = command
            .args(args.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
fn the_course_board_has_two_names_and_the_help_lists_every_setting() {
    let folder = Folder::new();
    let board = |name| folder.json(&format!("monopoly board --board {name}"));
    assert_eq!(board("course"), board("standard"));
    assert_has(folder.out("monopoly play --help", ""), &["jail_fine=50", "rent_in_jail=true"]);
}

#[test]
fn a_built_in_boards_name_wins_over_a_file_which_a_path_reaches() {
    let folder = Folder::new();
    folder.write("classic", &folder.out("monopoly board --board compact --format toml", ""));
    assert_eq!(
        folder.json("monopoly board --board classic"),
        Folder::new().json("monopoly board --board classic")
    );
    assert_eq!(
        folder.json("monopoly board --board ./classic"),
        folder.json("monopoly board --board compact")
    );
}
