//! Lines to a program and back, within a time limit.

use std::io::{self, BufRead, ErrorKind, Read};

#[cfg(unix)]
pub use polled::Pipes;
#[cfg(not(unix))]
pub use threaded::Pipes;

/// Longer than any action.
pub const MAX_ANSWER: u64 = 8_192;

fn read_answer(output: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    match output.take(MAX_ANSWER + 1).read_until(b'\n', &mut line)? as u64 {
        0 => Err(ErrorKind::UnexpectedEof.into()),
        length if length > MAX_ANSWER => Err(ErrorKind::InvalidData.into()),
        _ => Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().into()),
    }
}

/// Waiting on the pipes themselves, which halves the switches between threads that an answer takes.
#[cfg(unix)]
mod polled {
    use std::{
        io::{self, BufReader, ErrorKind, Read, Write},
        os::fd::AsFd,
        process::{ChildStdin, ChildStdout},
        thread,
        time::{Duration, Instant},
    };

    use rustix::event::{PollFd, PollFlags, poll};

    /// An answer is awaited awake for this long. Waking up takes longer than a quick bot does.
    const EAGER: Duration = Duration::from_micros(200);

    pub struct Pipes {
        input: ChildStdin,
        output: BufReader<Output>,
    }

    struct Output {
        pipe: ChildStdout,
        deadline: Instant,
    }

    impl Pipes {
        pub fn new(input: ChildStdin, pipe: ChildStdout) -> io::Result<Self> {
            rustix::io::ioctl_fionbio(&input, true)?;
            Ok(Self { input, output: BufReader::new(Output { pipe, deadline: Instant::now() }) })
        }

        pub fn exchange(
            &mut self,
            lines: Vec<u8>,
            awaits: bool,
            timeout: Duration,
        ) -> io::Result<String> {
            let (deadline, mut rest) = (Instant::now() + timeout, &lines[..]);
            while !rest.is_empty() {
                match self.input.write(rest) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {
                        wait(&self.input, PollFlags::OUT, deadline)?
                    }
                    written => rest = &rest[written?..],
                }
            }
            self.output.get_mut().deadline = deadline;
            if awaits { super::read_answer(&mut self.output) } else { Ok(String::new()) }
        }

        /// Gives what keeps the output open.
        pub fn close_input(self) -> impl Sized {
            self.output
        }
    }

    impl Read for Output {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let began = Instant::now();
            while began.elapsed() < EAGER && wait(&self.pipe, PollFlags::IN, began).is_err() {
                thread::yield_now();
            }
            wait(&self.pipe, PollFlags::IN, self.deadline)?;
            self.pipe.read(buffer)
        }
    }

    fn wait(pipe: &impl AsFd, until: PollFlags, deadline: Instant) -> io::Result<()> {
        let left = || deadline.saturating_duration_since(Instant::now()).try_into().ok();
        match rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(pipe, until)], left().as_ref()))?
        {
            0 => Err(ErrorKind::TimedOut.into()),
            _ => Ok(()),
        }
    }
}

/// A thread does the reading and writing, where neither can be given a time limit.
#[cfg(not(unix))]
mod threaded {
    use std::{
        io::{self, BufReader, ErrorKind, Read, Write},
        process::{ChildStdin, ChildStdout},
        sync::mpsc::{Receiver, Sender, channel},
        thread,
        time::Duration,
    };

    pub struct Pipes {
        requests: Sender<(Vec<u8>, bool)>,
        replies: Receiver<io::Result<String>>,
    }

    impl Pipes {
        pub fn new(mut input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
            let ((requests, inbox), (outbox, replies)) = (channel::<(Vec<u8>, bool)>(), channel());
            let mut output = BufReader::new(output);
            thread::Builder::new().spawn(move || {
                for (lines, awaits) in inbox {
                    let written = input.write_all(&lines);
                    let _ = outbox.send(written.and_then(|()| {
                        if awaits { super::read_answer(&mut output) } else { Ok(String::new()) }
                    }));
                }
                drop(input);
                io::copy(&mut output.take(1 << 20), &mut io::sink())
            })?;
            Ok(Self { requests, replies })
        }

        pub fn exchange(
            &mut self,
            lines: Vec<u8>,
            awaits: bool,
            timeout: Duration,
        ) -> io::Result<String> {
            self.requests.send((lines, awaits)).map_err(|_| ErrorKind::BrokenPipe)?;
            self.replies.recv_timeout(timeout).map_err(|_| ErrorKind::TimedOut)?
        }

        /// The thread keeps the output open.
        pub fn close_input(self) -> impl Sized {}
    }
}
