//! All the tables, and what they share.

use std::{
    collections::HashMap,
    io,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard},
};

use axum::http::StatusCode;
use monopoly_core::Session;
use tokio::sync::Semaphore;

use crate::{
    failure::{Failure, Result},
    limits::{self, Allowances},
    live::{LiveTable, blocking},
    store::{self, Keys, Store},
    table::Table,
};

/// Hints and reviews queue apart, since a review can take seconds. So at most a few threads are busy
/// with the coach, and moves never wait for it.
const HINTS_AT_ONCE: usize = 2;
const REVIEWS_AT_ONCE: usize = 1;

pub struct Host {
    store: Arc<Store>,
    /// A table whose files are damaged has its id here, and nothing else.
    tables: Mutex<HashMap<String, Option<Arc<LiveTable>>>>,
    at_tables: Allowances<(IpAddr, String)>,
    pub setting_up: Allowances<IpAddr>,
    pub connections: Arc<Semaphore>,
    pub hints: Arc<Semaphore>,
    pub reviews: Arc<Semaphore>,
}

impl Host {
    pub fn new(store: Store) -> io::Result<Arc<Self>> {
        let store = Arc::new(store);
        let load = |id: String| {
            let loaded = store
                .load(&id)
                .inspect_err(|error| eprintln!("warning: table {id} is left out: {error}"));
            (
                id.clone(),
                loaded.ok().map(|(session, keys)| {
                    LiveTable::start(Table::new(id, session, keys, Arc::clone(&store)))
                }),
            )
        };
        Ok(Arc::new(Self {
            tables: Mutex::new(store.ids()?.into_iter().map(load).collect()),
            store,
            at_tables: Allowances::new(limits::AT_A_TABLE),
            setting_up: Allowances::new(limits::SETTING_UP),
            connections: Arc::new(Semaphore::new(limits::CONNECTIONS)),
            hints: Arc::new(Semaphore::new(HINTS_AT_ONCE)),
            reviews: Arc::new(Semaphore::new(REVIEWS_AT_ONCE)),
        }))
    }

    /// Finds a table, and counts a request to it.
    pub fn table(&self, id: &str, client: IpAddr) -> Result<Arc<LiveTable>> {
        let found = self.tables().get(id).cloned();
        let found = found.ok_or_else(|| {
            Failure::new(StatusCode::NOT_FOUND, "There is no such table. Check the link.")
        })?;
        self.at_tables.spend((client, id.into()))?;
        found.ok_or_else(|| {
            Failure::new(
                StatusCode::GONE,
                "This table's files are damaged. The server's output says how.",
            )
        })
    }

    /// Saves a new table, and gives its id. It waits for the disk.
    pub fn open(&self, session: Session, keys: Keys) -> Result<String> {
        let id = store::secret()?;
        {
            let mut tables = self.tables();
            if tables.len() >= limits::TABLES {
                return Err(Failure::full(format!(
                    "This server has its {} tables. A host must close one first.",
                    limits::TABLES
                )));
            }
            tables.insert(id.clone(), None);
        }
        let saved =
            self.store.save_game(&id, &session).and_then(|()| self.store.save_keys(&id, &keys));
        saved.inspect_err(|_| self.forget(&id))?;
        let table = Table::new(id.clone(), session, keys, Arc::clone(&self.store));
        self.tables().insert(id.clone(), Some(LiveTable::start(table)));
        Ok(id)
    }

    pub fn forget(&self, id: &str) {
        self.tables().remove(id);
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<String, Option<Arc<LiveTable>>>> {
        self.tables.lock().expect("nothing panics while it holds this")
    }
}

/// Does slow work in its turn, with no table locked.
pub async fn in_queue<T: Send + 'static>(
    queue: &Arc<Semaphore>,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let turn = Arc::clone(queue).acquire_owned().await;
    blocking(move || {
        let _turn = turn;
        work()
    })
    .await
}
