//! Ctrl-C and progress during a long call, which runs without the GIL.

use std::{
    sync::Mutex,
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

use pyo3::{exceptions::PyTypeError, prelude::*, types::PyBool};

use crate::arguments::Argument;

pub const INTERVAL: Duration = Duration::from_millis(50);

pub struct Watch {
    /// Only this thread can see a signal.
    caller: ThreadId,
    last_look: Mutex<Instant>,
    progress: Option<Py<PyAny>>,
    total: u64,
}

impl Watch {
    /// `progress` is a callable, or `True` for a bar.
    pub fn new(progress: Option<Argument<'_, '_>>, total: u64) -> PyResult<Self> {
        let progress = match progress {
            Some(it) if it.is_callable() => Some(it.clone()),
            Some(it) if !it.is_instance_of::<PyBool>() => {
                return Err(PyTypeError::new_err("progress must be True, False or a callable"));
            }
            Some(it) if it.is_truthy()? => {
                Some(it.py().import("monopoly_env._progress")?.getattr("show")?)
            }
            _ => None,
        };
        let (caller, last_look) = (thread::current().id(), Instant::now().into());
        Ok(Self { caller, last_look, progress: progress.map(Bound::unbind), total })
    }

    /// Now and then, raises a pending `KeyboardInterrupt` and shows the progress.
    pub fn look(&self, done: u64) -> PyResult<()> {
        if thread::current().id() != self.caller {
            return Ok(());
        }
        let mut last_look = self.last_look.lock().expect("only the caller locks it");
        if last_look.elapsed() < INTERVAL {
            return Ok(());
        }
        *last_look = Instant::now();
        Python::attach(|py| {
            py.check_signals().and_then(|()| self.show(py, done.min(self.total.saturating_sub(1))))
        })
    }

    pub fn finish(&self, py: Python<'_>) -> PyResult<()> {
        self.show(py, self.total)
    }

    fn show(&self, py: Python<'_>, done: u64) -> PyResult<()> {
        self.progress.iter().try_for_each(|show| show.call1(py, (done, self.total)).map(drop))
    }
}
