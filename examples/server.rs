//! Serves a classic game of two people and a bot, stored between requests. One of them times out,
//! and later resigns.
//!
//! Features needed: `saves` on monopoly-core. It also uses serde_json.

use std::{collections::HashMap, error::Error, sync::Mutex};

use monopoly_core::{Board, Bot, Controller, Game, PlayerType, Seat, Session, Undo, Waiting};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

enum Request<'a> {
    Say(&'a str),
    TimeOut,
    Away,
    Back,
    Resign,
}

/// The map stands in for a database. A `Session` is `Send + Sync`, so it could also hold those.
#[derive(Default)]
struct Server {
    saves: Mutex<HashMap<u64, String>>,
}

impl Server {
    fn open(&self, chat: u64, seed: u64) -> Result<()> {
        let seats = [Controller::Human, Controller::Human, Controller::Bot(Bot::Investor)];
        let mut session =
            Session::new(Game::new(&Board::classic(), 3)?, &seats, seed)?.with_undo(Undo::Off);
        session.set_names(["Ada", "Bo", "Robot"])?;
        session.set_tokens([PlayerType::Owl, PlayerType::Fox, PlayerType::Cap])?;
        self.saves.lock().map_err(|_| "poisoned")?.insert(chat, session.to_json()?);
        Ok(())
    }

    /// Gives the lines for the chat, and the session as it then stands.
    fn handle(
        &self,
        chat: u64,
        player: Seat,
        request: Request<'_>,
    ) -> Result<(Vec<String>, Session)> {
        let mut saves = self.saves.lock().map_err(|_| "poisoned")?;
        let mut session = Session::from_json(saves.get(&chat).ok_or("no game in this chat")?)?;
        let narrator = session.narrator();
        let events = match request {
            Request::Say(text) => {
                Ok(session.act_line(player, text).map_err(|error| narrator.refuse_line(&error))?)
            }
            Request::TimeOut => session.act_default(player),
            Request::Away => session.hand_over(player, Controller::Bot(Bot::Computer)),
            Request::Back => session.hand_over(player, Controller::Human),
            Request::Resign => session.resign(player),
        };
        let events = events.map_err(|refusal| narrator.refuse(refusal))?;
        saves.insert(chat, session.to_json()?);

        let mut lines: Vec<_> = events.into_iter().map(|event| narrator.tell(event)).collect();
        if let Waiting::Person(seat, decision) = session.waiting_for() {
            lines.push(format!("  To {}: {}", narrator.name(seat), narrator.ask(decision)));
        }
        Ok((lines, session))
    }
}

fn main() -> Result<()> {
    use Request::*;
    let (server, chat, [ada, bo]) = (Server::default(), 1, [Seat(0), Seat(1)]);
    // A real server picks its seeds at random, and keeps them secret.
    server.open(chat, 4)?;

    let requests = [
        (bo, Say("roll")),
        (ada, Say("dance")),
        (ada, Say("roll")),
        (ada, Say("buy")),
        (ada, Say("end")),
        (bo, TimeOut),
        (bo, Away),
        (bo, Back),
        (bo, Resign),
    ];
    let mut view = None;
    for (player, request) in requests {
        match server.handle(chat, player, request) {
            Ok((lines, session)) => {
                println!("{}", lines.join("\n"));
                view = Some(session.game().view());
            }
            Err(why) => println!("  Sorry: {why}"),
        }
    }
    println!("\nA web client would get: {}", serde_json::to_string(&view)?);
    Ok(())
}
