//! A progress bar on standard error, for work that turns out to be slow.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// How often the bar moves. Work that is over sooner shows none.
const TICK: Duration = Duration::from_millis(300);

/// Does the work, with the bar's clock running even while the work doesn't move it.
pub fn with_progress<T>(total: u64, things: &str, work: impl FnOnce(ProgressBar) -> T) -> T {
    let bar = &ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
    let template = format!(
        "{{spinner}} {{elapsed_precise}} {{wide_bar}} {{human_pos}}/{{human_len}} {things}, {{eta}} left"
    );
    bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
    let (working, done) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        // Where no thread can be started, the work goes on unseen.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut shown = false;
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if !std::mem::replace(&mut shown, true) {
                    // This target draws nothing unless standard error is a terminal.
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
            }
        });
        let _working = working;
        work(bar.clone())
    });
    bar.finish_and_clear();
    result
}
