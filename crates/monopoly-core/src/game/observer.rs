use alloc::vec::Vec;

use super::event::Event;

/// Whatever is told a game's events.
///
/// Pass `&mut ()` to ignore them at no cost, a `&mut Vec<Event>` to keep them, or a closure.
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
