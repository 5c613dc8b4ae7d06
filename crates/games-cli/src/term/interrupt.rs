//! Ctrl-C, outside a prompt. It ends every program that was started, and then this one, unless a
//! game has asked to be told instead.

use std::{
    io,
    process::{self, Child, Command},
    sync::{
        Mutex, MutexGuard, Once, PoisonError,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

static CHILDREN: Mutex<Vec<u32>> = Mutex::new(Vec::new());
static DEFERRED: AtomicBool = AtomicBool::new(false);
static PENDING: AtomicBool = AtomicBool::new(false);

fn children() -> MutexGuard<'static, Vec<u32>> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch() {
    static WATCHING: Once = Once::new();
    // Without a handler the signal still ends this program, and the others see their input end.
    WATCHING.call_once(|| {
        drop(ctrlc::set_handler(|| {
            let (again, children) = (PENDING.swap(true, SeqCst), children());
            children.iter().copied().for_each(kill_group);
            if again || !DEFERRED.load(SeqCst) {
                process::exit(130);
            }
        }))
    });
}

/// From now on, a first Ctrl-C only sets [`is_pending`].
pub fn defer() {
    DEFERRED.store(true, SeqCst);
    watch();
}

pub fn is_pending() -> bool {
    PENDING.load(SeqCst)
}

/// Sleeps for this long, or until an interruption is pending.
pub fn sleep(mut left: Duration) {
    while !left.is_zero() && !is_pending() {
        let nap = left.min(Duration::from_millis(50));
        thread::sleep(nap);
        left -= nap;
    }
}

/// Starts a program in a group of its own, so that whatever it starts can be ended with it.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    watch();
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut children = children();
    command.spawn().inspect(|child| children.push(child.id()))
}

/// Ends a program that [`spawn`] started, with all that it started.
pub fn end(child: &mut Child) {
    let mut children = children();
    if let Some(at) = children.iter().position(|&id| id == child.id()) {
        kill_group(children.swap_remove(at));
        let _ = child.kill().and_then(|()| child.wait());
    }
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _ = Pid::from_raw(leader as i32).map(|group| kill_process_group(group, Signal::KILL));
}

/// Elsewhere, Ctrl-C goes to every program of the console.
#[cfg(not(unix))]
fn kill_group(_: u32) {}
