//! Playing one game, and working out what the network should have said along the way.

use monopoly_core::{
    Board, Bot, Decision, Dice, Game, Money, Seat, Status,
    bots::training::{self, Network, Shares},
    dice_core::ChaCha8Rng,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    boards,
    league::{Rival, Style},
    shake::shake,
};

/// The λ of TD(λ): how much of a position's target comes from beyond the next throw.
const LAMBDA: f32 = 0.9;
/// Neighbouring positions teach much the same, so only this share is kept.
const KEPT: f64 = 0.6;
/// From this round on, only a quarter as many are, or a few endless games would fill the memory.
const LATE_ROUND: u64 = 60;
/// A game with no turn limit that lasts this long counts for the richest player.
const MOST_ROUNDS: u64 = 140;
/// The chance that a turn is shaken.
const SHAKES: f64 = 0.015;
/// An expert looks for an offer in only this share of its turns, since that is most of its work.
const TURNS_WITH_OFFERS: f64 = 0.25;

/// The share of the games on the classic board, and with a turn limit within sight.
const ON_CLASSIC: f64 = 0.4;
const WITH_LIMIT: f64 = 0.22;
/// A generated board lasts for about this many games.
const GAMES_A_BOARD: u32 = 4;

/// How often each is drawn, against the others.
const PLAYERS: [(usize, u32); 7] = [(2, 44), (3, 14), (4, 27), (5, 5), (6, 5), (7, 2), (8, 3)];
const STYLE_WEIGHTS: [u32; Style::LEARNED.len()] = [34, 16, 14, 20, 8, 8];

/// A position just before a throw, and the chances to learn for it.
pub struct Example {
    pub game: Game,
    pub target: Shares,
}

/// The networks that play: today's, which also judges, and an earlier one.
#[derive(Clone, Copy)]
pub struct Experts<'a> {
    pub today: Network<'a>,
    pub earlier: Network<'a>,
    /// The share of the seats that they take. The league has the others.
    pub share: f64,
}

#[derive(Clone, Copy)]
enum Player<'a> {
    Expert(Network<'a>),
    Rival(Rival),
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
    classic: Vec<Board>,
    generated: Board,
}

impl SelfPlay {
    pub fn new(mut rng: ChaCha8Rng) -> Self {
        Self { classic: boards::classic(), generated: boards::generated(&mut rng), rng }
    }

    pub fn game(&mut self, experts: Experts<'_>) -> Vec<Example> {
        let mut dice = Dice::seeded(self.rng.random::<u64>());
        let mut game = self.opening(&mut dice);
        let mut seats = self.seats(game.players().len(), experts);
        let (mut visits, mut turn, mut may_offer) = (Vec::<Visit>::new(), None, false);
        while game.outcome().is_none() {
            let round = game.turns_played() / seats.len() as u64;
            if round >= MOST_ROUNDS && game.board().rules().turn_limit().is_none() {
                game = game.ending_within(1);
            }
            let Status::Decision(seat, decision) = game.status() else {
                if training::is_before_throw(&game) {
                    let share = if round < LATE_ROUND { KEPT } else { KEPT / 4.0 };
                    let kept = self.rng.random_bool(share).then(|| game.clone());
                    let chances = training::judge(experts.today, &game);
                    visits.push(Visit { kept, chances, is_cut: false });
                }
                game.resolve_from(&mut dice, &mut ()).expect("seeded dice never run out");
                continue;
            };
            if decision == Decision::End && turn != Some(game.turns_played()) {
                turn = Some(game.turns_played());
                may_offer = self.rng.random_bool(TURNS_WITH_OFFERS);
                if self.rng.random_bool(SHAKES)
                    && let Some(last) = visits.last_mut()
                {
                    last.is_cut = true;
                    training::off_the_record(&mut game, |game| shake(game, &mut self.rng));
                    continue;
                }
            }
            let action = match &mut seats[seat.index()] {
                Player::Expert(network) => training::choose(*network, &game, 0, may_offer),
                Player::Rival(rival) => game.ask(rival, &mut dice).ok(),
            };
            game.act(action.expect("a decision is due"), &mut ()).expect("the bots act legally");
        }
        examples(visits, training::judge(experts.today, &game))
    }

    /// In a third of the games, the league's seats all have one style.
    fn seats<'a>(&mut self, count: usize, experts: Experts<'a>) -> Vec<Player<'a>> {
        let styles: Vec<_> = Style::LEARNED.into_iter().zip(STYLE_WEIGHTS).collect();
        let common = self.rng.random_bool(1.0 / 3.0).then(|| draw(&styles, &mut self.rng));
        // A large table has no more experts than a small one, or it would take most of the time.
        let share = experts.share * (3.0 / count as f64).min(1.0);
        let mut seat = || match self.rng.random::<f64>() / share {
            ..0.2 => Player::Expert(experts.earlier),
            ..1.0 => Player::Expert(experts.today),
            _ => Player::Rival(Rival::new(common.unwrap_or_else(|| draw(&styles, &mut self.rng)))),
        };
        (0..count).map(|_| seat()).collect()
    }

    /// Mostly a new game. Some have odd amounts of cash, and some were begun by weaker bots.
    fn opening(&mut self, dice: &mut Dice) -> Game {
        let (board, players) = (self.board(), draw(&PLAYERS, &mut self.rng));
        let mut game = Game::new(&board, players).expect("a classic board seats 2 to 8");
        if self.rng.random_bool(0.12) {
            let usual =
                board.rules().start_cash() as f64 * self.rng.random_range(-1.0..3.0_f64).exp2();
            let seats = (0..players as u8).map(Seat);
            let position = seats.fold(Game::builder(&board, players), |position, seat| {
                let doublings = if self.rng.random_bool(0.3) { 4.0 } else { 0.0 };
                position.cash(seat, (usual * boards::factor(&mut self.rng, doublings)) as Money)
            });
            game = position.build().expect("any cash is a valid position");
        }
        if self.rng.random_bool(0.1) {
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
        if self.rng.random_bool(WITH_LIMIT) {
            let rounds = 30.0 * boards::factor(&mut self.rng, 2.5);
            game = game.ending_within((rounds * players as f64) as u64);
        }
        game
    }

    /// Half of the classic board's games are under the default rules.
    fn board(&mut self) -> Board {
        if self.rng.random_bool(ON_CLASSIC) {
            let presets = self.classic.len() - 1;
            let index = self.rng.random_range(1..=2 * presets);
            return self.classic.get(index).unwrap_or(&self.classic[0]).clone();
        }
        if self.rng.random_ratio(1, GAMES_A_BOARD) {
            self.generated = boards::generated(&mut self.rng);
        }
        self.generated.clone()
    }
}

fn draw<T: Copy>(choices: &[(T, u32)], rng: &mut ChaCha8Rng) -> T {
    choices.choose_weighted(rng, |&(_, weight)| weight).expect("the weights are positive").0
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
