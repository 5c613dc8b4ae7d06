//! Comparing choices by playing each out, many times, on the same dice.

use alloc::vec::Vec;

use dice_core::Seed;

use super::{bot::Bot, classic, course, investor, work::Work};
use crate::{
    driver::{Context, Dice, Policy, PolicyRunner},
    game::{Action, Decision, Game},
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

/// However small the budget, a playout may take this many turns of work.
const LEAST_FOR_PLAYOUT: u64 = 2_000;
const LEAST_PLAYOUTS: u64 = 8;
/// More would narrow the intervals by less than anyone would notice.
pub(crate) const MOST_PLAYOUTS: u64 = 20_000;

/// Who plays each seat in a playout. Never the expert, who would search in turn.
pub(crate) type PlayoutBots = [Bot; MAX_PLAYERS];

/// The investor's answer to the decision that is due, and then the legal alternatives that make
/// sense.
pub(crate) fn sensible_actions(game: &Game, decision: Decision) -> Vec<Action> {
    let usual = usual_action(game, decision);
    let others = match game.classic() {
        Some(classic) => classic::candidates::sensible_actions(game, classic, decision),
        None => course::candidates::sensible_actions(game, decision),
    };
    let mut actions = alloc::vec![usual];
    for action in others {
        if game.check(action).is_ok() && !actions.contains(&action) {
            actions.push(action);
        }
    }
    actions
}

/// The investor's answer to the decision that is due.
pub(crate) fn usual_action(game: &Game, decision: Decision) -> Action {
    investor::choose(game, game.player(game.decider()), decision, &Work::default())
}

/// One choice, and which of its playouts the deciding player won.
pub(crate) struct Trial {
    pub action: Action,
    after: Game,
    /// A bit for each playout. Short playouts are many, and these are compared again and again.
    won: Vec<u64>,
}

impl Trial {
    /// A trial that has won the playouts of these bits.
    #[cfg(test)]
    pub fn with_wins(action: Action, after: Game, won: u64) -> Self {
        Self { action, after, won: alloc::vec![won] }
    }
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
///
/// Its budget counts work, not time, so it holds on any board and gives the same result on every
/// machine.
pub(crate) struct Search {
    pub trials: Vec<Trial>,
    /// How many playouts each trial has had.
    pub playouts: u64,
    /// The work that is left, in turns. A turn that takes much more than usual counts as several.
    budget: u64,
    /// The most work for one playout, so that one round of them fits the whole budget.
    most_for_playout: u64,
    player: Seat,
    bots: PlayoutBots,
    seed: Seed,
}

impl Search {
    /// `game` waits for a decision. Illegal actions are left out.
    pub fn new(game: &Game, actions: &[Action], bots: PlayoutBots, seed: u64, budget: u64) -> Self {
        // Each decision takes longer on a board that is longer than the rule set's own.
        let usual_blocks = if game.classic().is_some() { 40 } else { 24 };
        let budget =
            budget.min(budget.saturating_mul(usual_blocks).div_ceil(game.board().length() as u64));
        let game = &within_reach(game);
        let trials = actions.iter().filter_map(|&action| {
            let mut after = game.clone();
            after.act(action, &mut ()).ok()?;
            Some(Trial { action, after, won: Vec::new() })
        });
        Self {
            trials: trials.collect(),
            playouts: 0,
            budget,
            most_for_playout: (budget / actions.len().max(1) as u64).max(LEAST_FOR_PLAYOUT),
            player: game.decider(),
            bots,
            seed: Seed::new(seed),
        }
    }

    pub fn has_budget_left(&self) -> bool {
        self.budget != 0
    }

    /// Plays every trial out once more.
    pub fn play_round(&mut self) {
        let dice = Dice::imagined(self.seed.with_game(self.playouts));
        for index in 0..self.trials.len() {
            let after = self.trials[index].after.clone();
            let (winners, work) =
                play_out(after, dice.clone(), &self.bots, self.most_for_playout, Some(self.player));
            let won = winners == Set::EMPTY.with(self.player);
            let (trial, word) = (&mut self.trials[index], (self.playouts / 64) as usize);
            trial.won.resize(word + 1, 0);
            trial.won[word] |= u64::from(won) << (self.playouts % 64);
            self.budget = self.budget.saturating_sub(work);
        }
        self.playouts += 1;
    }
}

/// Each seat's share of the wins, in playouts of about this many turns in all. A seed gives each
/// position the same dice.
pub(crate) fn win_shares(
    game: &Game,
    bots: &PlayoutBots,
    seed: u64,
    mut budget: u64,
) -> [f64; MAX_PLAYERS] {
    let (game, most) = (within_reach(game), (budget / LEAST_PLAYOUTS).max(LEAST_FOR_PLAYOUT));
    let (mut wins, mut playouts) = ([0.0; MAX_PLAYERS], 0);
    while playouts < LEAST_PLAYOUTS || (budget != 0 && playouts < MOST_PLAYOUTS) {
        let dice = Dice::imagined(Seed::new(seed).with_game(playouts));
        let (winners, work) = play_out(game.clone(), dice, bots, most, None);
        winners.iter().for_each(|seat| wins[seat.slot()] += 1.0 / winners.len() as f64);
        (playouts, budget) = (playouts + 1, budget.saturating_sub(work));
    }
    wins.map(|wins| wins / playouts as f64)
}

/// The game with a turn limit that playouts can reach.
fn within_reach(game: &Game) -> Game {
    let near = game.turns_played() + game.default_turn_limit();
    if game.board().last_turn() > near {
        game.ending_within(game.default_turn_limit())
    } else {
        game.clone()
    }
}

/// The winner, or all who are left in a draw, and the work that it took, in turns. After `most` work
/// the richest wins. It stops as soon as the `watched` player is out.
fn play_out(
    mut game: Game,
    mut dice: Dice,
    bots: &PlayoutBots,
    most: u64,
    watched: Option<Seat>,
) -> (Set<Seat>, u64) {
    let (work, first_turn) = (Work::default(), game.turns_played());
    let is_decided = |game: &Game| {
        game.outcome().is_some() || watched.is_some_and(|seat| game.player(seat).is_bankrupt())
    };
    while !is_decided(&game) && work.in_turns() < most {
        let played = match bots[game.decider().slot()] {
            // As its own type, it compiles into one with the rules.
            Bot::Investor | Bot::Expert => {
                PolicyRunner::new(&mut CountedInvestor(&work), &mut dice, &mut ())
                    .play(&mut game, Set::EMPTY)
            }
            bot @ (Bot::Computer | Bot::Greedy | Bot::Random) => {
                PolicyRunner::new(&mut Counted(bot, &work), &mut dice, &mut ())
                    .play(&mut game, Set::EMPTY)
            }
        };
        played.expect("seeded dice never run out, and built-in bots act legally");
    }
    let by_net_worth = || game.table().richest(|player| game.net_worth(player.seat()));
    let winner = game.outcome().unwrap_or_else(by_net_worth).winner;
    let left = game.table().holdings.seats().filter(|seat| !game.player(seat).has_resigned());
    let winners = winner.map_or(left, |winner| Set::EMPTY.with(winner));
    (winners, 1 + (game.turns_played() - first_turn).max(work.in_turns()))
}

struct Counted<'a>(Bot, &'a Work);

impl Policy for Counted<'_> {
    #[inline]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        self.1.count_decision();
        self.0.decide(cx)
    }
}

struct CountedInvestor<'a>(&'a Work);

impl Policy for CountedInvestor<'_> {
    #[inline(always)]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        self.0.count_decision();
        investor::choose(cx.game(), cx.me(), cx.decision(), self.0)
    }
}
