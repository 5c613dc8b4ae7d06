//! The flags that say who plays.

use std::time::Duration;

use monopoly_core::{Controller, MAX_PLAYERS, MIN_PLAYERS, Message, Session};

use super::{
    programs::{Pool, Recipe},
    setup::pair,
};
use crate::{
    failure::{Failure, Result},
    term::text,
};

/// The value of `--players`.
#[derive(Clone)]
pub struct Lineup(pub Vec<String>);

impl std::str::FromStr for Lineup {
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

impl Lineup {
    /// Those who play a saved game.
    pub fn of(session: &Session) -> Self {
        let name = |(player, controller): (&monopoly_core::Player, &Controller)| match session
            .program(player.seat())
        {
            Some(program) if *controller == Controller::Program => program.into(),
            _ => controller.to_string(),
        };
        Self(session.game().players().iter().zip(session.seats()).map(name).collect())
    }
}

/// Who plays one seat.
#[derive(Clone)]
pub enum Entry {
    Known(Controller),
    Program(Recipe),
}

impl Entry {
    pub fn pool(&self, board: &Message) -> Option<Pool> {
        if let Self::Program(recipe) = self { Some(Pool::new(recipe.clone(), board)) } else { None }
    }

    pub fn controller(&self) -> Controller {
        if let Self::Known(controller) = self { *controller } else { Controller::Program }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Bots in other languages")]
pub struct Programs {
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

impl Programs {
    pub fn entries(&self, lineup: &Lineup) -> Result<Vec<Entry>> {
        let recipes = self.recipes()?;
        let entry = |name: &String| match recipes.iter().find(|recipe| recipe.name == *name) {
            Some(recipe) => Ok(Entry::Program(recipe.clone())),
            None => name.parse().map(Entry::Known).map_err(|error| {
                Failure::usage(format_args!(
                    "{error}, and a person is human\na program of your own needs --bot {}=COMMAND",
                    text::safe(name)
                ))
            }),
        };
        let entries = lineup.0.iter().map(entry).collect::<Result<_>>()?;
        match recipes.iter().find(|recipe| !lineup.0.contains(&recipe.name)) {
            Some(idle) => {
                Err(Failure::usage(format_args!("--bot {} isn't among the players", idle.name)))
            }
            None => Ok(entries),
        }
    }

    fn recipes(&self) -> Result<Vec<Recipe>> {
        let mut recipes: Vec<Recipe> = Vec::new();
        for (name, command) in &self.bot {
            let wrong = |why| Failure::usage(format_args!("--bot {}: {why}", text::safe(name)));
            if name.parse::<Controller>().is_ok() || recipes.iter().any(|other| other.name == *name)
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
            let words = shlex::split(command).filter(|words| !words.is_empty());
            let words = words.ok_or_else(|| wrong("expected a command, with its quotes closed"))?;
            recipes.push(Recipe { name: name.clone(), words, timeout: self.bot_timeout });
        }
        Ok(recipes)
    }
}
