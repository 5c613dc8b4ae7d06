use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::cmp::Reverse;

use super::{
    chances::{Method, PLAYOUT_BUDGET},
    estimate::Estimate,
};
use crate::{
    bots::{
        Bot,
        planning::{Candidate, Partner, Plan, Planner},
        search::{self, MOST_PLAYOUTS, PlayoutBots, Search, sensible_actions},
    },
    game::{Action, Decision, Game},
    seat::{MAX_PLAYERS, Seat},
    session::{Controller, Session},
    simulation::{Rate, Z_95},
};

/// The classic turns that are played out to learn how much weaker the other bots are.
const EDGE_BUDGET: u64 = 100_000;

/// Advice for the deciding player: each sensible choice with its estimated chance of winning.
///
/// In the classic game, each choice is a whole [`Plan`], which is
/// played on for two rounds many times and then judged. Choices that come to the same are shown
/// once, and an offer is among them if one is worth making. In the course game the chances are those of games
/// that bots play on from there, for at most 500 more turns each.
///
/// A hint imagines dice of its own, so it can neither see nor change a game's, and the same position
/// always gets the same hint. [`Narrator::reason`](crate::Narrator::reason) says why the best choice
/// is best.
///
/// ```
/// use monopoly_core::{Action, Board, Game, Hint};
///
/// let hint = Hint::new(&Game::new(&Board::course(), 2)?).expect("a decision is due");
/// assert_eq!(hint.choices()[0].action, Action::Roll);
/// # Ok::<(), monopoly_core::board::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Hint {
    choices: Vec<Choice>,
    lines: Vec<String>,
    too_close_to_call: bool,
    method: Method,
}

/// One choice of a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Choice {
    /// What to do now.
    pub action: Action,
    /// What that is the first step of.
    pub plan: Plan,
    /// The player's chance of winning after it.
    pub wins: Estimate,
}

impl Session {
    /// A [`Hint`] for the decision that is due, against this session's own bots. The investor
    /// stands in for the deciding player, for people and programs, and for the expert. Any offer is
    /// at a price that its partner is likely to take. There is none if the table plays
    /// [without the coach](crate::session::TableRule::Coach).
    #[must_use]
    pub fn hint(&self) -> Option<Hint> {
        self.rules().coach.then_some(())?;
        Hint::against(
            self.game(),
            &self.seats().iter().map(|seat| seat.controller).collect::<Vec<_>>(),
        )
    }
}

impl Hint {
    /// Works out a hint, in a fraction of a second, as if the investor played every seat. `None`
    /// unless a decision is due. [`Session::hint`] plays the real opponents.
    #[must_use]
    pub fn new(game: &Game) -> Option<Self> {
        Self::against(game, &[Controller::Bot(Bot::Investor); MAX_PLAYERS])
    }

    fn against(game: &Game, seats: &[Controller]) -> Option<Self> {
        let (player, decision) = game.due()?;
        let bots = core::array::from_fn(|seat| match seats.get(seat) {
            Some(&Controller::Bot(bot)) if bot != Bot::Expert && seat != player.index() => bot,
            Some(Controller::Bot(_) | Controller::Human | Controller::Program) | None => {
                Bot::Investor
            }
        });
        let partners = core::array::from_fn(|seat| seats.get(seat).map(|&rival| as_partner(rival)));
        let Some(planner) = Planner::of(game).map(|planner| planner.knowing(partners)) else {
            return Some(Self::by_playouts(game, decision, bots));
        };
        let advice = planner.advice();
        let line = |it: &Candidate| as_line(&planner.actions_of(it), it.plan);
        let best = advice.choices.first()?;
        let edge = edge_over(&bots, &best.after, player, best.chance.into());
        let choices = advice.choices.iter().map(|choice| {
            let chance = f64::from(choice.chance);
            let wins = Estimate::judged(edge * chance / (edge * chance + 1.0 - chance));
            Choice { action: choice.action, plan: choice.plan, wins }
        });
        Some(Self {
            choices: choices.collect(),
            lines: advice.choices.iter().map(line).collect(),
            too_close_to_call: advice.is_too_close,
            method: Method::Network,
        })
    }

    fn by_playouts(game: &Game, decision: Decision, bots: PlayoutBots) -> Self {
        let actions = sensible_actions(game, decision);
        let mut search = Search::new(game, &actions, bots, 0, PLAYOUT_BUDGET);
        while search.has_budget_left() && search.playouts < MOST_PLAYOUTS {
            search.play_round();
        }
        let Search { mut trials, playouts, .. } = search;
        trials.sort_by_cached_key(|trial| Reverse(trial.wins()));
        let too_close_to_call =
            matches!(&trials[..], [best, second, ..] if best.lead_over(second) < Z_95);
        let choices = trials.iter().map(|trial| Choice {
            action: trial.action,
            plan: Plan::Single,
            wins: Estimate::counted(Rate::new(trial.wins(), playouts)),
        });
        let lines = trials.iter().map(|trial| trial.action.to_string()).collect();
        Self { choices: choices.collect(), lines, too_close_to_call, method: Method::Playouts }
    }

    /// How the chances were worked out.
    #[must_use]
    pub const fn method(&self) -> Method {
        self.method
    }

    /// The choices, best first. There is at least one. Those that can't help are left out.
    #[must_use]
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// For each choice, the one [line](Session::act_line) that carries out its whole plan.
    #[must_use]
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Whether the best two can't be told apart with 95% confidence. They are compared on the same
    /// dice, so this can be false although their own intervals overlap.
    #[must_use]
    pub const fn is_too_close_to_call(&self) -> bool {
        self.too_close_to_call
    }
}

const fn as_partner(rival: Controller) -> Partner {
    match rival {
        Controller::Bot(Bot::Computer) => Partner::Easy,
        Controller::Bot(Bot::Investor) => Partner::Shrewd,
        Controller::Bot(Bot::Greedy | Bot::Random) => Partner::Unwilling,
        Controller::Bot(Bot::Expert) | Controller::Human | Controller::Program => Partner::Tough,
    }
}

/// How many times better the player's odds are against these bots than the network says, since it
/// takes everyone for a good player. One factor for all choices leaves their order to the network.
fn edge_over(bots: &PlayoutBots, game: &Game, player: Seat, chance: f64) -> f64 {
    if *bots == [Bot::Investor; _] {
        return 1.0;
    }
    let odds = |chance: f64| (chance + 0.001) / (1.001 - chance);
    odds(search::win_shares(game, bots, 0, EDGE_BUDGET)[player.slot()]) / odds(chance)
}

/// As in `mortgage 5; build 16,18,19`.
fn as_line(actions: &[Action], plan: Plan) -> String {
    let runs = actions.chunk_by(|a, b| core::mem::discriminant(a) == core::mem::discriminant(b));
    let more = |run: &[Action]| {
        run[1..].iter().filter_map(|it| it.block()).map(|id| format!(",{id}")).collect::<String>()
    };
    let mut parts: Vec<_> = runs.map(|run| run[0].to_string() + &more(run)).collect();
    if let Plan::BidUpTo { limit } = plan {
        parts.push(format!("bid up to {limit}"));
    }
    parts.join("; ")
}
