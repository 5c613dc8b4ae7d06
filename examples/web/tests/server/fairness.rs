//! Secrets, and the limits on what one person can do to another.

use std::{fs, process::Command};

use monopoly_core::Session;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    answer,
    client::{Server, form},
    table_with,
};

#[tokio::test]
async fn no_message_has_the_seed_or_anothers_key_or_orders_and_the_save_waits_for_the_end() {
    let (data, server, table) = table_with(&["open"]).await;
    let save = fs::read_to_string(data.path().join(format!("{}.json", table.id))).unwrap();
    let seed = Session::from_json(save).unwrap().seed().value().to_string();
    let mut host = server.follow(&table, &[&table.host, &table.seats[0]]).await;
    let mut told = host.last.to_string();
    server.command(&table, &table.seats[1], json!({ "do": "act", "line": "auto end on" })).await;
    host.next().await;
    for _ in 0..20 {
        told += &host.last.to_string();
        answer(&server, &table, &mut host).await;
    }
    told += &server.request(table.path("").trim_end_matches('/'), Value::Null).await.1;
    assert!(told.contains(&table.seats[0]) && told.contains("\"auto_end\":false"));
    assert!(
        [&seed, &table.seats[1], "\"auto_end\":true"].iter().all(|secret| !told.contains(secret))
    );
    assert!(
        !server.follow(&table, &[&table.seats[1]]).await.last.to_string().contains(&table.host)
    );
    for rest in ["save", "review"] {
        assert_eq!(server.request(&table.path(rest), Value::Null).await.0, 403);
    }

    server.command(&table, &table.seats[0], json!({ "do": "resign" })).await;
    let (_, save) = server.request(&table.path("save"), Value::Null).await;
    assert!(Session::from_json(save).unwrap().game().outcome().is_some());
    assert!(server.request(&table.path("review"), Value::Null).await.1.contains("luck"));
}

#[tokio::test]
async fn another_site_can_do_nothing_and_a_public_url_lets_in_only_its_own() {
    let data = tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_web-table"));
    command.args(["--public-url", "https://Table.example:443/"]);
    let (proxied, (_data, plain, _)) =
        (Server::start_by(command, data.path()), table_with(&["open"]).await);
    let cases = [
        ("127.0.0.1:80", "http://127.0.0.1:80", [200, 200]),
        ("127.0.0.1:80", "http://other.example", [403, 403]),
        ("127.0.0.1:80", "null", [403, 403]),
        ("other.example", "http://other.example", [403, 403]),
        ("127.0.0.1:80", "https://table.example", [403, 200]),
        ("table.example", "https://table.example", [403, 200]),
        ("table.example", "http://table.example", [403, 403]),
        ("table.example", "https://table.example.other.example", [403, 403]),
    ];
    let body = form("course", &["open"]).to_string();
    for (host, origin, statuses) in cases {
        let headers =
            format!("host: {host}\r\norigin: {origin}\r\ncontent-type: application/json\r\n");
        for (server, status) in [&plain, &proxied].into_iter().zip(statuses) {
            assert_eq!(server.send("/api/tables", &headers, &body).await.0, status, "{headers}");
        }
    }
    assert_eq!(
        plain.send("/api/tables", "host: 127.0.0.1\r\ncontent-type: text/plain\r\n", &body).await.0,
        415
    );
}

#[tokio::test]
async fn no_one_takes_the_seat_of_a_person_who_is_there_or_closes_their_game() {
    let (_data, server, table) = table_with(&["open"]).await;
    let stand_in = json!({ "do": "stand_in", "seat": 1 });
    let present = server.follow(&table, &[&table.seats[1]]).await;
    let mut page = server.follow(&table, &[&table.seats[0]]).await;
    for key in [&table.host, &table.seats[0]] {
        assert_eq!(server.command(&table, key, stand_in.clone()).await.0, 403);
        assert_eq!(server.command(&table, key, json!({ "do": "close" })).await.0, 403);
    }
    drop(present);
    page.until(|state| state["players"][1]["is_here"] == false).await;
    assert_eq!(server.command(&table, &table.seats[0], stand_in).await.0, 200);
    server.command(&table, &table.seats[1], json!({ "do": "return" })).await;
    page.until(|state| state["game"]["version"] == 2).await;
    assert_eq!(page.last["state"]["players"][1]["plays"], "human");

    let lobby = server.lobby(form("classic", &["open"])).await;
    let _seated = server.follow(&lobby, &[&lobby.seats[0]]).await;
    let free = json!({ "do": "place", "seat": 0, "place": { "kind": "open" } });
    assert_eq!(server.command(&lobby, &lobby.host, free).await.0, 403);
}

#[tokio::test]
async fn the_coach_is_off_for_all_until_the_game_is_over_and_one_who_is_out_cannot_pause() {
    let (_data, server, _) = table_with(&["open"]).await;
    let mut form = form("classic", &["open", "open"]);
    form["table_rules"] = json!(["coach off"]);
    let table = server.open(form).await;
    server.command(&table, &table.seats[0], json!({ "do": "act", "line": "vote coach on" })).await;
    server.command(&table, &table.seats[2], json!({ "do": "resign" })).await;
    let keyed = json!({ "key": table.seats[0], "to": 1, "give": [], "take": [], "give_cards": 0, "take_cards": 0, "cash": 1 });
    for (rest, body) in [("hint", keyed.clone()), ("verdict", keyed), ("review", Value::Null)] {
        assert_eq!(server.request(&table.path(rest), body).await.0, 403, "{rest}");
    }
    assert!(server.follow(&table, &[]).await.last["state"]["players"][0]["chance"].is_null());
    assert_eq!(
        server.command(&table, &table.seats[2], json!({ "do": "pace", "is_paused": true })).await.0,
        403
    );
}
