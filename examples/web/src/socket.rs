//! Following a table. The page sends its keys once, and from then on only listens.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{Message, Utf8Bytes, WebSocket},
    },
    response::Response,
};
use monopoly_core::Seat;
use serde_json::json;
use tokio::{
    sync::broadcast::{Receiver, error::RecvError},
    time::{interval, timeout},
};

use crate::{
    failure::{Failure, Result},
    limits,
    live::LiveTable,
    routes::{Client, Shared},
    table::Table,
};

/// A page that hasn't answered a ping, or taken a message, within the patience is gone.
const PING: Duration = Duration::from_secs(10);
const PATIENCE: Duration = Duration::from_secs(25);

pub async fn follow(
    State(host): Shared,
    client: Client,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // The usual buffers would be most of the server's memory.
    let upgrade = upgrade.read_buffer_size(1 << 10).write_buffer_size(0);
    upgrade
        .max_message_size(limits::REQUEST_BYTES)
        .max_frame_size(limits::REQUEST_BYTES)
        .on_upgrade(async move |mut socket| {
            let too_many = || {
                Failure::full(format!(
                    "This server has its {} connections. Try again later.",
                    limits::CONNECTIONS
                ))
            };
            let admitted = host.connections.try_acquire().map_err(|_| too_many());
            let served = match (admitted, host.table(&id, client.ip())) {
                (Ok(_place), Ok(live)) => serve(&mut socket, &live).await,
                (Err(failure), _) | (_, Err(failure)) => Err(failure),
            };
            // A browser hides the status of a failed upgrade from its page, so the refusal is a message.
            if let Err(failure) = served {
                send(&mut socket, json!({ "refused": failure.message }).to_string().into()).await;
            }
        })
}

async fn serve(socket: &mut WebSocket, live: &Arc<LiveTable>) -> Result<()> {
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(PATIENCE, socket.recv()).await else {
        return Ok(());
    };
    let keys: Vec<String> =
        serde_json::from_str(&hello).map_err(|_| Failure::refused("Expected a list of keys."))?;
    let (seats, mut updates, welcome) = live.with(move |table| join(table, &keys)).await?;

    let (mut pings, mut heard) = (interval(PING), Instant::now());
    let mut is_open = send(socket, welcome).await;
    while is_open {
        is_open = tokio::select! {
            update = updates.recv() => match update {
                Ok(text) => send(socket, Message::Text(text)).await,
                // The page connects again, and is sent everything.
                Err(RecvError::Lagged(_) | RecvError::Closed) => false,
            },
            message = socket.recv() => {
                heard = Instant::now();
                matches!(message, Some(Ok(Message::Pong(_) | Message::Ping(_))))
            }
            _ = pings.tick() => heard.elapsed() < PATIENCE && send(socket, Message::Ping(Default::default())).await,
        };
    }
    drop(updates);
    let leave = move |table: &mut Table| {
        seats.iter().for_each(|seat| table.present[seat.index()] -= 1);
        if !seats.is_empty() {
            table.announce();
        }
        Ok(())
    };
    live.with(leave).await
}

type Updates = Receiver<Utf8Bytes>;

/// The seats that these keys are for, the updates from now on, and the first message.
fn join(table: &mut Table, keys: &[String]) -> Result<(Vec<Seat>, Updates, Message)> {
    let seats: Vec<_> = keys.iter().filter_map(|key| table.seat_of(key).ok()).collect();
    // Watchers leave half of the places to the players.
    let places = limits::CONNECTIONS_AT_A_TABLE / if seats.is_empty() { 2 } else { 1 };
    if table.updates.receiver_count() >= places {
        return Err(Failure::full(format!(
            "This table has no room: {places} pages are following it."
        )));
    }
    seats.iter().for_each(|seat| table.present[seat.index()] += 1);
    if !seats.is_empty() {
        table.announce();
    }
    // The host hands out the seats, and so is told all their keys.
    let host = keys
        .iter()
        .find(|key| table.is_host(key))
        .map(|key| json!({ "key": key, "seats": table.keys.seats }));
    let held = table
        .keys
        .seats
        .iter()
        .zip(0..)
        .map(|(key, seat)| key.as_ref().filter(|_| seats.contains(&Seat(seat))));
    let mut welcome = table.everything();
    welcome["you"] = json!({ "keys": Vec::from_iter(held), "host": host });
    Ok((seats, table.updates.subscribe(), welcome.to_string().into()))
}

async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}
