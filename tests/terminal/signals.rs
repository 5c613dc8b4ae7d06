//! Signals and failing bots: no game is lost, no process is left, and the terminal is restored.

use std::{
    os::unix::process::ExitStatusExt,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};

use super::{
    programs::{SCRIPT, assert_all_ended, script, started_bot},
    run::Folder,
    screen::Screen,
};
use crate::support::assert_has;

const SIZE: (u16, u16) = (80, 24);

#[test]
fn a_run_ends_its_bots_and_then_dies_of_the_signal() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT] {
        let folder = script("sleep 600");
        let args = format!("monopoly simulate --games 9 --threads 1 {SCRIPT}");
        let mut run = folder.command(&args).stderr(Stdio::null()).spawn().unwrap();
        started_bot(&folder);
        kill_process(Pid::from_child(&run), signal).unwrap();
        assert_eq!(run.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_all_ended(&folder);
    }
}

#[test]
fn time_under_ctrl_z_does_not_count_against_a_bot() {
    let folder =
        script("until [ -e go ]; do sleep 0.05; done; read a; read a; echo resign; read a");
    let args = format!("monopoly simulate --games 1 --bot-timeout 3 {SCRIPT}");
    let mut run =
        folder.command(&args).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    started_bot(&folder);
    sleep(Duration::from_millis(200));
    kill_process(Pid::from_child(&run), Signal::STOP).unwrap();
    sleep(Duration::from_millis(3_200));
    kill_process(Pid::from_child(&run), Signal::CONT).unwrap();
    sleep(Duration::from_millis(100));
    folder.write("go", "");
    assert!(run.wait().unwrap().success());
}

#[test]
fn bots_alone_on_a_terminal_are_saved_and_die_of_ctrl_c() {
    let folder = Folder::new();
    let args = "monopoly --players computer,greedy --pace 9000 --save g.json";
    let mut screen = Screen::open_until("Turn 1", &folder, args, SIZE);
    assert_has(screen.signal(Signal::INT), &["The game is saved in g.json."]);
    assert_eq!(screen.clean_exit(), Some(-Signal::INT.as_raw()));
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
        assert_eq!(
            (screen.clean_exit(), folder.files()),
            (Some(-Signal::TERM.as_raw()), vec!["g.json".into()])
        );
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
