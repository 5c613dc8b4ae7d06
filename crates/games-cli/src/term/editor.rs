//! The line editor: history, arrow keys and Tab.

use std::{borrow::Cow, io};

use rustyline::{
    ColorMode, CompletionType, Config, Context, Helper,
    completion::Completer,
    error::ReadlineError,
    highlight::Highlighter,
    hint::{Hint, Hinter},
    history::DefaultHistory,
    validate::Validator,
};

use super::style::{DIM, paint};

pub struct Editor(rustyline::Editor<Aids, DefaultHistory>);

impl Editor {
    pub fn new() -> io::Result<Self> {
        let is_plain = anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never;
        let colours = if is_plain { ColorMode::Disabled } else { ColorMode::Enabled };
        let config = Config::builder()
            .color_mode(colours)
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .build();
        rustyline::Editor::with_config(config).map(Self).map_err(io::Error::other)
    }

    /// Whether the terminal can move its cursor. On these, rustyline would read a plain line, and
    /// Ctrl-C couldn't end its wait.
    pub fn is_supported() -> bool {
        let term = std::env::var("TERM").unwrap_or_default().to_lowercase();
        !matches!(&*term, "dumb" | "cons25" | "emacs")
    }

    /// `None` after Ctrl-C or Ctrl-D.
    pub fn read(&mut self, prompt: &str, aids: Aids) -> io::Result<Option<String>> {
        let draft = aids.draft.clone();
        self.0.set_helper(Some(aids));
        match self.0.readline_with_initial(prompt, (&draft, "")) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            // A byte that is no UTF-8 is a slip like any other.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some("\u{fffd}".into()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

/// What to show after a line, while it is being typed.
pub type Preview = Box<dyn Fn(&str) -> Option<String>>;

#[derive(Default)]
pub struct Aids {
    /// What Tab completes. One that begins with a space is a name, which can't begin a line.
    pub words: Vec<String>,
    /// What the answer begins as.
    pub draft: String,
    pub preview: Option<Preview>,
}

/// A preview, which no key takes into the line.
pub struct Note(String);

impl Hint for Note {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Completer for Aids {
    type Candidate = String;

    /// Completes the longest end of the line that begins any word, since a name may have spaces.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        let starts = [0].into_iter().chain(typed.match_indices([' ', ',']).map(|(at, _)| at + 1));
        let mut tries = starts.map(|start| {
            let begun = typed[start..].to_lowercase();
            let words = self
                .words
                .iter()
                .filter(|word| word.starts_with(' ') == (start != 0))
                .map(|word| word.trim_start());
            (
                start,
                words
                    .filter(|word| word.to_lowercase().starts_with(&begun))
                    .map(String::from)
                    .collect::<Vec<_>>(),
            )
        });
        Ok(tries.find(|(_, found)| !found.is_empty()).unwrap_or_default())
    }
}

impl Hinter for Aids {
    type Hint = Note;

    fn hint(&self, line: &str, _: usize, _: &Context<'_>) -> Option<Note> {
        self.preview.as_ref()?(line).map(Note)
    }
}

impl Highlighter for Aids {
    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        paint(DIM, hint).into()
    }
}

impl Validator for Aids {}
impl Helper for Aids {}
