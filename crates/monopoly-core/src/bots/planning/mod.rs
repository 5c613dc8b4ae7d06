//! Deciding by the network: the plans that a decision offers, and the best of them.
//!
//! A plan is a few actions that belong together, such as two mortgages and the house that they pay
//! for. It is judged by where it ends, and only its first action is played. So the network never
//! weighs a mortgage on its own, where it would have only noise to go by.
//!
//! `building`, `offers`, `answers` and `bidding` list the plans, and `course` those of that game.
//! The `race` settles close ones by
//! short `playouts`, in which everyone plays as the `quiet` investor. `tuning` has the margins,
//! and the `hard_rules` hold whatever the network says.
//! `advice` is for hints and reviews, which need a figure for every choice.

mod advice;
mod answers;
mod bidding;
mod building;
mod course;
mod hard_rules;
mod offers;
mod partner;
mod plan;
pub mod playouts;
mod prices;
pub mod quiet;
mod race;
pub mod trades_to_come;
mod tuning;

use alloc::{vec, vec::Vec};

pub use partner::Partner;
pub use plan::Plan;

use super::{classic::offers::may_offer, investor, network::Network};
use crate::{
    game::{Action, Decision, Game, Player, classic::Classic},
    seat::{MAX_PLAYERS, Seat},
};
use tuning::{COURSE_MARGIN, JAIL_MARGIN, OPEN_GAME};

/// A plan, with where it leads.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub action: Action,
    pub plan: Plan,
    pub after: Game,
    /// The player's chance there, by the network alone.
    pub chance: f32,
    /// What it must gain before it is preferred to a plan with no handicap.
    pub handicap: f32,
}

impl Candidate {
    fn score(&self) -> f32 {
        self.chance - self.handicap
    }
}

/// One player at one decision.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    network: Network<'a>,
    game: &'a Game,
    me: &'a Player,
    decision: Decision,
    /// What is known of each seat, beyond what it has shown.
    partners: [Option<Partner>; MAX_PLAYERS],
}

impl<'a> Planner<'a> {
    /// `None` unless a decision is due.
    pub fn new(network: Network<'a>, game: &'a Game) -> Option<Self> {
        let (seat, decision) = game.due()?;
        Some(Self { network, game, me: game.player(seat), decision, partners: [None; _] })
    }

    /// With the network that ships with the library.
    pub fn of(game: &'a Game) -> Option<Self> {
        Self::new(Network::for_game(game), game)
    }

    /// This planner, told who the rivals really are.
    pub const fn knowing(self, partners: [Option<Partner>; MAX_PLAYERS]) -> Self {
        Self { partners, ..self }
    }

    /// The first action of the best plan, after playouts of about this many turns.
    pub fn choose(&self, budget: u64) -> Action {
        let plans = self.plans();
        // When the game is as good as decided, the network can't tell one plan from another.
        let is_open = |plan: &Candidate| OPEN_GAME.contains(&plan.chance);
        if plans.len() < 2 || !plans.iter().any(is_open) {
            return self.usual();
        }
        self.race(plans, budget).action
    }

    /// The plans to choose from. There are none where the investor's rule of thumb does better.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the investor answers the rest")]
    fn plans(&self) -> Vec<Candidate> {
        match self.decision {
            _ if self.game.classic().is_none() => {
                self.favouring_usual(self.course_plans(), COURSE_MARGIN)
            }
            Decision::End => {
                let mut plans = self.building_plans();
                plans
                    .extend(may_offer(self.classic()).then(|| self.offers()).into_iter().flatten());
                plans
            }
            Decision::Offer { block, price } => self.purchase_plans(block, price),
            Decision::Auction { block, high_bid, .. } => self.bidding_plans(block, high_bid),
            Decision::Trade { trade, proposer } => self.answers(proposer, trade),
            Decision::Jail => {
                let has_card = self.me.jail_cards().len() != 0;
                let actions =
                    [Action::Roll, if has_card { Action::UseCard } else { Action::PayFine }];
                let plans = actions.into_iter().filter_map(|action| self.single(action));
                self.favouring_usual(plans.collect(), JAIL_MARGIN)
            }
            _ => vec![],
        }
    }

    /// The investor's choice, unless that is a trade that the hard rules forbid.
    fn usual(&self) -> Action {
        let usual = investor::choose(self.game, self.me, self.decision);
        if self.breaks_a_rule(usual) {
            quiet::choose(self.game, self.seat(), self.decision)
        } else {
            usual
        }
    }

    /// The plan of this one action, if it is legal.
    fn single(&self, action: Action) -> Option<Candidate> {
        Some(self.candidate(action, Plan::Single, after(self.game, action)?))
    }

    /// These plans, of which any that doesn't begin as the investor would must gain a margin.
    fn favouring_usual(&self, plans: Vec<Candidate>, margin: f32) -> Vec<Candidate> {
        let usual = self.usual();
        plans
            .into_iter()
            .map(|it| if it.action == usual { it } else { it.needing(margin) })
            .collect()
    }

    fn candidate(&self, action: Action, plan: Plan, after: Game) -> Candidate {
        Candidate { action, plan, chance: self.chance_in(after.clone()), after, handicap: 0.0 }
    }

    fn chance_in(&self, game: Game) -> f32 {
        self.network.judge(game)[self.seat().slot()]
    }

    fn partner(&self, rival: Seat) -> Partner {
        self.partners[rival.slot()]
            .unwrap_or_else(|| Partner::shown(self.classic(), self.seat(), rival))
    }

    /// The action that follows a plan of building or trading: the throw, or the end of the turn.
    fn ending(&self) -> Action {
        self.game.default_for(self.decision)
    }

    /// Only for the decisions of the classic game.
    fn classic(&self) -> &'a Classic {
        quiet::classic(self.game)
    }

    const fn seat(&self) -> Seat {
        self.me.seat()
    }
}

impl Candidate {
    /// With a handicap of this much in an even game, and less in a lopsided one.
    fn needing(self, margin: f32) -> Self {
        Self { handicap: self.handicap + margin * openness(self.chance), ..self }
    }
}

/// How far a chance moves with the position: 1 in an even game, and 0 in a decided one.
fn openness(chance: f32) -> f32 {
    4.0 * chance * (1.0 - chance)
}

/// The game after this action, if it is legal.
fn after(game: &Game, action: Action) -> Option<Game> {
    let mut after = game.clone();
    after.act(action, &mut ()).ok().map(|()| after)
}

fn best(plans: impl IntoIterator<Item = Candidate>) -> Option<Candidate> {
    plans.into_iter().reduce(|best, plan| if plan.score() > best.score() { plan } else { best })
}
