//! Going through a game, step by step.
//!
//! Each turn's change in the chances is split into luck and play. In the classic game the network
//! judges every way that the dice could have fallen, so it measures the luck. The course game's playouts
//! are too slow for that, so they measure the play, at the decisions where someone departed from the investor. The rest is the other.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use super::{
    chances::{Chances, PLAYOUT_BUDGET},
    review::{Mistake, PlayerReview, Review, TurnChances},
};
use crate::{
    bots::{
        Bot,
        network::Network,
        planning::{Plan, Planner},
        search::{MOST_PLAYOUTS, Search, usual_action},
    },
    game::{Action, Game},
    narration::Narrator,
    seat::{MAX_PLAYERS, Seat},
    session::{Session, Step},
};

const LEAST_LOSS: f64 = 0.03;
const MISTAKES_EACH: usize = 3;
/// The playouts of a whole review, and the most for one position, in budgets of a hint.
const BUDGETS: u64 = 12;
const MOST_FOR_POSITION: u64 = 4;
/// Beyond a player's worst few, a suspect is checked with this part of the budget.
const PART_FOR_LESSER: u64 = 16;
/// By playouts, the better move must be this many standard errors ahead.
const SURE_LEAD: f64 = 3.0;

pub struct Reviewer {
    narrator: Narrator,
    /// The turns to play out for one position.
    budget: u64,
    turns: Vec<TurnChances>,
    /// The chances when this turn began.
    opening: Chances,
    first: Chances,
    luck: [f64; MAX_PLAYERS],
    /// An offer that is a mistake if it is accepted.
    offered: Option<(Seat, Mistake)>,
    mistakes: Vec<(Seat, Mistake)>,
    /// Moves that a few playouts disliked, each with its position and its first estimate of the loss.
    suspects: Vec<(Game, Action, f64)>,
}

impl Reviewer {
    pub fn new(session: &Session) -> Self {
        let (start, mut positions) = (&session.start, 1);
        if start.classic().is_none() {
            session.each_step(|before, step, after| {
                positions += after.turns_played() - before.turns_played()
                    + 2 * u64::from(is_unusual(before, step));
            });
        }
        let budget = (BUDGETS * PLAYOUT_BUDGET / positions).min(PLAYOUT_BUDGET / MOST_FOR_POSITION);
        let first = judge(start, budget);
        Self {
            narrator: session.narrator(),
            budget,
            turns: vec![TurnChances {
                turn: start.turns_played(),
                chances: first.shares().to_vec(),
            }],
            opening: first,
            first,
            luck: [0.0; _],
            offered: None,
            mistakes: Vec::new(),
            suspects: Vec::new(),
        }
    }

    pub fn step(&mut self, before: &Game, step: Step, after: &Game) {
        match before.classic().map(Network::for_game) {
            Some(network) => self.step_by_network(network, before, step, after),
            None if is_unusual(before, step) => self.step_by_playouts(before, step, after),
            None => {}
        }
        if after.turns_played() != before.turns_played() {
            self.close_turn(after, after.turns_played());
        }
    }

    pub fn finish(mut self, session: &Session) -> Review {
        let game = session.game();
        if self.opening != judge(game, self.budget) {
            self.close_turn(game, game.turns_played() + 1);
        }
        self.check_suspects();
        self.mistakes.sort_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss));
        let player = |(seat, name): (Seat, _)| {
            let mut mistakes: Vec<Mistake> = Vec::new();
            let all = self.mistakes.iter().filter(|(by, _)| *by == seat).map(|(_, it)| it);
            for mistake in all.clone() {
                let repeats = |other: &Mistake| {
                    other.turn == mistake.turn
                        || (other.decision, other.played, other.better)
                            == (mistake.decision, mistake.played, mistake.better)
                };
                if mistakes.len() < MISTAKES_EACH && !mistakes.iter().any(repeats) {
                    mistakes.push(mistake.clone());
                }
            }
            mistakes.sort_by_key(|mistake| mistake.turn);
            let luck = self.luck[seat.slot()];
            PlayerReview {
                name,
                luck,
                play: self.opening.of(seat) - self.first.of(seat) - luck,
                mistake_count: all.map(|it| it.turn).collect::<BTreeSet<_>>().len(),
                mistakes,
            }
        };
        let players = (0..).map(Seat).zip(session.narrator().names).map(player).collect();
        Review { method: self.first.method(), turns: self.turns, players }
    }

    fn close_turn(&mut self, game: &Game, turn: u64) {
        let closing = judge(game, self.budget);
        if game.classic().is_none() {
            self.add_luck(closing.shares(), self.opening.shares().to_vec());
        }
        self.turns.push(TurnChances { turn, chances: closing.shares().to_vec() });
        self.opening = closing;
    }

    fn add_luck<T: Copy + Into<f64>>(&mut self, got: &[T], expected: impl IntoIterator<Item = T>) {
        for ((luck, &got), expected) in self.luck.iter_mut().zip(got).zip(expected) {
            *luck += got.into() - expected.into();
        }
    }

    fn step_by_network(&mut self, network: Network<'_>, before: &Game, step: Step, after: &Game) {
        let offered = self.offered.take();
        if let Step::Chance(_) = step {
            self.add_luck(&network.judge(after.clone()), network.mean_over_chance(before));
        } else if let Step::Act(played) = step {
            self.mistakes.extend(offered.filter(|_| played == Action::Accept));
            let better = Planner::new(network, before)
                .and_then(|planner| planner.better_than(played, LEAST_LOSS as f32));
            let found = better.and_then(|(better, loss)| {
                self.mistake(before, played, (better.action, better.plan), loss.into())
            });
            if matches!(played, Action::Trade(_)) {
                self.offered = found;
            } else {
                self.mistakes.extend(found);
            }
        }
    }

    fn mistake(
        &self,
        game: &Game,
        played: Action,
        (better, plan): (Action, Plan),
        loss: f64,
    ) -> Option<(Seat, Mistake)> {
        let ((seat, decision), turn) = (game.due()?, game.turns_played() + 1);
        let reason = self.narrator.reason_against(game, played, (better, plan));
        Some((seat, Mistake { turn, decision, played, better, plan, loss, reason }))
    }

    /// What the step changed is play, so it is taken out of the turn's luck.
    fn step_by_playouts(&mut self, before: &Game, step: Step, after: &Game) {
        let [usual, played] = [before, after]
            .map(|game| Chances::by_playouts(game, before.turns_played(), self.budget));
        self.add_luck(usual.shares(), played.shares().to_vec());
        let loss = usual.of(before.decider()) - played.of(before.decider());
        if let Step::Act(action) = step
            && loss >= LEAST_LOSS
        {
            self.suspects.push((before.clone(), action, loss));
        }
    }

    /// Plays each suspect out again, on other dice.
    fn check_suspects(&mut self) {
        self.suspects.sort_by(|a, b| b.2.total_cmp(&a.2));
        let mut checked = [0; MAX_PLAYERS];
        for (game, played, _) in &self.suspects {
            let Some((seat, decision)) = game.due() else { continue };
            let part = if checked[seat.slot()] <= MISTAKES_EACH { 1 } else { PART_FOR_LESSER };
            checked[seat.slot()] += 1;
            let (better, budget) = (usual_action(game, decision), PLAYOUT_BUDGET / part);
            let mut search =
                Search::new(game, &[better, *played], [Bot::Investor; _], u64::MAX, budget);
            while search.has_budget_left() && search.playouts < MOST_PLAYOUTS {
                search.play_round();
            }
            let [usual, taken] = &search.trials[..] else { continue };
            let loss = (usual.wins() as f64 - taken.wins() as f64) / search.playouts as f64;
            if loss >= LEAST_LOSS && usual.lead_over(taken) >= SURE_LEAD {
                self.mistakes.extend(self.mistake(game, *played, (better, Plan::Single), loss));
            }
        }
    }
}

fn judge(game: &Game, budget: u64) -> Chances {
    Chances::by_network(game).unwrap_or_else(|| Chances::by_playouts(game, 0, budget))
}

/// Whether a player did something that the investor wouldn't have.
fn is_unusual(before: &Game, step: Step) -> bool {
    match step {
        Step::Act(action) => {
            before.due().is_some_and(|(_, decision)| action != usual_action(before, decision))
        }
        Step::ActOutOfTurn(..) | Step::ActInSameMove(_) | Step::Auto(..) | Step::Resign(_) => true,
        Step::Chance(_)
        | Step::BotDie(_)
        | Step::HandOver(..)
        | Step::Told(_)
        | Step::Withdraw(_)
        | Step::Limit(_) => false,
    }
}
