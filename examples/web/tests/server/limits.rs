//! What the server refuses to take on, and what it gives up on.

use std::{fs, process::Command, time::Duration};

use futures_util::{StreamExt, future::join_all};
use serde_json::{Value, json};
use tempfile::tempdir;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    task::JoinSet,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    answer,
    client::{Server, Table, form},
    table_with,
};

#[tokio::test]
async fn past_each_limit_the_refusal_names_it() {
    let (_data, server, table) = table_with(&["open"]).await;
    let (status, body) =
        server.command(&table, &"x".repeat(9_000), json!({ "do": "resign" })).await;
    assert!(status == 413 && body.contains("8 KiB"), "{body}");
    let (status, body) =
        server.request("/api/settings", json!({ "board": "", "toml": "x".repeat(132_000) })).await;
    assert!(status == 413 && body.contains("128 KiB"), "{body}");

    let mut watchers = Vec::new();
    for _ in 0..17 {
        watchers.push(server.follow(&table, &[]).await);
    }
    assert!(
        watchers[15].last["refused"].is_null()
            && watchers[16].last["refused"].as_str().unwrap().contains("16 pages")
    );
    assert!(matches!(watchers[16].socket.next().await, Some(Ok(Message::Close(Some(_))))));
    assert!(server.follow(&table, &[&table.seats[0]]).await.last["refused"].is_null());

    let mut answer = (200, String::new());
    for _ in 0..5_000 {
        answer = server.request(&table.path("deeds/1"), Value::Null).await;
        if answer.0 != 200 {
            break;
        }
    }
    assert!(answer.0 == 429 && answer.1.contains("30 a second"), "{answer:?}");
}

/// 300 files leave 172 for connections, of which 137 may be pages.
#[cfg(unix)]
#[tokio::test]
async fn with_few_files_pages_and_then_connections_are_refused_and_moves_are_still_saved() {
    let (data, mut shell) = (tempdir().unwrap(), Command::new("sh"));
    shell.args(["-c", "ulimit -n 300 && exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_web-table")]);
    let (server, mut tables, mut pages) = (Server::start_by(shell, data.path()), vec![], vec![]);
    for _ in 0..10 {
        tables.push(server.open(form("classic", &["open"])).await);
    }
    for table in tables.iter().cycle().take(138) {
        pages.push(server.follow(table, &[]).await);
    }
    assert!(pages[136].last["refused"].is_null());
    assert!(pages[137].last["refused"].as_str().unwrap().contains("137 pages"));
    answer(&server, &tables[0], &mut pages[0]).await;

    let silent = join_all((0..60).map(|_| TcpStream::connect(&server.address))).await;
    let (status, body) = server.request("/", Value::Null).await;
    assert!(status == 503 && body.contains("172 connections"), "{body}");
    drop(silent);
}

#[tokio::test]
async fn a_silent_request_is_closed_and_a_page_that_answers_no_ping_is_gone() {
    let (_data, server, table) = table_with(&["open"]).await;
    let mut dead = server.follow(&table, &[&table.seats[0]]).await;
    let mut alive = server.follow(&table, &[&table.seats[1]]).await;
    let answer_to = async |sent: &str| {
        let (mut stream, mut answer) =
            (TcpStream::connect(&server.address).await.unwrap(), String::new());
        stream.write_all(sent.as_bytes()).await.unwrap();
        timeout(Duration::from_secs(30), stream.read_to_string(&mut answer))
            .await
            .unwrap()
            .unwrap();
        answer
    };
    let head = "POST /api/tables HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-length: 9\r\n\r\n{";
    let is_gone = alive.until(|state| state["players"][0]["is_here"] == false);
    let (_, _, slow, ()) =
        tokio::join!(answer_to(""), answer_to("GET / HT"), answer_to(head), is_gone);
    assert!(slow.starts_with("HTTP/1.1 408"), "{slow}");
    assert_eq!(alive.last["state"]["players"][1]["is_here"], true);
    while !matches!(
        dead.socket.next().await.expect("a Close frame comes").unwrap(),
        Message::Close(_)
    ) {}
}

#[tokio::test]
async fn only_tables_that_are_in_use_count_towards_the_limit() {
    let (data, server, first) = table_with(&["open"]).await;
    let copy = |number: u32| {
        for kind in ["json", "keys"] {
            let [from, to] =
                [&first.id, &number.to_string()].map(|id| data.path().join(format!("{id}.{kind}")));
            fs::copy(from, to).unwrap();
        }
        Table { id: number.to_string(), host: first.host.clone(), seats: first.seats.clone() }
    };
    // Each goes on reading, and so answers its pings.
    let mut pages = JoinSet::new();
    for table in (0..500).map(copy) {
        pages.spawn(server.follow(&table, &[]).await.socket.count());
    }
    let deed = async || server.request(&first.path("deeds/1"), Value::Null).await;
    assert_eq!(deed().await, (503, "500 tables are being played here. Try again later.".into()));
    pages.shutdown().await;
    let has_room = async {
        while deed().await.0 != 200 {
            sleep(Duration::from_millis(100)).await
        }
    };
    timeout(Duration::from_secs(20), has_room).await.unwrap();
    server.open(form("course", &["open"])).await;
}

#[tokio::test]
async fn one_seats_many_requests_to_the_coach_hold_up_another_table_for_only_one() {
    let (_data, server, greedy) = table_with(&["open"]).await;
    let mut page = server.follow(&greedy, &[]).await;
    while page.first_answer().0 != 0
        || page.game()["question"]["ask"] != "It is your turn to roll."
        || !page.game()["holdings"].to_string().contains("\"owner\":0")
    {
        answer(&server, &greedy, &mut page).await;
    }
    let owned = page.game()["holdings"].as_array().unwrap().iter().position(|it| it["owner"] == 0);
    let other = server.open(form("classic", &["open"])).await;
    let done = std::cell::Cell::new(0);
    let terms = json!({ "key": greedy.seats[0], "to": 1, "give": [owned], "take": [], "give_cards": 0, "take_cards": 0, "cash": 0 });
    let many = join_all((0..8).map(async |_| {
        assert_eq!(server.request(&greedy.path("verdict"), terms.clone()).await.0, 200);
        done.set(done.get() + 1);
    }));
    let one = async {
        assert_eq!(
            server.request(&other.path("hint"), json!({ "key": other.seats[0] })).await.0,
            200
        );
        done.get()
    };
    let (_, ahead) = tokio::join!(many, one);
    assert!(ahead < 8, "{ahead}");
}
