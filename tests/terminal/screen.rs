//! The binary in a pseudo-terminal, and what a person would see there.

use std::{
    fs::File,
    io::{Read, Write},
    process::Child,
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use rustix::{
    fs::{Mode, OFlags},
    process::{Pid, Signal, kill_process},
    pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt},
    termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize},
};

use super::run::Folder;

/// The line editor turns on bracketed paste when it is ready for an answer.
const READY: &[u8] = b"\x1b[?2004h";

pub struct Screen {
    child: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    has_editor: bool,
    pub has_ended: bool,
}

impl Screen {
    /// Runs until the first prompt.
    pub fn open(folder: &Folder, args: &str, size: (u16, u16)) -> Self {
        Self::open_as("xterm-256color", folder, args, size)
    }

    /// As `open`, on this kind of terminal.
    pub fn open_as(term: &str, folder: &Folder, args: &str, size: (u16, u16)) -> Self {
        let mut screen = Self::start(term, folder, args, size);
        screen.wait();
        screen
    }

    /// Runs until this text is shown.
    pub fn open_until(text: &str, folder: &Folder, args: &str, size: (u16, u16)) -> Self {
        let mut screen = Self::start("xterm-256color", folder, args, size);
        while !screen.text().contains(text) {
            screen.parser.process(&screen.output.recv_timeout(Duration::from_secs(60)).unwrap());
        }
        screen
    }

    fn start(term: &str, folder: &Folder, args: &str, (columns, rows): (u16, u16)) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = File::from(
            rustix::fs::open(ptsname(&master, []).unwrap(), flags, Mode::empty()).unwrap(),
        );
        tcsetwinsize(&slave, Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        let end = || slave.try_clone().unwrap();
        let mut command = folder.command(args);
        let child = command
            .env("TERM", term)
            .env("NO_COLOR", "1")
            .stdin(end())
            .stdout(end())
            .stderr(end())
            .spawn()
            .unwrap();
        drop((command, slave));

        let (keyboard, (sender, output)) = (File::from(master), channel());
        let mut reader = keyboard.try_clone().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        Self {
            child,
            keyboard,
            output,
            parser: vt100::Parser::new(rows, columns, 0),
            has_ended: false,
            has_editor: term != "dumb",
        }
    }

    /// Presses keys that end an answer, and gives the screen at the next prompt or the end.
    pub fn press(&mut self, keys: &str) -> String {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.wait();
        self.text()
    }

    pub fn answer(&mut self, line: &str) -> String {
        self.press(&format!("{line}\r"))
    }

    pub fn text(&self) -> String {
        self.parser.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n").trim_end().into()
    }

    /// Sends a signal, and gives the screen at the next prompt or the end.
    pub fn signal(&mut self, signal: Signal) -> String {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self.wait();
        self.text()
    }

    /// Its exit status, if it has exited and left the terminal echoing whole lines.
    pub fn clean_exit(&mut self) -> Option<i32> {
        let modes = tcgetattr(&self.keyboard).unwrap().local_modes;
        let is_clean = self.has_ended && modes.contains(LocalModes::ECHO | LocalModes::ICANON);
        let status = is_clean.then(|| self.child.wait().unwrap())?;
        // A signal that it died of is given as a negative number.
        status.code().or(std::os::unix::process::ExitStatusExt::signal(&status).map(|it| -it))
    }

    fn is_at_prompt(&self, seen: &[u8]) -> bool {
        if !self.has_editor {
            return [&b"> "[..], b"(y/n) ", b"]: "].iter().any(|end| seen.ends_with(end));
        }
        // The prompt follows that signal, and is drawn to its last space.
        seen.windows(READY.len()).any(|bytes| bytes == READY)
            && self.parser.screen().cursor_position().1 != 0
    }

    fn wait(&mut self) {
        let mut seen = Vec::new();
        while !self.is_at_prompt(&seen) {
            match self.output.recv_timeout(Duration::from_secs(60)) {
                Ok(bytes) => {
                    self.parser.process(&bytes);
                    seen.extend(bytes);
                }
                Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => {
                    return self.has_ended = true;
                }
                Err(_) => panic!("no prompt came:\n{}", self.text()),
            }
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
