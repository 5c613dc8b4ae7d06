//! A circular doubly linked list in safe Rust: the nodes live in an arena and link by index.

use alloc::vec::Vec;

use super::block_id::{BlockId, MAX_BLOCKS};

#[derive(Clone, Debug)]
struct Node<T> {
    value: T,
    prev: usize,
    next: usize,
}

/// A *node* is an index into the arena; a *position* counts links from the head. They are the
/// same in a ring that was only ever pushed to.
#[derive(Clone, Debug)]
pub(super) struct Ring<T> {
    nodes: Vec<Node<T>>,
    /// Means nothing while the ring is empty.
    head: usize,
}

/// Where a move ends, and how many times it passed or reached Start going forward.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub to: BlockId,
    pub laps: u8,
}

impl<T> Ring<T> {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn get(&self, node: usize) -> Option<&T> {
        self.nodes.get(node).map(|node| &node.value)
    }

    /// The values once round, from the head.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &T> + Clone {
        let mut node = self.head;
        (0..self.len()).map(move |_| {
            let Node { value, next, .. } = &self.nodes[node];
            node = *next;
            value
        })
    }

    /// Puts `value` at `position`, which is at most the length.
    pub fn insert(&mut self, position: usize, value: T) {
        let node = self.len();
        let (prev, next) = if node == 0 {
            (node, node)
        } else {
            let next = self.node_at(position % self.len());
            (self.nodes[next].prev, next)
        };
        self.nodes.push(Node { value, prev, next });
        self.link(prev, node);
        self.link(node, next);
        if position == 0 {
            self.head = node;
        }
    }

    /// Drops the value at `position`, which is below the length.
    pub fn remove(&mut self, position: usize) {
        let node = self.node_at(position);
        let Node { prev, next, .. } = self.nodes[node];
        self.link(prev, next);
        if node == self.head {
            self.head = next;
        }

        // The arena's last node fills the gap, so whatever pointed to it must follow.
        self.nodes.swap_remove(node);
        let last = self.len();
        let follow = |link| if link == last { node } else { link };
        if let Some(&Node { prev, next, .. }) = self.nodes.get(node) {
            self.link(follow(prev), node);
            self.link(node, follow(next));
        }
        self.head = follow(self.head);
    }

    /// Follows `steps` links forward, in a ring whose nodes are block ids.
    pub fn forward(&self, from: BlockId, steps: u32) -> Hop {
        (0..steps).fold(Hop { to: from, laps: 0 }, |hop, _| {
            let next = self.nodes[hop.to.index()].next;
            Hop { to: BlockId(next as u8), laps: hop.laps + u8::from(next == self.head) }
        })
    }

    /// Where every move of fewer than `N` steps ends, by its steps and then by the node it leaves.
    pub fn hops<const N: usize>(&self) -> [[Hop; MAX_BLOCKS]; N] {
        let mut hops = [[Hop { to: BlockId::START, laps: 0 }; MAX_BLOCKS]; N];
        for from in 0..self.len() {
            let mut hop = Hop { to: BlockId(from as u8), laps: 0 };
            for row in &mut hops {
                row[from] = hop;
                let step = self.forward(hop.to, 1);
                hop = Hop { to: step.to, laps: hop.laps + step.laps };
            }
        }
        hops
    }

    /// Follows `steps` links backward, which never counts as a lap.
    pub fn backward(&self, from: BlockId, steps: u32) -> Hop {
        let node = (0..steps).fold(from.index(), |node, _| self.nodes[node].prev);
        Hop { to: BlockId(node as u8), laps: 0 }
    }

    fn node_at(&self, position: usize) -> usize {
        (0..position).fold(self.head, |node, _| self.nodes[node].next)
    }

    fn link(&mut self, from: usize, to: usize) {
        self.nodes[from].next = to;
        self.nodes[to].prev = from;
    }
}

impl<T> FromIterator<T> for Ring<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut ring = Self { nodes: Vec::new(), head: 0 };
        for value in values {
            ring.insert(ring.len(), value);
        }
        ring
    }
}
