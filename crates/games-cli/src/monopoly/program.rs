//! A bot that is another program: moving lines to it and back, within a time limit.

use std::{
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::{Duration, Instant},
};

use crate::term::{interrupt, text};

/// Longer than any action.
const MAX_ANSWER: u64 = 8_192;
/// How long a program gets to end by itself, once its input has.
const GRACE: Duration = Duration::from_secs(1);

/// How to start a bot.
#[derive(Clone)]
pub struct Recipe {
    pub name: String,
    pub words: Vec<String>,
    pub timeout: Duration,
}

/// Bytes to send, and whether an answer is awaited.
type Request = (Vec<u8>, bool);

/// A thread does the reading and writing, since neither can be given a time limit.
pub struct Process {
    child: Child,
    requests: Option<Sender<Request>>,
    replies: Receiver<io::Result<String>>,
    timeout: Duration,
}

impl Process {
    /// An error completes a sentence about the bot.
    pub fn start(recipe: &Recipe) -> Result<Self, String> {
        let failed =
            |error| format!("couldn't be started as {}: {error}", text::safe(&recipe.words[0]));
        let mut command = Command::new(&recipe.words[0]);
        command.args(&recipe.words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = interrupt::spawn(&mut command).map_err(failed)?;
        let pipes = child.stdin.take().zip(child.stdout.take()).expect("both were asked for");
        let ((requests, inbox), (outbox, replies)) = (channel(), channel());
        let process = Self { child, requests: Some(requests), replies, timeout: recipe.timeout };
        thread::Builder::new().spawn(move || carry(pipes, &inbox, &outbox)).map_err(failed)?;
        Ok(process)
    }

    /// Sends lines, and takes one back if it `awaits` one. After an error, the program has been ended.
    pub fn exchange(&mut self, lines: Vec<u8>, awaits: bool) -> Result<String, String> {
        let _ = self.requests.as_ref().map(|requests| requests.send((lines, awaits)));
        let why = match self.replies.recv_timeout(self.timeout) {
            Ok(Ok(answer)) => return Ok(answer),
            Ok(Err(error)) if error.kind() == ErrorKind::InvalidData => {
                format!("printed a line of over {MAX_ANSWER} bytes")
            }
            Ok(Err(_)) => self
                .wait()
                .map_or("closed its input or output".into(), |status| format!("ended ({status})")),
            Err(_) => {
                let seconds = self.timeout.as_secs_f64();
                format!(
                    "{} within {seconds} s (does it read each line, and flush its output?)",
                    if awaits { "gave no answer" } else { "didn't read its input" }
                )
            }
        };
        self.end();
        Err(why)
    }

    pub fn end(&mut self) {
        interrupt::end(&mut self.child);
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
        self.requests = None;
        self.wait();
        self.end();
    }
}

fn carry(
    (mut input, output): (ChildStdin, ChildStdout),
    inbox: &Receiver<Request>,
    outbox: &Sender<io::Result<String>>,
) {
    let mut output = BufReader::new(output);
    for (lines, awaits) in inbox {
        let reply = input
            .write_all(&lines)
            .and_then(|()| if awaits { read_answer(&mut output) } else { Ok(String::new()) });
        if outbox.send(reply).is_err() {
            return;
        }
    }
    // A last word of the program's must not meet a closed pipe while it tidies up.
    drop(input);
    let _ = io::copy(&mut output.take(1 << 20), &mut io::sink());
}

fn read_answer(output: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    match output.take(MAX_ANSWER + 1).read_until(b'\n', &mut line)? as u64 {
        0 => Err(ErrorKind::UnexpectedEof.into()),
        length if length > MAX_ANSWER => Err(ErrorKind::InvalidData.into()),
        _ => Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().into()),
    }
}
