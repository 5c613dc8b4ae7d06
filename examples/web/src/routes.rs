//! The server's addresses.

use std::{sync::Arc, time::UNIX_EPOCH};

use axum::{
    Extension, Json, Router,
    body::Bytes,
    extract::{Path, Query, State},
    middleware::from_fn_with_state,
    routing::{get, post},
};
use monopoly_core::{BlockId, Seat, Status, Trade};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    coach,
    commands::Command,
    failure::{Failure, Result},
    guard::{self, PublicUrl},
    host::Host,
    limits,
    listen::Client,
    live::blocking,
    pages, screen,
    setup::{self, BoardChoice, NewTable},
    socket,
    table::Table,
};

pub type Shared = State<Arc<Host>>;
pub type Answer = Result<Json<Value>>;

/// A request with the key of a seat or of the host.
#[derive(Deserialize)]
pub struct Keyed<T> {
    #[serde(default)]
    pub key: String,
    #[serde(flatten)]
    pub request: T,
}

pub fn router(host: Arc<Host>, public: Option<PublicUrl>) -> Router {
    let setting_up = Router::new()
        .route("/api/boards", post(upload))
        .route("/api/settings", post(settings))
        .route("/api/tables", post(open))
        .layer(from_fn_with_state(limits::BOARD_BYTES, guard::whole_body));
    Router::new()
        .route("/api/tables/{id}", get(summary))
        .route("/api/tables/{id}/updates", get(socket::follow))
        .route("/api/tables/{id}/commands", post(command))
        .route("/api/tables/{id}/deeds/{block}", get(deed))
        .route("/api/tables/{id}/estates/{seat}", get(estate))
        .route("/api/tables/{id}/log/{before}", get(log))
        .route("/api/tables/{id}/preview", post(preview))
        .route("/api/tables/{id}/hint", post(coach::hint))
        .route("/api/tables/{id}/verdict", post(coach::verdict))
        .route("/api/tables/{id}/review", get(coach::review))
        .route("/api/tables/{id}/save", get(save))
        .layer(from_fn_with_state(limits::REQUEST_BYTES, guard::whole_body))
        .merge(setting_up)
        .merge(pages::router())
        .layer(from_fn_with_state(public, guard::same_site))
        .with_state(host)
}

#[derive(Deserialize)]
struct Upload {
    name: String,
}

async fn upload(
    State(host): Shared,
    client: Extension<Client>,
    Query(file): Query<Upload>,
    bytes: Bytes,
) -> Answer {
    host.setting_up.spend(client.address)?;
    host.boards.run(move || setup::upload(&file.name, &bytes)).await.map(Json)
}

async fn settings(
    State(host): Shared,
    client: Extension<Client>,
    Json(choice): Json<BoardChoice>,
) -> Answer {
    host.setting_up.spend(client.address)?;
    host.boards.run(move || Ok(screen::board(&choice.board()?))).await.map(Json)
}

async fn open(
    State(host): Shared,
    client: Extension<Client>,
    Json(form): Json<NewTable>,
) -> Answer {
    host.setting_up.spend(client.address)?;
    let notes = host.boards.run(move || form.into_notes()).await?;
    let create = move || {
        Ok(
            json!({ "id": host.store.create(&notes, None)?, "host": notes.host, "key": notes.seats[0] }),
        )
    };
    blocking(create).await.map(Json)
}

/// Works on a table, and answers with the result.
async fn at_table(
    host: &Host,
    client: &Client,
    id: &str,
    work: impl FnOnce(&mut Table) -> Result<Value> + Send + 'static,
) -> Answer {
    host.table(id, client.address)?.with(work).await.map(Json)
}

async fn summary(State(host): Shared, client: Extension<Client>, Path(id): Path<String>) -> Answer {
    let summary = |table: &mut Table| {
        let session = table.session()?;
        let (game, narrator) = (session.game(), session.narrator());
        let status = match game.status() {
            _ if table.play.is_none() => "Waiting for the host to start.".into(),
            Status::Decision(seat, decision) => narrator.waiting_for(seat, decision),
            Status::Chance(_) => "Waiting for the dice.".into(),
            Status::Over(outcome) => narrator.ending(outcome),
        };
        let seated = session.seats().iter().filter(|it| it.is_person || table.play.is_some());
        let players = seated.map(|it| json!({ "name": it.name, "token": it.token }));
        let changed =
            table.store.changed(&table.id).and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        Ok(json!({
            "board": screen::board(game.board()), "players": Vec::from_iter(players), "status": status,
            "changed": changed.map(|it| it.as_secs()),
        }))
    };
    at_table(&host, &client, &id, summary).await
}

async fn command(
    State(host): Shared,
    client: Extension<Client>,
    Path(id): Path<String>,
    Json(Keyed { key, request }): Json<Keyed<Command>>,
) -> Answer {
    at_table(&host, &client, &id, move |table| request.run(table, &key)).await
}

async fn deed(
    State(host): Shared,
    client: Extension<Client>,
    Path((id, block)): Path<(String, u8)>,
) -> Answer {
    at_table(&host, &client, &id, move |table| {
        Ok(screen::deed(&table.playing()?.session, BlockId(block)))
    })
    .await
}

async fn estate(
    State(host): Shared,
    client: Extension<Client>,
    Path((id, seat)): Path<(String, u8)>,
) -> Answer {
    at_table(&host, &client, &id, move |table| {
        Ok(screen::estate(&table.playing()?.session, Seat(seat)))
    })
    .await
}

async fn log(
    State(host): Shared,
    client: Extension<Client>,
    Path((id, before)): Path<(String, u64)>,
) -> Answer {
    at_table(&host, &client, &id, move |table| Ok(json!(table.playing()?.log_before(before)))).await
}

async fn preview(
    State(host): Shared,
    client: Extension<Client>,
    Path(id): Path<String>,
    Json(Keyed { key, request }): Json<Keyed<Trade>>,
) -> Answer {
    let preview = move |table: &mut Table| {
        Ok(screen::preview(&table.playing()?.session, table.seat_of(&key)?, request))
    };
    at_table(&host, &client, &id, preview).await
}

async fn save(
    State(host): Shared,
    client: Extension<Client>,
    Path(id): Path<String>,
) -> Result<String> {
    let json = |table: &mut Table| coach::finished(table)?.to_json().map_err(Failure::refused);
    host.table(&id, client.address)?.with(json).await
}
