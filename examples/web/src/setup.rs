//! From the form of a new table to a session.

use std::collections::BTreeMap;

use monopoly_core::{
    Board, Controller, Game, PlayerType, Preset, Ruleset, Session,
    board::{Setting, SettingValue},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    failure::{Failure, Result},
    store::{self, Help, Keys},
};

#[derive(Deserialize)]
pub struct BoardChoice {
    /// The name of a built-in board, unless there is a file.
    board: String,
    /// An uploaded board, as the TOML that the server made of it.
    toml: Option<String>,
    preset: Option<String>,
}

#[derive(Deserialize)]
pub struct NewTable {
    #[serde(flatten)]
    choice: BoardChoice,
    #[serde(default)]
    rules: BTreeMap<String, String>,
    players: Vec<NewPlayer>,
    help: Help,
}

#[derive(Deserialize)]
struct NewPlayer {
    name: String,
    token: PlayerType,
    /// `human`, or the name of a bot.
    kind: String,
}

impl BoardChoice {
    fn board(&self) -> Result<Board> {
        let board = match &self.toml {
            Some(toml) => Board::from_toml(toml).map_err(Failure::refused)?,
            None => Board::named(&self.board)
                .ok_or_else(|| Failure::refused("There is no board of that name."))?,
        };
        match &self.preset {
            Some(name) => board
                .with_preset(name.parse::<Preset>().map_err(Failure::refused)?)
                .map_err(Failure::refused),
            None => Ok(board),
        }
    }

    /// The house rules that the form can offer, each with its value on this board.
    pub fn settings(&self) -> Result<Value> {
        let rules = self.board()?.rules();
        let describe = |setting: &Setting| {
            let value = match setting.value(rules) {
                SettingValue::Switch(on) => json!(on),
                SettingValue::Number(number) => json!(number.to_string()),
                _ => json!(""),
            };
            json!({ "key": setting.key(), "help": setting.help(), "value": value })
        };
        Ok(Setting::of(rules.ruleset()).map(describe).collect())
    }
}

/// Reads an uploaded board in any format.
pub fn upload(name: &str, bytes: &[u8]) -> Result<Value> {
    let board = Board::from_bytes(name, bytes).map_err(Failure::refused)?;
    let warnings: Vec<_> = board.warnings().iter().map(ToString::to_string).collect();
    Ok(
        json!({ "toml": board.to_toml(), "has_presets": board.rules().ruleset() == Ruleset::Classic, "warnings": warnings }),
    )
}

impl NewTable {
    pub fn build(self) -> Result<(Session, Keys)> {
        let board = self
            .rules
            .iter()
            .fold(self.choice.board()?.edit(), |board, (key, value)| board.rule(key, value));
        let game = Game::new(&board.build().map_err(Failure::refused)?, self.players.len())
            .map_err(Failure::refused)?;
        let seats = self
            .players
            .iter()
            .map(|player| player.kind.parse::<Controller>().map_err(Failure::refused));
        let seats = seats.collect::<Result<Vec<_>>>()?;
        if !seats.contains(&Controller::Human) || seats.contains(&Controller::Program) {
            return Err(Failure::refused(
                "A table seats people and bots, and at least one person.",
            ));
        }
        let mut session = Session::new(game, &seats, store::random()?).map_err(Failure::refused)?;
        session
            .set_names(self.players.iter().map(|player| &player.name))
            .map_err(Failure::refused)?;
        session
            .set_tokens(self.players.iter().map(|player| player.token))
            .map_err(Failure::refused)?;
        // Any opening throws and dealt deeds are settled at once. The bots wait for their task.
        let mut session = session.with_paced_bots();
        session.advance();
        let key = |seat: &Controller| (*seat == Controller::Human).then(store::secret).transpose();
        Ok((
            session,
            Keys {
                host: store::secret()?,
                seats: seats.iter().map(key).collect::<Result<_>>()?,
                help: self.help,
            },
        ))
    }
}
