//! `--from`: the position that a command begins at.

use std::path::Path;

use monopoly_core::{Board, Game, GameFile};

use super::{player_flags::PlayerList, setup::Setup};
use crate::{
    failure::{Failure, Result},
    term::text,
};

pub struct Start {
    pub game: Game,
    pub names: Vec<String>,
    /// Who played each seat, if the file is a save.
    pub players: Option<PlayerList>,
}

impl Start {
    /// Reads a position on the board that the flags give, or a save. A turn limit counts from there.
    pub fn load(path: &Path, setup: &Setup) -> Result<Self> {
        match GameFile::load(path, &setup.board_or(Board::classic)?).map_err(Failure::failed)? {
            GameFile::Position(position) => {
                Ok(Self { game: position.game, names: position.names, players: None })
            }
            GameFile::Save(_) if setup.describes_a_board() => Err(Failure::usage(format_args!(
                "{} is a save, which has its own board: --from cannot be used with --board, --preset, --start-cash, --salary or --rule",
                text::safe(path.display())
            ))),
            GameFile::Save(session) => {
                let game = session.game();
                let game = setup.turn_limit.map_or(game.clone(), |turns| game.ending_within(turns));
                let names = session.seats().iter().map(|seat| seat.name.clone()).collect();
                Ok(Self { game, names, players: Some(PlayerList::of(&session)) })
            }
        }
    }

    /// As [`load`](Self::load), for a command that goes on with the game.
    pub fn load_unfinished(path: &Path, setup: &Setup, command: &str) -> Result<Self> {
        let start = Self::load(path, setup)?;
        match start.game.outcome() {
            Some(_) => Err(Failure::failed(format_args!(
                "{}: this game is over, so there is nothing left to {command}",
                text::safe(path.display())
            ))),
            None => Ok(start),
        }
    }
}

/// Fails unless there is one entrant for each of a position's players.
pub fn check_seats(game: &Game, entrants: usize) -> Result {
    match game.players().len() {
        players if players == entrants => Ok(()),
        players => Err(Failure::usage(format_args!(
            "the position has {players} players, but {entrants} were given"
        ))),
    }
}
