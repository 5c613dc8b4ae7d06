//! How a command fails, and with what exit status.

use std::{fmt::Display, io, process::ExitCode};

use crate::term;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Flags that don't go together, in a way that the parser can't know.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Failed(String),
    /// A failure that has been told already.
    #[error("")]
    Told,
    #[error("can't use the terminal: {0}")]
    Console(#[from] io::Error),
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub fn failed(message: impl Display) -> Self {
        Self::Failed(message.to_string())
    }

    pub fn report(self) -> ExitCode {
        if matches!(&self, Self::Console(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        self.to_string().lines().for_each(|line| term::note(format_args!("error: {line}")));
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}
