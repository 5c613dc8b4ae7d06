//! A Python function as a player.

use std::sync::{Arc, Mutex};

use monopoly_core::{Action, Context};
use pyo3::prelude::*;

use crate::{
    convert::value_error,
    game::{Company, Game},
};

/// Keeps an exception while the library, which knows only that a player failed, unwinds its work.
#[derive(Default)]
pub struct Raised(Mutex<Option<PyErr>>);

impl Raised {
    /// Only the first is kept.
    pub fn keep(&self, error: PyErr) {
        self.0.lock().expect("nothing panics with it").get_or_insert(error);
    }

    pub fn is_some(&self) -> bool {
        self.0.lock().expect("nothing panics with it").is_some()
    }

    pub fn take(&self) -> Option<PyErr> {
        self.0.lock().expect("nothing panics with it").take()
    }

    /// The exception behind an error of the library, if there is one.
    pub fn or(&self, error: impl ToString) -> PyErr {
        self.take().unwrap_or_else(|| value_error(error))
    }
}

pub struct Callable {
    pub function: Py<PyAny>,
    pub company: Arc<Company>,
    pub raised: Arc<Raised>,
}

impl Callable {
    /// Shows the function a clone with the dice of this seed, and takes its answer.
    pub fn decide(&self, cx: &mut Context<'_>, seed: u64) -> Action {
        let answer = Python::attach(|py| {
            py.check_signals()?;
            let answer =
                self.function.call1(py, (Game::imagined(cx.game(), &self.company, seed)?,))?;
            self.company.read(cx.game(), answer.bind(py))
        });
        answer.unwrap_or_else(|error| {
            self.raised.keep(error);
            cx.fail("it raised an exception")
        })
    }
}
