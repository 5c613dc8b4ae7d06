//! The server, by its routes.

#[path = "../client/mod.rs"]
mod client;
mod fairness;
mod limits;
mod playing;
mod storing;

use client::{Page, Server, Table, form};
use tempfile::{TempDir, tempdir};

async fn table_with(others: &[&str]) -> (TempDir, Server, Table) {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let table = server.open(form("classic", others)).await;
    (data, server, table)
}

/// Presses the first button that works, and waits for the news of it.
async fn answer(server: &Server, table: &Table, page: &mut Page) {
    let ((seat, command), seen) = (page.first_answer(), page.game()["version"].clone());
    let (status, body) = server.command(table, &table.seats[seat], command).await;
    assert_eq!(status, 200, "{body}");
    page.until(|state| state["game"]["version"] != seen).await;
}
