//! Comparing choices by playing each out, many times, on the same dice.

use alloc::vec::Vec;

use dice_core::Seed;

use super::{Investor, Random, bot::Bot, classic, course};
use crate::{
    driver::{Dice, Policy, PolicyRunner, from_fn},
    game::{Action, Decision, Game},
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

/// Who plays each seat in a playout. Never the expert, who would search in turn.
pub(crate) type PlayoutBots = [Bot; MAX_PLAYERS];

/// The investor's answer to the decision that is due, and then the legal alternatives that make
/// sense.
pub(crate) fn sensible_actions(game: &Game, decision: Decision) -> Vec<Action> {
    let (usual, others) = match game.classic() {
        Some(classic) => (
            classic::investor::choose(classic, game.player(game.decider()), decision),
            classic::candidates::sensible_actions(game, classic, decision),
        ),
        None => (
            course::investor::choose(game, decision),
            course::candidates::sensible_actions(game, decision),
        ),
    };
    let mut actions = alloc::vec![usual];
    for action in others {
        if game.check(action).is_ok() && !actions.contains(&action) {
            actions.push(action);
        }
    }
    actions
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

    pub fn wins_alike(&self, other: &Self) -> bool {
        self.won == other.won
    }

    /// How many standard errors this choice is ahead of another, counting the playouts in which
    /// only one of the two won. 0 if there are none.
    pub fn lead_over(&self, other: &Self) -> f64 {
        let differing: u32 =
            self.won.iter().zip(&other.won).map(|(a, b)| (a ^ b).count_ones()).sum();
        (self.wins() as f64 - other.wins() as f64) / libm::sqrt(f64::from(differing.max(1)))
    }
}

/// Playouts that give every choice the same dice, so that it is mostly the choice that makes the
/// difference.
pub(crate) struct Search {
    pub trials: Vec<Trial>,
    /// How many playouts each trial has had.
    pub playouts: u64,
    /// The work done so far, in turns played.
    pub turns: u64,
    player: Seat,
    bots: PlayoutBots,
    seed: Seed,
}

impl Search {
    /// `game` waits for a decision. Illegal actions are left out.
    pub fn new(game: &Game, actions: &[Action], bots: PlayoutBots, seed: u64) -> Self {
        let (near, far) =
            (game.turns_played() + game.default_turn_limit(), game.board().last_turn());
        let game =
            &if far > near { game.ending_within(game.default_turn_limit()) } else { game.clone() };
        let trials = actions.iter().filter_map(|&action| {
            let mut after = game.clone();
            after.act(action, &mut ()).ok()?;
            Some(Trial { action, after, won: Vec::new() })
        });
        Self {
            trials: trials.collect(),
            playouts: 0,
            turns: 0,
            player: game.decider(),
            bots,
            seed: Seed::new(seed),
        }
    }

    /// Plays every trial out once more.
    pub fn play_round(&mut self) {
        let dice = Dice::imagined(self.seed.with_game(self.playouts));
        for trial in &mut self.trials {
            let (mut game, mut dice) = (trial.after.clone(), dice.clone());
            while game.outcome().is_none() && !game.player(self.player).is_bankrupt() {
                let played = match self.bots[game.decider().slot()] {
                    // As its own type, it compiles into one with the rules.
                    Bot::Investor => PolicyRunner::new(&mut Investor, &mut dice, &mut ())
                        .play(&mut game, Set::EMPTY),
                    // It may take a hundred actions in a turn, each as slow as another bot's whole
                    // turn.
                    Bot::Random => {
                        let mut counted = from_fn(|cx| {
                            self.turns += 1;
                            Random.decide(cx)
                        });
                        PolicyRunner::new(&mut counted, &mut dice, &mut ())
                            .play(&mut game, Set::EMPTY)
                    }
                    mut bot @ (Bot::Computer | Bot::Greedy | Bot::Expert) => {
                        PolicyRunner::new(&mut bot, &mut dice, &mut ()).play(&mut game, Set::EMPTY)
                    }
                };
                played.expect("seeded dice never run out, and built-in bots act legally");
            }
            let won = game.outcome().is_some_and(|outcome| outcome.winner == Some(self.player));
            let word = (self.playouts / 64) as usize;
            trial.won.resize(word + 1, 0);
            trial.won[word] |= u64::from(won) << (self.playouts % 64);
            self.turns += 1 + game.turns_played() - trial.after.turns_played();
        }
        self.playouts += 1;
    }
}
