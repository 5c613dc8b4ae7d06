//! A progress bar on standard error, if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar whose clock runs even while the work doesn't move it. It is cleared when it is dropped.
pub fn progress_bar(total: u64, things: &str) -> ProgressBar {
    let template = format!(
        "{{spinner}} {{elapsed_precise}} {{wide_bar}} {{human_pos}}/{{human_len}} {things}, {{eta}} left"
    );
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    let bar = ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(300));
    }
    bar
}
