//! `games monopoly play`.

use std::path::PathBuf;

use monopoly_core::{Controller, Event, Game, Seed, Session, seating};

use super::{
    drawing,
    human::{Human, Move},
    saver::Saver,
    setup::{Lineup, Setup},
    teller,
};
use crate::{
    failure::{Failure, Result},
    seed::SeedArg,
    term::Console,
};

#[derive(clap::Args)]
pub struct Play {
    /// 2 to 8 of human, computer, random, greedy, investor and expert, with commas
    #[arg(long, value_name = "LIST", default_value = "human,computer")]
    players: Lineup,
    #[command(flatten)]
    seed: SeedArg,
    /// Play this game of the seed, seated as in `simulate`
    #[arg(long, value_name = "I", default_value_t = 0)]
    game: u64,
    /// Keep the game saved in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a saved game, saving to the same file unless --save names another
    #[arg(long, value_name = "FILE", conflicts_with_all = ["players", "seed", "game", "Setup"])]
    resume: Option<PathBuf>,
    /// Let a save replace a file that already exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    setup: Setup,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result {
        let mut saver = Saver::new(self.save.clone(), self.resume.clone(), self.force)?;
        let mut session = self.session(console)?;
        // What was played is saved even if the terminal has gone.
        let played = play(&mut session, &mut saver, console);
        let saved = saver.finish(&session)?;
        played?;
        match saved.filter(|_| !console.is_json()) {
            Some(name) => console.line(format_args!("The game is saved in {name}.")),
            None => Ok(()),
        }
    }

    fn session(&self, console: &Console) -> Result<Session> {
        let resumed =
            self.resume.as_ref().map(Session::load).transpose().map_err(Failure::failed)?;
        let has_human =
            resumed.as_ref().map_or(&*self.players.0, Session::seats).contains(&Controller::Human);
        if has_human && console.is_json() {
            return Err(Failure::usage(
                "--json needs bots in all seats, as in --players computer,greedy",
            ));
        }
        if let Some(session) = resumed {
            return Ok(session);
        }
        let seats: Vec<_> = seating(&self.players.0, self.game).copied().collect();
        let game = Game::new(&self.setup.board()?, seats.len()).map_err(Failure::usage)?;
        let game = if has_human { game } else { game.bounded() };
        let seed = Seed::new(self.seed.get()?).with_game(self.game);
        Session::new(game, &seats, seed).map_err(Failure::usage)
    }
}

fn play(session: &mut Session, saver: &mut Saver, console: &mut Console) -> Result {
    let mut events = if console.is_json() { Vec::new() } else { latest_events(session) };
    let mut drawn_at = None;
    loop {
        let game = session.game();
        let Some(seat) = session.waiting_for() else {
            teller::events(console, session, &events)?;
            if game.outcome().is_some() {
                return teller::standings(console, session);
            }
            if !session.has_humans_left() && game.board().rules().turn_limit().is_none() {
                if !console.is_json() {
                    console.line("\nOnly bots are left, and with no turn limit they might never finish, so the game stops here.")?;
                }
                return teller::standings(console, session);
            }
            events = session.advance();
            continue;
        };

        // The news goes below the board, where it stays in sight.
        if drawn_at.replace(game.turns_played()) != Some(game.turns_played()) {
            console.line(format_args!("\n{}", drawing::game(game, &session.narrator())))?;
        }
        teller::events(console, session, &events)?;
        saver.autosave(session);
        events = match (Human { session, seat, saver, console }).choose()? {
            Move::Act(action) => session.act(seat, action).map_err(Failure::failed)?,
            Move::Quit => return teller::standings(console, session),
            Move::Undo => {
                let undone = session.undo().is_some();
                drawn_at = drawn_at.filter(|_| !undone);
                console.line(if undone {
                    "Back to the previous decision."
                } else {
                    "There is nothing to undo."
                })?;
                if undone { latest_events(session) } else { Vec::new() }
            }
        };
    }
}

/// About the last round of turns, to remind a player where a game stands.
fn latest_events(session: &Session) -> Vec<Event> {
    let first = session.game().turns_played().saturating_sub(session.seats().len() as u64) + 1;
    let (mut events, mut recent) = (Vec::new(), false);
    session.replay(&mut |event: Event| {
        recent |= matches!(event, Event::TurnStarted { turn, .. } if turn >= first);
        events.extend(recent.then_some(event));
    });
    events
}
