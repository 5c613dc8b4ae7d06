use std::{
    env,
    fmt::Display,
    io::{self, BufRead, BufWriter, IsTerminal, Read, Write},
};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::{
    editor::{Aids, Editor},
    interrupt, text,
};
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

/// The size of a terminal.
#[derive(Clone, Copy)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
}

impl Screen {
    /// What is drawn for where the output is no terminal.
    pub const PAGE: Self = Self { columns: 80, rows: usize::MAX };

    /// The rows that text takes, where long lines wrap.
    pub fn height(self, text: &str) -> usize {
        text.split('\n').map(|line| text::width(line).div_ceil(self.columns).max(1)).sum()
    }
}

/// Standard output and input. Styles are stripped from the output unless colour is on.
pub struct Console {
    out: BufWriter<AutoStream<io::Stdout>>,
    json: bool,
    on_screen: bool,
    typed: bool,
    rows_printed: usize,
    editor: Option<Editor>,
}

impl Console {
    pub fn new(json: bool) -> Self {
        let (on_screen, typed) =
            (io::stdout().is_terminal() && !json, io::stdin().is_terminal() && !json);
        Self {
            out: BufWriter::new(anstream::stdout()),
            json,
            on_screen,
            typed,
            rows_printed: 0,
            editor: None,
        }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Whether the answers come from a person at a terminal.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    /// The terminal as it is now, if the output goes to one.
    pub fn screen(&self) -> Option<Screen> {
        let size = self.on_screen.then(terminal_size::terminal_size)?;
        Some(size.map_or(Screen { columns: 80, rows: 24 }, |(width, height)| Screen {
            columns: usize::from(width.0).max(20),
            rows: height.0.into(),
        }))
    }

    pub fn page(&self) -> Screen {
        self.screen().unwrap_or(Screen::PAGE)
    }

    /// How many rows have gone to the terminal, to tell what has scrolled off.
    pub fn rows_printed(&self) -> usize {
        self.rows_printed
    }

    /// A sentence, broken at spaces on a terminal.
    pub fn say(&mut self, sentence: impl Display) -> Result {
        match self.screen() {
            Some(screen) => self.line(text::fill(&sentence.to_string(), screen.columns)),
            None => self.line(sentence),
        }
    }

    pub fn line(&mut self, line: impl Display) -> Result {
        if let Some(screen) = self.screen() {
            self.rows_printed += screen.height(&line.to_string());
        }
        Ok(writeln!(self.out, "{line}")?)
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result {
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        self.line("")
    }

    /// The trimmed answer, or `None` at the end of input.
    pub fn prompt(&mut self, prompt: &str) -> Result<Option<String>> {
        self.prompt_with(prompt, Aids::default())
    }

    /// As `prompt`, with aids where lines can be edited.
    pub fn prompt_with(&mut self, prompt: &str, aids: Aids) -> Result<Option<String>> {
        if interrupt::is_fatal() {
            return Ok(None);
        }
        self.rows_printed += 1;
        if self.typed && self.on_screen && Editor::is_supported() {
            self.out.flush()?;
            let editor = match &mut self.editor {
                Some(editor) => editor,
                none => none.insert(Editor::new()?),
            };
            return Ok(editor.read(&format!("{prompt} "), aids)?.map(|answer| clean(&answer)));
        }
        write!(self.out, "{prompt}{}", if self.typed { " " } else { "\n" })?;
        let answer = self.read_line()?;
        if answer.is_none() && self.typed {
            self.line("")?;
        }
        Ok(answer)
    }

    /// Whether a person says yes, or `None` at the end of input.
    pub fn confirm(&mut self, question: &str) -> Result<Option<bool>> {
        while let Some(answer) = self.prompt(&format!("{question} (y/n)"))? {
            match &*answer.to_lowercase() {
                "y" | "yes" => return Ok(Some(true)),
                "n" | "no" => return Ok(Some(false)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Sends what was written, and takes a trimmed line, or `None` at the end of input.
    pub fn read_line(&mut self) -> Result<Option<String>> {
        // Read before the prompt shows, since Ctrl-C may follow that at once.
        let was_pending = interrupt::is_pending();
        self.out.flush()?;
        if self.typed && !interrupt::wait_for_input(was_pending) {
            return Ok(None);
        }
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        if input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            line.extend("…".bytes());
        }
        Ok(Some(clean(&String::from_utf8_lossy(&line))))
    }
}

fn clean(answer: &str) -> String {
    answer.trim_start_matches('\u{feff}').trim().nfc().collect()
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
