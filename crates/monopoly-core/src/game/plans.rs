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
    /// Whether a player may take all of these actions, one after the other, with no dice or other
    /// player's decision in between.
    pub(crate) fn check_all(&self, player: Seat, actions: &[Action]) -> Result<(), Refusal> {
        let mut game = self.clone();
        actions.iter().try_for_each(|&action| {
            game.check_for(player, action)?;
            game.act(action, &mut ())
        })
    }
    /// Classic: the actions that put this many more buildings on a group, evenly and the dearest
    /// street first. Nothing is done yet.
    ///
    /// ```
    /// use monopoly_core::{Action::BuildOn, BlockId, Board, Game, Seat};
    ///
    /// let (board, [park, walk]) = (Board::classic(), [BlockId(37), BlockId(39)]);
    /// let game = Game::builder(&board, 2).property(Seat(0), park, 0).property(Seat(0), walk, 0).build()?;
    /// assert_eq!(game.plan_building(&board.groups()[7], 3)?, [BuildOn(walk), BuildOn(park), BuildOn(walk)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The refusal of the first that can't be built. The course game refuses them all.
    pub fn plan_building(&self, group: &Group, buildings: usize) -> Result<Vec<Action>, Refusal> {
        let mut game = self.clone();
        let build = |_| {
            let lowest = group.streets().map(|street| game.houses(street)).min();
            let sites =
                group.streets().filter(|&street| Some(game.houses(street)) == lowest).collect();
            let action = Action::BuildOn(
                game.board().dearest(sites).unwrap_or_else(|| game.table().mover().place()),
            );
            game.act(action, &mut ()).map(|()| action)
        };
        (0..buildings).map(build).collect()
    }

    /// The [default actions](Self::default_action) that raise enough for the debt that is due.
    /// Empty if none is. Nothing is done yet.
    ///
    /// ```
    /// use monopoly_core::{Action, BlockId, Board, ChanceOutcome::Dice, Die, Game, Seat};
    ///
    /// let poor = Game::builder(&Board::classic(), 2).cash(Seat(0), 0);
    /// let mut game = poor.property(Seat(0), BlockId(39), 0).build()?;
    /// game.act(Action::Roll, &mut ())?;
    /// game.resolve(Dice(Die::new(1)?, Die::new(3)?), &mut ())?; // Income Tax
    /// assert_eq!(game.plan_raising(), [Action::Mortgage(BlockId(39))]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn plan_raising(&self) -> Vec<Action> {
        let (mut game, mut plan, mut paid) = (self.clone(), Vec::new(), false);
        while let (false, Status::Decision(_, debt @ Decision::Debt { .. })) = (paid, game.status())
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
