use monopoly_core::{Action, Bot, Controller, Dice, Event, Game, Seed, Session, game::Refusal};
use pyo3::PyResult;

use crate::convert::value_error;

/// Where a game's dice come from.
#[derive(Clone)]
pub enum Play {
    /// It throws them itself, and keeps its history.
    Throwing(Box<Session>),
    /// It waits to be told them. The seed is for the bots that are asked.
    Waiting(Box<Game>, u64),
}

impl Play {
    pub fn throwing(position: &Game, seed: Seed) -> PyResult<Self> {
        let seats = vec![Controller::Human; position.players().len()];
        let mut session =
            Box::new(Session::new(position.clone(), &seats, seed).map_err(value_error)?);
        session.throw_by_hand();
        Ok(Self::Throwing(session))
    }

    pub fn position(&self) -> &Game {
        match self {
            Self::Throwing(session) => session.game(),
            Self::Waiting(position, _) => position,
        }
    }

    pub fn session(&self) -> PyResult<&Session> {
        match self {
            Self::Throwing(session) => Ok(session),
            Self::Waiting(..) => {
                Err(value_error("a game that stops at chance keeps no history: use its clone()"))
            }
        }
    }

    /// The seed of a clone. It is another game of its series than this one is, so that even the same
    /// number gives other dice.
    pub fn seed_of_clone(&self, seed: u64) -> Seed {
        let number = match self {
            Self::Throwing(session) => session.seed().game(),
            Self::Waiting(..) => 0,
        };
        Seed::new(seed).with_game(number.wrapping_sub(1))
    }

    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        match self {
            Self::Throwing(session) => session.act_by_hand(action),
            Self::Waiting(position, _) => {
                let mut events = Vec::new();
                position.act(action, &mut events).map(|()| events)
            }
        }
    }

    pub fn ask(&mut self, bot: Bot) -> Option<Action> {
        match self {
            Self::Throwing(session) => session.ask(bot),
            Self::Waiting(position, seed) => {
                *seed = seed.wrapping_add(1);
                position.ask(bot, &mut Dice::seeded(*seed)).ok()
            }
        }
    }
}
