//! How much the server takes on. README.md lists these too.

use std::{collections::HashMap, hash::Hash, sync::Mutex, time::Instant};

use axum::http::StatusCode;

use crate::failure::{Failure, Result};

pub const TABLES: usize = 500;
/// Pages that follow a table, in all and at one table.
pub const CONNECTIONS: usize = 2_000;
pub const CONNECTIONS_AT_A_TABLE: usize = 32;
/// The bytes of a request that may carry a board, and of any other.
pub const BOARD_BYTES: usize = 1 << 20;
pub const REQUEST_BYTES: usize = 8 << 10;

/// For each address: its requests to one table, and those that read a board or open a table.
pub const AT_A_TABLE: Rate = Rate { burst: 300.0, per_second: 30.0 };
pub const SETTING_UP: Rate = Rate { burst: 250.0, per_second: 2.0 };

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
