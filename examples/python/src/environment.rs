//! The library's `Environment`, for the Gymnasium and PettingZoo classes to wrap.

use std::{path::PathBuf, sync::Arc};

use monopoly_core::{
    Environment, Game as Position, Seat,
    learning::{Opponent, Snapshot},
};
use numpy::PyArray1;
use pyo3::{prelude::*, types::PyType};

use crate::{
    arguments::{self, Argument},
    callable::{Callable, Raised},
    convert::{restored, stored, value_error},
    game::{Company, Game, has_board, read_position},
};

/// For each seat a bot's name, a callable, or `None` for an agent.
type Players = Vec<Option<Py<PyAny>>>;

/// One game.
#[pyclass(module = "monopoly_env._native")]
#[derive(Clone)]
pub struct Table {
    pub environment: Environment,
    pub raised: Arc<Raised>,
    pub has_callables: bool,
    players: Arc<Players>,
    company: Arc<Company>,
    new_game: Position,
    /// The position that this episode began at, if it is no new game.
    position: Option<Position>,
}

impl Table {
    fn seated(
        py: Python<'_>,
        new_game: Position,
        position: Option<Position>,
        players: Arc<Players>,
    ) -> PyResult<Self> {
        let start = position.as_ref().unwrap_or(&new_game);
        let (company, raised) = (Company::new(start), Arc::<Raised>::default());
        let opponent = |player: &Py<PyAny>| {
            let callable = Callable {
                function: player.clone_ref(py),
                company: company.clone(),
                raised: raised.clone(),
            };
            let custom = Opponent::Custom(Arc::new(move |cx| {
                let seed = cx.rng().next_u64();
                callable.decide(cx, seed)
            }));
            Ok(arguments::bot(player.bind(py))?.map_or(custom, Opponent::Bot))
        };
        let opponents = players
            .iter()
            .map(|it| it.as_ref().map(opponent).transpose())
            .collect::<PyResult<Vec<_>>>()?;
        let environment = py
            .detach(|| Environment::with_opponents(start, &opponents, 0))
            .map_err(|it| raised.or(it))?;
        let has_callables = opponents.iter().any(|it| matches!(it, Some(Opponent::Custom(_))));
        Ok(Self { environment, raised, has_callables, players, company, new_game, position })
    }

    fn read_position(&self, path: PathBuf) -> PyResult<Position> {
        let (position, _) = read_position(path, self.new_game.board())?;
        let [found, wanted] = [&position, &self.new_game].map(|it| it.players().len());
        if found != wanted {
            Err(value_error(format!(
                "the position has {found} players, but the environment has {wanted}"
            )))
        } else if !has_board(&position, self.new_game.board()) {
            Err(value_error("the save has another board or other rules than the environment"))
        } else {
            Ok(position)
        }
    }
}

#[pymethods]
impl Table {
    #[new]
    fn new(
        py: Python<'_>,
        board: PathBuf,
        preset: Option<&str>,
        rules: Option<Argument<'_, '_>>,
        players: Players,
    ) -> PyResult<Self> {
        let new_game = arguments::new_game(
            &arguments::board(board, preset, rules)?,
            &players.len().into_pyobject(py)?.into_any(),
        )?;
        Self::seated(py, new_game, None, players.into())
    }

    /// If it fails, nothing changes.
    fn reset(&mut self, py: Python<'_>, seed: u64, position: Option<PathBuf>) -> PyResult<()> {
        let position = position.map(|path| self.read_position(path)).transpose()?;
        let mut next = match position == self.position {
            true => self.clone(),
            false => Self::seated(py, self.new_game.clone(), position, self.players.clone())?,
        };
        py.detach(|| next.environment.reset(seed)).map_err(|it| next.raised.or(it))?;
        *self = next;
        Ok(())
    }

    /// Gives the rewards by seat, and whether the episode is done.
    fn step(&mut self, py: Python<'_>, action: usize) -> PyResult<(Vec<f32>, bool)> {
        let step = py.detach(|| self.environment.step(action)).map_err(|it| self.raised.or(it))?;
        Ok((step.rewards[..self.players.len()].to_vec(), step.done))
    }

    fn seat(&self) -> Option<u8> {
        self.environment.seat().map(|seat| seat.0)
    }

    fn game(&self) -> PyResult<Game> {
        Game::imagined(self.environment.game(), &self.company, arguments::seed(None)?)
    }

    fn observe<'py>(&self, py: Python<'py>, seat: u8) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let mut observation = vec![0.0; self.environment.observation_len()];
        self.environment.observe(Seat(seat), &mut observation).map_err(value_error)?;
        Ok(PyArray1::from_vec(py, observation))
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_slice(py, self.environment.mask())
    }

    /// Each part of an observation, with its start and its end.
    fn layout(&self) -> Vec<(&'static str, usize, usize)> {
        self.environment.layout().map(|(name, part)| (name, part.start, part.end)).collect()
    }

    /// The least values of an observation, and the greatest.
    fn bounds(&self) -> (Vec<f32>, Vec<f32>) {
        self.environment.encoding().bounds().map(|it| it.into_inner()).unzip()
    }

    /// Each legal number, with its action as it is typed.
    fn legal_actions(&self) -> Vec<(usize, String)> {
        let text = |number| Some((number, self.environment.action(number)?.to_string()));
        (0..self.environment.mask().len()).filter_map(text).collect()
    }

    fn __deepcopy__(&self, _memo: Argument<'_, '_>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let json = stored(&(&self.new_game, &self.position, self.environment.snapshot()))?;
        let parts = (py.get_type::<Self>().getattr("_from_snapshot")?, (json, &*self.players));
        Ok(parts.into_pyobject(py)?.into_any())
    }

    #[classmethod]
    fn _from_snapshot(class: &Bound<'_, PyType>, json: &str, players: Players) -> PyResult<Self> {
        let (new_game, position, snapshot): (_, _, Snapshot) = restored(json)?;
        let mut table = Self::seated(class.py(), new_game, position, players.into())?;
        table.environment.restore(&snapshot).map_err(value_error)?;
        Ok(table)
    }
}
