//! Saves and plots under rivalry, kills and closed pipes.

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::fs::{PermissionsExt, symlink},
    process::{Child, Stdio},
};

use monopoly_core::Session;

use super::run::Folder;
use crate::support::assert_has;

/// Starts a game, and reads until it has printed this.
fn start(folder: &Folder, args: &str, awaited: &str) -> Child {
    let mut child =
        folder.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    assert!(
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .any(|line| line.unwrap().contains(awaited))
    );
    child
}

fn kill(mut child: Child) {
    child.kill().and_then(|()| child.wait()).unwrap();
}

#[test]
fn a_second_game_on_a_save_is_refused_by_any_name_and_a_killed_one_blocks_nothing() {
    let folder = Folder::new();
    let first = start(&folder, "monopoly --seed 1 --save g.json", "Please select");
    symlink("g.json", folder.path("link.json")).unwrap();
    for args in ["--resume g.json", "--resume link.json", "--seed 2 --save ./g.json --force"] {
        let second = folder.run(&format!("monopoly {args}"), "1\n");
        assert_eq!(second.status, 1);
        assert_has(second.err, &["another game is using this file"]);
    }
    assert_has(
        folder.out("monopoly --seed 2 --force", "save g.json\n"),
        &["another game is using"],
    );
    kill(first);
    folder.write(".g.json.tmp", "half a save");
    folder.out("monopoly --resume g.json", "1\n");
    assert_eq!(folder.files(), ["g.json", "link.json"]);
}

#[test]
fn a_lock_that_cannot_be_written_or_tried_is_never_taken_for_a_free_one() {
    let folder = Folder::new();
    let first = start(&folder, "monopoly --seed 1 --save g.json", "Please select");
    let lock = folder.path(".g.json.lock");
    // Unless this runs as root, these modes make it like the lock of another user.
    for mode in [0o444, 0] {
        fs::set_permissions(&lock, fs::Permissions::from_mode(mode)).unwrap();
        assert_has(folder.run("monopoly --resume g.json", "1\n").err, &["error: g.json"]);
    }
    kill(first);
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    assert_has(folder.run("monopoly --resume g.json", "1\n").err, &["hidden .lock file"]);
}

#[test]
fn a_save_follows_a_link_to_a_file_that_is_yet_to_be_and_keeps_its_permissions() {
    let folder = Folder::new();
    symlink("real.json", folder.path("g.json")).unwrap();
    folder.out("monopoly --seed 1 --save g.json", "");
    fs::set_permissions(folder.path("real.json"), fs::Permissions::from_mode(0o640)).unwrap();
    folder.out("monopoly --resume g.json", "1\n");
    assert!(folder.path("g.json").is_symlink() && folder.read("real.json").contains("\"die "));
    assert_eq!(fs::metadata(folder.path("real.json")).unwrap().permissions().mode() & 0o777, 0o640);
}

const ENDLESS: &str =
    "monopoly --seed 1 --players greedy,greedy --salary 1000000 --turn-limit 1000000000000";

#[test]
fn an_endless_game_of_bots_prints_and_is_saved_as_it_goes() {
    let folder = Folder::new();
    kill(start(&folder, ENDLESS, "Turn 100:"));
    kill(start(&folder, &format!("{ENDLESS} --save g.json"), "Turn 5000:"));
    assert!(Session::load(folder.path("g.json")).unwrap().game().turns_played() > 3_000);
}

#[test]
fn a_game_that_outgrows_its_save_says_so_and_keeps_the_last_good_one() {
    let folder = Folder::new();
    let mut command = folder.command(&format!("{ENDLESS} --save g.json --json"));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let warning = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    kill(child);
    assert_has(warning, &["16 MiB", "keeps its last good save"]);
    assert!(Session::load(folder.path("g.json")).unwrap().game().turns_played() > 200_000);
}

#[test]
fn a_plot_is_written_although_the_output_is_closed() {
    let folder = Folder::new();
    for args in [
        "monopoly simulate --board classic --games 900 --seed 1",
        "monopoly analyze --board classic",
        "dice odds --rounds 200",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert!(
            folder
                .command(&format!("{args} --json --plot p.svg"))
                .stdout(writer)
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
        assert!(folder.read("p.svg").ends_with("</svg>\n") && folder.files() == ["p.svg"]);
        fs::remove_file(folder.path("p.svg")).unwrap();
    }
}

#[test]
fn where_no_thread_can_be_started_a_simulation_runs_on_one() {
    let folder = Folder::new();
    for threads in ["", "--threads 4"] {
        let args = format!("monopoly simulate --games 50 --seed 1 --json {threads}");
        // No system gives a thread a stack of this size.
        let starved = folder
            .command(&args)
            .env("RUST_MIN_STACK", (1_u64 << 60).to_string())
            .output()
            .unwrap();
        assert_eq!(String::from_utf8(starved.stdout).unwrap(), folder.out(&args, ""));
    }
}
