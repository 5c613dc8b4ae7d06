//! The flags that say who plays.

use std::time::Duration;

use monopoly_core::{
    Controller, Message, Session,
    game::{MAX_PLAYERS, MIN_PLAYERS},
    session::Participant,
};

use super::{
    programs::{BotCommand, ProcessPool},
    setup::pair,
};
use crate::{
    failure::{Failure, Result},
    term::text,
};

/// The value of `--players`.
#[derive(Clone)]
pub struct PlayerList(pub Vec<String>);

impl std::str::FromStr for PlayerList {
    type Err = String;

    fn from_str(list: &str) -> std::result::Result<Self, String> {
        match list.split(',').map(|name| name.trim().into()).collect::<Vec<_>>() {
            names if (MIN_PLAYERS..=MAX_PLAYERS).contains(&names.len()) => Ok(Self(names)),
            names => {
                Err(format!("expected {MIN_PLAYERS} to {MAX_PLAYERS} players, not {}", names.len()))
            }
        }
    }
}

impl PlayerList {
    /// Those who play a saved game.
    pub fn of(session: &Session) -> Self {
        let name = |seat: &Participant| match &seat.program {
            Some(program) if seat.controller == Controller::Program => program.clone(),
            _ if seat.is_person => Controller::Human.to_string(),
            _ => seat.controller.to_string(),
        };
        Self(session.seats().iter().map(name).collect())
    }
}

/// Who plays one seat.
#[derive(Clone)]
pub enum Entrant {
    Known(Controller),
    Program(BotCommand),
}

impl Entrant {
    pub fn pool(&self, board: &Message) -> Option<ProcessPool> {
        if let Self::Program(command) = self {
            Some(ProcessPool::new(command.clone(), board))
        } else {
            None
        }
    }

    pub fn controller(&self) -> Controller {
        if let Self::Known(controller) = self { *controller } else { Controller::Program }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Bots in other languages")]
pub struct BotFlags {
    /// Let NAME in --players be this program, which answers JSON lines; may be repeated
    #[arg(long, value_name = "NAME=COMMAND", value_parser = pair)]
    bot: Vec<(String, String)>,

    /// How long such a program may take for one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    bot_timeout: Duration,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected 0.001 to 1000000")
}

impl BotFlags {
    pub fn entries(&self, list: &PlayerList) -> Result<Vec<Entrant>> {
        let commands = self.commands()?;
        let entry = |name: &String| match commands.iter().find(|command| command.name == *name) {
            Some(command) => Ok(Entrant::Program(command.clone())),
            None => name.parse().map(Entrant::Known).map_err(|error| {
                Failure::usage(format_args!(
                    "{error}, and a person is human\na program of your own needs --bot {}=COMMAND",
                    text::safe(name)
                ))
            }),
        };
        let entries = list.0.iter().map(entry).collect::<Result<_>>()?;
        match commands.iter().find(|command| !list.0.contains(&command.name)) {
            Some(idle) => {
                Err(Failure::usage(format_args!("--bot {} isn't among the players", idle.name)))
            }
            None => Ok(entries),
        }
    }

    fn commands(&self) -> Result<Vec<BotCommand>> {
        let mut commands: Vec<BotCommand> = Vec::new();
        for (name, command) in &self.bot {
            let wrong = |why| Failure::usage(format_args!("--bot {}: {why}", text::safe(name)));
            if name.parse::<Controller>().is_ok()
                || commands.iter().any(|other| other.name == *name)
            {
                return Err(wrong("that name is taken"));
            } else if !(1..=64).contains(&name.chars().count())
                || name.contains(',')
                || text::safe(name) != *name
            {
                return Err(wrong(
                    "expected a name of 1 to 64 characters, with no comma or control character",
                ));
            }
            let words = split_command(command).filter(|words| !words.is_empty());
            let words = words.ok_or_else(|| wrong("expected a command, with its quotes closed"))?;
            commands.push(BotCommand { name: name.clone(), words, timeout: self.bot_timeout });
        }
        Ok(commands)
    }
}

/// The words of a command, as a shell would split it, but the backslashes of a Windows path stay.
/// On Windows all do. Elsewhere, one before a space or a quote is still an escape.
fn split_command(command: &str) -> Option<Vec<String>> {
    let is_in_path = |at: usize| {
        let begins_name = |c: char| c.is_alphanumeric() || matches!(c, '.' | '_');
        let is_escaped = (at - command[..at].trim_end_matches('\\').len()) % 2 == 1;
        cfg!(windows) || (!is_escaped && command[at + 1..].starts_with(begins_name))
    };
    // No argument can hold a NUL, so that stands in while the words are split.
    let hide = |(at, c): (usize, char)| if c == '\\' && is_in_path(at) { '\0' } else { c };
    let words = shlex::split(&command.char_indices().map(hide).collect::<String>())?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}
