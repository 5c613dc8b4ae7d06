//! The server, by its routes.

mod client;

use std::{fs, time::Duration};

use client::{Page, Server, Table, form};
use monopoly_core::Session;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

async fn table_of(kinds: &[&str]) -> (TempDir, Server, Table) {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let table = server.open(form("classic", kinds)).await;
    (data, server, table)
}

/// Presses the first button that works, and waits for the news of it.
async fn answer(server: &Server, table: &Table, page: &mut Page) {
    let (seat, command) = page.first_answer();
    let seen = command["version"].clone();
    let (status, body) = server.command(table, &table.seats[seat], command).await;
    assert_eq!(status, 200, "{body}");
    page.until(|state| state["version"] != seen).await;
}

#[tokio::test]
async fn a_seat_acts_only_with_its_own_key_and_everyone_is_told() {
    let (_data, server, table) = table_of(&["human", "human"]).await;
    let (mut watcher, mut other) =
        (server.follow(&table, &[]).await, server.follow(&table, &[&table.seats[1]]).await);
    let (_, roll) = watcher.first_answer();
    for (key, status) in [
        ("", 403),
        (&table.id, 403),
        (&table.host, 403),
        (&table.seats[1], 422),
        (&table.seats[0], 200),
    ] {
        assert_eq!(server.command(&table, key, roll.clone()).await.0, status, "{key}");
    }
    for page in [&mut watcher, &mut other] {
        page.until(|state| state["version"] != roll["version"]).await;
        assert!(page.last["log"][0]["sentences"][0].as_str().unwrap().starts_with("CAR threw"));
    }
}

#[tokio::test]
async fn the_same_move_sent_twice_is_made_once() {
    let (_data, server, table) = table_of(&["human", "human"]).await;
    let (_, roll) = server.follow(&table, &[]).await.first_answer();
    let send = || server.command(&table, &table.seats[0], roll.clone());
    let (first, second) = tokio::join!(send(), send());
    assert_eq!([first.0.min(second.0), first.0.max(second.0)], [200, 409]);
}

#[tokio::test]
async fn no_one_gets_the_seed_the_save_or_anothers_key_while_the_game_is_on() {
    let (data, server, table) = table_of(&["human", "human"]).await;
    let told = server.follow(&table, &[&table.seats[0]]).await.last.to_string();
    let save: Value =
        serde_json::from_slice(&fs::read(data.path().join(format!("{}.json", table.id))).unwrap())
            .unwrap();
    let seed = save["seed"].to_string().replace('"', "");
    assert!(seed.parse::<u64>().is_ok());
    assert!(
        told.contains(&table.seats[0])
            && [&seed, &table.seats[1], &table.host].iter().all(|secret| !told.contains(*secret))
    );
    for (rest, status) in [("save", 403), ("review", 403)] {
        assert_eq!(server.request(&table.path(rest), Value::Null).await.0, status);
    }

    server.command(&table, &table.seats[0], json!({ "do": "resign" })).await;
    let (_, save) = server.request(&table.path("save"), Value::Null).await;
    assert!(Session::from_json(save).unwrap().game().outcome().is_some());
    assert!(server.request(&table.path("review"), Value::Null).await.1.contains("luck"));
}

#[tokio::test]
async fn another_site_can_do_nothing() {
    let (_data, server, _) = table_of(&["human", "human"]).await;
    let (ours, json) =
        (format!("host: {}\r\n", server.address), "content-type: application/json\r\n");
    let cases = [
        (format!("{ours}{json}origin: http://{}\r\n", server.address), 200),
        (format!("{ours}{json}origin: http://other.example\r\n"), 403),
        (format!("{ours}{json}origin: null\r\n"), 403),
        (format!("{json}host: other.example\r\norigin: http://other.example\r\n"), 403),
        (format!("{ours}content-type: text/plain\r\n"), 415),
    ];
    for (headers, status) in cases {
        assert_eq!(
            server
                .send("/api/tables", &headers, &form("course", &["human"; 2]).to_string())
                .await
                .0,
            status,
            "{headers}"
        );
    }
}

#[tokio::test]
async fn a_killed_server_has_all_that_it_showed_and_a_damaged_table_stops_no_other() {
    let (data, server, table) = table_of(&["human", "human"]).await;
    let damaged = server.open(form("course", &["human", "computer"])).await;
    let mut page = server.follow(&table, &[]).await;
    for _ in 0..25 {
        answer(&server, &table, &mut page).await;
    }
    drop(server);
    let path = data.path().join(format!("{}.json", damaged.id));
    fs::write(&path, "{ cut").unwrap();

    let server = Server::start(data.path());
    let mut again = server.follow(&table, &[]).await;
    assert!(
        ["players", "question", "turns_played"]
            .iter()
            .all(|&key| again.last["state"][key] == page.last["state"][key])
    );
    let (seat, stale) = page.first_answer();
    assert_eq!(server.command(&table, &table.seats[seat], stale).await.0, 409);
    answer(&server, &table, &mut again).await;
    assert!(
        server.follow(&damaged, &[]).await.last["refused"].as_str().unwrap().contains("damaged")
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "{ cut");
}

#[tokio::test]
async fn a_move_that_cannot_be_saved_is_not_made() {
    let (data, server, table) = table_of(&["human", "human"]).await;
    let path = data.path().join(format!("{}.json", table.id));
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    let (_, roll) = server.follow(&table, &[]).await.first_answer();
    assert_eq!(server.command(&table, &table.seats[0], roll.clone()).await.0, 500);
    assert_eq!(server.follow(&table, &[]).await.first_answer().1, roll);
}

#[tokio::test]
async fn paused_bots_wait_and_hurried_ones_play_until_a_person_is_asked() {
    let (_data, server, table) = table_of(&["expert", "computer", "human"]).await;
    let pace =
        |pace: &str| server.command(&table, &table.seats[2], json!({ "do": "pace", "pace": pace }));
    pace("paused").await;
    let before = server.follow(&table, &[]).await.last["state"].clone();
    tokio::time::sleep(Duration::from_secs(2)).await;
    let mut page = server.follow(&table, &[]).await;
    assert_eq!(page.last["state"], before);
    pace("hurried").await;
    page.until(|state| state["question"]["player"] == 2).await;
    assert_eq!(page.last["state"]["pace"], "steady");
}

#[tokio::test]
async fn the_host_may_call_a_stand_in_only_for_someone_who_is_away_and_they_can_return() {
    let (_data, server, table) = table_of(&["human", "human"]).await;
    let stand_in = json!({ "do": "stand_in", "seat": 0 });
    let present = server.follow(&table, &[&table.seats[0]]).await;
    let mut page = server.follow(&table, &[&table.seats[1]]).await;
    assert_eq!(server.command(&table, &table.host, stand_in.clone()).await.0, 403);
    drop(present);
    page.until(|state| state["players"][0]["is_here"] == false).await;
    assert_eq!(server.command(&table, &table.seats[1], stand_in.clone()).await.0, 403);
    assert_eq!(server.command(&table, &table.host, stand_in).await.0, 200);
    page.until(|state| state["question"]["player"] == 1 || state["players"][0]["place"] != 0).await;
    server.command(&table, &table.seats[0], json!({ "do": "return" })).await;
    page.until(|state| state["players"][0]["plays"] == "human").await;
}

#[tokio::test]
async fn only_the_last_to_move_can_undo_and_the_host_can_turn_the_coach_off() {
    let (_data, server, table) = table_of(&["human", "human"]).await;
    let mut page = server.follow(&table, &[]).await;
    answer(&server, &table, &mut page).await;
    let throw = json!({ "do": "undo", "version": page.last["state"]["version"] });
    assert_eq!(server.command(&table, &table.seats[0], throw).await.0, 422, "the dice stand");
    let start = page.last["state"]["players"].clone();
    answer(&server, &table, &mut page).await;
    let undo = json!({ "do": "undo", "version": page.last["state"]["version"] });
    assert_eq!(server.command(&table, &table.seats[1], undo.clone()).await.0, 422);
    assert_eq!(server.command(&table, &table.seats[0], undo).await.0, 200);
    page.until(|state| state["players"] == start).await;

    let coach = async |version: Value| {
        let hint = server.request(&table.path("hint"), json!({ "key": table.seats[0] })).await.0;
        let undo = server
            .command(&table, &table.seats[0], json!({ "do": "undo", "version": version }))
            .await
            .0;
        [hint, server.request(&table.path("chances"), Value::Null).await.0, undo]
    };
    assert_eq!(coach(page.last["state"]["version"].clone()).await, [200, 200, 422]);
    let off = json!({ "do": "help", "help": { "chances": false, "hints": false, "undo": false } });
    assert_eq!(server.command(&table, &table.seats[0], off.clone()).await.0, 403);
    server.command(&table, &table.host, off).await;
    page.until(|state| state["chances"].is_null()).await;
    assert_eq!(coach(page.last["state"]["version"].clone()).await, [403; 3]);
}

#[tokio::test]
async fn a_wrong_form_or_board_file_is_refused_with_its_cause() {
    let (_data, server, _) = table_of(&["human", "human"]).await;
    let with = |key: &str, value| {
        let mut form = form("classic", &["human", "computer"]);
        form[key] = value;
        form
    };
    let cases = [
        (form("classic", &["computer", "computer"]), "at least one person"),
        (form("classic", &["human"]), "2 to 8"),
        (form("../Cargo.toml", &["human"; 2]), "no board of that name"),
        (with("rules", json!({ "salary": "lots" })), "salary"),
        (with("preset", json!("long")), "no preset"),
        (with("toml", json!("blocks = 1")), "line 1"),
    ];
    for (form, words) in cases {
        let (status, body) = server.request("/api/tables", form).await;
        assert!(status == 422 && body.contains(words), "{body}");
    }
}

#[tokio::test]
async fn past_each_limit_the_refusal_names_it() {
    let (_data, server, table) = table_of(&["human", "human"]).await;
    let (status, body) =
        server.command(&table, &"x".repeat(9_000), json!({ "do": "resign" })).await;
    assert!(status == 413 && body.contains("8 KiB"), "{body}");

    let mut watchers = Vec::new();
    for _ in 0..17 {
        watchers.push(server.follow(&table, &[]).await);
    }
    assert!(
        watchers[15].last["refused"].is_null()
            && watchers[16].last["refused"].as_str().unwrap().contains("16 pages")
    );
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

#[tokio::test]
async fn a_full_server_opens_a_table_once_one_is_closed() {
    let (data, server, table) = table_of(&["human", "human"]).await;
    drop(server);
    for (copy, kind) in (1..500).flat_map(|copy| [(copy, "json"), (copy, "keys")]) {
        fs::copy(
            data.path().join(format!("{}.{kind}", table.id)),
            data.path().join(format!("{copy}.{kind}")),
        )
        .unwrap();
    }
    let server = Server::start(data.path());
    let open = || server.request("/api/tables", form("course", &["human"; 2]));
    assert_eq!(
        open().await,
        (503, "This server has its 500 tables. A host must close one first.".into())
    );
    assert_eq!(server.command(&table, &table.host, json!({ "do": "close" })).await.0, 200);
    assert_eq!(
        (open().await.0, server.request(&table.path("deeds/1"), Value::Null).await.0),
        (200, 404)
    );
}
