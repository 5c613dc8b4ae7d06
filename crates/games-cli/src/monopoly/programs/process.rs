//! A bot that is another program: starting it, asking it, and ending it.

use std::{
    io::ErrorKind,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::pipes::{MAX_ANSWER, Pipes};
use crate::term::{
    children::{self, Child},
    text,
};

/// How long a program gets to end by itself, once its input has.
const GRACE: Duration = Duration::from_secs(1);

/// How to start a bot.
#[derive(Clone)]
pub struct BotCommand {
    pub name: String,
    pub words: Vec<String>,
    pub timeout: Duration,
}

pub struct Process {
    child: Child,
    /// `None` once its input is closed.
    pipes: Option<Pipes>,
    timeout: Duration,
}

impl Process {
    /// An error completes a sentence about the bot.
    pub fn start(bot: &BotCommand) -> Result<Self, String> {
        let failed =
            |error| format!("couldn't be started as {}: {error}", text::safe(&bot.words[0]));
        let mut command = Command::new(&bot.words[0]);
        command.args(&bot.words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = children::spawn(command).map_err(failed)?;
        let (input, output) =
            child.stdin().take().zip(child.stdout().take()).expect("both were asked for");
        let mut process = Self { child, pipes: None, timeout: bot.timeout };
        process.pipes = Some(Pipes::new(input, output).map_err(failed)?);
        Ok(process)
    }

    /// Sends a line, and takes one back if that is wanted. After an error, the program has been
    /// ended.
    pub fn exchange(&mut self, line: Vec<u8>, wants_answer: bool) -> Result<String, String> {
        let reply = self.pipes.as_ref().map_or(Err(ErrorKind::BrokenPipe.into()), |pipes| {
            pipes.exchange(line, wants_answer, self.timeout)
        });
        let why = match reply.map_err(|error| error.kind()) {
            Ok(answer) => return Ok(answer),
            Err(ErrorKind::InvalidData) => format!("printed a line of over {MAX_ANSWER} bytes"),
            Err(ErrorKind::TimedOut) => {
                let (fault, seconds) = (
                    if wants_answer { "gave no answer" } else { "didn't read its input" },
                    self.timeout.as_secs_f64(),
                );
                format!(
                    "{fault} within {seconds} s (does it read each line, and flush its output?)"
                )
            }
            Err(_) => self
                .wait()
                .map_or("closed its input or output".into(), |status| format!("ended ({status})")),
        };
        self.end();
        Err(why)
    }

    pub fn end(&mut self) {
        children::end(&mut self.child);
    }

    fn wait(&mut self) -> Option<std::process::ExitStatus> {
        let began = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if began.elapsed() < GRACE => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.pipes = None;
        self.wait();
        self.end();
    }
}
