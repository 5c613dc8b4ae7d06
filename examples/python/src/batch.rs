//! The library's `Batch`, for Python's to wrap.

use std::{
    collections::BTreeMap,
    num::NonZeroUsize,
    sync::Mutex,
    time::{Duration, Instant},
};

use monopoly_core::{
    Batch, Buffers, Chances, Environment,
    learning::{EnvironmentError, Snapshot},
};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::{prelude::*, types::PyType};

use crate::{
    arguments::Argument,
    convert::{restored, stored, value_error},
    environment::Table,
};

/// The games are copied once stepping has taken this many times as long as the last copy did.
const STEPPING_FOR_A_COPY: u32 = 128;

/// Many games.
#[pyclass(module = "monopoly_env._native")]
#[derive(Clone)]
pub struct Tables {
    table: Table,
    threads: NonZeroUsize,
    batch: Batch,
    /// How many steps have been taken.
    #[pyo3(get)]
    steps: u64,
    checkpoint: Checkpoint,
}

/// The way back from a step that Ctrl-C kept from its caller: an earlier copy, and the actions since.
/// A copy before each step would take as long as the step.
#[derive(Clone)]
struct Checkpoint {
    batch: Batch,
    actions: Vec<Vec<usize>>,
    /// The time for stepping that is left until the next copy.
    left: Duration,
}

impl Checkpoint {
    fn of(batch: &Batch) -> Self {
        let (began, batch) = (Instant::now(), batch.clone());
        Self { batch, actions: Vec::new(), left: STEPPING_FOR_A_COPY * began.elapsed() }
    }
}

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

impl Tables {
    /// Gives the last observation of each game that ended.
    fn take_step(
        &mut self,
        actions: &[usize],
        buffers: &mut Buffers<'_>,
    ) -> Result<BTreeMap<usize, Vec<f32>>, EnvironmentError> {
        // A callable might answer otherwise if it were asked again.
        if self.table.has_callables || self.checkpoint.left.is_zero() {
            self.checkpoint = Checkpoint::of(&self.batch);
        }
        let (began, last) = (Instant::now(), Mutex::new(BTreeMap::new()));
        let stepped = self.batch.step_observed(actions, buffers, |game, environment, seat| {
            let mut observation = vec![0.0; environment.observation_len()];
            environment.observe(seat, &mut observation).expect("it has the seat and the length");
            last.lock().expect("nothing panics with it").insert(game, observation);
        });
        if stepped.is_err() && self.table.has_callables {
            self.batch = self.checkpoint.batch.clone();
        }
        stepped?;
        self.steps += 1;
        self.checkpoint.actions.push(actions.into());
        self.checkpoint.left = self.checkpoint.left.saturating_sub(began.elapsed());
        Ok(last.into_inner().expect("nothing panics with it"))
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
        let batch = py
            .detach(|| Batch::new(&table.environment, size, seed))
            .map_err(|it| table.raised.or(it))?;
        let batch = batch.threads(threads);
        Ok(Self {
            table: table.clone(),
            threads,
            checkpoint: Checkpoint::of(&batch),
            batch,
            steps: 0,
        })
    }

    /// If it fails, nothing changes.
    fn reset(&mut self, py: Python<'_>, seed: u64, mut arrays: Arrays<'_>) -> PyResult<()> {
        let (mut batch, mut buffers) = (self.batch.clone(), arrays.buffers()?);
        py.detach(|| batch.reset(seed, &mut buffers)).map_err(|it| self.table.raised.or(it))?;
        (self.checkpoint, self.batch) = (Checkpoint::of(&batch), batch);
        Ok(())
    }

    fn observe(&self, mut arrays: Arrays<'_>) -> PyResult<()> {
        self.batch.observe(&mut arrays.buffers()?).map_err(value_error)
    }

    /// Gives the last observation of each game that ended. If it fails, nothing changes.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'_, usize>,
        mut arrays: Arrays<'_>,
    ) -> PyResult<BTreeMap<usize, Bound<'py, PyArray1<f32>>>> {
        let (actions, mut buffers) = (actions.as_slice()?, arrays.buffers()?);
        let last = py
            .detach(|| self.take_step(actions, &mut buffers))
            .map_err(|it| self.table.raised.or(it))?;
        Ok(last.into_iter().map(|(game, it)| (game, PyArray1::from_vec(py, it))).collect())
    }

    /// Takes the last step back if there have been more than these. It scribbles on the arrays.
    fn rewind(&mut self, py: Python<'_>, steps: u64, mut arrays: Arrays<'_>) -> PyResult<()> {
        if self.steps > steps && self.checkpoint.actions.pop().is_some() {
            let (mut buffers, Checkpoint { batch, actions, .. }) =
                (arrays.buffers()?, &self.checkpoint);
            (self.batch, self.steps) = (batch.clone(), steps);
            py.detach(|| actions.iter().try_for_each(|it| self.batch.step(it, &mut buffers)))
                .map_err(value_error)?;
        }
        Ok(())
    }

    /// Each seat's chance in each game, by the network, in one row.
    fn chances<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f64>> {
        let judge = |it: &Environment| Chances::by_network(it.game()).shares().to_vec();
        PyArray1::from_vec(py, py.detach(|| self.batch.environments().flat_map(judge).collect()))
    }

    fn __deepcopy__(&self, _memo: Argument<'_, '_>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let json = stored(&Vec::from_iter(self.batch.environments().map(Environment::snapshot)))?;
        let parts = (
            py.get_type::<Self>().getattr("_from_snapshots")?,
            (self.table.clone(), json, self.threads),
        );
        Ok(parts.into_pyobject(py)?.into_any())
    }

    #[classmethod]
    fn _from_snapshots(
        class: &Bound<'_, PyType>,
        table: &Table,
        json: &str,
        threads: NonZeroUsize,
    ) -> PyResult<Self> {
        let snapshots: Vec<Snapshot> = restored(json)?;
        let mut tables = Self::new(class.py(), table, snapshots.len(), 0, threads)?;
        tables.batch.restore(&snapshots).map_err(value_error)?;
        tables.checkpoint = Checkpoint::of(&tables.batch);
        Ok(tables)
    }
}
