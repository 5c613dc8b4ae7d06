use alloc::vec::Vec;

use super::event::Event;

/// Whatever is told a game's events.
///
/// Pass `&mut ()` to ignore them at no cost, a `&mut Vec<Event>` to keep them, or a closure.
///
/// ```
/// use monopoly_core::{Board, Driver, Event, Game, bots::Computer};
///
/// let mut bids = 0;
/// let mut count = |event| bids += u32::from(matches!(event, Event::Bid { .. }));
/// let mut game = Game::new(&Board::classic(), 2)?;
/// Driver::seeded(1).seat(Computer).seat(Computer).play(&mut game, &mut count)?;
/// println!("{bids} bids");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Observer {
    /// Is told one event.
    fn observe(&mut self, event: Event);
}

impl Observer for () {
    #[inline]
    fn observe(&mut self, _: Event) {}
}

impl Observer for Vec<Event> {
    fn observe(&mut self, event: Event) {
        self.push(event);
    }
}

impl<F: FnMut(Event) + ?Sized> Observer for F {
    #[inline]
    fn observe(&mut self, event: Event) {
        self(event);
    }
}
