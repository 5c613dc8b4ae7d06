//! Printing a game's events, as sentences or as JSON.

use anstyle::Style;
use monopoly_core::{Event, Session};

use super::panels;
use crate::{
    failure::Result,
    term::{
        Console,
        style::{self, BOLD, PLAIN, paint},
    },
};

pub fn events(console: &mut Console, session: &Session, events: &[Event]) -> Result {
    if console.is_json() {
        return events
            .iter()
            .try_for_each(|event| console.json(&event.record(session.game().board())));
    }
    let narrator = session.narrator();
    for &event in events {
        let (gap, style): (_, Style) = match event {
            Event::TurnStarted { player, .. } => ("\n", style::of_seat(player).bold()),
            Event::GameOver { .. } => ("\n", BOLD),
            Event::Bankrupt { .. } => ("", BOLD),
            _ => ("", PLAIN),
        };
        console.line(format_args!("{gap}{}", paint(style, narrator.tell(event))))?;
    }
    Ok(())
}

pub fn standings(console: &mut Console, session: &Session) -> Result {
    if console.is_json() {
        return Ok(());
    }
    console.line(panels::standings(session.game(), &session.narrator()))
}
