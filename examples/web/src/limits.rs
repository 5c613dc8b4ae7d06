//! How much the server takes on. README.md lists these too.

use std::{
    collections::HashMap,
    hash::Hash,
    io,
    sync::Mutex,
    time::{Duration, Instant},
};

use axum::http::StatusCode;

use crate::failure::{Failure, Result};

/// The tables in memory, and how long one stays there unused.
pub const LIVE_TABLES: usize = 500;
pub const IDLE: Duration = Duration::from_secs(60);
/// Pages that follow a table, in all and at one table.
pub const PAGES: usize = 2_000;
pub const PAGES_AT_A_TABLE: usize = 32;
/// The bytes of a request that may carry a board, and of any other. Reading TOML can take 230 times
/// its size in memory.
pub const BOARD_BYTES: usize = 128 << 10;
pub const REQUEST_BYTES: usize = 8 << 10;
/// The boards that may wait to be read.
pub const BOARDS_WAITING: usize = 32;

/// How long the head of a request may take to come, and then its body.
pub const SILENCE: Duration = Duration::from_secs(10);
/// How long a connection takes new requests, and how long it then has for its last answer.
pub const LIFETIME: Duration = Duration::from_secs(60);
pub const LAST_ANSWER: Duration = Duration::from_secs(60);

/// The threads that work on tables, each of which keeps the memory of its longest game, and the
/// connections that are being turned away at one time.
pub const WORKERS: usize = 10;
pub const REFUSALS: usize = 16;
/// The files that no connection gets: a few for each worker's save, for refusals, and for the process itself.
const RESERVED_FILES: usize = 128;

/// For each address: its requests to one table, and those that read a board or open a table.
pub const AT_A_TABLE: Rate = Rate { burst: 300.0, per_second: 30.0 };
pub const SETTING_UP: Rate = Rate { burst: 250.0, per_second: 2.0 };
/// For each seat.
pub const CHATTING: Rate = Rate { burst: 5.0, per_second: 1.0 };

/// What the system's limit on open files leaves room for.
pub struct Room {
    pub connections: usize,
    /// Four in five of those, so that there is always room to send a move.
    pub pages: usize,
}

impl Room {
    /// Raises the limit first, as far as that is allowed and needed.
    pub fn measure() -> io::Result<Self> {
        let wanted = PAGES * 5 / 4 + RESERVED_FILES;
        let files = rlimit::increase_nofile_limit(wanted as u64)?.min(wanted as u64) as usize;
        if files < 2 * RESERVED_FILES {
            let least = 2 * RESERVED_FILES;
            return Err(io::Error::other(format!(
                "only {files} files may be open, and the server needs {least}; `ulimit -n` raises that"
            )));
        }
        let connections = files - RESERVED_FILES;
        Ok(Self { connections, pages: connections * 4 / 5 })
    }
}

/// Past this many clients, those whose allowance is whole again are forgotten.
const REMEMBERED: usize = 10_000;

#[derive(Clone, Copy)]
pub struct Rate {
    burst: f64,
    per_second: f64,
}

/// For each client, what is left of its allowance, and when that was.
pub struct Allowances<K> {
    rate: Rate,
    left: Mutex<HashMap<K, (f64, Instant)>>,
}

impl<K: Eq + Hash> Allowances<K> {
    pub fn new(rate: Rate) -> Self {
        Self { rate, left: Mutex::default() }
    }

    pub fn spend(&self, client: K) -> Result<()> {
        let Rate { burst, per_second } = self.rate;
        let refilled = |&(left, then): &(f64, Instant)| {
            burst.min(left + per_second * then.elapsed().as_secs_f64())
        };
        let mut all = self.left.lock().expect("nothing panics while it holds this");
        if all.len() > REMEMBERED {
            all.retain(|_, entry| refilled(entry) < burst);
        }
        let left = all.get(&client).map_or(burst, refilled);
        if left < 1.0 {
            let message =
                format!("Too many requests: the limit is {per_second} a second. Wait a moment.");
            return Err(Failure::new(StatusCode::TOO_MANY_REQUESTS, message));
        }
        all.insert(client, (left - 1.0, Instant::now()));
        Ok(())
    }
}
