//! The learned evaluator: every player's chance on any board, just before a throw.
//!
//! The features of the table and of a player pick rows of weights, whose sum is that player's first layer. The second
//! layer takes a player's own first layer and the mean of their rivals', and gives a score. A softmax
//! of the scores gives the chances, so one network serves any number of players.
//!
//! Each rule set has features and weights of its own. No feature names a block, and money is measured
//! against the board's own prices.
//!
//! It only adds, multiplies and divides, in a fixed order, and takes `expf` and `sqrtf` from `libm`. So it gives
//! the same bits on every platform. `examples/trainer` makes the weights.

pub mod classic;
pub mod course;
mod inputs;
mod prospects;
mod standing;

use classic::Records;
pub use inputs::Input;

use crate::{
    game::Game,
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

/// The weights in a row, and the units of the first layer.
pub const WIDTH: usize = 64;
/// The units of the second layer.
pub const HALF: usize = WIDTH / 2;
/// The rows that follow those of the features: one for each unit of the first layer, which holds its
/// weights as a player's own and as a rival's, and one of the second layer's biases and output weights.
pub const LAYER_ROWS: usize = WIDTH + 1;

type Row = [f32; WIDTH];
type RowBytes = [u8; size_of::<Row>()];

/// A share of 1 for each seat.
pub type Shares = [f32; MAX_PLAYERS];

/// By seat, who is known to play well. Of the others, the network believes what the position suggests.
pub type GoodPlayers = [bool; MAX_PLAYERS];

/// The rows of a feature that moves with someone's cash, from its low end up.
///
/// More cash for a player can only raise their own helpful features and lower their harmful ones, and does
/// the opposite to each rival's. The trainer keeps the weights in step with that, so it never lowers their chance.
#[cfg(feature = "training")]
#[derive(Clone, Debug)]
pub enum CashScale {
    /// More is better for the player.
    Helps(core::ops::Range<usize>),
    /// More is worse for the player.
    Harms(core::ops::Range<usize>),
}

/// Aligned so that no load of weights straddles two cache lines.
#[repr(align(64))]
pub struct Aligned<const BYTES: usize>([u8; BYTES]);

const fn bytes_for(features: usize) -> usize {
    (features + LAYER_ROWS) * size_of::<Row>()
}

/// Gives the features that all players share, with no seat, and then those of each who is still in.
#[inline]
pub fn describe(
    game: &Game,
    records: Option<&Records>,
    is_good: GoodPlayers,
    take: impl FnMut(Option<Seat>, &[Input]),
) {
    match game.classic() {
        Some(game) => {
            classic::describe(game, records.unwrap_or(&game.trade_records), is_good, take)
        }
        None => course::describe(game.table(), is_good, take),
    }
}

/// A set of weights, as little-endian `f32`s, and what is known of the players.
#[derive(Clone, Copy, Debug)]
pub struct Network<'a> {
    features: &'a [RowBytes],
    layers: &'a [RowBytes; LAYER_ROWS],
    records: Option<&'a Records>,
    is_good: GoodPlayers,
}

impl<'a> Network<'a> {
    /// The network that ships with the library for this game's rule set, [seeing](Self::seeing) it.
    pub(crate) fn for_game(game: &'a Game) -> Self {
        let bytes: &[u8] =
            if game.classic().is_some() { &classic::WEIGHTS.0 } else { &course::WEIGHTS.0 };
        Self::from_bytes(bytes).expect("its size is in its type").seeing(game)
    }

    /// `None` unless these are whole rows. It takes everyone for a good player.
    #[must_use]
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let (rows, []) = bytes.as_chunks() else { return None };
        let (features, layers) = rows.split_last_chunk()?;
        Some(Self { features, layers, records: None, is_good: [true; _] })
    }

    /// This network, taking only these for good players.
    #[must_use]
    pub const fn trusting(self, is_good: GoodPlayers) -> Self {
        Self { is_good, ..self }
    }

    /// This network, taking the players of any position to behave as they have in this one. Otherwise
    /// a trade would be judged by what accepting it says of a player, as well as by its terms.
    pub(crate) fn seeing(self, game: &'a Game) -> Self {
        Self { records: game.classic().map(|it| &it.trade_records), ..self }
    }

    /// The chances when the mover is about to throw.
    pub(crate) fn before_throw(self, game: &Game) -> Shares {
        let mut second = [[0.0; WIDTH]; MAX_PLAYERS];
        let mut shared = [0.0; WIDTH];
        describe(game, self.records, self.is_good, |seat, inputs| match seat {
            None => add_rows(self.features, inputs.iter().copied(), &mut shared),
            Some(seat) => self.add_second_layer(inputs, shared, &mut second[seat.slot()]),
        });

        let seats = game.table().holdings.seats();
        let mut everyone = [0.0; HALF];
        for seat in seats.iter() {
            for (sum, as_rival) in everyone.iter_mut().zip(&second[seat.slot()][HALF..]) {
                *sum += as_rival;
            }
        }
        let per_rival = 1.0 / (seats.len().max(2) - 1) as f32;
        let score = |seat: Seat| self.score(&second[seat.slot()], &everyone, per_rival);

        let mut shares = [0.0; MAX_PLAYERS];
        let seats = seats.filter(|seat| !game.player(seat).has_resigned());
        seats.iter().for_each(|seat| shares[seat.slot()] = score(seat));
        let top = seats.iter().map(|seat| shares[seat.slot()]).fold(f32::MIN, f32::max);
        seats.iter().for_each(|seat| shares[seat.slot()] = libm::expf(shares[seat.slot()] - top));
        let total: f32 = shares.iter().sum();
        shares.map(|share| share / total)
    }

    /// What one player adds to their own second layer, and then to a rival's.
    #[inline]
    fn add_second_layer(self, inputs: &[Input], mut first: Row, second: &mut Row) {
        add_rows(self.features, inputs.iter().copied(), &mut first);
        let active = Set::from_all_flags(core::array::from_fn(|unit| first[unit] > 0.0));
        add_rows(self.layers, active.iter().map(|unit| (unit as u32, first[unit])), second);
    }

    #[inline]
    fn score(self, second: &Row, everyone: &[f32; HALF], per_rival: f32) -> f32 {
        let last = |at: usize| f32::from_le_bytes(self.layers[WIDTH].as_chunks().0[at]);
        let output = |unit: usize| {
            let rivals = (everyone[unit] - second[HALF + unit]) * per_rival;
            (second[unit] + rivals + last(unit)).max(0.0) * last(HALF + unit)
        };
        // Four sums side by side are one vector, and don't wait for each other.
        let mut sums = [0.0; 4];
        for outputs in core::array::from_fn::<_, HALF, _>(output).as_chunks::<4>().0 {
            sums.iter_mut().zip(outputs).for_each(|(sum, output)| *sum += output);
        }
        sums.iter().sum()
    }
}

#[inline(never)]
fn add_rows(rows: &[RowBytes], inputs: impl Iterator<Item = Input> + Clone, sums: &mut Row) {
    // Half a row fits the vector registers of any x86-64, where a whole one would spill.
    for (half, sums) in sums.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
        let mut part = *sums;
        for (row, factor) in inputs.clone() {
            let weights = &rows[row as usize].as_chunks().0[half * HALF..][..HALF];
            for unit in 0..HALF {
                part[unit] += factor * f32::from_le_bytes(weights[unit]);
            }
        }
        *sums = part;
    }
}
