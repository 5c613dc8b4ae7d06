//! The sparse input of the first layer.

/// More than a player's features on all but the oddest boards. A power of
/// two, so that a mask can stand in for a bounds check.
const CAPACITY: usize = 256;
/// More than the features of one group and all that follow the groups.
const RESERVE: usize = 24;
/// A place on a scale is a fixed-point number with as many bits of fraction as an `f32` has.
const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
const WHOLE: u32 = 1 << FRACTION_BITS;

/// A row of weights that counts, and its factor.
pub type Input = (u32, f32);

/// Room for the inputs of one player.
pub type Room = [Input; CAPACITY];
pub const EMPTY_ROOM: Room = [(0, 0.0); CAPACITY];

/// Lists inputs. It is apart from their room so that its counts can stay in registers.
pub struct Inputs<'a> {
    room: &'a mut Room,
    len: usize,
    /// The share for which the features count that are being listed.
    weight: f32,
    /// The first row of the next feature. Each feature takes its rows whether or not it uses one.
    pub next_row: usize,
}

impl<'a> Inputs<'a> {
    #[inline(always)]
    pub const fn new(room: &'a mut Room) -> Self {
        Self { room, len: 0, weight: 1.0, next_row: 0 }
    }

    #[inline(always)]
    pub fn listed(self) -> &'a [Input] {
        &self.room[..self.len]
    }

    #[inline(always)]
    pub const fn is_nearly_full(&self) -> bool {
        self.len + RESERVE > CAPACITY
    }

    /// It always writes, since a branch here could not be predicted.
    #[inline(always)]
    fn push_if(&mut self, counts: bool, row: usize, factor: f32) {
        self.room[self.len % CAPACITY] = (row as u32, self.weight * factor);
        self.len += usize::from(counts & (self.weight != 0.0));
    }

    /// A feature that uses one of its rows, this many times.
    #[inline(always)]
    pub fn times(&mut self, count: usize, index: usize, rows: usize) {
        self.push_if(count != 0, self.next_row + index.min(rows - 1), f32::from(count as u8));
        self.next_row += rows;
    }

    #[inline(always)]
    pub fn one_of(&mut self, index: usize, rows: usize) {
        self.times(1, index, rows);
    }

    #[inline(always)]
    pub fn flag(&mut self, is_set: bool) {
        self.times(is_set.into(), 0, 1);
    }

    /// Features that count only for this share.
    #[inline(always)]
    pub fn weighted(&mut self, weight: f32, features: impl FnOnce(&mut Self)) {
        self.weight = weight;
        features(self);
        self.weight = 1.0;
    }

    /// A quantity from 0 to `rows`.
    #[inline(always)]
    pub fn scale(&mut self, value: f32, rows: usize) {
        self.between_rows((value * WHOLE as f32) as u32, rows);
    }

    /// An amount on a scale with a row for each doubling, from about `unit` up.
    #[inline(always)]
    pub fn log_scale(&mut self, amount: f32, unit: f32, rows: usize) {
        self.between_rows(logarithm(amount * (1.0 / unit)), rows);
    }

    /// As [`log_scale`](Self::log_scale), with as many rows again for amounts below 0.
    #[inline(always)]
    pub fn signed_log_scale(&mut self, amount: f32, unit: f32, rows: usize) {
        let first_row = self.next_row;
        self.next_row += rows * usize::from(amount < 0.0);
        self.log_scale(amount.abs(), unit, rows);
        self.next_row = first_row + 2 * rows;
    }

    /// About the logarithm to base 2 of one more than this.
    #[inline(always)]
    pub fn doublings(value: f32) -> f32 {
        logarithm(value) as f32 / WHOLE as f32
    }

    /// Shares a place between the two nearest whole numbers, of which 0 needs no row.
    #[inline(always)]
    fn between_rows(&mut self, place: u32, rows: usize) {
        let place = place.min(rows as u32 * WHOLE);
        let (above, rest) = (self.next_row + (place / WHOLE) as usize, place % WHOLE);
        let fraction = rest as f32 * (1.0 / WHOLE as f32);
        self.push_if(place >= WHOLE, above.wrapping_sub(1), 1.0 - fraction);
        self.push_if(rest != 0, above, fraction);
        self.next_row += rows;
    }
}

/// Of one more than the value, or 0 if that is negative, as a fixed-point number. A float's bits are
/// its logarithm, with straight lines between the powers of two.
#[inline(always)]
fn logarithm(value: f32) -> u32 {
    (1.0 + if value > 0.0 { value } else { 0.0 }).to_bits() - 1_f32.to_bits()
}
