//! One thread's part in training: it plays games, remembers their positions, and learns from those.

use monopoly_core::{Ruleset, Seed, bots::training::Network, dice_core::ChaCha8Rng};
use rand::RngExt;

use crate::{
    adam::Adam,
    model::Model,
    monotone,
    self_play::{Example, Experts, SelfPlay},
};

/// The new positions of a round, and how often each is learned from, on average.
const POSITIONS_A_ROUND: usize = 6_144;
const LESSONS_A_POSITION: usize = 2;
const REMEMBERED: usize = 400_000;
const BATCH: usize = 256;

/// What changes as training goes on.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub learning_rate: f32,
    /// The share of the seats that experts take.
    pub expert_share: f64,
    /// For about how many rounds a target looks ahead.
    pub horizon: f32,
}

pub struct Learner {
    ruleset: Ruleset,
    rng: ChaCha8Rng,
    self_play: SelfPlay,
    /// Once it is full, each new position replaces the oldest.
    memory: Vec<Example>,
    positions_seen: usize,
    games_played: u64,
    adam: Adam,
    gradient: Model,
}

impl Learner {
    pub fn new(ruleset: Ruleset, seed: Seed) -> Self {
        Self {
            ruleset,
            rng: seed.rng(0),
            self_play: SelfPlay::new(ruleset, seed.rng(1)),
            memory: Vec::new(),
            positions_seen: 0,
            games_played: 0,
            adam: Adam::new(ruleset),
            gradient: Model::zero(ruleset),
        }
    }

    pub const fn games_played(&self) -> u64 {
        self.games_played
    }

    /// The model after one round.
    pub fn study(&mut self, model: &Model, earlier: &Model, lesson: Lesson) -> Model {
        let bytes = [model, earlier].map(Model::to_bytes);
        let [today, earlier] = bytes
            .each_ref()
            .map(|bytes| Network::from_bytes(bytes).expect("a model has the library's layout"));
        let experts = Experts { today, earlier, share: lesson.expert_share };
        let enough = self.positions_seen + POSITIONS_A_ROUND;
        while self.positions_seen < enough {
            self.self_play
                .game(experts, lesson.horizon)
                .into_iter()
                .for_each(|example| self.remember(example));
            self.games_played += 1;
        }

        let mut model = model.clone();
        for _ in 0..LESSONS_A_POSITION * POSITIONS_A_ROUND / BATCH {
            for _ in 0..BATCH {
                let at = self.rng.random_range(0..self.memory.len());
                let Example { game, is_good, target } = &self.memory[at];
                let judgement = model.forward(game, *is_good);
                // The slopes of the cross-entropy.
                let slopes = std::array::from_fn(|seat| judgement.chances[seat] - target[seat]);
                model.add_gradient(&judgement, &slopes, &mut self.gradient);
            }
            self.adam.step(&mut model, &mut self.gradient, lesson.learning_rate);
            monotone::project(&mut model, self.ruleset);
        }
        model
    }

    fn remember(&mut self, example: Example) {
        match self.memory.get_mut(self.positions_seen % REMEMBERED) {
            Some(oldest) => *oldest = example,
            None => self.memory.push(example),
        }
        self.positions_seen += 1;
    }
}
