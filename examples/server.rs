//! Serves many games, one action per request, storing each session between requests.
//!
//! Features needed: `saves` on monopoly-core. It also uses serde_json.

use std::{collections::HashMap, error::Error, sync::Mutex, thread};

use monopoly_core::{Action, Board, Bot, Controller, Game, Seat, Session, Status};

type Reply = Result<Vec<String>, Box<dyn Error + Send + Sync>>;

/// The map stands in for a database. A `Session` is `Send + Sync`, so it could also hold those.
#[derive(Default)]
struct Server {
    saves: Mutex<HashMap<u64, String>>,
}

impl Server {
    fn open(&self, chat: u64, seed: u64) -> Reply {
        let seats = [Controller::Human, Controller::Bot(Bot::Investor)];
        let session = Session::new(Game::new(&Board::standard(), 2)?, &seats, seed)?;
        self.saves.lock().map_err(|_| "poisoned")?.insert(chat, session.to_json()?);
        Ok(vec![question(&session)])
    }

    fn handle(&self, chat: u64, player: Seat, message: &str) -> Reply {
        let mut saves = self.saves.lock().map_err(|_| "poisoned")?;
        let mut session = Session::from_json(saves.get(&chat).ok_or("no game in this chat")?)?;
        let action = Action::parse(message, session.game().board())?;
        let events = session.act(player, action)?;
        saves.insert(chat, session.to_json()?);

        let narrator = session.narrator();
        let mut reply: Vec<_> = events.iter().map(|&event| narrator.tell(event)).collect();
        if let Some(event) = events.last() {
            // A web client would get every event like this.
            reply.push(serde_json::to_string(&event.record(session.game().board()))?);
        }
        reply.push(question(&session));
        Ok(reply)
    }
}

fn question(session: &Session) -> String {
    let Status::Decision(_, decision) = session.game().status() else { return "Good game!".into() };
    let answers: Vec<_> = session.game().legal_actions().map(|action| action.to_string()).collect();
    format!("{} [{}]", session.narrator().ask(decision), answers.join(", "))
}

fn main() {
    let server = &Server::default();
    let chat = |chat: u64| {
        let mut log = vec![format!("--- chat {chat}")];
        let mut note =
            |reply: Reply| log.extend(reply.unwrap_or_else(|e| vec![format!("Sorry: {e}")]));
        // A real server picks its seeds at random, and keeps them secret.
        note(server.open(chat, chat));
        for (seat, message) in [(1, "roll"), (0, "dance"), (0, "roll"), (0, "buy"), (0, "end")] {
            note(server.handle(chat, Seat(seat), message));
        }
        println!("{}", log.join("\n"));
    };
    thread::scope(|scope| {
        for id in [1, 2] {
            scope.spawn(move || chat(id));
        }
    });
}
