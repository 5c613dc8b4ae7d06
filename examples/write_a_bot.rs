//! Writes a bot as a struct and another as a closure, and measures both in the course game.
//! docs/bots.md has a bot for the classic game, which builds with `Action::BuildOn`.
//!
//! Features needed: none. With `rayon` on monopoly-core, the games run on all cores.

use monopoly_core::{
    Action, Board, Context, Decision, Money, Policy, Simulation, bots::Computer, from_fn,
};

/// Buys only where it can build every house at once and still keep its reserve.
struct AllOrNothing {
    reserve: Money,
}

impl Policy for AllOrNothing {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let spare = cx.me().cash() - self.reserve;
        match cx.decision() {
            Decision::Offer { block, .. }
                if cx.game().board().deed(block).is_some_and(|deed| deed.cost(3) <= spare) =>
            {
                Action::Buy
            }
            Decision::JustBought { house_price, .. } if house_price <= spare => Action::Build,
            _ => cx.default_action(),
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let never_builds =
        || from_fn(|cx| if cx.is_legal(Action::Buy) { Action::Buy } else { cx.default_action() });

    let report = Simulation::new(&Board::course())
        .player("all or nothing", || AllOrNothing { reserve: 5_000 })
        .player("never builds", never_builds)
        .player("computer", || Computer)
        .seed(1)
        .run(10_000)?;
    for (name, wins) in report.players() {
        println!("{name:>14}: {wins}");
    }

    // An illegal action is an error that says where to look.
    let broken = Simulation::new(&Board::course())
        .player("computer", || Computer)
        .player("always buys", || from_fn(|_| Action::Buy));
    println!("{}", broken.run(10).unwrap_err());
    Ok(())
}
