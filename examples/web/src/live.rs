//! A table among many: its lock, and the task that plays its bots.

use std::{sync::Arc, time::Duration};

use axum::http::StatusCode;
use serde_json::Value;
use tokio::{
    sync::{Mutex, Notify, OnceCell},
    task,
    time::sleep,
};

use crate::{
    failure::{Failure, Result},
    table::{Pace, Table},
};

/// How long a bot waits after a token has walked, after anything else, and when it is hurried.
const AFTER_A_MOVE: Duration = Duration::from_millis(1_700);
const AFTER_A_STEP: Duration = Duration::from_millis(650);
const HURRIED: Duration = Duration::from_millis(15);
/// How soon it tries again if a move couldn't be saved.
const AFTER_A_FAILURE: Duration = Duration::from_secs(5);

pub struct LiveTable {
    table: Arc<Mutex<Table>>,
    changed: Notify,
    /// The chances by playouts, with the turn that they are of.
    pub chances: Mutex<Option<(u64, Value)>>,
    pub review: OnceCell<Value>,
}

impl LiveTable {
    pub fn start(table: Table) -> Arc<Self> {
        let live = Arc::new(Self {
            table: Arc::new(Mutex::new(table)),
            changed: Notify::new(),
            chances: Mutex::default(),
            review: OnceCell::new(),
        });
        tokio::spawn(Arc::clone(&live).play_bots());
        live
    }

    /// Works on the table alone, on a thread that may wait for the disk or let a bot think. The work is
    /// finished even if the request that asked for it is dropped.
    pub async fn with<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Table) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (live, mut table) = (Arc::clone(self), Arc::clone(&self.table).lock_owned().await);
        blocking(move || {
            if table.is_closed {
                return Err(Failure::new(StatusCode::NOT_FOUND, "The host has closed this table."));
            }
            let before = (table.version, table.pace);
            let result = work(&mut table);
            if before != (table.version, table.pace) || table.is_closed {
                live.changed.notify_one();
            }
            result
        })
        .await
    }

    /// Each change starts the wait anew, so someone who is building out of turn isn't cut short.
    async fn play_bots(self: Arc<Self>) {
        while let Ok((version, wait)) =
            self.with(|table| Ok((table.version, wait_for_bot(table)))).await
        {
            let Some(wait) = wait else {
                self.changed.notified().await;
                continue;
            };
            tokio::select! {
                () = self.changed.notified() => continue,
                () = sleep(wait) => {}
            }
            let played = self.with(move |table| {
                match table.version == version && table.pace != Pace::Paused {
                    true => table.change(|session| Ok(session.advance())),
                    false => Ok(()),
                }
            });
            if played.await.is_err() {
                sleep(AFTER_A_FAILURE).await;
            }
        }
    }
}

fn wait_for_bot(table: &Table) -> Option<Duration> {
    match table.pace {
        _ if !table.is_up_to_bots() => None,
        Pace::Paused => None,
        Pace::Steady => Some(if table.has_moved { AFTER_A_MOVE } else { AFTER_A_STEP }),
        Pace::Hurried => Some(HURRIED),
    }
}

pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    task::spawn_blocking(work)
        .await
        .map_err(|error| Failure::internal("Something went wrong in the server.", error))?
}
