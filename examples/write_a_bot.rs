//! Writes bots for both games, as structs and as a closure, and measures them.
//!
//! Features needed: none. With `rayon` on monopoly-core, the games run on all cores.

use monopoly_core::{
    Action, Board, Context, Decision, Money, Policy, Simulation, bots::Computer, from_fn,
};

/// For the classic game: buys, bids and builds while that leaves it 300. `Decision::Offer` is the bank's
/// offer of a property, and the default action is always legal.
struct Careful;

impl Policy for Careful {
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        let (board, spare) = (cx.game().board(), cx.me().cash() - 300);
        match cx.decision() {
            Decision::Offer { price, .. } if price <= spare => Action::Buy,
            Decision::Auction { block, high_bid, .. }
                if board
                    .deed(block)
                    .is_some_and(|deed| high_bid + 10 <= deed.price().min(spare)) =>
            {
                Action::Bid(high_bid + 10)
            }
            Decision::End if spare >= 200 => {
                let mut builds = cx.legal_actions().filter(|it| matches!(it, Action::BuildOn(_)));
                builds.next().unwrap_or(Action::EndTurn)
            }
            _ => cx.default_action(),
        }
    }
}

/// For the course game: buys only where it can build every house at once and still keep its reserve.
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
    let duel = Simulation::new(&Board::classic())
        .player("careful", || Careful)
        .player("computer", || Computer);
    for (name, wins) in duel.run(1_000)?.players() {
        println!("{name:>14}: {wins}");
    }
    println!();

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
