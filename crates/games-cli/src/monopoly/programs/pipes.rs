//! Lines to a program and back, within a time limit.
//!
//! A thread does the reading and writing, since not every system can give a pipe a time limit.

use std::{
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    process::{ChildStdin, ChildStdout},
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::Duration,
};

/// Longer than any action.
pub const MAX_ANSWER: u64 = 8_192;

/// What a program may still print once its input has ended.
const MAX_LAST_WORDS: u64 = 1 << 20;

const SLICES: u32 = 20;

/// Dropping it ends the program's input.
pub struct Pipes {
    requests: Sender<Request>,
    replies: Receiver<io::Result<String>>,
}

struct Request {
    line: Vec<u8>,
    wants_answer: bool,
}

impl Pipes {
    pub fn new(mut input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
        let ((requests, inbox), (outbox, replies)) = (channel(), channel());
        let mut output = BufReader::new(output);
        thread::Builder::new().spawn(move || {
            for Request { line, wants_answer } in inbox {
                let answer =
                    |()| if wants_answer { read_answer(&mut output) } else { Ok(String::new()) };
                let _ = outbox.send(input.write_all(&line).and_then(answer));
            }
            drop(input);
            // A last word of the program's must not meet a closed pipe while it tidies up.
            io::copy(&mut output.take(MAX_LAST_WORDS), &mut io::sink())
        })?;
        Ok(Self { requests, replies })
    }

    /// Sends a line, and gives the answer, which is empty unless one is wanted.
    pub fn exchange(
        &self,
        line: Vec<u8>,
        wants_answer: bool,
        timeout: Duration,
    ) -> io::Result<String> {
        self.requests.send(Request { line, wants_answer }).map_err(|_| ErrorKind::BrokenPipe)?;
        // In slices, so that being stopped by Ctrl-Z for however long uses up only one.
        let reply = (0..SLICES).find_map(|_| self.replies.recv_timeout(timeout / SLICES).ok());
        reply.ok_or(ErrorKind::TimedOut)?
    }
}

fn read_answer(output: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    match output.take(MAX_ANSWER + 1).read_until(b'\n', &mut line)? as u64 {
        0 => Err(ErrorKind::UnexpectedEof.into()),
        length if length > MAX_ANSWER => Err(ErrorKind::InvalidData.into()),
        _ => Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().into()),
    }
}
