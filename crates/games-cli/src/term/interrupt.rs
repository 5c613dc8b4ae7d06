//! Ctrl-C, and the signals that ask this program to end.
//!
//! Each ends every program that was started, and then this one. A game on a terminal asks to be told
//! instead, so that it can save and leave the terminal as it found it.

use std::{
    process,
    sync::{
        Once,
        atomic::{AtomicBool, AtomicU8, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use super::children;

/// How often a wait looks whether it has been interrupted.
const NAP: Duration = Duration::from_millis(50);

/// The exit status of a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

static DEFERRED: AtomicBool = AtomicBool::new(false);
static PENDING: AtomicBool = AtomicBool::new(false);
/// The exit status that a signal other than Ctrl-C has called for, or 0.
static ENDING: AtomicU8 = AtomicU8::new(0);

/// Installs the handlers. Without them a signal still ends this program, and the others see their
/// input end, so a failure is ignored.
pub(super) fn watch() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            if ending_status().is_none() {
                interrupt(INTERRUPTED, PENDING.load(SeqCst));
            }
        });
        #[cfg(unix)]
        let _ = unix::watch();
    });
}

fn interrupt(status: u8, is_urgent: bool) {
    PENDING.store(true, SeqCst);
    let _no_new_children = children::end_all();
    if is_urgent || !DEFERRED.load(SeqCst) {
        process::exit(status.into());
    }
}

/// From now on, a first signal only sets [`is_pending`].
pub fn defer() {
    DEFERRED.store(true, SeqCst);
    watch();
}

pub fn is_pending() -> bool {
    PENDING.load(SeqCst)
}

/// The exit status, once a signal other than Ctrl-C has come. Nothing more may be asked then, as no
/// person sent it from the keyboard or the terminal has gone.
pub fn ending_status() -> Option<u8> {
    Some(ENDING.load(SeqCst)).filter(|&status| status != 0)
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
    let is_interrupted = || is_pending() != was_pending || ending_status().is_some();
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
        consts::{SIGHUP, SIGQUIT, SIGTERM},
        iterator::Signals,
    };

    use super::{ENDING, NAP, SeqCst, interrupt};

    /// For how many naps a game may go on saving before it is ended anyway.
    const PATIENCE: u32 = 200;

    pub fn watch() -> io::Result<()> {
        let hangup = (!is_hangup_ignored()).then_some(SIGHUP);
        let (sender, receiver) = std::sync::mpsc::channel::<Signals>();
        // The thread comes first, since a signal that no thread waits for would be lost.
        thread::Builder::new().spawn(move || {
            let Some(signal) = receiver.recv().ok().and_then(|mut it| it.forever().next()) else {
                return;
            };
            let status = 128 + signal as u8;
            ENDING.store(status, SeqCst);
            interrupt(status, false);
            for _ in 0..PATIENCE {
                // This is the one signal that makes the line editor return.
                let _ = kill_process(getpid(), Signal::INT);
                thread::sleep(NAP);
            }
            interrupt(status, true);
        })?;
        sender
            .send(Signals::new([SIGTERM, SIGQUIT].into_iter().chain(hangup))?)
            .map_err(io::Error::other)
    }

    /// Whether we run under `nohup`. No safe call reads a signal's handling, but a child inherits it.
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
