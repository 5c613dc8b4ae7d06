//! The server's addresses.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{ConnectInfo, DefaultBodyLimit, Path, Query, State},
    http::StatusCode,
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use monopoly_core::{BlockId, Chances, Session, Trade};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    commands::Command,
    failure::{Failure, Result},
    guard,
    host::{Host, in_queue},
    limits,
    live::blocking,
    pages, screen,
    setup::{self, BoardChoice, NewTable},
    socket,
    table::Table,
};

pub type Shared = State<Arc<Host>>;
pub type Client = ConnectInfo<SocketAddr>;
type Answer = Result<Json<Value>>;

pub fn router(host: Arc<Host>) -> Router {
    let setting_up = Router::new()
        .route("/api/boards", post(upload))
        .route("/api/settings", post(settings))
        .route("/api/tables", post(open))
        .layer(DefaultBodyLimit::max(limits::BOARD_BYTES));
    Router::new()
        .route("/api/tables/{id}/updates", get(socket::follow))
        .route("/api/tables/{id}/commands", post(command))
        .route("/api/tables/{id}/deeds/{block}", get(deed))
        .route("/api/tables/{id}/preview", post(preview))
        .route("/api/tables/{id}/hint", post(hint))
        .route("/api/tables/{id}/chances", get(chances))
        .route("/api/tables/{id}/review", get(review))
        .route("/api/tables/{id}/save", get(save))
        .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
        .merge(setting_up)
        .merge(pages::router())
        .layer(middleware::map_response(name_the_size_limit))
        .layer(middleware::from_fn(guard::same_site))
        .with_state(host)
}

async fn name_the_size_limit(response: Response) -> Response {
    if response.status() != StatusCode::PAYLOAD_TOO_LARGE {
        return response;
    }
    let (board, other) = (limits::BOARD_BYTES >> 10, limits::REQUEST_BYTES >> 10);
    Failure::new(
        response.status(),
        format!(
            "That is too large: a board may have {board} KiB, and any other request {other} KiB."
        ),
    )
    .into_response()
}

#[derive(Deserialize)]
struct Upload {
    name: String,
}

async fn upload(
    State(host): Shared,
    client: Client,
    Query(file): Query<Upload>,
    bytes: Bytes,
) -> Answer {
    host.setting_up.spend(client.ip())?;
    in_queue(&host.hints, move || setup::upload(&file.name, &bytes)).await.map(Json)
}

async fn settings(State(host): Shared, client: Client, Json(choice): Json<BoardChoice>) -> Answer {
    host.setting_up.spend(client.ip())?;
    blocking(move || choice.settings()).await.map(Json)
}

async fn open(State(host): Shared, client: Client, Json(form): Json<NewTable>) -> Answer {
    host.setting_up.spend(client.ip())?;
    let open = move || {
        let (session, keys) = form.build()?;
        Ok(json!({ "host": keys.host, "seats": keys.seats, "id": host.open(session, keys)? }))
    };
    blocking(open).await.map(Json)
}

/// A request with the key of a seat or of the host.
#[derive(Deserialize)]
struct Keyed<T> {
    key: String,
    #[serde(flatten)]
    request: T,
}

#[derive(Deserialize)]
struct Nothing {}

async fn command(
    State(host): Shared,
    client: Client,
    Path(id): Path<String>,
    Json(keyed): Json<Keyed<Command>>,
) -> Answer {
    let live = host.table(&id, client.ip())?;
    let run = move |table: &mut Table| {
        keyed.request.run(table, &keyed.key)?;
        if table.is_closed {
            host.forget(&id);
        }
        Ok(json!({ "version": table.version }))
    };
    live.with(run).await.map(Json)
}

async fn deed(
    State(host): Shared,
    client: Client,
    Path((id, block)): Path<(String, u8)>,
) -> Answer {
    host.table(&id, client.ip())?
        .with(move |table| Ok(screen::deed(&table.session, BlockId(block))))
        .await
        .map(Json)
}

async fn preview(
    State(host): Shared,
    client: Client,
    Path(id): Path<String>,
    Json(keyed): Json<Keyed<Trade>>,
) -> Answer {
    let preview = move |table: &mut Table| {
        Ok(screen::preview(table, table.seat_of(&keyed.key)?, keyed.request))
    };
    host.table(&id, client.ip())?.with(preview).await.map(Json)
}

async fn hint(
    State(host): Shared,
    client: Client,
    Path(id): Path<String>,
    Json(keyed): Json<Keyed<Nothing>>,
) -> Answer {
    let copy = move |table: &mut Table| match table.seat_of(&keyed.key)? {
        _ if !table.keys.help.hints => Err(Failure::forbidden("The host has turned hints off.")),
        seat if table.asked() != Some(seat) => Err(Failure::refused("It isn't your decision.")),
        _ => Ok(table.session.clone()),
    };
    let session = host.table(&id, client.ip())?.with(copy).await?;
    in_queue(&host.hints, move || screen::hint(&session)).await.map(Json)
}

/// In the course game, the chances take playouts. So they are worked out once a turn,
/// and only if a page asks.
async fn chances(State(host): Shared, client: Client, Path(id): Path<String>) -> Answer {
    let live = host.table(&id, client.ip())?;
    let mut known = live.chances.lock().await;
    let copy = |table: &mut Table| match table.keys.help.chances {
        true => Ok(table.session.game().clone()),
        false => Err(Failure::forbidden("The host has turned the chances off.")),
    };
    let game = live.with(copy).await?;
    let turn = game.turns_played();
    if let Some((_, chances)) =
        known.as_ref().filter(|(then, _)| *then == turn && game.outcome().is_none())
    {
        return Ok(Json(chances.clone()));
    }
    let chances = in_queue(&host.hints, move || Ok(json!(Chances::new(&game).shares()))).await?;
    *known = Some((turn, chances.clone()));
    Ok(Json(chances))
}

fn finished(table: &mut Table) -> Result<Session> {
    match table.is_finished() {
        true => Ok(table.session.clone()),
        false => Err(Failure::forbidden("That has to wait until the game is over.")),
    }
}

async fn review(State(host): Shared, client: Client, Path(id): Path<String>) -> Answer {
    let live = host.table(&id, client.ip())?;
    let session = live.with(finished).await?;
    let work = || in_queue(&host.reviews, move || Ok(screen::review(&session, &session.review())));
    live.review.get_or_try_init(work).await.cloned().map(Json)
}

async fn save(State(host): Shared, client: Client, Path(id): Path<String>) -> Result<String> {
    let json = |table: &mut Table| finished(table)?.to_json().map_err(Failure::refused);
    host.table(&id, client.ip())?.with(json).await
}
