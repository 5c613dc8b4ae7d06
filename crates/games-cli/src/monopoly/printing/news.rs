//! Events that have happened and are yet to be told.

use monopoly_core::{Event, Game};

use super::EventPrinter;
use crate::{failure::Result, term::Console};

#[derive(Default)]
pub struct News {
    /// Told before, and due again as a reminder.
    recalled: Vec<Event>,
    fresh: Vec<Event>,
    /// The position that the fresh ones began at.
    before: Option<Game>,
}

impl News {
    pub fn recall(&mut self, events: Vec<Event>) {
        self.recalled = events;
    }

    pub fn add(&mut self, before: Game, mut events: Vec<Event>) {
        self.before.get_or_insert(before);
        self.fresh.append(&mut events);
    }

    pub fn tell(&mut self, printer: &mut EventPrinter, console: &mut Console) -> Result {
        let Self { recalled, fresh, before } = std::mem::take(self);
        printer.tell(console, None, &recalled)?;
        printer.tell(console, before.as_ref(), &fresh)
    }
}
