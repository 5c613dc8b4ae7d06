//! Another program as a `Policy`.

mod pipes;
mod process;

use std::sync::{Mutex, MutexGuard, PoisonError};

use monopoly_core::{Action, Context, Game, Message, Policy, Seat, narration::Grouped};

pub use self::process::BotCommand;
use self::process::Process;
use crate::term::text;

/// No turn needs so many. A bot that mortgages and redeems for ever would else hang the run.
const MAX_ANSWERS_IN_A_TURN: u32 = 10_000;

/// The running copies of one entry's program: one for each game that it plays at a time.
pub struct ProcessPool {
    command: BotCommand,
    greeting: Vec<u8>,
    idle: Mutex<Vec<Result<Process, String>>>,
}

impl ProcessPool {
    pub fn new(command: BotCommand, board: &Message) -> Self {
        Self { command, greeting: line(board), idle: Mutex::default() }
    }

    /// A copy for one game. It comes back when that is dropped.
    pub fn borrow_for(&self, game: u64) -> ExternalBot<'_> {
        let idle = self.idle().pop();
        let start = || {
            let mut process = Process::start(&self.command)?;
            process.exchange(self.greeting.clone(), false).map(|_| process)
        };
        ExternalBot { pool: self, game, process: idle.unwrap_or_else(start), turn: 0, answers: 0 }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Result<Process, String>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct ExternalBot<'a> {
    pool: &'a ProcessPool,
    game: u64,
    /// A failure is kept for the next decision, where it can be reported.
    process: Result<Process, String>,
    /// The turn in which it last answered, and how often it has in that turn.
    turn: u64,
    answers: u32,
}

impl ExternalBot<'_> {
    fn ask(&mut self, game: &Game) -> Result<String, String> {
        if std::mem::replace(&mut self.turn, game.turns_played()) != game.turns_played() {
            self.answers = 0;
        }
        self.answers += 1;
        if self.answers > MAX_ANSWERS_IN_A_TURN {
            let limit = Grouped(MAX_ANSWERS_IN_A_TURN);
            return Err(format!("gave {limit} answers in one turn, and is going round in circles"));
        }
        self.send(&Message::decision(self.game, game), true)
    }

    fn send(&mut self, message: &Message, wants_answer: bool) -> Result<String, String> {
        let reply =
            self.process.as_mut().map_err(|why| why.clone())?.exchange(line(message), wants_answer);
        reply.inspect_err(|why| self.process = Err(why.clone()))
    }
}

impl Policy for ExternalBot<'_> {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let why = match self.ask(cx.game()) {
            Ok(answer) if answer.eq_ignore_ascii_case("resign") => return cx.resign(),
            Ok(answer) => match read(&answer, cx.game(), cx.me().seat()) {
                Ok(action) => return action,
                Err(why) => format!("answered \"{}\": {why}", text::cut(&text::safe(answer), 60)),
            },
            Err(why) => why,
        };
        if let Ok(process) = &mut self.process {
            process.end();
        }
        let legal: Vec<_> = cx.legal_actions().map(|action| action.to_string()).collect();
        cx.fail(format_args!(
            "the bot {} {why}\nexpected an action such as: {}",
            self.pool.command.name,
            legal.join(", ")
        ))
    }

    fn game_over(&mut self, game: &Game, seat: Seat) {
        if let Some(outcome) = game.outcome() {
            let _ = self.send(&Message::game_over(self.game, seat, outcome), false);
        }
    }
}

impl Drop for ExternalBot<'_> {
    fn drop(&mut self) {
        self.pool.idle().push(std::mem::replace(&mut self.process, Err(String::new())));
    }
}

/// A program's answer, if it is a legal action.
fn read(answer: &str, game: &Game, seat: Seat) -> Result<Action, String> {
    let action = Action::parse(answer, game.board()).map_err(|error| error.to_string())?;
    game.check_for(seat, action).map(|()| action).map_err(|refusal| refusal.to_string())
}

fn line(message: &Message) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).expect("a message fits JSON");
    line.push(b'\n');
    line
}
