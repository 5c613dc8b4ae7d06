//! The learned evaluator: every player's chance on any classic board, just before a throw.
//!
//! The `features` of the table and of a player pick rows of weights, whose sum is that player's first layer. The second
//! layer takes a player's own first layer and the mean of their rivals', and gives a score. A softmax
//! of the scores gives the chances, so one network serves any number of players.
//!
//! It only adds, multiplies and divides, in a fixed order, and takes `expf` and `sqrtf` from `libm`. So it gives
//! the same bits on every platform. `examples/trainer` makes `weights.bin`.

pub mod features;
mod groups;
mod inputs;
mod prospects;

use features::{FEATURES, Records};
pub use inputs::Input;
use inputs::{EMPTY_ROOM, Inputs, Room};

use crate::{
    game::classic::Classic,
    seat::{MAX_PLAYERS, Seat},
};

/// The weights in a row, and the units of the first layer.
pub const WIDTH: usize = 64;
/// The units of the second layer.
pub const HALF: usize = WIDTH / 2;
/// A row for each feature, then one for each unit of the first layer, which holds its weights as a
/// player's own and as a rival's. The last row holds the second layer's biases and output weights.
pub const ROWS: usize = FEATURES + WIDTH + 1;

type Row = [f32; WIDTH];
const ROW_BYTES: usize = WIDTH * size_of::<f32>();

/// A share of 1 for each seat.
pub type Shares = [f32; MAX_PLAYERS];

/// Aligned so that no load of weights straddles two cache lines.
#[repr(align(64))]
struct Aligned([u8; ROWS * ROW_BYTES]);

static TRAINED: Aligned = Aligned(*include_bytes!("weights.bin"));

/// A set of weights, as little-endian `f32`s, and how the players have behaved in trades.
#[derive(Clone, Copy, Debug)]
pub struct Network<'a> {
    rows: &'a [[u8; ROW_BYTES]; ROWS],
    records: Option<&'a Records>,
}

impl<'a> Network<'a> {
    /// The network that ships with the library, [seeing](Self::seeing) this game.
    pub(crate) fn for_game(game: &'a Classic) -> Self {
        Self::from_bytes(&TRAINED.0).expect("its size is in its type").seeing(game)
    }

    /// `None` unless there are exactly [`ROWS`] rows.
    #[must_use]
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let (rows, []) = bytes.as_chunks() else { return None };
        Some(Self { rows: rows.try_into().ok()?, records: None })
    }

    /// This network, taking the players of any position to behave as they have in this one. Otherwise
    /// a trade would be judged by what accepting it says of a player, as well as by its terms.
    pub(crate) const fn seeing(self, game: &'a Classic) -> Self {
        Self { records: Some(&game.trade_records), ..self }
    }

    /// The chances when the mover is about to throw.
    pub(crate) fn before_throw(self, game: &Classic) -> Shares {
        let mut second = [[0.0; WIDTH]; MAX_PLAYERS];
        let (mut shared, mut room) = ([0.0; WIDTH], EMPTY_ROOM);
        let records = self.records.unwrap_or(&game.trade_records);
        features::describe(game, records, |seat, inputs| match seat {
            None => self.add_rows(inputs, &mut shared),
            Some(seat) => second[seat.slot()] = self.second_layer(inputs, shared, &mut room),
        });

        let seats = game.table.holdings.seats();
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
    fn second_layer(self, inputs: &[Input], mut first: Row, room: &mut Room) -> Row {
        self.add_rows(inputs, &mut first);
        let (mut active, mut second) = (Inputs::new(room), [0.0; WIDTH]);
        for (unit, &sum) in first.iter().enumerate() {
            active.push_if(sum > 0.0, FEATURES + unit, sum);
        }
        self.add_rows(active.listed(), &mut second);
        second
    }

    #[inline(never)]
    fn add_rows(self, inputs: &[Input], sums: &mut Row) {
        // Half a row fits the vector registers of any x86-64, where a whole one would spill.
        for (half, sums) in sums.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
            let mut part = *sums;
            for &(row, factor) in inputs {
                let weights = &self.rows[row as usize].as_chunks().0[half * HALF..][..HALF];
                for unit in 0..HALF {
                    part[unit] += factor * f32::from_le_bytes(weights[unit]);
                }
            }
            *sums = part;
        }
    }

    #[inline]
    fn score(self, second: &Row, everyone: &[f32; HALF], per_rival: f32) -> f32 {
        let last = |at: usize| f32::from_le_bytes(self.rows[ROWS - 1].as_chunks().0[at]);
        let output = |unit: usize| {
            let rivals = (everyone[unit] - second[HALF + unit]) * per_rival;
            (second[unit] + rivals + last(unit)).max(0.0) * last(HALF + unit)
        };
        core::array::from_fn::<_, HALF, _>(output).iter().sum()
    }
}
