//! `Game`. Its doc comments are what Python's `help` shows.

mod company;
mod play;

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use monopoly_core::{
    Bot, Chances, Event, Game as Position, GameFile, Hint, Review, Seat, Seed, Session, Status,
    picture::Picture,
};
use numpy::PyArray1;
use pyo3::{exceptions::PyOSError, prelude::*, types::PyType};
use serde_json::json;

pub use company::Company;
use play::Play;

use crate::{
    arguments::{self, Argument, whole},
    convert::{plain, restored, stored, value_error},
    watch::Watch,
};

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A game of Monopoly that throws its own dice. You take every player's decisions.
///
/// With no seed, it gets a new one. With no turn limit in its rules, it ends after 500 turns for
/// each player.
#[pyclass(module = "monopoly_env")]
#[derive(Clone)]
pub struct Game {
    play: Play,
    company: Arc<Company>,
}

impl Game {
    /// A game that goes on from a position, with dice that no real game has.
    pub fn imagined(position: &Position, company: &Arc<Company>, seed: u64) -> PyResult<Self> {
        let play = Play::throwing(position, Seed::new(seed).with_game(u64::MAX))?;
        Ok(Self { play, company: company.clone() })
    }

    fn now(&self) -> &Position {
        self.play.position()
    }

    fn named_session(&self) -> PyResult<Session> {
        let mut session = self.play.session()?.clone();
        session.set_names(&self.company.names).map_err(value_error)?;
        Ok(session)
    }

    fn of_session(session: Session) -> Self {
        let company = Company::named(session.game(), names_of(&session));
        Self { play: Play::Throwing(session.into()), company }
    }

    fn told<'py>(&self, py: Python<'py>, events: &[Event]) -> Object<'py> {
        plain(py, &Vec::from_iter(events.iter().map(|event| event.record(self.now().board()))))
    }
}

/// The position of a position file on this board, or of a save, and its players' names.
pub fn read_position(
    path: PathBuf,
    board: &monopoly_core::Board,
) -> PyResult<(Position, Vec<String>)> {
    Ok(match GameFile::load(path, board).map_err(value_error)? {
        GameFile::Position(file) => (file.game.bounded(), file.names),
        GameFile::Save(session) => (session.game().bounded(), names_of(&session)),
    })
}

fn names_of(session: &Session) -> Vec<String> {
    session.seats().iter().map(|seat| seat.name.clone()).collect()
}

/// A new game that stops at chance from the start, before any throw for the first move.
#[pyfunction]
pub fn new_game_with_chance(
    players: Argument<'_, '_>,
    board: PathBuf,
    preset: Option<&str>,
    rules: Option<Argument<'_, '_>>,
) -> PyResult<Game> {
    let start = arguments::new_game(&arguments::board(board, preset, rules)?, players)?;
    Ok(Game { company: Company::new(&start), play: Play::Waiting(start.into(), 0) })
}

fn no_decision() -> PyErr {
    value_error("no decision is due: the game is over, or waits for chance")
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(
        signature = (players = None, board = "classic".into(), preset = None, rules = None, seed = None),
        text_signature = "(players=4, board='classic', preset=None, rules=None, seed=None)"
    )]
    fn new<'py>(
        py: Python<'py>,
        players: Option<Argument<'_, 'py>>,
        board: PathBuf,
        preset: Option<&str>,
        rules: Option<Argument<'_, 'py>>,
        seed: Option<Argument<'_, 'py>>,
    ) -> PyResult<Self> {
        let usual = 4_u8.into_pyobject(py)?.into_any();
        let start = arguments::new_game(
            &arguments::board(board, preset, rules)?,
            players.unwrap_or(&usual),
        )?;
        let play = Play::throwing(&start, arguments::seed(seed)?.into())?;
        Ok(Self { play, company: Company::new(&start) })
    }

    /// A game that starts from a position file, on this board. It also takes the position of a save,
    /// which has its own board, and goes on with new dice.
    #[staticmethod]
    #[pyo3(
        signature = (path, board = "classic".into(), preset = None, rules = None, seed = None),
        text_signature = "(path, board='classic', preset=None, rules=None, seed=None)"
    )]
    fn from_position(
        path: PathBuf,
        board: PathBuf,
        preset: Option<&str>,
        rules: Option<Argument<'_, '_>>,
        seed: Option<Argument<'_, '_>>,
    ) -> PyResult<Self> {
        let is_changed = preset.is_some() || rules.is_some() || board.as_os_str() != "classic";
        let board = arguments::board(board, preset, rules)?;
        let (start, names) = read_position(path, &board)?;
        if is_changed && !has_board(&start, &board) {
            return Err(value_error(
                "this is a save, which has its own board: leave out board, preset and rules",
            ));
        }
        let play = Play::throwing(&start, arguments::seed(seed)?.into())?;
        Ok(Self { play, company: Company::named(&start, names) })
    }

    /// A saved game, with its history and its dice to come. You take its bots' decisions too.
    ///
    /// It keeps the save's rules, so a game that people began may have no turn limit.
    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        let mut session = py.detach(|| Session::load(path)).map_err(value_error)?;
        session.throw_by_hand();
        Ok(Self::of_session(session))
    }

    /// Writes a save, which the command line can review or go on with. A clone's begins where it was made.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        let session = self.named_session()?;
        py.detach(|| session.save(path)).map_err(|error| PyOSError::new_err(error.to_string()))
    }

    /// Whether the game has ended.
    #[getter]
    fn over(&self) -> bool {
        self.now().outcome().is_some()
    }

    /// The winner's seat. It is None in a draw, and until the end.
    #[getter]
    fn winner(&self) -> Option<usize> {
        Some(self.now().outcome()?.winner?.index())
    }

    /// The seat that must decide, if a decision is due.
    #[getter]
    fn player(&self) -> Option<usize> {
        if let Status::Decision(seat, _) = self.now().status() { Some(seat.index()) } else { None }
    }

    /// The kind of the decision that is due, such as "roll" or "auction", if one is.
    #[getter]
    fn kind<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.decision(py)?.call_method1("get", ("kind",))
    }

    /// The protocol's whole `decision` line, with such keys as the `price` of an offer.
    #[getter]
    fn decision<'py>(&self, py: Python<'py>) -> Object<'py> {
        plain(py, &self.now().view())
    }

    /// What is on the table, with the keys that the protocol gives it.
    #[getter]
    fn position<'py>(&self, py: Python<'py>) -> Object<'py> {
        plain(py, &self.now().view().position)
    }

    /// The blocks, the cards and the rules, with the keys of a board file.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> Object<'py> {
        plain(py, self.now().board())
    }

    /// The players' names, by seat.
    #[getter]
    fn names(&self) -> Vec<String> {
        self.company.names.clone()
    }

    /// The legal actions, as they are typed. It lists three bids at most and no trade, but `act` takes any.
    fn legal(&self) -> Vec<String> {
        self.now().legal_actions().map(|action| action.to_string()).collect()
    }

    /// Takes an action, by its text or by its number in the environments, and returns the events.
    ///
    /// If it is refused, that raises ValueError with the reason, and nothing changes.
    fn act<'py>(&mut self, action: Argument<'_, 'py>) -> Object<'py> {
        let acted = self.play.act(self.company.read(self.now(), action)?);
        let events = acted.map_err(|refusal| value_error(self.company.narrator.refuse(refusal)))?;
        self.told(action.py(), &events)
    }

    /// What a built-in bot would do now.
    #[pyo3(signature = (bot = "expert"))]
    fn suggest(&mut self, py: Python<'_>, bot: &str) -> PyResult<String> {
        let (bot, play) = (bot.parse().map_err(value_error)?, &mut self.play);
        let action = if bot == Bot::Expert { py.detach(|| play.ask(bot)) } else { play.ask(bot) };
        Ok(action.ok_or_else(no_decision)?.to_string())
    }

    /// Each seat's chance of winning, in a fraction of a second.
    ///
    /// With `quick` it is by the network alone, which takes microseconds, and suits a search.
    #[pyo3(signature = (*, quick = false))]
    fn chances(&self, py: Python<'_>, quick: bool) -> Vec<f64> {
        let now = self.now();
        let chances =
            if quick { Chances::by_network(now) } else { py.detach(|| Chances::new(now)) };
        chances.shares().to_vec()
    }

    /// The coach's advice: its `choices` from the best down, its `reason`, and `too_close_to_call`.
    ///
    /// A choice has the `action` to take now, the `plan` that it begins, and the `chance` after that.
    fn hint<'py>(&self, py: Python<'py>) -> Object<'py> {
        let now = self.now();
        let hint = py.detach(|| Hint::new(now)).ok_or_else(no_decision)?;
        let choices = hint
            .choices()
            .iter()
            .map(|it| json!({ "action": it.action, "plan": it.plan, "chance": it.wins.share() }));
        let reason = self.company.narrator.reason(now, &hint.choices()[0]);
        plain(
            py,
            &json!({ "choices": Vec::from_iter(choices), "reason": reason, "too_close_to_call": hint.is_too_close_to_call() }),
        )
    }

    /// The game so far, as `games monopoly review --json` gives it.
    ///
    /// `progress` is True for a bar, or a callable that takes the turns done and all turns.
    #[pyo3(signature = (*, progress = None))]
    fn review<'py>(&self, py: Python<'py>, progress: Option<Argument<'_, 'py>>) -> Object<'py> {
        let (session, watch) =
            (self.named_session()?, Watch::new(progress, self.now().turns_played())?);
        let review = py.detach(|| Review::with_progress(&session, |turns| watch.look(turns)))?;
        watch.finish(py)?;
        plain(py, &review)
    }

    /// A copy for search, which never knows the dice to come. With no seed, each gets other dice.
    ///
    /// With `chance`, it throws none, but stops for `outcomes` and `resolve`. The clone of such a copy
    /// throws its own dice again, unless you pass `chance` again.
    #[pyo3(name = "clone", signature = (seed = None, *, chance = false))]
    fn clone_for_search(&self, seed: Option<Argument<'_, '_>>, chance: bool) -> PyResult<Self> {
        let seed = arguments::seed(seed)?;
        let play = match chance {
            true => Play::Waiting(self.now().clone().into(), seed),
            false => Play::throwing(self.now(), self.play.seed_of_clone(seed))?,
        };
        Ok(Self { play, company: self.company.clone() })
    }

    /// What chance may bring now, each with its probability. It is empty unless the game waits for chance.
    fn outcomes(&self) -> Vec<(String, f64)> {
        let outcomes = self.now().chance_outcomes();
        let total: u32 = outcomes.clone().map(|(_, weight)| weight).sum();
        outcomes
            .map(|(it, weight)| (it.to_string(), f64::from(weight) / f64::from(total)))
            .collect()
    }

    /// Goes on with one of the `outcomes`, and returns the events.
    fn resolve<'py>(&mut self, py: Python<'py>, outcome: &str) -> Object<'py> {
        let Play::Waiting(position, _) = &mut self.play else {
            return Err(value_error("this game throws its own dice: use clone(chance=True)"));
        };
        let found = position.chance_outcomes().find(|(it, _)| it.to_string() == outcome);
        let (found, _) =
            found.ok_or_else(|| value_error(format!("{outcome:?} is none of the outcomes now")))?;
        let mut events = Vec::new();
        position.resolve(found, &mut events).map_err(value_error)?;
        self.told(py, &events)
    }

    /// The environments' observation for a seat, by default the one that must decide.
    #[pyo3(signature = (seat = None))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        seat: Option<Argument<'_, 'py>>,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let seat = match seat {
            Some(seat) => whole("seat", seat, 0, self.now().players().len() as u64 - 1)? as usize,
            None => self.player().ok_or_else(no_decision)?,
        };
        let encoding = self.company.encoding(self.now());
        let mut observation = vec![0.0; encoding.observation_len()];
        encoding.observe(self.now(), Seat(seat as u8), &mut observation).map_err(value_error)?;
        Ok(PyArray1::from_vec(py, observation))
    }

    /// The environments' mask: for each number of an action, whether it is legal.
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let mask = self.company.encoding(self.now()).mask(self.now()).map_err(value_error)?;
        Ok(PyArray1::from_vec(py, mask))
    }

    /// Each legal number of the environments, with its action as it is typed.
    fn numbered(&self) -> PyResult<BTreeMap<usize, String>> {
        let actions = self.company.encoding(self.now()).actions(self.now()).map_err(value_error)?;
        Ok(actions.map(|(number, action)| (number, action.to_string())).collect())
    }

    fn __str__(&self) -> String {
        self.company.narrator.position(self.now())
    }

    fn __repr__(&self) -> String {
        format!(
            "<Game of {} players after {} turns>",
            self.now().players().len(),
            self.now().turns_played()
        )
    }

    fn _repr_svg_(&self) -> String {
        Picture::of_game(self.now(), &self.company.narrator).to_svg()
    }

    fn _picture<'py>(&self, py: Python<'py>) -> Object<'py> {
        plain(py, &Picture::of_game(self.now(), &self.company.narrator))
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: Argument<'_, '_>) -> Self {
        self.clone()
    }

    /// A pickle holds a save, or else the position, the names and the bots' seed.
    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let class = py.get_type::<Self>();
        let parts = match &self.play {
            Play::Throwing(_) => (class.getattr("_from_save")?, (stored(&self.named_session()?)?,)),
            Play::Waiting(position, seed) => (
                class.getattr("_from_waiting")?,
                (stored(&(position, &self.company.names, seed))?,),
            ),
        };
        Ok(parts.into_pyobject(py)?.into_any())
    }

    #[classmethod]
    fn _from_save(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Self> {
        restored(json).map(Self::of_session)
    }

    #[classmethod]
    fn _from_waiting(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Self> {
        let (position, names, seed): (Box<Position>, _, _) = restored(json)?;
        Ok(Self { company: Company::named(&position, names), play: Play::Waiting(position, seed) })
    }
}

/// Whether a game is played on this board, whatever the turn limit of either.
pub fn has_board(game: &Position, board: &monopoly_core::Board) -> bool {
    let limit = game.board().rules().turn_limit();
    board.edit().turn_limit(limit).build().is_ok_and(|board| board == *game.board())
}
