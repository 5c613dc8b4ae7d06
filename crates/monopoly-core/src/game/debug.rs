//! A position in a few lines.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::{holdings::Player, state::Game};

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field(
            "board",
            &format_args!("{}, {} blocks", self.board().rules().ruleset(), self.board().length()),
        );
        game.field("turns_played", &self.turns_played()).field("turn_of", &self.turn_of().0);
        game.field("status", &format_args!("{:?}", self.status()));
        for player in self.players() {
            game.field(
                &format!("seat {}", player.seat()),
                &format_args!("{}", self.summary(player)),
            );
        }
        if let Some(state) = self.classic() {
            game.field("pot", &state.pot)
                .field("piles", &state.piles)
                .field("turn", &format_args!("{:?}", state.turn));
        }
        game.finish_non_exhaustive()
    }
}

impl Game {
    /// As in `1500 on 10, owns [1+2 3+2 5m], in jail`, where `+` is for houses and `m` a mortgage.
    fn summary(&self, player: &Player) -> String {
        let owned = player.properties().map(|block| match self.houses(block) {
            0 => format!("{block}{}", if self.is_mortgaged(block) { "m" } else { "" }),
            houses => format!("{block}+{houses}"),
        });
        let mut words = format!(
            "{} on {}, owns [{}]",
            player.cash(),
            player.place(),
            owned.collect::<Vec<_>>().join(" ")
        );
        let states = [
            (player.turns_to_wait() != 0, format!(", waits {}", player.turns_to_wait())),
            (player.is_in_jail(), ", in jail".into()),
            (player.jail_cards().len() != 0, format!(", jail cards {}", player.jail_cards().len())),
            (player.has_resigned(), ", resigned".into()),
            (player.is_bankrupt(), ", bankrupt".into()),
        ];
        words.extend(states.into_iter().filter_map(|(holds, state)| holds.then_some(state)));
        words
    }
}
