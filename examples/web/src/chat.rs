//! What the people at a table say.

use std::collections::VecDeque;

use monopoly_core::{PlayerType, narration::safe};
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Result};

const MOST_CHARACTERS: usize = 200;
const KEPT: usize = 100;

/// The last messages, from the oldest.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Chat(VecDeque<Message>);

#[derive(Clone, Deserialize, Serialize)]
struct Message {
    number: u64,
    name: String,
    token: PlayerType,
    text: String,
}

impl Chat {
    pub fn add(&mut self, name: &str, token: PlayerType, text: &str) -> Result<()> {
        if !(1..=MOST_CHARACTERS).contains(&text.trim().chars().count()) {
            return Err(Failure::refused(format!(
                "A message has 1 to {MOST_CHARACTERS} characters."
            )));
        }
        let number = self.0.back().map_or(1, |last| last.number + 1);
        self.0.push_back(Message { number, name: name.into(), token, text: safe(text.trim()) });
        self.0.drain(..self.0.len().saturating_sub(KEPT));
        Ok(())
    }
}
