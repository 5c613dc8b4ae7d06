//! Deciding by the network: the plans that a classic decision offers, and the best of them.
//!
//! A plan is a few actions that belong together, such as two mortgages and the house that they pay
//! for. It is judged by where it ends, and only its first action is played. So the network never
//! weighs a mortgage on its own, where it would have only noise to go by.
//!
//! `building`, `offers`, `answers` and `bidding` list the plans. The `race` settles close ones by
//! short `playouts`, in which everyone plays as the `quiet` investor. `tuning` has the margins,
//! and the `hard_rules` hold whatever the network says.
//! `advice` is for hints and reviews, which need a figure for every choice.

mod advice;
mod answers;
mod bidding;
mod building;
mod hard_rules;
mod offers;
mod partner;
mod plan;
mod playouts;
mod prices;
pub mod quiet;
mod race;
mod tuning;

use alloc::{vec, vec::Vec};

pub use partner::Partner;
pub use plan::Plan;

use super::{
    classic::{investor, offers::may_offer},
    network::Network,
    work::Work,
};
use crate::{
    game::{Action, Decision, Game, Player, classic::Classic},
    seat::{MAX_PLAYERS, Seat},
};
use tuning::{JAIL_MARGIN, OPEN_GAME};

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
    classic: &'a Classic,
    me: &'a Player,
    decision: Decision,
    /// What is known of each seat, beyond what it has shown.
    partners: [Option<Partner>; MAX_PLAYERS],
}

impl<'a> Planner<'a> {
    /// `None` unless a decision of a classic game is due.
    pub fn new(network: Network<'a>, game: &'a Game) -> Option<Self> {
        let (classic, (seat, decision)) = (game.classic()?, game.due()?);
        Some(Self { network, game, classic, me: game.player(seat), decision, partners: [None; _] })
    }

    /// With the network that ships with the library.
    pub fn of(game: &'a Game) -> Option<Self> {
        Self::new(Network::for_game(game.classic()?), game)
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
            Decision::End => {
                let mut plans = self.building_plans();
                plans.extend(may_offer(self.classic).then(|| self.offers()).into_iter().flatten());
                plans
            }
            Decision::Offer { block, price } => self.purchase_plans(block, price),
            Decision::Auction { block, high_bid, .. } => self.bidding_plans(block, high_bid),
            Decision::Trade { trade, proposer } => self.answers(proposer, trade),
            Decision::Jail => {
                let has_card = self.me.jail_cards().len() != 0;
                self.with_usual_first([
                    Action::Roll,
                    if has_card { Action::UseCard } else { Action::PayFine },
                ])
            }
            _ => vec![],
        }
    }

    /// The investor's choice, unless that is a trade that the hard rules forbid.
    fn usual(&self) -> Action {
        let usual = investor::choose(self.classic, self.me, self.decision, &Work::default());
        if self.breaks_a_rule(usual) {
            quiet::choose(self.classic, self.seat(), self.decision)
        } else {
            usual
        }
    }

    /// The plan of this one action, if it is legal.
    fn single(&self, action: Action) -> Option<Candidate> {
        Some(self.candidate(action, Plan::Single, after(self.game, action)?))
    }

    fn with_usual_first(&self, actions: impl IntoIterator<Item = Action>) -> Vec<Candidate> {
        let usual = self.usual();
        let plans = actions.into_iter().filter_map(|action| self.single(action));
        plans
            .map(|plan| if plan.action == usual { plan } else { plan.needing(JAIL_MARGIN) })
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
            .unwrap_or_else(|| Partner::shown(self.classic, self.seat(), rival))
    }

    /// The action that follows a plan of building or trading: the throw, or the end of the turn.
    fn ending(&self) -> Action {
        self.game.default_for(self.decision)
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
