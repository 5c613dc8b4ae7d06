//! The line editor: history, arrow keys and Tab.

use std::io;

use rustyline::{
    CompletionType, Config, Context, Helper, completion::Completer, error::ReadlineError,
    highlight::Highlighter, hint::Hinter, history::DefaultHistory, validate::Validator,
};

pub struct Editor(rustyline::Editor<Words, DefaultHistory>);

impl Editor {
    pub fn new() -> io::Result<Self> {
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        rustyline::Editor::with_config(config).map(Self).map_err(io::Error::other)
    }

    /// Whether the terminal can move its cursor. On these, rustyline would read a plain line, and
    /// Ctrl-C couldn't end its wait.
    pub fn is_supported() -> bool {
        let term = std::env::var("TERM").unwrap_or_default().to_lowercase();
        !matches!(&*term, "dumb" | "cons25" | "emacs")
    }

    /// `None` after Ctrl-C or Ctrl-D.
    pub fn read(
        &mut self,
        prompt: &str,
        draft: &str,
        words: Vec<String>,
    ) -> io::Result<Option<String>> {
        self.0.set_helper(Some(Words(words)));
        match self.0.readline_with_initial(prompt, (draft, "")) {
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

/// What can be completed. One that begins with a space is a name, which can't begin a line.
struct Words(Vec<String>);

impl Completer for Words {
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
                .0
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

impl Hinter for Words {
    type Hint = String;
}

impl Highlighter for Words {}
impl Validator for Words {}
impl Helper for Words {}
