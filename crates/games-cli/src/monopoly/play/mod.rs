//! `games monopoly play`: its flags, and setting up the game.

mod game_loop;
mod human;
mod lines;
mod saver;

use std::{io::Write, path::PathBuf, time::Duration};

use monopoly_core::{
    Controller, Game, Ruleset, Seat, Seed, Session, Undo, session::TableRule, simulation::seating,
};

use self::{human::PromptMemory, saver::Saver};
use super::{
    player_flags::{BotFlags, Entrant, PlayerList},
    setup::Setup,
    start::{Start, check_seats},
};
use crate::{
    failure::{Failure, Result},
    seed::SeedArg,
    term::Console,
};

#[derive(clap::Args)]
pub struct Play {
    /// 2 to 8 of human, computer, random, greedy, investor and expert, with commas [default:
    /// human,computer; on a classic board, human,investor]
    #[arg(long, value_name = "LIST")]
    players: Option<PlayerList>,

    /// The players' names, with commas, in the order of --players
    #[arg(long, value_name = "LIST")]
    names: Option<String>,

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

    /// Start a new game from a position file or a save, with fresh dice
    #[arg(long, value_name = "FILE", conflicts_with = "resume")]
    from: Option<PathBuf>,

    /// Let a save replace a file that already exists
    #[arg(long)]
    force: bool,

    /// Which moves may be taken back: any, fair (your own last one, until a die or a card comes or
    /// someone else acts) or off [default: any for one person, fair for several]
    #[arg(long, value_name = "RULE")]
    undo: Option<Undo>,

    /// The same as --undo off
    #[arg(long, conflicts_with = "undo")]
    no_undo: bool,

    /// Allow no hints until the game is over
    #[arg(long)]
    no_coach: bool,

    /// The pause after each turn of a bot, on a terminal; 0 for none
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 600)]
    pace: u32,

    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    programs: BotFlags,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result {
        let saver = Saver::new(self.save.clone(), self.resume.as_deref(), self.force)?;
        let (mut session, entries) = match &self.resume {
            Some(path) => {
                let session = Session::load(path).map_err(Failure::failed)?;
                let entries = self.programs.entries(&PlayerList::of(&session))?;
                (session, entries)
            }
            None => self.new_game()?,
        };
        if let Some(names) = &self.names {
            let names: Vec<_> = names.split(',').collect();
            let shift = if self.from.is_some() { 0 } else { session.seed().game() };
            let seated: Vec<_> = seating(&names, shift).collect();
            session
                .set_names(seated)
                .map_err(|error| Failure::usage(format_args!("--names: {error}")))?;
        }
        let has_rivals = session.has_rivals();
        let (undo, coach) = (self.undo.or(self.no_undo.then_some(Undo::Off)), !self.no_coach);
        if self.resume.is_some()
            && has_rivals
            && (!coach || undo.is_some_and(|it| it < session.rules().undo))
        {
            return Err(Failure::usage(
                "each person must agree to that: in the game, type vote and the rule, as in: vote undo any",
            ));
        }
        for rule in
            undo.map(TableRule::Undo).into_iter().chain((!coach).then_some(TableRule::Coach(false)))
        {
            session = session.with_rule(rule);
        }
        // Whoever knows the seed can foresee the dice, so rivals get it when the game is over.
        let seed = session.seed().value();
        let show_seed = || self.resume.is_none().then(|| self.seed.show(seed));
        if !has_rivals {
            show_seed();
        }
        let memory = PromptMemory {
            is_board_owed: self.resume.is_some() || self.from.is_some(),
            notice: has_rivals.then(|| rules_notice(&session)).or(self.opponent_notice(&session)),
            ..PromptMemory::default()
        };
        let pace = Duration::from_millis(self.pace.into());
        if game_loop::play(session, &entries, saver, pace, memory, console)? && has_rivals {
            console.flush()?;
            show_seed();
        }
        Ok(())
    }

    /// Tells someone who chose no opponent whom they got, and that there are others.
    fn opponent_notice(&self, session: &Session) -> Option<String> {
        let others = match session.game().board().rules().ruleset() {
            Ruleset::Course => "Harder: --players human,investor or human,expert.",
            _ => "Easier: --players human,computer. Harder: --players human,expert.",
        };
        let (seat, bot) = (0..).map(Seat).zip(session.seats()).find(|(_, it)| !it.is_person)?;
        let (name, bot) = (session.narrator().name(seat), bot.controller);
        (self.players.is_none() && self.resume.is_none())
            .then(|| format!("{name} is played by the bot `{bot}`. {others}"))
    }

    fn new_game(&self) -> Result<(Session, Vec<Entrant>)> {
        let start = self
            .from
            .as_ref()
            .map(|path| Start::load_unfinished(path, &self.setup, "play"))
            .transpose()?;
        let board = start
            .as_ref()
            .map_or_else(|| self.setup.board(), |start| Ok(start.game.board().clone()))?;
        let opponent =
            if board.rules().ruleset() == Ruleset::Course { "computer" } else { "investor" };
        let opponents = start.as_ref().map_or(1, |start| start.names.len() - 1);
        let list =
            self.players.as_ref().or(start.as_ref().and_then(|start| start.players.as_ref()));
        let list = list.cloned().unwrap_or_else(|| {
            PlayerList([vec!["human".into()], vec![opponent.into(); opponents]].concat())
        });
        // As in `simulate`, the seats of a position don't rotate.
        let shift = if start.is_some() { 0 } else { self.game };
        let entries: Vec<_> = seating(&self.programs.entries(&list)?, shift).cloned().collect();
        let seats: Vec<_> = entries.iter().map(Entrant::controller).collect();

        let game = match &start {
            Some(start) => check_seats(&start.game, seats.len()).map(|()| start.game.clone())?,
            None => Game::new(&board, seats.len()).map_err(Failure::usage)?,
        };
        let game = if seats.contains(&Controller::Human) { game } else { game.bounded() };
        let seed = Seed::new(self.seed.in_secret()?).with_game(self.game);
        let mut session = Session::new(game, &seats, seed).map_err(Failure::usage)?;
        // A save's "You" and "Computer" would be wrong for other players.
        if let Some(start) = start.filter(|start| start.players.is_none() || self.players.is_none())
        {
            session.set_names(start.names).map_err(Failure::failed)?;
        }
        for (seat, entry) in (0..).map(Seat).zip(&entries) {
            if let Entrant::Program(command) = entry {
                session.set_program(seat, &command.name).map_err(Failure::usage)?;
            }
        }
        Ok((session, entries))
    }
}

fn rules_notice(session: &Session) -> String {
    let rules = session.rules();
    format!(
        "This table plays with undo {}, and {} the coach.{}",
        rules.undo,
        if rules.coach { "with" } else { "without" },
        if rules.clock.is_some() { " Its clock doesn't run in the terminal." } else { "" }
    )
}
