//! Reporting progress: seldom enough to cost nothing, and often enough to be seen moving.

#[cfg(feature = "std")]
use std::time::{Duration, Instant};

pub(super) struct ProgressReporter<'a> {
    progress: &'a dyn Fn(u64),
    unreported: u64,
    #[cfg(feature = "std")]
    since: Option<Instant>,
}

impl<'a> ProgressReporter<'a> {
    pub fn new(progress: &'a dyn Fn(u64)) -> Self {
        Self {
            progress,
            unreported: 0,
            #[cfg(feature = "std")]
            since: now(),
        }
    }

    pub fn count_game(&mut self) {
        self.unreported += 1;
        #[cfg(feature = "std")]
        if self.since.is_some_and(|since| since.elapsed() > Duration::from_millis(200)) {
            self.since = now();
            self.report();
        }
    }

    pub fn report(&mut self) {
        if self.unreported != 0 {
            (self.progress)(core::mem::take(&mut self.unreported));
        }
    }
}

/// In a browser, asking for the time panics.
#[cfg(feature = "std")]
fn now() -> Option<Instant> {
    cfg!(not(target_family = "wasm")).then(Instant::now)
}
