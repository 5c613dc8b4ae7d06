//! A table among many: its lock, and the task that runs its bots and its clock.

use std::{mem::replace, sync::Arc};

use axum::http::StatusCode;
use serde_json::Value;
use tokio::{
    sync::{Mutex, Notify},
    task,
    time::sleep_until,
};

use crate::{
    failure::{Failure, Result},
    store::Store,
    table::Table,
};

pub struct LiveTable {
    id: String,
    store: Arc<Store>,
    /// It is read from disk when it is first needed.
    table: Arc<Mutex<Option<Table>>>,
    changed: Notify,
    /// The last hint, with the version of the game that it is for. Whoever asks the coach holds this
    /// meanwhile, so a table has only one place in the coach's queue.
    pub coach: Mutex<Option<(u64, Value)>>,
    pub review: Mutex<Option<(u64, Value)>>,
}

impl LiveTable {
    pub fn new(id: &str, store: Arc<Store>) -> Arc<Self> {
        Arc::new(Self {
            id: id.into(),
            store,
            table: Arc::default(),
            changed: Notify::new(),
            coach: Mutex::default(),
            review: Mutex::default(),
        })
    }

    /// Works on the table alone, on a thread that may wait for the disk or let a bot think. The work is
    /// finished even if the request that asked for it is dropped.
    pub async fn with<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Table) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (live, mut place) = (Arc::clone(self), Arc::clone(&self.table).lock_owned().await);
        blocking(move || {
            let table = match &mut *place {
                Some(table) => table,
                none => none.insert(Table::load(&live.id, Arc::clone(&live.store))?),
            };
            if table.is_closed {
                return Err(Failure::new(StatusCode::NOT_FOUND, "The host has closed this table."));
            }
            let before = table.due();
            let result = work(table);
            if before != table.due() || !table.is_watched() || table.is_closed {
                live.changed.notify_one();
            }
            result
        })
        .await
    }

    /// Each page starts this, and it goes on only if it is the first. It ends when the last page leaves,
    /// so nothing happens while no one watches.
    pub async fn keep_time(self: Arc<Self>) {
        if !matches!(self.with(|table| Ok(replace(&mut table.has_task, true))).await, Ok(false)) {
            return;
        }
        let tick = |table: &mut Table| {
            table.has_task = table.is_watched();
            Ok(table.has_task.then(|| table.tick()))
        };
        while let Ok(Some(due)) = self.with(tick).await {
            match due {
                Some(due) => tokio::select! {
                    () = self.changed.notified() => {}
                    () = sleep_until(due.into()) => {}
                },
                None => self.changed.notified().await,
            }
        }
    }
}

pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    task::spawn_blocking(work)
        .await
        .map_err(|error| Failure::internal("Something went wrong in the server.", error))?
}
