//! Going through a game, step by step.
//!
//! Each turn's change in the chances is split into luck and play. The network judges every way that the
//! dice could have fallen, so it measures the luck. The rest is play.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use super::{
    chances::Chances,
    review::{Mistake, PlayerReview, Review, TurnChances},
};
use crate::{
    bots::{network::Network, planning::Planner},
    game::{Action, Game},
    narration::Narrator,
    seat::{MAX_PLAYERS, Seat},
    session::{Session, Step},
};

const LEAST_LOSS: f32 = 0.03;
const MISTAKES_EACH: usize = 3;

pub struct Reviewer {
    narrator: Narrator,
    turns: Vec<TurnChances>,
    /// The chances when this turn began.
    opening: Chances,
    first: Chances,
    luck: [f64; MAX_PLAYERS],
    /// An offer that is a mistake if it is accepted.
    offered: Option<(Seat, Mistake)>,
    mistakes: Vec<(Seat, Mistake)>,
}

impl Reviewer {
    pub fn new(session: &Session) -> Self {
        let (start, first) = (&session.start, Chances::by_network(&session.start));
        Self {
            narrator: session.narrator(),
            turns: vec![TurnChances {
                turn: start.turns_played(),
                chances: first.shares().to_vec(),
            }],
            opening: first,
            first,
            luck: [0.0; _],
            offered: None,
            mistakes: Vec::new(),
        }
    }

    pub fn step(&mut self, before: &Game, step: Step, after: &Game) {
        let (network, offered) = (Network::for_game(before), self.offered.take());
        if let Step::Chance(_) = step {
            let (got, expected) = (network.judge(after.clone()), network.mean_over_chance(before));
            for ((luck, got), expected) in self.luck.iter_mut().zip(got).zip(expected) {
                *luck += f64::from(got) - f64::from(expected);
            }
        } else if let Step::Act(played) = step {
            self.mistakes.extend(offered.filter(|_| played == Action::Accept));
            let found = self.mistake(before, played);
            if matches!(played, Action::Trade(_)) {
                self.offered = found;
            } else {
                self.mistakes.extend(found);
            }
        }
        if after.turns_played() != before.turns_played() {
            self.close_turn(after, after.turns_played());
        }
    }

    pub fn finish(mut self, session: &Session) -> Review {
        let game = session.game();
        if self.opening != Chances::by_network(game) {
            self.close_turn(game, game.turns_played() + 1);
        }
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
        let closing = Chances::by_network(game);
        self.turns.push(TurnChances { turn, chances: closing.shares().to_vec() });
        self.opening = closing;
    }

    fn mistake(&self, game: &Game, played: Action) -> Option<(Seat, Mistake)> {
        let (found, loss) = Planner::of(game)?.better_than(played, LEAST_LOSS)?;
        let ((seat, decision), turn) = (game.due()?, game.turns_played() + 1);
        let (better, plan) = (found.action, found.plan);
        let reason = self.narrator.reason_against(game, played, (better, plan));
        Some((seat, Mistake { turn, decision, played, better, plan, loss: loss.into(), reason }))
    }
}
