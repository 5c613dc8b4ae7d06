//! A chat bot's classic game of two people and a bot, stored between messages. People post offers,
//! give standing orders, run out of time and resign, and the library keeps it all fair.
//!
//! Features needed: `saves` on monopoly-core.

use std::{collections::HashMap, error::Error, num::NonZeroU32, sync::Mutex};

use monopoly_core::{Board, Bot, Controller, Game, Seat, Session, Waiting, session::TableRule};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The map stands in for a database. A `Session` is `Send + Sync`, so it could also hold those.
#[derive(Default)]
struct Server {
    saves: Mutex<HashMap<u64, String>>,
}

impl Server {
    fn open(&self, chat: u64, seed: u64) -> Result<String> {
        let seats = [Controller::Human, Controller::Human, Controller::Bot(Bot::Investor)];
        let game = Game::new(&Board::classic().edit().any_time(true).build()?, 3)?;
        let mut session =
            Session::new(game, &seats, seed)?.with_rule(TableRule::Clock(NonZeroU32::new(60)));
        session.set_names(["Ada", "Bo", "Robot"])?;
        self.saves.lock().map_err(|_| "poisoned")?.insert(chat, session.to_json()?);
        Ok(format!("Welcome! The rules of this table are: {}.", session.rules()))
    }

    /// Takes a message, or `None` when the player's clock has run out, and gives the lines for the
    /// chat. The lock is held from loading to saving, so that no move is lost.
    fn handle(&self, chat: u64, player: Seat, message: Option<&str>) -> Result<Vec<String>> {
        let mut saves = self.saves.lock().map_err(|_| "poisoned")?;
        let mut session = Session::from_json(saves.get(&chat).ok_or("no game in this chat")?)?;
        let narrator = session.narrator();
        let played = match message {
            None => session.time_up(player).map_err(Into::into),
            Some("undo") => session.undo(player).map_err(Into::into),
            Some("resign") => session.resign(player).map_err(Into::into),
            Some(line) => session.act_line(player, line),
        };
        let mut events = played.map_err(|error| narrator.refuse_line(&error))?;
        let last_line = loop {
            match session.waiting_for() {
                Waiting::Bot(_) | Waiting::Dice => events.extend(session.advance()),
                Waiting::Person(seat, decision) => {
                    break format!("  To {}: {}", narrator.name(seat), narrator.ask(decision));
                }
                Waiting::Over(_) => break "  Thanks for playing.".into(),
            }
        };
        saves.insert(chat, session.to_json()?);
        Ok(events.into_iter().map(|event| narrator.tell(event)).chain([last_line]).collect())
    }
}

fn main() -> Result<()> {
    let (server, chat, [ada, bo]) = (Server::default(), 1, [Seat(0), Seat(1)]);
    // A real server picks its seeds at random, and keeps them secret.
    println!("{}", server.open(chat, 2)?);

    // Standing orders are secret, so people would send those in a private message.
    let messages = [
        (bo, Some("roll")),
        (ada, Some("auto end on")),
        (ada, Some("roll")),
        (ada, Some("undo")),
        (ada, Some("buy")),
        (bo, Some("post Ada give $150 take charles")),
        (bo, Some("withdraw")),
        (bo, Some("post Ada give $120 take charles")),
        (ada, Some("counter #2 $300")),
        (bo, Some("roll")),
        (bo, Some("accept 3")),
        (bo, Some("bid up to 90")),
        (ada, Some("bid up to 0")),
        (bo, None),
        (bo, Some("resign")),
    ];
    for (player, message) in messages {
        println!("<seat {player}> {}", message.unwrap_or("…"));
        match server.handle(chat, player, message) {
            Ok(lines) => println!("{}", lines.join("\n")),
            Err(why) => println!("  Sorry: {why}"),
        }
    }
    Ok(())
}
