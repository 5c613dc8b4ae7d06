//! `--bot`, with the example bot and with shell scripts that misbehave.

use std::{
    path::Path,
    process::{Command, Stdio},
    sync::LazyLock,
    thread::sleep,
    time::{Duration, Instant},
};

use monopoly_core::{Action, Board, Bot, Report, Simulation, from_fn};
use rustix::process::{Pid, Signal, getsid, kill_process};
use serde_json::Value;

use super::run::Folder;
use crate::support::{assert_has, classic::*, scene::A};

/// `cargo test` builds the examples, but `cargo test --test` doesn't.
static EXAMPLE: LazyLock<String> = LazyLock::new(|| {
    let path =
        Path::new(assert_cmd::cargo::cargo_bin!("games")).with_file_name("examples/protocol_bot");
    assert!(path.exists(), "build it first: cargo build --examples");
    format!("--bot \"mine='{}'\"", path.display())
});

#[test]
fn the_example_bot_plays_as_the_same_policy_would_in_process_on_any_threads() {
    let policy = || {
        from_fn(|cx| {
            let is_rich = cx.me().cash() > 400;
            let wants = |action: &Action| {
                matches!(action, Action::Buy | Action::UseCard)
                    || (is_rich
                        && matches!(action, Action::Build | Action::BuildOn(_) | Action::Redeem(_)))
            };
            cx.legal_actions().find(wants).unwrap_or(cx.default_action())
        })
    };
    for (name, board) in [("standard", Board::course()), ("classic", Board::classic())] {
        let expected = Simulation::new(&board)
            .player("mine", policy)
            .bot(Bot::Computer)
            .seed(1)
            .run(6)
            .unwrap();
        let args = format!(
            "monopoly simulate --json --board {name} --games 6 --seed 1 --threads 2 --players mine,computer {}",
            *EXAMPLE
        );
        assert_eq!(Report::from_json(Folder::new().out(&args, "")).unwrap(), expected);
    }
}

#[test]
fn a_save_holds_the_bots_name_and_resuming_needs_its_command_again() {
    let folder = Folder::new();
    folder.out(
        &format!("monopoly --seed 42 --players human,mine --save g.json {}", *EXAMPLE),
        "1\nn\n",
    );
    assert!(
        folder.read("g.json").contains("\"mine\"")
            && !folder.read("g.json").contains("protocol_bot")
    );
    assert_has(folder.run("monopoly --resume g.json", "").err, &["--bot mine=COMMAND"]);
    assert_has(
        folder.out(&format!("monopoly --resume g.json {}", *EXAMPLE), "1\nn\n"),
        &["Turn 4: Computer"],
    );
}

pub fn script(body: &str) -> Folder {
    let folder = Folder::new();
    folder.write(
        "bot.sh",
        &format!("sleep 600 </dev/null >/dev/null 2>&1 &\necho $$ $! >>pids\n{body}"),
    );
    folder
}

pub const SCRIPT: &str = "--seed 1 --players odd,computer --bot 'odd=sh bot.sh'";

/// An orphan that has been killed may linger as a zombie.
pub fn assert_all_ended(folder: &Folder) {
    let is_alive = |pid: &str| {
        let state = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        !state.contains(") Z")
            && Command::new("sh")
                .args(["-c", &format!("kill -0 {pid}")])
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
    };
    wait_until(|| !folder.read("pids").split_whitespace().any(is_alive));
}

pub fn wait_until(holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(30), "it never came to pass");
        sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_bot_is_started_once_and_gets_the_board_its_decisions_and_each_ending() {
    let folder = script(
        "while read -r line; do printf '%s\\n' \"$line\" >>seen; case $line in *decision*) echo resign;; esac; done",
    );
    folder.out(&format!("monopoly simulate --games 2 --first-game 4 --threads 1 {SCRIPT}"), "");
    let seen: Vec<Value> =
        folder.read("seen").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let brief: Vec<_> = seen
        .iter()
        .map(|line| {
            format!("{} {} {}", line["event"].as_str().unwrap(), line["game"], line["player"])
        })
        .collect();
    assert_eq!(
        brief,
        ["board null null", "decision 4 0", "game_over 4 0", "decision 5 1", "game_over 5 1"]
    );
    assert_all_ended(&folder);
}

#[test]
fn a_bot_that_misbehaves_gets_a_clear_error_and_leaves_no_process() {
    let faults = [
        ("exit 3", "ended (exit status: 3)"),
        ("sleep 600", "gave no answer within 0.5 s"),
        ("read a; read b; echo dance; sleep 600", "answered \"dance\""),
        ("read a; read b; echo end; sleep 600", "you must roll first"),
        ("while :; do printf xxxxxxxxxxxxxxxx; done", "a line of over 8192 bytes"),
    ];
    for ((body, words), command) in
        faults.into_iter().zip(["play", "simulate --games 9"].into_iter().cycle())
    {
        let folder = script(body);
        let run = folder.run(
            &format!(
                "monopoly {command} {SCRIPT} --bot-timeout {}",
                if words.contains("0.5") { 0.5 } else { 20.0 }
            ),
            "",
        );
        assert_eq!(run.status, 1);
        assert_has(
            run.err,
            &["in game 0", "the bot odd", words, "expected an action such as: roll"],
        );
        assert_all_ended(&folder);
    }
    assert_has(
        Folder::new().run("monopoly --players a,computer --bot a=./missing", "").err,
        &["couldn't be started"],
    );
}

#[test]
fn a_bot_that_answers_without_reading_is_stopped_when_its_pipe_is_full() {
    let folder = script("yes roll");
    folder.write("b.csv", "Name,Type\nS,start\nP,parking");
    let run = folder
        .run(&format!("monopoly simulate --games 9 --board b.csv --bot-timeout 0.5 {SCRIPT}"), "");
    assert_has(run.err, &["does it read each line"]);
    assert_all_ended(&folder);
}

#[test]
fn a_bot_that_never_ends_its_turn_is_stopped_after_10_000_answers() {
    let folder = script("read a; while read a; do echo mortgage 1; read a; echo redeem 1; done");
    let rich = table(2).owns(A, &[1]).cash(A, 1_000_000).build().unwrap();
    folder.save("g.json", rich, "computer,computer");
    let run = folder.run(&format!("monopoly simulate --from g.json --games 1 {SCRIPT}"), "");
    assert_has(run.err, &["the bot odd gave 10,000 answers in one turn"]);
    assert_all_ended(&folder);
}

#[test]
fn the_backslashes_of_a_windows_path_reach_the_program() {
    let folder = script("printf '%s\\n' \"$@\" >words");
    let command = r#"odd=sh bot.sh C:\bots\my_bot.py ..\up "C:\My Bots\a.py" two\ words a\\b"#;
    folder.command("monopoly --players odd,computer --bot").arg(command).output().unwrap();
    let words = [r"C:\bots\my_bot.py", r"..\up", r"C:\My Bots\a.py", "two words", r"a\b"];
    assert_eq!(folder.read("words").lines().collect::<Vec<_>>(), words);
}

#[test]
fn a_bot_has_a_session_of_its_own_so_the_terminal_never_stops_it() {
    let folder = script("sleep 600");
    let mut run = folder.command(&format!("monopoly {SCRIPT}")).spawn().unwrap();
    let bot = started_bot(&folder);
    assert_eq!(getsid(Some(bot)).unwrap(), bot);
    kill_process(Pid::from_child(&run), Signal::TERM).unwrap();
    run.wait().unwrap();
}

/// Waits for the script to start.
pub fn started_bot(folder: &Folder) -> Pid {
    wait_until(|| {
        std::fs::read_to_string(folder.path("pids")).is_ok_and(|pids| pids.ends_with('\n'))
    });
    Pid::from_raw(folder.read("pids").split(' ').next().unwrap().parse().unwrap()).unwrap()
}
