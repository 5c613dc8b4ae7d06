//! The library's `Environment` and `Batch`, for the Python package in `python/` to wrap.

use std::{error::Error, num::NonZeroUsize, path::PathBuf};

use monopoly_core::{Batch, Board, Bot, Buffers, Environment, Game, Narrator, Preset, Seat};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::{exceptions::PyValueError, prelude::*};

fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// One game.
#[pyclass]
#[derive(Clone)]
struct Table(Environment);

#[pymethods]
impl Table {
    #[new]
    fn new(
        board: PathBuf,
        preset: Option<&str>,
        rules: Vec<(String, String)>,
        bots: Vec<Option<String>>,
    ) -> PyResult<Self> {
        let set_up = || -> Result<_, Box<dyn Error>> {
            let mut board = Board::open(board)?;
            if let Some(preset) = preset {
                board = board.with_preset(preset.parse::<Preset>()?)?;
            }
            let board = rules
                .iter()
                .fold(board.edit(), |board, (key, value)| board.rule(key, value))
                .build()?;
            let bots: Vec<Option<Bot>> = bots
                .iter()
                .map(|bot| bot.as_deref().map(str::parse).transpose())
                .collect::<Result<_, _>>()?;
            Ok(Environment::new(&Game::new(&board, bots.len())?, &bots, 0)?)
        };
        set_up().map(Self).map_err(value_error)
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn reset(&mut self, py: Python<'_>, seed: u64) -> PyResult<()> {
        py.detach(|| self.0.reset(seed)).map_err(value_error)
    }

    /// Gives the rewards by seat, and whether the episode is done and truncated.
    fn step(&mut self, py: Python<'_>, action: usize) -> PyResult<(Vec<f32>, bool, bool)> {
        let step = py.detach(|| self.0.step(action)).map_err(value_error)?;
        Ok((step.rewards[..self.0.game().players().len()].to_vec(), step.done, step.truncated))
    }

    fn seat(&self) -> Option<u8> {
        self.0.seat().map(|seat| seat.0)
    }

    fn observe<'py>(&self, py: Python<'py>, seat: u8) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let mut observation = vec![0.0; self.0.observation_len()];
        self.0.observe(Seat(seat), &mut observation).map_err(value_error)?;
        Ok(PyArray1::from_vec(py, observation))
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_slice(py, self.0.mask())
    }

    /// Each part of an observation, with its start and its end.
    fn layout(&self) -> Vec<(&'static str, usize, usize)> {
        self.0.layout().map(|(name, part)| (name, part.start, part.end)).collect()
    }

    /// Each legal number, with its action in words.
    fn legal_actions(&self) -> Vec<(usize, String)> {
        let game = self.0.game();
        let names = game.players().iter().map(|player| format!("player_{}", player.seat()));
        let narrator = Narrator::new(game.board(), names);
        let label = |number| Some((number, narrator.label(self.0.action(number)?)));
        (0..self.0.mask().len()).filter_map(label).collect()
    }
}

/// Many games.
#[pyclass]
struct Tables(Batch);

/// The arrays of `Buffers`, in its order.
#[derive(FromPyObject)]
struct Arrays<'py>(
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray2<'py, bool>,
    PyReadwriteArray1<'py, u8>,
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray1<'py, bool>,
    PyReadwriteArray1<'py, bool>,
);

impl Arrays<'_> {
    fn buffers(&mut self) -> PyResult<Buffers<'_>> {
        Ok(Buffers {
            observations: self.0.as_slice_mut()?,
            masks: self.1.as_slice_mut()?,
            seats: self.2.as_slice_mut()?,
            rewards: self.3.as_slice_mut()?,
            done: self.4.as_slice_mut()?,
            truncated: self.5.as_slice_mut()?,
        })
    }
}

#[pymethods]
impl Tables {
    #[new]
    fn new(
        py: Python<'_>,
        table: &Table,
        size: usize,
        seed: u64,
        threads: NonZeroUsize,
    ) -> PyResult<Self> {
        let batch = py.detach(|| Batch::new(&table.0, size, seed)).map_err(value_error)?;
        Ok(Self(batch.threads(threads)))
    }

    fn reset(&mut self, py: Python<'_>, seed: u64, mut arrays: Arrays<'_>) -> PyResult<()> {
        let mut buffers = arrays.buffers()?;
        py.detach(|| self.0.reset(seed, &mut buffers)).map_err(value_error)
    }

    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArray1<'_, usize>,
        mut arrays: Arrays<'_>,
    ) -> PyResult<()> {
        let (actions, mut buffers) = (actions.as_slice()?, arrays.buffers()?);
        py.detach(|| self.0.step(actions, &mut buffers)).map_err(value_error)
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Table, Tables};

    #[pymodule_export]
    const VERSION: u32 = super::Environment::VERSION;
    #[pymodule_export]
    const MAX_SIZE: usize = super::Batch::MAX_SIZE;
}
