//! A whole position in words.

use alloc::{format, string::String, vec::Vec};

use super::narrator::Narrator;
use crate::{
    board::BlockId,
    game::{Draw, Game, Player, Status},
};

impl Narrator {
    /// A position in a few lines: each player's cash, place and properties, and what the game waits for.
    #[must_use]
    pub fn position(&self, game: &Game) -> String {
        let players = game.players().iter().map(|player| self.player_lines(game, player));
        players.chain([self.status(game)]).collect::<Vec<_>>().join("\n")
    }

    /// What the game waits for, or how it ended.
    pub(crate) fn status(&self, game: &Game) -> String {
        let waiting = match game.status() {
            Status::Over(outcome) => return self.ending(outcome),
            Status::Decision(seat, decision) => self.waiting_for(seat, decision),
            Status::Chance(Draw::Die(_) | Draw::Dice(_)) => "Waiting for the dice.".into(),
            Status::Chance(Draw::Card | Draw::Deed) => "Waiting for a card.".into(),
        };
        format!("Turn {}. {waiting}", game.turns_played().saturating_add(1))
    }

    fn player_lines(&self, game: &Game, player: &Player) -> String {
        let (board, name) = (game.board(), self.name(player.seat()));
        let mut facts = Vec::new();
        if !player.is_out() {
            facts.push(format!("{} in cash", board.money(player.cash())));
            facts.extend(
                (!player.is_in_jail()).then(|| format!("on {}", board.name_of(player.place()))),
            );
        }
        facts.extend(self.player_state(player));
        facts.extend(
            (player.jail_cards().len() != 0).then(|| self.jail_cards(player.jail_cards().len())),
        );
        let property = |block: BlockId| {
            let state = self.property_state(game, block).map(|state| format!(" ({state})"));
            format!("\n  {block:>2} {}{}", board.name_of(block), state.unwrap_or_default())
        };
        format!(
            "{name}: {}{}",
            facts.join(", "),
            player.properties().map(property).collect::<String>()
        )
    }
}
