//! The programs that this one has started, so that none of them outlives it.

use std::{
    io,
    process::Command,
    sync::{Mutex, MutexGuard, PoisonError},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Their process ids.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub type Child = Box<dyn ChildWrapper>;

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a program in a session of its own. Whatever it starts can then be ended with it, and the
/// system doesn't stop it for touching our terminal.
pub fn spawn(command: Command) -> io::Result<Child> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessSession);
    let mut running = running();
    super::interrupt::watch()?;
    command.spawn().inspect(|child| running.push(child.id()))
}

/// Ends a program that [`spawn`] started, with all that it started.
pub fn end(child: &mut Child) {
    let mut running = running();
    if let Some(at) = running.iter().position(|&id| id == child.id()) {
        running.swap_remove(at);
        let _ = child.kill();
    }
}

/// Ends them all. No other is started until the result is dropped. On other systems, Ctrl-C goes to
/// every program of the console.
#[cfg(unix)]
pub fn end_all() -> impl Sized {
    use rustix::process::{Pid, Signal, kill_process_group};
    let running = running();
    for &leader in running.iter() {
        let _ = Pid::from_raw(leader as i32).map(|group| kill_process_group(group, Signal::KILL));
    }
    running
}
