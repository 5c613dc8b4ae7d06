use std::sync::{Arc, OnceLock};

use monopoly_core::{Action, Game, Narrator, learning::Encoding};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyString};

use crate::{
    arguments::{Argument, whole},
    convert::value_error,
};

/// What all the clones of a game share: the players' names, and the numbers of the actions.
pub struct Company {
    pub names: Vec<String>,
    pub narrator: Narrator,
    encoding: OnceLock<Encoding>,
}

impl Company {
    pub fn named(game: &Game, names: Vec<String>) -> Arc<Self> {
        let narrator = Narrator::new(game.board(), &names);
        Arc::new(Self { names, narrator, encoding: OnceLock::new() })
    }

    /// With the names of PettingZoo's agents.
    pub fn new(game: &Game) -> Arc<Self> {
        Self::named(game, game.players().iter().map(|it| format!("player_{}", it.seat())).collect())
    }

    pub fn encoding(&self, game: &Game) -> &Encoding {
        self.encoding.get_or_init(|| Encoding::new(game))
    }

    /// An action that is given as it is typed, or by its number.
    pub fn read(&self, game: &Game, action: Argument<'_, '_>) -> PyResult<Action> {
        if let Ok(text) = action.cast::<PyString>() {
            return Action::parse(&text.to_cow()?, game.board()).map_err(value_error);
        }
        if !action.hasattr("__index__")? {
            return Err(PyTypeError::new_err(format!(
                "an action is a text or a number, not {}",
                action.repr()?
            )));
        }
        let encoding = self.encoding(game);
        let number = whole("action", action, 0, encoding.action_count() as u64 - 1)?;
        encoding.action(game, number as usize).map_err(value_error)
    }
}
