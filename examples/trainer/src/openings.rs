//! The positions that the games of training begin from.

use monopoly_core::{
    BlockId, Board, Bot, Driver, Game, Money, Ruleset, Seat, board::Deed, game::PositionBuilder,
};
use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::boards::factor;

/// The share of the games with a turn limit within sight.
const WITH_LIMIT: f64 = 0.2;

/// A new game, mostly. The others are such as people reach, or type in, and good bots never do.
pub fn opening(board: &Board, players: usize, rng: &mut impl Rng) -> Game {
    let game = match rng.random_range(0..100) {
        0..58 => Game::new(board, players).expect("any board seats 2 to 8"),
        58..64 => with_odd_cash(board, players, rng),
        64..80 => begun_by_weak_bots(board, players, rng),
        _ => made_up(board, players, rng),
    };
    if rng.random_bool(WITH_LIMIT) {
        return game.ending_within((30.0 * factor(rng, 2.5) * players as f64) as u64);
    }
    game
}

fn with_odd_cash(board: &Board, players: usize, rng: &mut impl Rng) -> Game {
    let usual = board.rules().start_cash() as f64 * rng.random_range(-1.0..3.0_f64).exp2();
    let position = seats(players).fold(Game::builder(board, players), |position, seat| {
        let doublings = if rng.random_bool(0.3) { 5.0 } else { 0.0 };
        position.cash(seat, (usual * factor(rng, doublings)) as Money)
    });
    position.build().expect("any cash is a valid position")
}

fn begun_by_weak_bots(board: &Board, players: usize, rng: &mut impl Rng) -> Game {
    let bots = [Bot::Computer, Bot::Greedy, Bot::Computer, Bot::Greedy, Bot::Investor, Bot::Random];
    let mut driver = seats(players).fold(Driver::seeded(rng.next_u64()), |driver, _| {
        driver.seat(*bots.choose(rng).expect("there are some"))
    });
    let mut game = Game::new(board, players).expect("any board seats 2 to 8");
    for _ in 0..(18.0 * factor(rng, 2.5)) as usize * players {
        let before = game.clone();
        if driver.play_turn(&mut game, &mut ()).expect("the bots act legally").is_some() {
            return before;
        }
    }
    game
}

/// Properties, houses, mortgages and cash, handed out at random.
pub fn made_up(board: &Board, players: usize, rng: &mut impl Rng) -> Game {
    loop {
        let usual_cash = board.rules().start_cash() as f64 * 0.5 * factor(rng, 2.5);
        let mut position = with_properties(board, players, rng);
        for seat in seats(players) {
            let doublings = if rng.random_bool(0.25) { 7.0 } else { 2.0 };
            let place = BlockId(rng.random_range(0..board.blocks().len()) as u8);
            position = position
                .cash(seat, (usual_cash * factor(rng, doublings)) as Money)
                .place(seat, place);
        }
        // The bank may not have that many houses, or a token may stand where none can.
        if let Ok(game) = position.build() {
            return game;
        }
    }
}

fn with_properties(board: &Board, players: usize, rng: &mut impl Rng) -> PositionBuilder {
    let is_classic = board.rules().ruleset() == Ruleset::Classic;
    let sold = rng.random_range(0.0..1.4_f64).min(1.0);
    let (whole, built) = (rng.random_range(0.0..0.5), rng.random_range(0.0..1.0));
    let owners: Vec<_> = seats(players)
        .map(|seat| (seat, factor(rng, 2.0), [0.0, 0.0, 0.2, 0.7][rng.random_range(0..4)]))
        .collect();
    let (mut position, mut loose): (_, Vec<_>) =
        (Game::builder(board, players), board.properties().collect());
    for group in board.groups() {
        if rng.random_bool(whole * sold.max(0.4)) {
            let &(owner, ..) = owners.choose_weighted(rng, |it| it.1).expect("someone plays");
            let level = if rng.random_bool(built) { rng.random_range(1..=Deed::HOTEL) } else { 0 };
            position =
                group.streets().fold(position, |it, street| it.property(owner, street, level));
            loose.retain(|&block| group.streets().all(|street| street != block));
        }
    }
    for block in loose {
        let &(owner, _, in_debt) = owners.choose_weighted(rng, |it| it.1).expect("someone plays");
        if rng.random_bool(sold) {
            let houses =
                if !is_classic && rng.random_bool(built) { rng.random_range(1..=3) } else { 0 };
            position = position.property(owner, block, houses);
            if is_classic && rng.random_bool(in_debt) {
                position = position.mortgaged(block);
            }
        }
    }
    position
}

fn seats(players: usize) -> impl Iterator<Item = Seat> {
    (0..players as u8).map(Seat)
}
