//! The real server in a process of its own, and a client for it. The benchmark uses these too.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Server {
    pub fn start(data: &Path) -> Self {
        Self::start_by(Command::new(env!("CARGO_BIN_EXE_web-table")), data)
    }

    pub fn start_by(mut command: Command, data: &Path) -> Self {
        command.args(["--port", "0", "--data"]).arg(data).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.split('/').nth(2).unwrap().into() }
    }

    /// The status and the body. A request with a body is a POST.
    pub async fn send(&self, path: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).await.unwrap();
        let method = if body.is_empty() { "GET" } else { "POST" };
        let head = format!(
            "{method} {path} HTTP/1.1\r\nconnection: close\r\ncontent-length: {}\r\n{headers}",
            body.len()
        );
        // The server may refuse a long body, and hang up, before all of it is written.
        _ = stream.write_all(format!("{head}\r\n{body}").as_bytes()).await;
        let mut answer = String::new();
        _ = timeout(PATIENCE, stream.read_to_string(&mut answer)).await.unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    /// As the page sends it. `Value::Null` is no body.
    pub async fn request(&self, path: &str, body: Value) -> (u16, String) {
        let headers = format!("host: {}\r\ncontent-type: application/json\r\n", self.address);
        self.send(path, &headers, &if body.is_null() { String::new() } else { body.to_string() })
            .await
    }

    /// A lobby with the host in its first seat.
    pub async fn lobby(&self, form: Value) -> Table {
        let (status, body) = self.request("/api/tables", form).await;
        assert_eq!(status, 200, "{body}");
        let text = |key: &str| {
            serde_json::from_str::<Value>(&body).unwrap()[key].as_str().unwrap().to_owned()
        };
        Table { id: text("id"), host: text("host"), seats: vec![text("key")] }
    }

    /// A game in which people have taken all open seats. `seats` has only their keys.
    pub async fn open(&self, form: Value) -> Table {
        let guests =
            form["others"].as_array().unwrap().iter().filter(|it| it["kind"] == "open").count();
        let mut table = self.lobby(form).await;
        for token in ["cap", "dog", "cat"].into_iter().take(guests) {
            let sit = json!({ "do": "sit", "name": token.to_uppercase(), "token": token });
            let answer: Value =
                serde_json::from_str(&self.command(&table, "", sit).await.1).unwrap();
            table.seats.push(answer["key"].as_str().unwrap().into());
        }
        assert_eq!(self.command(&table, &table.host, json!({ "do": "start" })).await.0, 200);
        table
    }

    pub async fn command(&self, table: &Table, key: &str, mut command: Value) -> (u16, String) {
        command["key"] = json!(key);
        self.request(&table.path("commands"), command).await
    }

    /// Connects as a page does, and waits for the first message.
    pub async fn follow(&self, table: &Table, keys: &[&str]) -> Page {
        let (url, stream) = (
            format!("ws://{}{}", self.address, table.path("updates")),
            TcpStream::connect(&self.address).await.unwrap(),
        );
        let (mut socket, _) = client_async(url, stream).await.unwrap();
        socket.send(Message::text(json!(keys).to_string())).await.unwrap();
        let mut page = Page { socket, last: Value::Null };
        page.next().await;
        page
    }
}

/// As `kill -9` does.
impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

pub struct Table {
    pub id: String,
    pub host: String,
    pub seats: Vec<String>,
}

impl Table {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/tables/{}/{rest}", self.id)
    }
}

pub struct Page {
    pub socket: WebSocketStream<TcpStream>,
    pub last: Value,
}

impl Page {
    pub async fn next(&mut self) {
        loop {
            if let Message::Text(text) =
                timeout(PATIENCE, self.socket.next()).await.unwrap().unwrap().unwrap()
                && text != "{}"
            {
                return self.last = serde_json::from_str(&text).unwrap();
            }
        }
    }

    pub async fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.last["state"]) {
            self.next().await;
        }
    }

    pub fn game(&self) -> &Value {
        &self.last["state"]["game"]
    }

    /// The seat that is asked, and the command that presses its first button that works.
    pub fn first_answer(&self) -> (usize, Value) {
        let question = &self.game()["question"];
        let button = question["buttons"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["refusal"].is_null())
            .unwrap();
        (
            question["player"].as_u64().unwrap() as usize,
            json!({ "do": "act", "line": button["action"], "question": question["number"] }),
        )
    }
}

/// The form for a table of the host and these others: `open`, or the name of a bot.
pub fn form(board: &str, others: &[&str]) -> Value {
    let place = |&kind: &&str| {
        if kind == "open" { json!({ "kind": kind }) } else { json!({ "kind": "bot", "bot": kind }) }
    };
    json!({ "board": board, "host": { "name": "CAR", "token": "car" }, "others": Vec::from_iter(others.iter().map(place)) })
}
