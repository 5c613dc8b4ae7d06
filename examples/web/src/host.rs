//! All the tables, and what they share. A table is in memory only while it is used.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::Instant,
};

use axum::http::StatusCode;
use tokio::{sync::Semaphore, time::interval};

use crate::{
    failure::{Failure, Result},
    limits::{self, Allowances},
    live::{LiveTable, blocking},
    store::Store,
};

pub struct Host {
    pub store: Arc<Store>,
    /// Each with when it was last asked for.
    tables: Mutex<HashMap<String, (Arc<LiveTable>, Instant)>>,
    at_tables: Allowances<(IpAddr, String)>,
    pub setting_up: Allowances<IpAddr>,
    pub pages: Semaphore,
    pub most_pages: usize,
    /// Each kind of slow work has one thread, so moves never wait for any.
    pub boards: Queue,
    pub hints: Queue,
    pub reviews: Queue,
}

impl Host {
    pub fn start(store: Store, most_pages: usize) -> Arc<Self> {
        let host = Arc::new(Self {
            store: Arc::new(store),
            tables: Mutex::default(),
            at_tables: Allowances::new(limits::AT_A_TABLE),
            setting_up: Allowances::new(limits::SETTING_UP),
            pages: Semaphore::new(most_pages),
            most_pages,
            boards: Queue::new(limits::BOARDS_WAITING),
            hints: Queue::new(limits::LIVE_TABLES),
            reviews: Queue::new(limits::LIVE_TABLES),
        });
        tokio::spawn(Arc::clone(&host).drop_idle_tables());
        host
    }

    /// Finds a table, and counts a request to it.
    pub fn table(&self, id: &str, client: IpAddr) -> Result<Arc<LiveTable>> {
        if !self.tables().contains_key(id) && !self.store.has(id) {
            return Err(Failure::new(
                StatusCode::NOT_FOUND,
                "There is no such table. Check the link.",
            ));
        }
        self.at_tables.spend((client, id.into()))?;
        let mut tables = self.tables();
        if tables.len() >= limits::LIVE_TABLES && !tables.contains_key(id) {
            let unused = tables.iter().filter(|(_, (live, _))| is_unused(live));
            let oldest = unused.min_by_key(|(_, (_, used))| *used).map(|(id, _)| id.clone());
            let full =
                format!("{} tables are being played here. Try again later.", limits::LIVE_TABLES);
            tables.remove(&oldest.ok_or_else(|| Failure::full(full))?);
        }
        let new = || (LiveTable::new(id, Arc::clone(&self.store)), Instant::now());
        let (live, used) = tables.entry(id.into()).or_insert_with(new);
        *used = Instant::now();
        Ok(Arc::clone(live))
    }

    async fn drop_idle_tables(self: Arc<Self>) {
        let mut rounds = interval(limits::IDLE / 2);
        loop {
            rounds.tick().await;
            self.tables()
                .retain(|_, (live, used)| !is_unused(live) || used.elapsed() < limits::IDLE);
        }
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<String, (Arc<LiveTable>, Instant)>> {
        self.tables.lock().expect("nothing panics while it holds this")
    }
}

/// Every page, request and task holds its table. So one that only the host holds can be dropped, and
/// no table is ever in memory twice.
fn is_unused(live: &Arc<LiveTable>) -> bool {
    Arc::strong_count(live) == 1
}

/// Slow work, which is done in the order that it comes, with no table locked.
pub struct Queue {
    places: Semaphore,
    turn: Arc<Semaphore>,
}

impl Queue {
    fn new(places: usize) -> Self {
        Self { places: Semaphore::new(places), turn: Arc::new(Semaphore::new(1)) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let busy = |_| Failure::full("The server is busy. Try again in a moment.");
        let _place = self.places.try_acquire().map_err(busy)?;
        let turn = Arc::clone(&self.turn).acquire_owned().await;
        blocking(move || {
            let _turn = turn;
            work()
        })
        .await
    }
}
