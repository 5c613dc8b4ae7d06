//! A bot that is a program of its own: it reads JSON lines, and answers each decision with an
//! action.
//!
//! Features needed: `serde` on monopoly-core. It also uses serde_json.
//!
//! ```sh
//! cargo build --release --example protocol_bot
//! games monopoly simulate --board classic --games 1000 --players mine,computer \
//!     --bot mine=target/release/examples/protocol_bot
//! ```

use std::io::{IsTerminal, stdin};

use monopoly_core::{Action, Question, View};

fn choose(question: &Question, view: &View) -> String {
    let cash = view.position.players[question.player.index()].cash;
    let is_wanted = |action: &Action| match action {
        Action::Buy | Action::UseCard => true,
        Action::Build | Action::BuildOn(_) | Action::Redeem(_) => cash > 400,
        _ => false,
    };
    question
        .legal
        .iter()
        .copied()
        .find(is_wanted)
        .map_or(question.default.clone(), |it| it.to_string())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if stdin().is_terminal() {
        println!("This is a bot for `games monopoly --bot`: see the top of its source.");
        return Ok(());
    }
    for line in stdin().lines() {
        // `Message` reads any line. Picking out the decisions first is twice as fast.
        let line = line?;
        if !line.starts_with(r#"{"event":"decision""#) {
            continue;
        }
        let view: View = serde_json::from_str(&line)?;
        if let Some(question) = &view.question {
            // Rust flushes each line. In most languages, you must ask for that.
            println!("{}", choose(question, &view));
        }
    }
    Ok(())
}
