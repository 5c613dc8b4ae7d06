//! From the first page's form to a lobby.

use std::collections::BTreeMap;

use monopoly_core::{Board, Preset, Ruleset, session::TableRule};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    failure::{Failure, Result},
    lobby::{Lobby, Person, Place},
    store::{self, Notes},
};

#[derive(Deserialize)]
pub struct BoardChoice {
    /// The name of a built-in board, unless there is a file.
    board: String,
    /// An uploaded board, as the TOML that the server made of it.
    toml: Option<String>,
    /// The course game has no presets, and ignores it.
    preset: Option<String>,
}

#[derive(Deserialize)]
pub struct NewTable {
    #[serde(flatten)]
    choice: BoardChoice,
    #[serde(default)]
    house_rules: BTreeMap<String, String>,
    #[serde(default)]
    table_rules: Vec<TableRule>,
    host: Person,
    /// The places after the host's: open, or a bot's.
    others: Vec<Place>,
}

impl BoardChoice {
    /// Every board gets a currency sign, so that amounts read as money.
    pub fn board(&self) -> Result<Board> {
        let board = match &self.toml {
            Some(toml) => Board::from_toml(toml).map_err(Failure::refused)?,
            None => Board::named(&self.board)
                .ok_or_else(|| Failure::refused("There is no board of that name."))?,
        };
        let board = match self.preset(&board)? {
            Some(preset) => board.with_preset(preset).map_err(Failure::refused)?,
            None => board,
        };
        board.edit().currency(board.currency().unwrap_or("$")).build().map_err(Failure::refused)
    }

    fn preset(&self, board: &Board) -> Result<Option<Preset>> {
        let name = self.preset.as_ref().filter(|_| board.rules().ruleset() == Ruleset::Classic);
        name.map(|name| name.parse().map_err(Failure::refused)).transpose()
    }
}

/// Reads an uploaded board in any format.
pub fn upload(name: &str, bytes: &[u8]) -> Result<Value> {
    let board = Board::from_bytes(name, bytes).map_err(Failure::refused)?;
    let warnings: Vec<_> = board.warnings().iter().map(ToString::to_string).collect();
    Ok(json!({ "toml": board.to_toml(), "warnings": warnings }))
}

impl NewTable {
    /// A lobby with the host in its first seat.
    pub fn into_notes(self) -> Result<Notes> {
        let rules = self.house_rules.iter();
        let board =
            rules.fold(self.choice.board()?.edit(), |board, (key, value)| board.rule(key, value));
        let board = board.build().map_err(Failure::refused)?;
        let preset = self.choice.preset(&board)?.map(|preset| preset.to_string());
        let places = vec![Place::Open; 1 + self.others.len()];
        let mut lobby = Lobby { board, rules: self.table_rules, places };
        lobby.set(0, Place::Person(self.host))?;
        for (at, place) in (1..).zip(self.others) {
            lobby.set(at, place.for_no_one()?)?;
        }
        let mut seats = vec![None; lobby.places.len()];
        seats[0] = Some(store::secret()?);
        let house_rules = self.house_rules.into_keys().collect();
        Ok(Notes {
            host: store::secret()?,
            seats,
            lobby: Some(lobby),
            preset,
            house_rules,
            ..Notes::default()
        })
    }
}
