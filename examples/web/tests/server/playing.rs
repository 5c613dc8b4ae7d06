//! Setting up, moving, waiting and talking.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::{client::form, table_with};

#[tokio::test]
async fn a_seat_acts_only_with_its_own_key_and_everyone_is_told() {
    let (_data, server, table) = table_with(&["open"]).await;
    let mut pages =
        [server.follow(&table, &[]).await, server.follow(&table, &[&table.seats[1]]).await];
    let (_, roll) = pages[0].first_answer();
    for (key, status) in [
        ("", 403),
        (&table.id, 403),
        (&table.host, 403),
        (&table.seats[1], 422),
        (&table.seats[0], 200),
    ] {
        assert_eq!(server.command(&table, key, roll.clone()).await.0, status, "{key}");
    }
    for page in &mut pages {
        page.until(|state| state["game"]["version"] == 1).await;
        let turn =
            page.last["log"].as_array().unwrap().iter().find(|it| it["turn"] == json!([1, 0]));
        assert!(turn.unwrap()["sentences"][0].as_str().unwrap().starts_with("CAR threw"));
    }
}

#[tokio::test]
async fn the_same_move_sent_twice_is_made_once() {
    let (_data, server, table) = table_with(&["open"]).await;
    let (_, roll) = server.follow(&table, &[]).await.first_answer();
    let send = || server.command(&table, &table.seats[0], roll.clone());
    let (first, second) = tokio::join!(send(), send());
    assert_eq!([first.0.min(second.0), first.0.max(second.0)], [200, 409]);
}

#[tokio::test]
async fn bots_wait_while_no_one_watches_and_while_they_are_paused() {
    let (_data, server, table) = table_with(&["computer", "open"]).await;
    let send = async |seat: usize, command| {
        assert_eq!(server.command(&table, &table.seats[seat], command).await.0, 200)
    };
    send(0, json!({ "do": "pace", "speed": "instant" })).await;
    send(0, json!({ "do": "stand_in", "seat": 0 })).await;
    let status = async || server.request(table.path("").trim_end_matches('/'), Value::Null).await.1;
    sleep(Duration::from_millis(500)).await;
    assert!(status().await.contains("Waiting for CAR to roll."));

    send(1, json!({ "do": "pace", "is_paused": true })).await;
    let mut page = server.follow(&table, &[]).await;
    sleep(Duration::from_millis(500)).await;
    assert!(status().await.contains("Waiting for CAR to roll."));
    send(0, json!({ "do": "pace", "is_paused": false })).await;
    page.until(|state| state["game"]["question"]["player"] == 2).await;
    assert_eq!(page.last["state"]["speed"], "instant");
}

#[tokio::test]
async fn a_clock_makes_a_careful_move_and_the_bots_finish_a_game_that_its_people_have_left() {
    let (_data, server, _) = table_with(&["open"]).await;
    let mut form = form("classic", &["computer", "computer"]);
    form["table_rules"] = json!(["clock 1"]);
    let table = server.open(form).await;
    let mut page = server.follow(&table, &[]).await;
    page.until(|state| state["game"]["version"] == 1).await;
    assert!(page.last["log"].to_string().contains("CAR ran out of time"));
    server.command(&table, &table.seats[0], json!({ "do": "resign" })).await;
    page.until(|state| state["game"]["ending"]["winner"].is_number()).await;
}

#[tokio::test]
async fn a_wrong_form_or_seat_is_refused_with_its_cause() {
    let (_data, server, _) = table_with(&["open"]).await;
    let with = |key: &str, value| {
        let mut form = form("classic", &["computer"]);
        form[key] = value;
        form
    };
    let cases = [
        (form("classic", &[]), "2 to 8"),
        (form("classic", &["open"; 8]), "2 to 8"),
        (form("classic", &["human"]), "no bot"),
        (form("../Cargo.toml", &["open"]), "no board of that name"),
        (with("house_rules", json!({ "salary": "lots" })), "salary"),
        (with("host", json!({ "name": "A\u{1b}[2J", "token": "car" })), "A name has"),
        (with("preset", json!("long")), "no preset"),
        (with("toml", json!("blocks = 1")), "line 1"),
    ];
    for (form, words) in cases {
        let (status, body) = server.request("/api/tables", form).await;
        assert!(status == 422 && body.contains(words), "{body}");
    }
    let lobby = server.lobby(form("classic", &["open"])).await;
    for (name, token, words) in [
        (" car", "cap", "that name"),
        ("Bo", "car", "that token"),
        ("Bo", "cap", "key"),
        ("Cy", "dog", "No seat is open"),
    ] {
        let (_, body) =
            server.command(&lobby, "", json!({ "do": "sit", "name": name, "token": token })).await;
        assert!(body.contains(words), "{body}");
    }
}

#[tokio::test]
async fn the_chat_has_limits_of_length_and_rate_and_spells_out_control_characters() {
    let (_data, server, table) = table_with(&["open"]).await;
    let say = async |key: &str, text: &str| {
        server.command(&table, key, json!({ "do": "say", "text": text })).await
    };
    assert_eq!(say("", "hello").await.0, 403);
    assert!(say(&table.seats[0], &"é".repeat(201)).await.1.contains("200 characters"));
    assert_eq!(say(&table.seats[0], "a\u{202e}b").await.0, 200);
    assert_eq!(server.follow(&table, &[]).await.last["chat"][0]["text"], "a\\u{202e}b");
    let burst =
        futures_util::future::join_all((0..20).map(|_| say(&table.seats[1], "again"))).await;
    assert!(burst.iter().any(|(status, body)| *status == 429 && body.contains("1 a second")));
}
