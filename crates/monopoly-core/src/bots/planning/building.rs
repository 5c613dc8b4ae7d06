//! How far to build at the end of a turn.

use alloc::vec::Vec;

use super::{Candidate, Plan, Planner, after, quiet, tuning::IDLE_MARGIN};
use crate::{
    board::{BlockId, BlockSet},
    bots::classic::economy::{Economy, groups_among},
    game::{Action, Game},
    money::Money,
};

/// A game some actions into a plan.
#[derive(Clone)]
pub struct Steps {
    pub game: Game,
    pub first: Option<Action>,
    /// Kept only for a hint.
    pub all: Option<Vec<Action>>,
}

impl Steps {
    pub fn from(game: &Game) -> Self {
        Self { game: game.clone(), first: None, all: None }
    }

    /// `None` if the action is illegal.
    pub fn take(&mut self, action: Action) -> Option<()> {
        self.game.act(action, &mut ()).ok()?;
        self.first.get_or_insert(action);
        self.all.iter_mut().for_each(|all| all.push(action));
        Some(())
    }

    /// Mortgages spare properties, other than these, until the decider has this much cash. `None` if
    /// they don't bring enough.
    pub fn raise(&mut self, amount: Money, kept: BlockSet) -> Option<()> {
        loop {
            let me = self.game.player(self.game.decider());
            if me.cash() >= amount {
                return Some(());
            }
            let economy = Economy::of(quiet::classic(&self.game));
            let spare = economy.spare_properties(me.owned()).difference(kept);
            self.take(Action::Mortgage(economy.best_to_mortgage(spare, me.owned())?))?;
        }
    }
}

impl Planner<'_> {
    /// Doing nothing more, which comes first, and stopping after each further building on each group.
    pub(super) fn building_plans(&self) -> Vec<Candidate> {
        let would_build = Economy::of(self.classic()).develop(self.me).is_some();
        let margin = if would_build { IDLE_MARGIN } else { 0.0 };
        let mut plans = Vec::from_iter(self.single(self.ending()).map(|it| it.needing(margin)));
        let unfinished = self.me.owned().intersection(self.classic().complete);
        for (street, group) in groups_among(&self.classic().table.board, unfinished) {
            let (mut steps, mut buildings) = (Steps::from(self.game), 0);
            while let Some(action) = improve(&mut steps, group) {
                buildings += u8::from(matches!(action, Action::BuildOn(_)));
                let is_free = !quiet::classic(&steps.game).mortgaged.overlaps(group);
                if let (true, Some(first), Some(ended)) =
                    (is_free, steps.first, after(&steps.game, self.ending()))
                {
                    plans.push(self.candidate(first, Plan::Build { street, buildings }, ended));
                }
            }
        }
        plans
    }
}

/// Pays for a group's next redemption or building, and says which it was.
pub fn improve(steps: &mut Steps, group: BlockSet) -> Option<Action> {
    let game = quiet::classic(&steps.game);
    let economy = Economy::of(game);
    let site = || game.sites_among(group).best(|street: BlockId| economy.rent_per_coin(street));
    let redemption = group.intersection(game.mortgaged).first().map(Action::Redeem);
    let action = redemption.or_else(|| site().map(Action::BuildOn))?;
    steps.raise(game.cost_of(action), BlockSet::EMPTY)?;
    steps.take(action)?;
    // The bank's last building may have gone to auction.
    quiet::classic(&steps.game).phase.allows_managing().then_some(action)
}
