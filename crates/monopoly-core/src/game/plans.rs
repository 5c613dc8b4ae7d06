//! Runs of actions that a person would ask for in one line.

use alloc::vec::Vec;

use super::{
    action::Action,
    event::Event,
    refusal::Refusal,
    state::Game,
    status::{Decision, Status},
};
use crate::{board::Group, seat::Seat};

impl Game {
    /// Checks that a player may take these actions one after the other, with no dice or other player's
    /// decision in between. It gives those that would be taken: a build that starts an auction is the
    /// last.
    pub(crate) fn check_all<'a>(
        &self,
        player: Seat,
        actions: &'a [Action],
    ) -> Result<&'a [Action], Refusal> {
        let mut game = self.clone();
        for (index, &action) in actions.iter().enumerate() {
            if game.act_and_watch_for_auction(player, action)? {
                return Ok(&actions[..=index]);
            }
        }
        Ok(actions)
    }

    /// Classic: the actions by which a player puts this many more buildings on a group, evenly and the dearest
    /// street first. They end early with one that starts an auction. Nothing is done yet.
    ///
    /// ```
    /// use monopoly_core::{Action::BuildOn, BlockId, Board, Game, Seat};
    ///
    /// let (board, [park, walk]) = (Board::classic(), [BlockId(37), BlockId(39)]);
    /// let game = Game::builder(&board, 2).property(Seat(0), park, 0).property(Seat(0), walk, 0).build()?;
    /// let plan = game.plan_building(Seat(0), &board.groups()[7], 3)?;
    /// assert_eq!(plan, [BuildOn(walk), BuildOn(park), BuildOn(walk)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The refusal of the first that this player can't build now. The course game refuses them all.
    pub fn plan_building(
        &self,
        player: Seat,
        group: &Group,
        buildings: usize,
    ) -> Result<Vec<Action>, Refusal> {
        let (mut game, mut plan) = (self.clone(), Vec::new());
        while plan.len() < buildings {
            let lowest = group.streets().map(|street| game.houses(street)).min();
            let sites = group.streets.filter(|street| Some(game.houses(street)) == lowest);
            let action = Action::BuildOn(game.board().dearest(sites).unwrap_or(group.first()));
            plan.push(action);
            if game.act_and_watch_for_auction(player, action)? {
                break;
            }
        }
        Ok(plan)
    }

    /// Takes an action, and says whether it started an auction of a building.
    fn act_and_watch_for_auction(&mut self, player: Seat, action: Action) -> Result<bool, Refusal> {
        let mut has_started = false;
        let mut watch =
            |event| has_started |= matches!(event, Event::BuildingAuctionStarted { .. });
        self.act_for(player, action, &mut watch)?;
        Ok(has_started)
    }

    /// The [default actions](Self::default_action) that raise enough for the debt that is due.
    /// It is empty if none is, or if raising can't cover it. Nothing is done yet.
    #[must_use]
    pub fn plan_raising(&self) -> Vec<Action> {
        let (mut game, mut plan, mut paid) = (self.clone(), Vec::new(), false);
        while let (false, Status::Decision(_, debt @ Decision::Debt { .. })) = (paid, game.status())
            && game.default_for(debt) != Action::GoBankrupt
        {
            plan.push(game.default_for(debt));
            let mut watch = |event| paid |= matches!(event, Event::Paid { .. });
            if game.act(game.default_for(debt), &mut watch).is_err() {
                break;
            }
        }
        plan
    }
}
