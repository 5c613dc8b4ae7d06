use core::fmt::Debug;

use super::{network::Network, planning::Planner};
use crate::{
    driver::{Context, Policy},
    game::{Action, Game},
};

/// More playouts take longer and hardly win more.
const BUDGET: u64 = 6_000;

/// The strongest and slowest bot.
///
/// In either game and on any board, it plans its buying, building, bidding and trading by the
/// [network](crate::Chances::by_network), and settles close choices by short playouts.
///
/// It sees only the position, and imagines dice of its own. Its budget is counted in turns,
/// not in time, so a seed repeats. Its play may improve between releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expert;

impl Expert {
    /// An expert that plays out about this many turns for a close decision. Its own budget is 6,000.
    /// With 0 it plays by the network alone, which is several times faster.
    ///
    /// ```
    /// use monopoly_core::{Board, Driver, Game, bots::{Computer, Expert}};
    ///
    /// let mut driver = Driver::seeded(1).seat(Expert::with_budget(2_000)).seat(Computer);
    /// driver.play(&mut Game::new(&Board::classic(), 2)?.bounded(), &mut ())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_budget(turns: u64) -> impl Policy + Copy + Debug + Send + Sync {
        Budgeted(turns)
    }
}

impl Policy for Expert {
    fn revision(&self) -> Option<u32> {
        Some(5)
    }

    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        Budgeted(BUDGET).decide(cx)
    }
}

#[derive(Clone, Copy, Debug)]
struct Budgeted(u64);

impl Policy for Budgeted {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let planner = planner(Network::for_game(cx.game()), cx.game());
        planner.map_or_else(|| cx.default_action(), |planner| planner.choose(self.0))
    }
}

/// The deciding player, who is sure of no one's skill but their own.
pub(super) fn planner<'a>(network: Network<'a>, game: &'a Game) -> Option<Planner<'a>> {
    Planner::new(network.trusting(core::array::from_fn(|seat| seat == game.decider().slot())), game)
}
