//! The folder of games.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    answer,
    client::{Server, Table, form},
    table_with,
};

#[tokio::test]
async fn a_killed_server_has_all_that_it_showed_and_a_damaged_table_stops_no_other() {
    let (data, server, table) = table_with(&["open"]).await;
    let (damaged, lobby) = (
        server.open(form("course", &["computer"])).await,
        server.lobby(form("london", &["open"])).await,
    );
    let mut page = server.follow(&table, &[]).await;
    for _ in 0..25 {
        answer(&server, &table, &mut page).await;
    }
    drop(server);
    let path = data.path().join(format!("{}.json", damaged.id));
    fs::write(&path, "{ cut").unwrap();

    let server = Server::start(data.path());
    let mut again = server.follow(&table, &[]).await;
    assert_eq!(again.last["state"]["players"], page.last["state"]["players"]);
    assert!(
        ["holdings", "turns_played", "throw"]
            .iter()
            .all(|&key| again.game()[key] == page.game()[key])
    );
    let (seat, stale) = page.first_answer();
    assert_eq!(server.command(&table, &table.seats[seat], stale).await.0, 409);
    answer(&server, &table, &mut again).await;
    assert_eq!(server.command(&lobby, &lobby.host, json!({ "do": "start" })).await.0, 200);
    assert!(
        server.follow(&damaged, &[]).await.last["refused"].as_str().unwrap().contains("damaged")
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "{ cut");
}

#[tokio::test]
async fn a_move_that_cannot_be_saved_is_not_made() {
    let (data, server, table) = table_with(&["open"]).await;
    let path = data.path().join(format!("{}.json", table.id));
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    let (_, roll) = server.follow(&table, &[]).await.first_answer();
    assert_eq!(server.command(&table, &table.seats[0], roll.clone()).await.0, 500);
    assert_eq!(server.follow(&table, &[]).await.first_answer().1, roll);
}

/// Each was written by the server of its version, after a throw. The host had turned hints and undo off.
#[tokio::test]
async fn a_folder_of_each_version_opens_with_its_seat_links_and_its_choices() {
    for version in ["v1", "v2"] {
        let (data, fixture) = (
            tempdir().unwrap(),
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version),
        );
        for name in ["t.json", "t.keys"] {
            fs::copy(fixture.join(name), data.path().join(name)).unwrap();
        }
        let keys: Value =
            serde_json::from_slice(&fs::read(fixture.join("t.keys")).unwrap()).unwrap();
        let key = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let seats = keys["seats"].as_array().unwrap().iter().map(key).collect();
        let table = Table { id: "t".into(), host: key(&keys["host"]), seats };
        for _start in 0..2 {
            let server = Server::start(data.path());
            let mut page = server.follow(&table, &[&table.host, &table.seats[1]]).await;
            assert_eq!(
                (&page.last["welcome"]["host"], &page.last["you"][0]["seat"]),
                (&keys["host"], &json!(1))
            );
            assert_eq!(
                page.last["state"]["rules"],
                json!({ "coach": false, "undo": "off", "clock": null })
            );
            assert!(page.last["log"].to_string().contains("Ada threw"));
            answer(&server, &table, &mut page).await;
        }
    }
}

#[tokio::test]
async fn a_closed_table_is_gone_and_its_save_stays() {
    let (data, server, table) = table_with(&["computer"]).await;
    assert_eq!(server.command(&table, &table.host, json!({ "do": "close" })).await.0, 200);
    assert_eq!(server.request(&table.path("deeds/1"), Value::Null).await.0, 404);
    assert!(data.path().join(format!("{}.json", table.id)).exists());
}
