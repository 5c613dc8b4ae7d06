use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::estimate::Estimate;
use crate::{
    bots::{
        Bot,
        planning::{Candidate, Partner, Plan, Planner},
    },
    game::{Action, Game},
    seat::MAX_PLAYERS,
    session::{Controller, Session},
};

/// Advice for the deciding player: each sensible choice with its estimated chance of winning.
///
/// Each choice is a whole [`Plan`], which is played on for two rounds many times and then judged.
/// Choices that come to the same are shown once, and an offer is among them if one is worth making.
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
    /// A [`Hint`] for the decision that is due. Any offer is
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
    /// Works out a hint, in a fraction of a second, with any offer priced for the investor. `None`
    /// unless a decision is due. [`Session::hint`] prices offers for the real rivals.
    #[must_use]
    pub fn new(game: &Game) -> Option<Self> {
        Self::against(game, &[Controller::Bot(Bot::Investor); MAX_PLAYERS])
    }

    fn against(game: &Game, seats: &[Controller]) -> Option<Self> {
        let partners = core::array::from_fn(|seat| seats.get(seat).map(|&rival| as_partner(rival)));
        let planner = Planner::of(game)?.knowing(partners);
        let advice = planner.advice();
        let line = |it: &Candidate| as_line(&planner.actions_of(it), it.plan);
        let choice = |it: &Candidate| Choice {
            action: it.action,
            plan: it.plan,
            wins: Estimate { share: it.chance.into() },
        };
        Some(Self {
            choices: advice.choices.iter().map(choice).collect(),
            lines: advice.choices.iter().map(line).collect(),
            too_close_to_call: advice.is_too_close,
        })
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

    /// Whether the gap between the best two is within the error of the playouts and the network.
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
