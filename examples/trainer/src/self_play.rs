//! Playing one game, and working out what the network should have said along the way.

use monopoly_core::{
    Board, Bot, Decision, Dice, Game, Preset, Seat, Status,
    bots::training::{self, Network, Shares},
    dice_core::ChaCha8Rng,
};
use rand::RngExt;

use crate::shake::shake;

/// The λ of TD(λ): how much of a position's target comes from beyond the next throw.
const LAMBDA: f32 = 0.88;
/// Neighbouring positions teach much the same, so only this share is kept.
const KEPT: f64 = 0.6;
/// A game that lasts this long counts for the richest player, as it would at a turn limit.
const MOST_ROUNDS: u64 = 150;
/// The chance that a turn is shaken.
const SHAKES: f64 = 0.015;

/// How often each is drawn, against the others.
const RULES: [(Option<Preset>, u32); 4] =
    [(None, 11), (Some(Preset::Official), 3), (Some(Preset::Short), 4), (Some(Preset::Family), 3)];
const PLAYERS: [(usize, u32); 7] = [(2, 36), (3, 14), (4, 30), (5, 6), (6, 7), (7, 3), (8, 4)];

/// A position just before a throw, and the chances to learn for it.
pub struct Example {
    pub game: Game,
    pub target: Shares,
}

/// A position of the game under way.
struct Visit {
    kept: Option<Game>,
    chances: Shares,
    /// Whether what came next was forced, and so says nothing of this position.
    is_cut: bool,
}

pub struct SelfPlay {
    rng: ChaCha8Rng,
    boards: [(Board, u32); RULES.len()],
}

impl SelfPlay {
    pub fn new(rng: ChaCha8Rng) -> Self {
        let with = |preset| Board::classic().with_preset(preset).expect("it is a classic board");
        Self {
            rng,
            boards: RULES
                .map(|(preset, weight)| (preset.map_or_else(Board::classic, with), weight)),
        }
    }

    /// Plays a game in which the network plays this share of the turns.
    pub fn game(&mut self, network: Network<'_>, expert_share: f64) -> Vec<Example> {
        let mut dice = Dice::seeded(self.rng.random::<u64>());
        let mut game = self.opening(&mut dice);
        let (mut visits, mut turn, mut is_expert) = (Vec::<Visit>::new(), None, false);
        while game.outcome().is_none() {
            let Status::Decision(_, decision) = game.status() else {
                if training::is_before_throw(&game) {
                    let kept = self.rng.random_bool(KEPT).then(|| game.clone());
                    visits.push(Visit {
                        kept,
                        chances: training::judge(network, &game),
                        is_cut: false,
                    });
                }
                game.resolve_from(&mut dice, &mut ()).expect("seeded dice never run out");
                continue;
            };
            if decision == Decision::End && turn != Some(game.turns_played()) {
                // Who plays is drawn anew for each turn, so that no position can tell who will play it on.
                (turn, is_expert) = (Some(game.turns_played()), self.rng.random_bool(expert_share));
                if self.rng.random_bool(SHAKES)
                    && let Some(last) = visits.last_mut()
                {
                    last.is_cut = true;
                    shake(&mut game, &mut self.rng);
                    continue;
                }
            }
            let by_network = match decision {
                Decision::End => is_expert,

                Decision::Trade { .. } => expert_share > 0.0 && self.rng.random_bool(0.5),
                _ => is_expert,
            };
            let action = by_network.then(|| training::choose(network, &game, 0)).flatten();
            let action = action
                .unwrap_or_else(|| game.ask(Bot::Investor, &mut dice).expect("a decision is due"));
            game.act(action, &mut ()).expect("the bots act legally");
        }
        examples(visits, training::judge(network, &game))
    }

    /// Mostly a new game. Some have odd amounts of cash, and some were begun by weaker bots.
    fn opening(&mut self, dice: &mut Dice) -> Game {
        let (board, players) = (draw(&self.boards, &mut self.rng), *draw(&PLAYERS, &mut self.rng));
        let mut game = Game::new(board, players).expect("the classic game seats 2 to 8");
        if self.rng.random_bool(0.1) {
            let usual: f64 = 1_500.0 * self.rng.random_range(-1.0..2.0_f64).exp2();
            let seats = (0..players as u8).map(Seat);
            let position = seats.fold(Game::builder(board, players), |position, seat| {
                let times = if self.rng.random_bool(0.15) {
                    self.rng.random_range(-2.0..3.0_f64).exp2()
                } else {
                    1.0
                };
                position.cash(seat, (usual * times).min(25_000.0) as i64)
            });
            game = position.build().expect("any cash is a valid position");
        }
        game = game.ending_within(MOST_ROUNDS * players as u64);
        if self.rng.random_bool(0.12) {
            let bots = [Bot::Computer, Bot::Greedy, Bot::Computer, Bot::Investor, Bot::Random];
            let seats: Vec<_> =
                (0..players).map(|_| bots[self.rng.random_range(0..bots.len())]).collect();
            let turns = self.rng.random_range(0..60 * players as u64);
            while game.outcome().is_none() && game.turns_played() < turns {
                if let Status::Decision(seat, _) = game.status() {
                    let action = game.ask(seats[seat.index()], dice).expect("a decision is due");
                    game.act(action, &mut ()).expect("the bots act legally");
                }
                game.resolve_from(dice, &mut ()).expect("seeded dice never run out");
            }
        }
        game
    }
}

fn draw<'a, T>(choices: &'a [(T, u32)], rng: &mut ChaCha8Rng) -> &'a T {
    let mut left = rng.random_range(0..choices.iter().map(|(_, weight)| weight).sum::<u32>());
    let found = choices
        .iter()
        .find(|(_, weight)| left.checked_sub(*weight).map(|rest| left = rest).is_none());
    &found.expect("the draw is below the sum").0
}

/// The λ-returns, from the end of the game backwards.
fn examples(visits: Vec<Visit>, result: Shares) -> Vec<Example> {
    let (mut examples, mut target) = (Vec::new(), result);
    for Visit { kept, chances, is_cut } in visits.into_iter().rev() {
        if is_cut {
            target = chances;
            continue;
        }
        examples.extend(kept.map(|game| Example { game, target }));
        target = std::array::from_fn(|seat| LAMBDA * target[seat] + (1.0 - LAMBDA) * chances[seat]);
    }
    examples
}
