//! Looks ahead from a position: exactly over the next roll, and by playing each action out.
//!
//! Features needed: none.

use monopoly_core::{
    Action, Board, ChanceOutcome, Die, Driver, Game, Hint, Seat, Status, bots::Greedy,
};

/// The net worth to expect once chance has had its say and a decision is due again.
fn expected_worth(game: &Game, player: Seat) -> f64 {
    if !matches!(game.status(), Status::Chance(_)) {
        return game.net_worth(player) as f64;
    }
    let total: u32 = game.chance_outcomes().map(|(_, weight)| weight).sum();
    let branches = game.chance_outcomes().map(|(outcome, weight)| {
        let mut next = game.clone();
        next.resolve(outcome, &mut ()).expect("it was listed");
        f64::from(weight) / f64::from(total) * expected_worth(&next, player)
    });
    branches.sum()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let me = Seat(0);
    let mut game = Game::new(&Board::course(), 2)?.bounded();
    game.act(Action::Roll, &mut ())?;
    println!("Net worth to expect after the first roll: {:.0}", expected_worth(&game, me));

    game.resolve(ChanceOutcome::Die(Die::new(1)?), &mut ())?;
    for action in game.legal_actions() {
        let mut wins = 0;
        // The same seeds for each action, so that luck cancels out of the comparison.
        for seed in 0..2_000 {
            let mut playout = game.clone();
            playout.act(action, &mut ())?;
            let mut driver = Driver::seeded(seed).seat(Greedy).seat(Greedy);
            wins += u32::from(driver.play(&mut playout, &mut ())?.winner == Some(me));
        }
        println!("{action:<5} wins {wins} of 2,000 greedy playouts");
    }

    // The library's own search, with stronger playouts.
    for choice in Hint::new(&game).ok_or("no decision is due")?.choices() {
        println!("{:<5} wins {} by the hint", choice.action, choice.wins);
    }
    Ok(())
}
