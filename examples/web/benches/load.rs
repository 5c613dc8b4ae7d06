//! 200 tables of four connected people, with an action a second at each: first games that are 2,000
//! turns old, and then new ones. README.md has the figures.

#[path = "../tests/client/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod client;

use std::{
    fs,
    time::{Duration, Instant},
};

use client::{Server, Table};
use futures_util::future::join_all;
use monopoly_core::{Board, Controller, Game, Preset, Session, Waiting, bots::Greedy};
use serde_json::json;
use tokio::time::{Instant as Moment, interval_at};

const TABLES: u32 = 200;
const SECONDS: usize = 60;

/// Four people who have played this many turns as `greedy` would, which rarely ends a game.
fn aged(turns: u64) -> Session {
    let game = Game::new(&Board::classic().with_preset(Preset::Official).unwrap(), 4).unwrap();
    let play = |seed: u64| {
        let mut session = Session::new(game.clone(), &[Controller::Human; 4], seed).unwrap();
        session.advance();
        while let (Waiting::Person(seat, _), true) =
            (session.waiting_for(), session.game().turns_played() < turns)
        {
            session.act_with(seat, Greedy).unwrap();
        }
        session.game().players().iter().all(|it| !it.is_out()).then_some(session)
    };
    (0..).find_map(play).unwrap()
}

/// How long each action took, from sending it until all four pages had its news.
async fn play(server: &Server, table: Table, start: Moment) -> Vec<Duration> {
    let mut pages = Vec::new();
    for key in &table.seats {
        pages.push(server.follow(&table, &[key]).await);
    }
    let (mut seconds, mut times) = (interval_at(start, Duration::from_secs(1)), Vec::new());
    while times.len() < SECONDS && pages[0].game()["ending"].is_null() {
        let due: Instant = seconds.tick().await.into_std();
        let (seat, command) = pages[0].first_answer();
        let seen = pages[0].game()["version"].clone();
        assert_eq!(server.command(&table, &table.seats[seat], command).await.0, 200);
        join_all(pages.iter_mut().map(|page| page.until(|state| state["game"]["version"] != seen)))
            .await;
        times.push(due.elapsed());
    }
    times
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    for turns in [2_000, 0] {
        println!("games of {turns} turns");
        run(&aged(turns)).await;
    }
}

async fn run(session: &Session) {
    // Not the temporary folder, which may be in memory, where saving is free.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let lay = |number: u32| {
        let table = Table {
            id: number.to_string(),
            host: "host".into(),
            seats: ["a", "b", "c", "d"].map(String::from).into(),
        };
        let keys = json!({ "version": 2, "host": table.host, "seats": table.seats });
        session.save(data.path().join(format!("{number}.json"))).unwrap();
        fs::write(data.path().join(format!("{number}.keys")), keys.to_string()).unwrap();
        table
    };
    let laid: Vec<_> = (0..TABLES).map(lay).collect();
    let (server, start) = (Server::start(data.path()), Moment::now() + Duration::from_secs(10));
    let tables = (0..)
        .zip(laid)
        .map(|(at, table)| play(&server, table, start + Duration::from_secs(1) * at / TABLES));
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
