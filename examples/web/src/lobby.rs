//! A table before its game starts.

use monopoly_core::{Board, Bot, Controller, Game, PlayerType, Session, session::TableRule};
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Result};

/// The bot that takes a seat which is still open at the start.
const FILLER: Bot = Bot::Investor;
const BOT_NAMES: [&str; 8] = ["Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy"];

#[derive(Clone, Deserialize, Serialize)]
pub struct Lobby {
    pub board: Board,
    pub rules: Vec<TableRule>,
    pub places: Vec<Place>,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Place {
    Open,
    Bot { bot: Controller },
    Person(Person),
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Person {
    pub name: String,
    pub token: PlayerType,
}

impl Place {
    /// This place, if the host may choose it for a seat.
    pub fn for_no_one(self) -> Result<Self> {
        match self {
            Self::Person(_) => Err(Failure::refused("People take their own seats.")),
            Self::Open | Self::Bot { .. } => Ok(self),
        }
    }
}

impl Lobby {
    /// Changes one place, unless the game couldn't start then.
    pub fn set(&mut self, at: usize, place: Place) -> Result<()> {
        self.places[at] = Place::Open;
        match &place {
            Place::Person(new) if self.has_name(&new.name) => {
                Err("Someone here has that name already.")
            }
            Place::Person(new) if self.people().any(|it| it.token == new.token) => {
                Err("Someone here has that token already.")
            }
            Place::Bot { bot: Controller::Human | Controller::Program } => Err("That is no bot."),
            Place::Open | Place::Bot { .. } | Place::Person(_) => Ok(()),
        }
        .map_err(Failure::refused)?;
        self.places[at] = place;
        self.session(0).map(drop)
    }

    /// The game that would start now. Its bots get the names and tokens that are left.
    pub fn session(&self, seed: u64) -> Result<Session> {
        let mut names = BOT_NAMES.into_iter().filter(|name| !self.has_name(name));
        let mut tokens =
            PlayerType::ALL.iter().filter(|&&token| self.people().all(|it| it.token != token));
        let mut bot = |bot| {
            (bot, names.next().unwrap_or_default(), *tokens.next().unwrap_or(&PlayerType::Car))
        };
        let seats = self.places.iter().map(|place| match place {
            Place::Open => bot(Controller::Bot(FILLER)),
            Place::Bot { bot: chosen } => bot(*chosen),
            Place::Person(person) => (Controller::Human, person.name.as_str(), person.token),
        });
        let (controllers, names, tokens): (Vec<_>, Vec<_>, Vec<_>) = seats.collect();
        if !(2..=PlayerType::ALL.len()).contains(&controllers.len()) {
            return Err(Failure::refused("A table has 2 to 8 seats."));
        }
        let game = Game::new(&self.board, controllers.len()).map_err(Failure::refused)?;
        let session = Session::new(game, &controllers, seed).map_err(Failure::refused)?;
        let mut session = self.rules.iter().copied().fold(session, Session::with_rule);
        let wrong = |_| Failure::refused("A name has 1 to 64 characters, and is no one else's.");
        session.set_names(names).map_err(wrong)?;
        session.set_tokens(tokens).map_err(Failure::refused)?;
        Ok(session)
    }

    fn people(&self) -> impl Iterator<Item = &Person> {
        self.places
            .iter()
            .filter_map(|it| if let Place::Person(person) = it { Some(person) } else { None })
    }

    fn has_name(&self, name: &str) -> bool {
        self.people().any(|it| it.name.trim().to_lowercase() == name.trim().to_lowercase())
    }
}
