//! Playing one game, and working out what the network should have said along the way.

use monopoly_core::{
    Board, Bot, Decision, Dice, Game, Ruleset, Status,
    bots::training::{self, GoodPlayers, Network, Shares},
    dice_core::ChaCha8Rng,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    boards,
    league::{Rival, Style},
    openings::opening,
    shake::shake,
};

/// Neighbouring positions teach much the same, so only this share is kept.
const KEPT: f64 = 0.45;
/// From this round on, only a quarter as many are, or a few endless games would fill the memory.
const LATE_ROUND: u64 = 60;
/// A game with no turn limit that lasts this long counts for the richest player.
const MOST_ROUNDS: u64 = 140;
/// The chance that a turn is shaken.
const SHAKES: f64 = 0.008;
/// An expert looks for an offer in only this share of its turns, since that is most of its work.
const TURNS_WITH_OFFERS: f64 = 0.25;

/// The chance that the network is told that an investor or an expert plays well.
const TOLD: f64 = 0.75;
/// The share of the games in which every seat has one of those.
const ALL_GOOD: f64 = 0.3;

/// The share of the games on a built-in board.
const ON_BUILT_IN: f64 = 0.5;
/// A generated board lasts for about this many games.
const GAMES_A_BOARD: u32 = 4;

/// How often each is drawn, against the others.
const PLAYERS: [(usize, u32); 7] = [(2, 44), (3, 14), (4, 27), (5, 5), (6, 5), (7, 2), (8, 3)];
const STYLE_WEIGHTS: [u32; Style::LEARNED.len()] = [12, 12, 12, 18, 7, 7, 20, 8];
const BOTS: [(Bot, u32); 2] = [(Bot::Greedy, 8), (Bot::Computer, 4)];

/// A position just before a throw, and the chances to learn for it.
pub struct Example {
    pub game: Game,
    pub is_good: GoodPlayers,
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
    Bot(Bot),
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
    ruleset: Ruleset,
    built_in: Vec<Board>,
    generated: Board,
}

impl SelfPlay {
    pub fn new(ruleset: Ruleset, mut rng: ChaCha8Rng) -> Self {
        let generated = boards::generated(ruleset, &mut rng);
        Self { ruleset, built_in: boards::built_in(ruleset), generated, rng }
    }

    /// The targets look about `horizon` rounds ahead.
    pub fn game(&mut self, experts: Experts<'_>, horizon: f32) -> Vec<Example> {
        let mut dice = Dice::seeded(self.rng.random::<u64>());
        let mut game = opening(&self.board(), draw(&PLAYERS, &mut self.rng), &mut self.rng);
        let mut seats = self.seats(game.players().len(), experts);
        let is_good = std::array::from_fn(|seat| {
            matches!(seats.get(seat), Some(Player::Expert(_) | Player::Bot(Bot::Investor)))
                && self.rng.random_bool(TOLD)
        });
        let (judge, first_turn) = (experts.today.trusting(is_good), game.turns_played());
        let (mut visits, mut turn, mut may_offer) = (Vec::<Visit>::new(), None, false);
        while game.outcome().is_none() {
            let round = (game.turns_played() - first_turn) / seats.len() as u64;
            if round >= MOST_ROUNDS && game.board().rules().turn_limit().is_none() {
                game = game.ending_within(1);
            }
            let Status::Decision(seat, decision) = game.status() else {
                if training::is_before_throw(&game) {
                    let share = if round < LATE_ROUND { KEPT } else { KEPT / 4.0 };
                    let kept = self.rng.random_bool(share).then(|| game.clone());
                    let chances = training::judge(judge, &game);
                    visits.push(Visit { kept, chances, is_cut: false });
                }
                game.resolve_from(&mut dice, &mut ()).expect("seeded dice never run out");
                continue;
            };
            let is_open = matches!(decision, Decision::End) || self.ruleset == Ruleset::Course;
            if is_open && turn != Some(game.turns_played()) {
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
                Player::Bot(bot) => game.ask(bot, &mut dice).ok(),
            };
            game.act(action.expect("a decision is due"), &mut ()).expect("the bots act legally");
        }
        let lambda = 1.0 - 1.0 / (horizon * seats.len() as f32);
        examples(visits, training::judge(judge, &game), lambda, is_good)
    }

    /// In a third of the games, the league's seats all have one style.
    fn seats<'a>(&mut self, count: usize, experts: Experts<'a>) -> Vec<Player<'a>> {
        let league = self.league();
        let common = self.rng.random_bool(1.0 / 3.0).then(|| draw(&league, &mut self.rng));
        let common =
            if self.rng.random_bool(ALL_GOOD) { Some(Player::Bot(Bot::Investor)) } else { common };
        // A large table has no more experts than a small one, or it would take most of the time.
        let share = experts.share * (3.0 / count as f64).min(1.0);
        let mut seat = || match self.rng.random::<f64>() / share {
            ..0.2 => Player::Expert(experts.earlier),
            ..1.0 => Player::Expert(experts.today),
            _ => common.unwrap_or_else(|| draw(&league, &mut self.rng)),
        };
        (0..count).map(|_| seat()).collect()
    }

    fn league<'a>(&self) -> Vec<(Player<'a>, u32)> {
        let styles = Style::LEARNED.map(|style| match style {
            Style::Investor => Player::Bot(Bot::Investor),
            _ => Player::Rival(Rival::new(style)),
        });
        // All the other styles are about trades and auctions.
        let count = if self.ruleset == Ruleset::Course { 1 } else { styles.len() };
        let bots = BOTS.map(|(bot, weight)| (Player::Bot(bot), weight));
        styles.into_iter().zip(STYLE_WEIGHTS).take(count).chain(bots).collect()
    }

    /// Most games on a built-in board are by its default rules.
    fn board(&mut self) -> Board {
        if self.rng.random_bool(ON_BUILT_IN) {
            let variants = self.built_in.len() - 1;
            let index = self.rng.random_range(1..=3 * variants);
            return self.built_in.get(index).unwrap_or(&self.built_in[0]).clone();
        }
        if self.rng.random_ratio(1, GAMES_A_BOARD) {
            self.generated = boards::generated(self.ruleset, &mut self.rng);
        }
        self.generated.clone()
    }
}

fn draw<T: Copy>(choices: &[(T, u32)], rng: &mut ChaCha8Rng) -> T {
    choices.choose_weighted(rng, |&(_, weight)| weight).expect("the weights are positive").0
}

/// The λ-returns, from the end of the game backwards.
fn examples(visits: Vec<Visit>, result: Shares, lambda: f32, is_good: GoodPlayers) -> Vec<Example> {
    let (mut examples, mut target) = (Vec::new(), result);
    for Visit { kept, chances, is_cut } in visits.into_iter().rev() {
        if is_cut {
            target = chances;
            continue;
        }
        examples.extend(kept.map(|game| Example { game, is_good, target }));
        target = std::array::from_fn(|seat| lambda * target[seat] + (1.0 - lambda) * chances[seat]);
    }
    examples
}
