//! Running the binary in a folder of its own.

use std::{fs, time::Duration};

use monopoly_core::{Game, Session};
use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("games");
        command.current_dir(self.0.path()).args(words(args)).env("CLICOLOR_FORCE", "1");
        let output = command.write_stdin(input).timeout(Duration::from_secs(120)).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(
            !out.contains('\u{1b}') && !err.contains('\u{1b}'),
            "a control code reached a pipe"
        );
        Run { status: output.status.code().unwrap(), out, err }
    }

    /// The output of a run that must succeed.
    #[track_caller]
    pub fn out(&self, args: &str, input: &str) -> String {
        let run = self.run(args, input);
        assert_eq!(run.status, 0, "{}", run.err);
        run.out
    }

    #[track_caller]
    pub fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.out(&format!("{args} --json"), "")).unwrap()
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    /// The binary, to be started by hand.
    pub fn command(&self, args: &str) -> std::process::Command {
        let mut command = std::process::Command::new(assert_cmd::cargo::cargo_bin!("games"));
        command.current_dir(self.0.path()).args(words(args));
        command
    }

    /// Saves a position, with `human` and bots' names for its seats.
    pub fn save(&self, name: &str, game: Game, seats: &str) {
        let seats: Vec<_> = seats.split(',').map(|seat| seat.parse().unwrap()).collect();
        Session::new(game, &seats, 1).unwrap().save(self.path(name)).unwrap();
    }

    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(self.0.path())
            .unwrap()
            .map(|it| it.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn write(&self, name: &str, contents: &str) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn words(args: &str) -> Vec<String> {
    shlex::split(args).unwrap()
}

#[track_caller]
pub fn out(args: &str, input: &str) -> String {
    Folder::new().out(args, input)
}
