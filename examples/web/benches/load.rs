//! 200 tables of four connected people, with an action a second at each. README.md has the figures.

#[path = "../tests/client/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod client;

use std::{
    fs,
    time::{Duration, Instant},
};

use client::{Server, form};
use futures_util::future::join_all;
use serde_json::json;
use tokio::time::{Instant as Moment, interval_at};

const TABLES: u32 = 200;
const SECONDS: usize = 60;

/// How long each action took, from sending it until all four pages had its news.
async fn play(server: &Server, start: Moment) -> Vec<Duration> {
    let mut form = form("classic", &["human"; 4]);
    form["preset"] = json!("official");
    let table = server.open(form).await;
    let mut pages = Vec::new();
    for key in &table.seats {
        pages.push(server.follow(&table, &[key]).await);
    }
    let (mut seconds, mut times) = (interval_at(start, Duration::from_secs(1)), Vec::new());
    while times.len() < SECONDS && pages[0].last["state"]["is_finished"] == false {
        let due: Instant = seconds.tick().await.into_std();
        let (seat, command) = pages[0].first_answer();
        let seen = command["version"].clone();
        assert_eq!(server.command(&table, &table.seats[seat], command).await.0, 200);
        join_all(pages.iter_mut().map(|page| page.until(|state| state["version"] != seen))).await;
        times.push(due.elapsed());
    }
    times
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // Not the temporary folder, which may be in memory, where saving is free.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (server, start) = (Server::start(data.path()), Moment::now() + Duration::from_secs(5));
    let tables =
        (0..TABLES).map(|table| play(&server, start + Duration::from_secs(1) * table / TABLES));
    let mut times = join_all(tables).await.concat();
    times.sort();
    let [half, most, all] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{} actions: half within {half:.1?}, 99% within {most:.1?}, all within {all:.1?}",
        times.len()
    );
    let status =
        fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("the server's peak memory: {}", peak.map_or("unknown on this system", str::trim));
}
