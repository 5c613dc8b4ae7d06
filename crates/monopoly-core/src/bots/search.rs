//! Comparing choices by playing each out, many times, on the same dice.

use alloc::vec::Vec;

use dice_core::Seed;

use super::investor::Investor;
use crate::{
    board::MAX_HOUSES,
    driver::{Dice, Stepper},
    game::{Action, Decision, Game},
};

/// The legal actions, less the sales that can't help: before the roll, since a sale can as well
/// wait for the need; and on a property, unless the cash falls short of what could be spent there
/// and sales can make up for it.
pub(crate) fn sensible_actions(game: &Game, decision: Decision) -> Vec<Action> {
    let (cash, here) = (game.mover().cash(), game.mover().place());
    let deed = game.board().deed_of(here);
    let wanted = match decision {
        Decision::Roll | Decision::FreeHouse => 0..=0,
        Decision::Debt { amount, .. } => amount..=amount,
        Decision::Offer { price, .. } => price..=deed.cost(MAX_HOUSES),
        Decision::JustBought { house_price, .. } => {
            house_price..=deed.cost(MAX_HOUSES) - deed.cost(game.houses(here))
        }
        Decision::OwnProperty { house_price, .. } => house_price..=house_price,
    };
    let proceeds = |action| match action {
        Action::Sell(block) => Some(game.board().deed_of(block).proceeds(game.houses(block))),
        _ => None,
    };
    let raisable = cash + game.legal_actions().filter_map(proceeds).sum::<i64>();
    let sales_help = cash < *wanted.end() && raisable >= *wanted.start();
    game.legal_actions().filter(|&action| sales_help || proceeds(action).is_none()).collect()
}

/// One choice, and which of its playouts the deciding player won.
pub(crate) struct Trial {
    pub action: Action,
    after: Game,
    /// A bit for each playout. Short playouts are many, and these are compared again and again.
    won: Vec<u64>,
}

impl Trial {
    pub fn wins(&self) -> u64 {
        self.won.iter().map(|bits| u64::from(bits.count_ones())).sum()
    }

    /// How many standard errors this choice is ahead of another, counting the playouts in which
    /// only one of the two won. 0 if there are none.
    pub fn lead_over(&self, other: &Self) -> f64 {
        let differing: u32 =
            self.won.iter().zip(&other.won).map(|(a, b)| (a ^ b).count_ones()).sum();
        (self.wins() as f64 - other.wins() as f64) / libm::sqrt(f64::from(differing.max(1)))
    }
}

/// Playouts in which [`Investor`] takes every seat. It rolls no dice of its own, so under every
/// choice the tokens take the same path, and only the choice makes the difference.
pub(crate) struct Search {
    pub trials: Vec<Trial>,
    /// How many playouts each trial has had.
    pub playouts: u64,
    /// The work done so far.
    pub turns: u64,
    player: usize,
    seed: Seed,
}

impl Search {
    /// `game` waits for a decision. Illegal actions are left out.
    pub fn new(game: &Game, actions: &[Action], seed: u64) -> Self {
        let (near, far) = (game.turns_played() + game.usual_length(), game.board().last_turn());
        let game = &if far > near { game.ending_within(game.usual_length()) } else { game.clone() };
        let trials = actions.iter().filter_map(|&action| {
            let mut after = game.clone();
            after.act(action, &mut ()).ok()?;
            Some(Trial { action, after, won: Vec::new() })
        });
        let (player, seed) = (game.current().index(), Seed::new(seed));
        Self { trials: trials.collect(), playouts: 0, turns: 0, player, seed }
    }

    /// Plays every trial out once more.
    pub fn play_round(&mut self) {
        let dice = Dice::imagined(self.seed.with_game(self.playouts));
        for trial in &mut self.trials {
            let (mut game, mut dice) = (trial.after.clone(), dice.clone());
            while game.outcome().is_none() && !game.players()[self.player].is_bankrupt() {
                let played = Stepper::new(&mut dice, &mut ()).play_turn(&mut game, &mut Investor);
                played.expect("seeded dice never run out, and built-in bots act legally");
            }
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            let won = winner.is_some_and(|seat| seat.index() == self.player);
            let word = (self.playouts / 64) as usize;
            trial.won.resize(word + 1, 0);
            trial.won[word] |= u64::from(won) << (self.playouts % 64);
            self.turns += 1 + game.turns_played() - trial.after.turns_played();
        }
        self.playouts += 1;
    }
}
