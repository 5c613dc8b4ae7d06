//! A history in little memory, for a server that holds hundreds of long games.

use alloc::vec::Vec;
use core::ops::Index;

use super::history::Step;

/// A new step is compared with this many of the earliest kinds, among which are all the common ones.
const COMPARED: usize = 256;

/// A step can hold a whole trade, but most are the same few again and again. So each is kept once.
#[derive(Clone, Default)]
pub(crate) struct Steps {
    kinds: Vec<Step>,
    order: Vec<u32>,
}

impl Steps {
    pub const fn len(&self) -> usize {
        self.order.len()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Step> + ExactSizeIterator {
        self.order.iter().map(|&kind| &self.kinds[kind as usize])
    }

    pub fn push(&mut self, step: Step) {
        let known = self.kinds.iter().take(COMPARED).position(|kind| *kind == step);
        self.order.push(known.unwrap_or(self.kinds.len()) as u32);
        self.kinds.extend(known.is_none().then_some(step));
    }

    /// Removes the steps from this one on, and gives them.
    pub fn split_off(&mut self, at: usize) -> Vec<Step> {
        self.order.drain(at..).map(|kind| self.kinds[kind as usize]).collect()
    }
}

impl Index<usize> for Steps {
    type Output = Step;

    fn index(&self, at: usize) -> &Step {
        &self.kinds[self.order[at] as usize]
    }
}

impl PartialEq for Steps {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Steps {}
