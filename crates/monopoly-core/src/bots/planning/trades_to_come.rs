//! What the trades of the next rounds will do to everyone's chances.
//!
//! The network knows only how often such groups come together, and quiet playouts never trade. So the same
//! playouts are run twice, by investors who trade and by investors who don't, and their results compared.
//!
//! Whether an investor strikes a deal can turn on a coin, and it may strike a worse one when it is richer. So
//! the playouts don't use the players' real cash, or more cash could lower a chance.

use dice_core::{Seed, random_index};

use super::{
    playouts::{BATCH, Batch},
    quiet,
};
use crate::{
    bots::{
        investor,
        network::{Network, Shares},
    },
    game::{Action, Game},
    money::Money,
    seat::MAX_PLAYERS,
};

/// Investors who have been refused look for a deal only now and then, so this is longer than other playouts.
const ROUNDS: u64 = 16;
/// The playouts of a table, times its players.
const PLAYOUTS: usize = 3_456;
/// Each player of a playout has one of these shares of the starting cash, in fifteenths.
const CASH: [Money; 8] = [1, 2, 4, 6, 8, 10, 14, 20];
/// It is added to both results, so that the ratio of two tiny ones stays near 1.
const DAMPING: f32 = 0.002;
/// No game's dice come from this stream.
const STREAM: u64 = 4;

/// By seat, the factor that trades put on each chance.
#[derive(Clone, Copy)]
pub struct TradesToCome(Shares);

impl TradesToCome {
    pub fn of(game: &Game) -> Self {
        let seats = game.table().holdings.seats();
        if game.classic().is_none() || game.board().rules().trade_offers() == 0 {
            return Self([1.0; _]);
        }
        // The decision that is under way may rest on the real cash, so it is settled first.
        let mut settled = game.clone();
        while let Some((seat, decision)) =
            settled.due().filter(|_| !quiet::is_about_to_throw(&settled))
        {
            quiet::step(&mut settled, seat, decision);
        }
        let mut rng = Seed::new(game.turns_played()).rng(STREAM);
        let until = game.turns_played().saturating_add(ROUNDS * seats.len() as u64);
        let batches = PLAYOUTS.div_ceil(BATCH * seats.len());
        let mut sums = [[DAMPING * (batches * BATCH) as f32; MAX_PLAYERS]; 2];
        for batch in (0..batches as u64).map(|number| Batch::new(game, number)) {
            for playout in 0..BATCH {
                let mut start = settled.clone();
                with_usual_cash(&mut start, || {
                    CASH[random_index(&mut rng, CASH.len()).unwrap_or(0)]
                });
                for (sums, shares) in sums.iter_mut().zip(both_ways(&batch, playout, start, until))
                {
                    sums.iter_mut().zip(shares).for_each(|(sum, share)| *sum += share);
                }
            }
        }
        Self(core::array::from_fn(|seat| sums[0][seat] / sums[1][seat]))
    }

    /// These chances with the trades, in proportion.
    pub fn applied_to(self, shares: Shares) -> Shares {
        core::array::from_fn(|seat| shares[seat] * self.0[seat])
    }
}

fn with_usual_cash(game: &mut Game, mut fifteenths: impl FnMut() -> Money) {
    let start_cash = game.board().rules().start_cash();
    if let Some(classic) = game.classic_mut() {
        for seat in classic.table.holdings.seats().iter() {
            classic.table.holdings.set_cash(seat, start_cash * fifteenths() / 15);
        }
    }
}

/// The chances after a playout with trades, and after the same one without.
fn both_ways(batch: &Batch, playout: usize, start: Game, until: u64) -> [Shares; 2] {
    let (mut game, mut has_offered) = (start.clone(), false);
    batch.play_on(playout, &mut game, until, |game, seat, decision| {
        let action = investor::choose(game, game.player(seat), decision);
        has_offered |= matches!(action, Action::Trade(_));
        game.act(action, &mut ()).expect("the investor acts legally");
    });
    let with = Network::for_game(&game).judge(game.clone());
    let without = || batch.play(playout, Network::for_game(&start), start.clone(), until);
    [with, if has_offered { without() } else { with }]
}
