//! Signals and failing bots: no game is lost, no process is left, and the terminal is restored.

use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::{
    programs::{SCRIPT, assert_all_ended, script, started_bot},
    run::Folder,
    screen::Screen,
};
use crate::support::assert_has;

const SIZE: (u16, u16) = (80, 24);

#[test]
fn every_signal_that_ends_a_run_ends_its_bots_too() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT] {
        let folder = script("sleep 600");
        let args = format!("monopoly simulate --games 9 --threads 1 {SCRIPT}");
        let mut run = folder.command(&args).stderr(Stdio::null()).spawn().unwrap();
        started_bot(&folder);
        kill_process(Pid::from_child(&run), signal).unwrap();
        assert_eq!(run.wait().unwrap().code(), Some(128 + signal.as_raw()));
        assert_all_ended(&folder);
    }
}

#[test]
fn under_nohup_a_run_with_a_bot_outlives_the_hangup_and_reports() {
    let folder =
        script("until [ -e go ]; do sleep 0.05; done; read a; read a; echo resign; read a");
    let games = folder.command(&format!("monopoly simulate --games 1 {SCRIPT}"));
    let mut nohup = Command::new("nohup");
    nohup.arg(games.get_program()).args(games.get_args()).current_dir(folder.path(""));
    let run = nohup.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    started_bot(&folder);
    kill_process(Pid::from_child(&run), Signal::HUP).unwrap();
    folder.write("go", "");
    let output = run.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_has(String::from_utf8_lossy(&output.stdout), &["1 game"]);
}

#[test]
fn the_first_sigterm_at_a_prompt_saves_restores_the_terminal_and_exits() {
    for term in ["xterm", "dumb"] {
        let folder = Folder::new();
        let args = "monopoly --board classic --seed 1 --save g.json";
        let mut screen = Screen::open_as(term, &folder, args, SIZE);
        screen.answer("roll");
        assert_has(screen.signal(Signal::TERM), &["The game is saved in g.json."]);
        assert_eq!((screen.clean_exit(), folder.files()), (Some(143), vec!["g.json".into()]));
    }
}

#[test]
fn on_a_dumb_terminal_the_first_ctrl_c_offers_to_save() {
    let folder = Folder::new();
    let mut screen = Screen::open_as("dumb", &folder, "monopoly --board classic --seed 1", SIZE);
    screen.answer("roll");
    assert_has(screen.signal(Signal::INT), &["Save the game first?"]);
    screen.answer("y");
    screen.answer("");
    assert_eq!(screen.clean_exit(), Some(0));
    assert_has(folder.read("game.json"), &["\"roll\""]);
}

#[test]
fn when_a_bot_fails_the_person_at_its_table_is_offered_a_save() {
    let folder = script("read a; read a; exit 3");
    let args = "monopoly --seed 42 --pace 0 --players human,odd --bot 'odd=sh bot.sh'";
    let mut screen = Screen::open(&folder, args, SIZE);
    screen.answer("roll");
    assert_has(screen.answer("n"), &["the bot odd ended", "Save the game first?"]);
    screen.answer("y");
    screen.answer("");
    assert_eq!(screen.clean_exit(), Some(1));
    assert_has(folder.read("game.json"), &["\"end\""]);
}
