use std::{
    env,
    fmt::Display,
    io::{self, BufRead, BufWriter, IsTerminal, Read, Write},
};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::failure::Result;

/// Longer than any answer or path. The rest of such a line is dropped.
const MAX_LINE: u64 = 8_192;

/// Colour only on a terminal, and never under `NO_COLOR`.
pub fn choose_colour() {
    let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if refused || !io::stdout().is_terminal() {
        ColorChoice::Never.write_global();
    }
}

/// A line on standard error. If that is closed, there is nowhere left to say so.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Standard output and input. Styles are stripped from the output unless colour is on.
pub struct Console {
    out: BufWriter<AutoStream<io::Stdout>>,
    json: bool,
}

impl Console {
    pub fn new(json: bool) -> Self {
        Self { out: BufWriter::new(anstream::stdout()), json }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    pub fn line(&mut self, line: impl Display) -> Result {
        Ok(writeln!(self.out, "{line}")?)
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result {
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        self.line("")
    }

    /// The trimmed answer, or `None` at the end of input.
    pub fn prompt(&mut self, prompt: &str) -> Result<Option<String>> {
        let mut input = io::stdin().lock();
        let typed = input.is_terminal();
        write!(self.out, "{prompt}{}", if typed { " " } else { "\n" })?;
        self.out.flush()?;

        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? == 0 {
            return if typed { self.line("").map(|()| None) } else { Ok(None) };
        }
        if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            line.extend("…".bytes());
        }
        let answer = String::from_utf8_lossy(&line);
        Ok(Some(answer.trim_start_matches('\u{feff}').trim().nfc().collect()))
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
