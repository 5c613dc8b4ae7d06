//! Ctrl-C, and the signals that ask this program to end.
//!
//! Each ends every program that was started, and then this one dies of it, so that a shell script
//! stops too. A game on a terminal asks to be told first, so that it can save and leave the terminal
//! as it found it. Only Unix has any of this.

use std::{
    sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst},
    thread,
    time::Duration,
};

/// How often a wait looks whether it has been interrupted.
const NAP: Duration = Duration::from_millis(50);

static DEFERRED: AtomicBool = AtomicBool::new(false);
static CTRL_C_QUITS: AtomicBool = AtomicBool::new(false);
static PENDING: AtomicBool = AtomicBool::new(false);
/// The signal to die of, or 0.
static FATAL: AtomicI32 = AtomicI32::new(0);

/// Installs the handlers, once.
pub(super) fn watch() -> std::io::Result<()> {
    static WATCHING: AtomicBool = AtomicBool::new(false);
    #[cfg(unix)]
    if !WATCHING.swap(true, SeqCst) {
        unix::watch()?;
    }
    Ok(())
}

/// From now on, a first signal only sets [`is_pending`]. Where a person plays, Ctrl-C means `quit`.
pub fn defer(has_person: bool) -> std::io::Result<()> {
    DEFERRED.store(true, SeqCst);
    CTRL_C_QUITS.store(has_person, SeqCst);
    watch()
}

pub fn is_pending() -> bool {
    PENDING.load(SeqCst)
}

/// Whether a signal has come that this program must die of. Nothing more may be asked then.
pub fn is_fatal() -> bool {
    FATAL.load(SeqCst) != 0
}

pub fn die_if_fatal() {
    #[cfg(unix)]
    if is_fatal() {
        let _ = signal_hook::low_level::emulate_default_handler(FATAL.load(SeqCst));
    }
}

/// Sleeps for this long, or until an interruption is pending.
pub fn sleep(mut left: Duration) {
    while !left.is_zero() && !is_pending() {
        let nap = left.min(NAP);
        thread::sleep(nap);
        left -= nap;
    }
}

/// Waits until a line has been typed, and gives `false` if a new interruption comes first.
pub fn wait_for_input(was_pending: bool) -> bool {
    let is_interrupted = || is_pending() != was_pending || is_fatal();
    #[cfg(unix)]
    while !is_interrupted() && !unix::has_input() {}
    !is_interrupted()
}

#[cfg(unix)]
mod unix {
    use std::{io, process::Command, thread};

    use rustix::{
        event::{PollFd, PollFlags, poll},
        process::{Signal, getpid, kill_process},
    };
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
    };

    use super::{CTRL_C_QUITS, DEFERRED, FATAL, NAP, PENDING, SeqCst, die_if_fatal, is_fatal};
    use crate::term::children;

    /// For how many naps a game may go on saving before it is ended anyway.
    const PATIENCE: u32 = 200;

    pub fn watch() -> io::Result<()> {
        let hangup = (!is_hangup_ignored()).then_some(SIGHUP);
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangup))?;
        thread::Builder::new().spawn(move || signals.forever().for_each(handle)).map(drop)
    }

    fn handle(signal: i32) {
        let is_urgent = PENDING.load(SeqCst) || !DEFERRED.load(SeqCst);
        if is_urgent || signal != SIGINT || !CTRL_C_QUITS.load(SeqCst) {
            FATAL.store(signal, SeqCst);
        }
        PENDING.store(true, SeqCst);
        drop(children::end_all());
        for _ in 0..if is_fatal() && !is_urgent { PATIENCE } else { 0 } {
            // This is the one signal that makes the line editor return, so that the game is saved.
            let _ = kill_process(getpid(), Signal::INT);
            thread::sleep(NAP);
        }
        let _no_new_children = children::end_all();
        die_if_fatal();
    }

    /// Whether we run under `nohup`, where heeding a hangup would lose a long run. No safe call reads a
    /// signal's handling, but a child inherits it.
    fn is_hangup_ignored() -> bool {
        let probe = Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).output();
        probe.is_ok_and(|probe| probe.status.success())
    }

    /// Waits one nap for standard input.
    pub fn has_input() -> bool {
        let (input, nap) = (io::stdin(), NAP.try_into().ok());
        let ready = poll(&mut [PollFd::new(&input, PollFlags::IN)], nap.as_ref());
        !matches!(ready, Ok(0) | Err(rustix::io::Errno::INTR))
    }
}
