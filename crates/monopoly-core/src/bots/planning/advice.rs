//! Figures for a person's choices, and for the moves of a finished game.

use alloc::{vec, vec::Vec};

use super::{
    Candidate, Plan, Planner, after, best,
    building::{Steps, improve},
    openness, quiet,
    race::Runner,
};
use crate::{
    board::BlockId,
    bots::classic::economy::{Economy, groups_among},
    game::{Action, Decision, Game},
    money::Money,
};

/// The playouts behind each figure, in batches, and the rounds of each.
const BATCHES: usize = 40;
const ROUNDS: u64 = 2;
/// A move is checked on longer playouts than any that chose it.
const ROUNDS_TO_CHECK: u64 = 4;
/// The check ends after this many batches if its result is clear by then.
const LEAST_BATCHES: usize = 6;
/// A plan that needs rivals to go along, in a trade or at an auction, must gain this much to come first.
const WORTH_ASKING: f32 = 0.01;
/// The most choices that are shown.
const SHOWN: usize = 5;
/// The network can't tell apart two chances that are closer than this.
const RESOLUTION: f32 = 0.003;

/// The choices at a decision, best first, each with its chance after playouts.
pub struct Advice {
    pub choices: Vec<Candidate>,
    pub is_too_close: bool,
}

impl Planner<'_> {
    /// Every choice that differs from the others, and an offer if one is worth making.
    pub fn advice(&self) -> Advice {
        let mut plans = self.choices();
        if self.game.classic().is_some_and(|game| game.phase.allows_managing()) {
            plans.extend(self.offers());
        }
        for plan in &mut plans {
            let is_gamble = plan.action == Action::Pass && plan.plan != Plan::Single;
            let needs_others = is_gamble || matches!(plan.plan, Plan::Offer { .. });
            plan.handicap = if needs_others { WORTH_ASKING } else { 0.0 };
        }
        let mut runners: Vec<_> = plans.into_iter().map(Runner::new).collect();
        for _ in 0..BATCHES {
            self.run_batch(&mut runners, ROUNDS);
        }
        runners.sort_by(|a, b| b.score().total_cmp(&a.score()));
        let mut shown: Vec<Runner> = Vec::new();
        for runner in runners {
            // Plans that begin alike are one choice for now. So are those that end alike.
            let is_alike = |other: &Runner| {
                other.plan.action == runner.plan.action || other.plan.chance == runner.plan.chance
            };
            let is_idle_offer = matches!(runner.plan.plan, Plan::Offer { .. }) && !shown.is_empty();
            if !shown.iter().any(is_alike) && !is_idle_offer && shown.len() < SHOWN {
                shown.push(runner);
            }
        }
        let is_too_close = matches!(&shown[..], [first, second, ..] if first.chance() - second.chance() < RESOLUTION + 2.0 * first.error_against(second));
        // A lead that was too small to count isn't shown either.
        let mut ceiling = 1.0;
        let choices = shown.into_iter().map(|runner| {
            ceiling = runner.chance().min(ceiling);
            Candidate { chance: ceiling, ..runner.plan }
        });
        Advice { choices: choices.collect(), is_too_close }
    }

    /// All the actions of a plan. Those of a limit are what comes before the bids.
    pub fn actions_of(&self, choice: &Candidate) -> Vec<Action> {
        let (board, mut steps) =
            (self.game.board(), Steps { all: Some(Vec::new()), ..Steps::from(self.game) });
        let group = self.decision.block().map(|block| board.same_group(block)).unwrap_or_default();
        match (choice.plan, self.decision) {
            (Plan::Buy, Decision::Offer { price, .. }) => {
                _ = steps.raise(price, group).and_then(|()| steps.take(Action::Buy))
            }
            (Plan::BidUpTo { limit }, _) => _ = steps.raise(limit, group),
            (Plan::Offer { trade }, _) => _ = self.propose(&mut steps, trade),
            (Plan::Build { street, mut buildings }, _) => {
                let group = board.same_group(street);
                while (buildings != 0 || quiet::classic(&steps.game).mortgaged.overlaps(group))
                    && let Some(action) = improve(&mut steps, group)
                {
                    buildings -= u8::from(matches!(action, Action::BuildOn(_)));
                }
            }
            (Plan::Single | Plan::Buy, _) => return vec![choice.action],
        }
        steps.all.unwrap_or_default()
    }

    /// A plan that is surely better than this action by `least`, and by how much it is.
    ///
    /// The action gets the benefit of the best continuation. No plan is held against it that would
    /// need a rival to accept an offer, or to bid as expected in an auction that hasn't begun. A bid gets
    /// the expert's margin, since it may only have made a rival pay more.
    pub fn better_than(&self, played: Action, least: f32) -> Option<(Candidate, f32)> {
        // Whatever could be built before a throw can still be built after it.
        if self.decision == Decision::Roll && played == Action::Roll {
            return None;
        }
        let opens_auction =
            matches!(self.decision, Decision::Offer { .. }) && self.game.board().rules().auctions();
        let is_in_own_hands = |plan: &Candidate| match plan.plan {
            _ if plan.action == Action::Pass && opens_auction => false,
            // Whoever refuses an offer that favours its proposer may hope for a better one.
            _ if plan.action == Action::Accept => {
                self.single(Action::Pass).is_some_and(|no| plan.score() > no.chance)
            }
            Plan::Offer { .. } => false,
            Plan::Build { .. } => self.decision == Decision::End,
            Plan::Single | Plan::Buy | Plan::BidUpTo { .. } => true,
        };
        let (same, others): (Vec<_>, Vec<_>) =
            self.choices().into_iter().partition(|plan| plan.action == played);
        let by_chance = |plans: Vec<Candidate>| {
            best(plans.into_iter().map(|plan| Candidate { handicap: 0.0, ..plan }))
        };
        let better = by_chance(others.into_iter().filter(is_in_own_hands).collect())?;
        let taken = by_chance(same.into_iter().chain(self.continued(played)).collect())?;
        let least = match (played, self.decision) {
            (Action::Bid(bid), Decision::Auction { block, .. }) => {
                least + self.bidding_margin(block, bid) * openness(better.chance)
            }
            _ => least,
        };
        if better.chance - taken.chance < least {
            return None;
        }
        let (mut runners, mut found) = ([better, taken].map(Runner::new), (0.0, 0.0));
        for batches in 1..=BATCHES {
            self.run_batch(&mut runners, ROUNDS_TO_CHECK);
            let [better, taken] = &runners;
            let (loss, error) = (better.chance() - taken.chance(), better.error_against(taken));
            found = (loss, error);
            let is_clear =
                loss + 2.0 * error < least || (loss - 4.0 * error >= least && error < RESOLUTION);
            if is_clear && batches >= LEAST_BATCHES {
                break;
            }
        }
        let ([better, _], (loss, error)) = (runners, found);
        (loss - 2.0 * error >= least).then_some((better.plan, loss))
    }

    /// The plans of any decision but its offers. There is at least one.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest have only single actions")]
    fn choices(&self) -> Vec<Candidate> {
        let mut plans = match self.decision {
            _ if self.game.classic().is_none() => return self.course_plans(),
            Decision::End => return self.best_buildings(),
            Decision::Roll => self.best_buildings(),
            Decision::Auction { block, high_bid, .. } => {
                return self.auction_choices(block, high_bid);
            }
            Decision::Offer { block, price } => return self.purchase_choices(block, price),
            Decision::Jail | Decision::Trade { .. } => self.plans(),
            _ => vec![],
        };
        if plans.is_empty() {
            plans
                .extend(self.single_actions().into_iter().filter_map(|action| self.single(action)));
        } else if let redemption @ Action::Redeem(_) = self.usual() {
            plans.extend(self.single(redemption));
        }
        plans
    }

    /// The investor's choice and its real alternatives, legal or not, at a decision that has no plans.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rest have few legal actions")]
    fn single_actions(&self) -> Vec<Action> {
        let (game, owned) = (self.classic(), self.me.owned());
        let (economy, mut actions) = (Economy::of(game), vec![self.usual()]);
        match self.decision {
            Decision::Move { .. } => {
                let mut moves: Vec<_> = economy.weighed_moves(self.me).collect();
                moves.sort_by(|a, b| b.1.total_cmp(&a.1));
                actions.extend(moves.into_iter().take(SHOWN - 1).map(|(action, _)| action));
            }
            Decision::Debt { amount, .. } if game.is_hopeless(self.seat(), amount) => {
                actions.push(Action::GoBankrupt);
            }
            Decision::Debt { .. } => {
                let loan = economy.best_to_mortgage(economy.spare_properties(owned), owned);
                let sales = groups_among(economy.board, owned.intersection(game.built()))
                    .filter_map(|(_, group)| group.intersection(game.most_built).first());
                actions.extend(
                    loan.map(Action::Mortgage).into_iter().chain(sales.map(Action::SellHouse)),
                );
            }
            Decision::Mortgaged { block } => actions.extend([self.ending(), Action::Redeem(block)]),
            _ => actions.extend(self.game.legal_actions()),
        }
        actions
    }

    /// Doing nothing more, and the two best amounts to build on each group.
    fn best_buildings(&self) -> Vec<Candidate> {
        let mut plans = self.building_plans();
        plans.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let group = |plan: &Candidate| {
            if let Plan::Build { street, .. } = plan.plan { Some(street) } else { None }
        };
        let is_kept = |&(at, plan): &(usize, &Candidate)| {
            plans[..at].iter().filter(|other| group(other) == group(plan)).count() < 2
        };
        plans.iter().enumerate().filter(is_kept).map(|(_, plan)| plan.clone()).collect()
    }

    /// Buying, and passing with the best that can then be done at any auction.
    fn purchase_choices(&self, block: BlockId, price: Money) -> Vec<Candidate> {
        let mut plans = self.purchase_plans(block, price);
        plans.retain(|plan| plan.plan == Plan::Buy);
        let may_pass = plans.is_empty() || !self.is_last_chance(block);
        let Some(mut passed) = after(self.game, Action::Pass).filter(|_| may_pass) else {
            return plans;
        };
        while let Some((seat, decision @ Decision::Auction { .. })) = passed.due()
            && seat != self.seat()
        {
            quiet::step(&mut passed, seat, decision);
        }
        let bidder = Planner::new(self.network, &passed)
            .filter(|then| matches!(then.decision, Decision::Auction { .. }));
        let at_auction = bidder.and_then(|bidder| best(bidder.choices()));
        plans.extend(
            at_auction
                .map(|plan| Candidate { action: Action::Pass, ..plan })
                .or_else(|| self.single(Action::Pass)),
        );
        plans
    }

    /// Passing, and bidding up to what the property is worth. Each ends where the auction does.
    fn auction_choices(&self, block: BlockId, high_bid: Money) -> Vec<Candidate> {
        let lowest = self.classic().lowest_bid_over(high_bid);
        let limit = self.limit(block).max(lowest);
        let bid = self.next_bid(self.game, block, high_bid).min(limit);
        let bidding = self.winning_at(block, bid).map(|(first, won)| {
            // A bid above the property's worth is judged by what it risks, which is winning.
            let ended = if self.limit(block) < lowest {
                won
            } else {
                self.auction_up_to(self.game.clone(), block, limit)
            };
            self.candidate(first, Plan::BidUpTo { limit }, ended)
        });
        let passing = self.candidate(
            Action::Pass,
            Plan::Single,
            self.auction_up_to(self.game.clone(), block, 0),
        );
        bidding.into_iter().chain([passing]).collect()
    }

    /// The most to bid, against whoever would buy if the player passed.
    fn limit(&self, block: BlockId) -> Money {
        let buyer = self.auction_up_to(self.game.clone(), block, 0).owner(block);
        let rivals = self.classic().table.holdings.seats().without(self.seat());
        let richest = || rivals.iter().max_by_key(|&rival| self.game.player(rival).cash());
        buyer.or_else(richest).map_or(0, |rival| self.limit_against(rival, block))
    }

    /// An action, with the ways to go on from it. An offer is taken to be accepted.
    fn continued(&self, action: Action) -> Vec<Candidate> {
        let Some(mut game) = after(self.game, action) else { return vec![] };
        let ending_at = |game: Game| self.candidate(action, Plan::Single, game);
        match (action, self.decision) {
            (Action::Trade(_), _) => _ = game.act(Action::Accept, &mut ()),
            (Action::Bid(_), Decision::Auction { block, .. }) => {
                return vec![ending_at(self.auction_up_to(game, block, self.limit(block)))];
            }
            _ => {}
        }
        let is_still_mine = |then: &Planner<'_>| {
            then.seat() == self.seat() && game.turns_played() == self.game.turns_played()
        };
        let next =
            Planner::new(self.network, &game).filter(is_still_mine).map(|then| then.choices());
        next.into_iter().flatten().chain([ending_at(game.clone())]).collect()
    }
}
