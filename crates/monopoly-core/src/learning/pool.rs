//! The threads of a batch.

use alloc::sync::Arc;
use core::{mem, num::NonZeroUsize};
use std::process;

use rayon::ThreadPool;

use crate::simulation::new_pool;

/// Threads that remember their process. A fork copies the pool but not its threads, so whoever waited
/// for them there would wait for ever.
#[derive(Clone, Debug)]
pub(super) struct Pool {
    threads: Arc<ThreadPool>,
    process: u32,
}

impl Pool {
    pub fn new(threads: NonZeroUsize) -> Option<Self> {
        Some(Self { threads: new_pool(Some(threads))?.into(), process: process::id() })
    }

    /// The threads, which are started anew after a fork.
    pub fn ready(pool: &mut Option<Self>) -> Option<&ThreadPool> {
        if let Some(old) = pool.take_if(|it| it.process != process::id()) {
            *pool = NonZeroUsize::new(old.threads.current_num_threads()).and_then(Self::new);
        }
        pool.as_ref().map(|it| &*it.threads)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        // To stop the threads takes locks, which one of them may have held at the fork.
        if self.process != process::id() {
            mem::forget(Arc::clone(&self.threads));
        }
    }
}
