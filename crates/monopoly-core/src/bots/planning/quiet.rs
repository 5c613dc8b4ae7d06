//! Taking any position to one that the network can judge.

use crate::{
    bots::{
        classic::investor,
        course,
        network::{Network, Shares},
    },
    game::{Action, Decision, Draw, Game, Outcome, Purpose, Status, classic::Classic},
    seat::{MAX_PLAYERS, Seat},
};

/// What the investor would do, if no one traded.
#[inline(always)]
pub fn choose(game: &Game, seat: Seat, decision: Decision) -> Action {
    let me = game.player(seat);
    let Some(game) = game.classic() else { return course::choose(game, decision) };
    if matches!(decision, Decision::End) {
        investor::without_an_offer(game, me)
    } else if matches!(decision, Decision::Trade { .. }) {
        Action::Pass
    } else if matches!(decision, Decision::Debt { amount, .. } if game.is_hopeless(seat, amount)) {
        Action::GoBankrupt
    } else {
        investor::choose(game, me, decision)
    }
}

/// Answers the decision that is due, as [`choose`] does.
#[inline(always)]
pub fn step(game: &mut Game, seat: Seat, decision: Decision) {
    let action = choose(game, seat, decision);
    game.act(action, &mut ()).expect("the investor acts legally");
}

/// The state of a classic game.
#[inline(always)]
pub fn classic(game: &Game) -> &Classic {
    game.classic().expect("only a classic game has this decision")
}

/// Whether the mover is about to throw, which is when the network judges a position.
#[inline(always)]
pub fn is_before_throw(status: Status) -> bool {
    matches!(
        status,
        Status::Chance(Draw::Dice(Purpose::Move | Purpose::Jail) | Draw::Die(Purpose::Move))
    )
}

/// Whether nothing is open but the mover's next throw.
pub fn is_about_to_throw(game: &Game) -> bool {
    matches!(game.due(), Some((_, Decision::Roll | Decision::Jail)))
}

impl Network<'_> {
    /// Everyone's chance at any step of a game. Open decisions are taken quietly, and cards
    /// are averaged over.
    pub(crate) fn judge(self, mut game: Game) -> Shares {
        loop {
            match game.status() {
                Status::Decision(seat, decision) => step(&mut game, seat, decision),
                Status::Over(outcome) => return final_shares(&game, outcome),
                status if is_before_throw(status) => return self.before_throw(&game),
                Status::Chance(Draw::Deed | Draw::Dice(Purpose::Order)) => {
                    return even_shares(&game);
                }
                Status::Chance(_) => return self.mean_over_chance(&game),
            }
        }
    }

    /// The mean of the chances after each outcome that the game is waiting for.
    pub(crate) fn mean_over_chance(self, game: &Game) -> Shares {
        let (mut sums, mut total) = ([0.0; MAX_PLAYERS], 0.0);
        for (outcome, weight) in game.chance_outcomes() {
            let mut after = game.clone();
            after.resolve(outcome, &mut ()).expect("the game listed this outcome");
            for (sum, share) in sums.iter_mut().zip(self.judge(after)) {
                *sum += weight as f32 * share;
            }
            total += weight as f32;
        }
        sums.map(|sum| sum / total)
    }
}

/// All to the winner. A draw is shared by those who are still in.
pub fn final_shares(game: &Game, outcome: Outcome) -> Shares {
    match outcome.winner {
        Some(winner) => core::array::from_fn(|seat| f32::from(seat == winner.index())),
        None => even_shares(game),
    }
}

fn even_shares(game: &Game) -> Shares {
    let seats = game.table().holdings.seats().filter(|seat| !game.player(seat).has_resigned());
    core::array::from_fn(|seat| {
        f32::from(seats.contains(Seat(seat as u8))) / seats.len().max(1) as f32
    })
}
