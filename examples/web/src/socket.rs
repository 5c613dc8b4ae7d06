//! Following a table. The page sends its keys once, and from then on only listens.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    http::StatusCode,
    response::Response,
};
use serde_json::json;
use tokio::{
    sync::broadcast::Receiver,
    time::{interval_at, timeout},
};

use crate::{
    failure::{Failure, Result},
    host::Host,
    limits::{self, SILENCE},
    listen::Client,
    routes::Shared,
    table::{Table, Update},
};

/// A page that hasn't answered a ping, or taken a message, within the patience is gone.
const PING: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(15);

pub async fn follow(
    State(host): Shared,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // The usual buffers would be most of the server's memory.
    let upgrade = upgrade.read_buffer_size(1 << 10).write_buffer_size(0);
    let upgrade =
        upgrade.max_message_size(limits::REQUEST_BYTES).max_frame_size(limits::REQUEST_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        // A browser hides the status of a failed upgrade from its page, so a refusal is a message.
        if let Err(Failure { status, message }) = serve(&mut socket, &host, &client, &id).await {
            let may_pass =
                [StatusCode::SERVICE_UNAVAILABLE, StatusCode::TOO_MANY_REQUESTS].contains(&status);
            send(
                &mut socket,
                json!({ "refused": message, "may_pass": may_pass }).to_string().into(),
            )
            .await;
        }
        let close = Message::Close(Some(CloseFrame { code: close_code::AWAY, reason: "".into() }));
        // Leaving with a message unread would reset the connection, and lose the last ones.
        let part = async {
            _ = socket.send(close).await;
            while let Some(Ok(_)) = socket.recv().await {}
        };
        _ = timeout(Duration::from_secs(1), part).await;
    })
}

async fn serve(socket: &mut WebSocket, host: &Host, client: &Client, id: &str) -> Result<()> {
    let full = |_| {
        Failure::full(format!("This server has its {} pages. Try again later.", host.most_pages))
    };
    let _place = host.pages.try_acquire().map_err(full)?;
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(SILENCE, socket.recv()).await else {
        return Ok(());
    };
    let keys: Vec<String> =
        serde_json::from_str(&hello).map_err(|_| Failure::refused("Expected a list of keys."))?;
    let live = host.table(id, client.address)?;
    let (keys, mut updates, welcome) = live.with(move |table| join(table, keys)).await?;
    tokio::spawn(Arc::clone(&live).keep_time());

    let (mut pings, mut heard) =
        (interval_at((Instant::now() + PING).into(), PING), Instant::now());
    let mut is_open = send(socket, welcome.into()).await;
    while is_open {
        is_open = tokio::select! {
            update = updates.recv() => match update {
                Ok(update) => send(socket, update.for_holder_of(&keys).into()).await,
                // The page connects again, and is sent everything.
                Err(_) => false,
            },
            message = socket.recv() => {
                heard = Instant::now();
                matches!(message, Some(Ok(Message::Pong(_) | Message::Ping(_))))
            }
            // A page can't see a ping, so it gets a message too, and can tell a dead line from a quiet one.
            _ = pings.tick() => {
                heard.elapsed() < PATIENCE
                    && send(socket, Message::Ping(Default::default())).await
                    && send(socket, "{}".into()).await
            }
        };
    }
    drop(updates);
    live.with(move |table| {
        leave(table, &keys);
        Ok(())
    })
    .await
}

/// Those of the keys that are for seats, the updates from now on, and the first message.
fn join(
    table: &mut Table,
    keys: Vec<String>,
) -> Result<(Vec<String>, Receiver<Arc<Update>>, String)> {
    let host = keys.iter().find(|key| table.is_host(key)).cloned();
    let (seats, mut unknown): (Vec<_>, Vec<_>) =
        keys.into_iter().partition(|key| table.seat_of(key).is_ok());
    unknown.retain(|key| Some(key) != host.as_ref());
    // Watchers leave half of the places to the players.
    let places = limits::PAGES_AT_A_TABLE / if seats.is_empty() { 2 } else { 1 };
    if table.updates.receiver_count() >= places {
        return Err(Failure::full(format!(
            "This table has no room: {places} pages are following it."
        )));
    }
    if let (false, Some(play)) = (table.is_watched(), &mut table.play) {
        play.wake();
    }
    seats.iter().for_each(|key| *table.present.entry(key.clone()).or_default() += 1);
    if !seats.is_empty() {
        table.announce();
    }
    let mut welcome = table.everything();
    welcome["welcome"] = json!({ "host": host, "unknown": unknown });
    let welcome = table.update(welcome).for_holder_of(&seats);
    Ok((seats, table.updates.subscribe(), welcome))
}

fn leave(table: &mut Table, keys: &[String]) {
    keys.iter()
        .for_each(|key| _ = table.present.entry(key.clone()).and_modify(|pages| *pages -= 1));
    table.present.retain(|_, pages| *pages != 0);
    if !keys.is_empty() {
        table.announce();
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}
