//! The one place where a generator's words become numbers.
//!
//! rand may change the values of its own range sampling between versions, so it isn't used.

use rand::Rng;

use crate::Error;

const WORDS: u64 = 1 << 32;

/// A uniform number below `count`, which is 1 to 2³².
#[inline]
pub(crate) fn below<R: Rng + ?Sized>(rng: &mut R, count: u64) -> u32 {
    loop {
        let scaled = u64::from(rng.next_u32()) * count;
        // Each result has `WORDS / count` words, or one more. The extra one is dropped from the
        // top of its share, not the bottom, so that a generator stuck on zero still ends.
        let fraction = scaled % WORDS;
        // The first test spares the division nearly always.
        if fraction <= WORDS - count || fraction < WORDS - WORDS % count {
            return (scaled / WORDS) as u32;
        }
    }
}

/// A uniform number from `min` to `max`, both included.
///
/// The values for a given generator never change. One 32-bit word `w` gives
/// `min + w × count / 2³²`, and the few words that would bias the result are skipped.
///
/// ```
/// let mut rng = dice_core::Seed::new(1).rng(0);
/// assert!((-3..=3).contains(&dice_core::random_number(&mut rng, -3, 3)?));
/// # Ok::<(), dice_core::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::EmptyRange`] if `min` is above `max`.
#[doc(alias = "getRandomNumber")]
#[inline]
pub fn random_number<R: Rng + ?Sized>(rng: &mut R, min: i32, max: i32) -> Result<i32, Error> {
    if min > max {
        return Err(Error::EmptyRange { min, max });
    }
    Ok(min.wrapping_add_unsigned(below(rng, u64::from(max.abs_diff(min)) + 1)))
}

/// A uniform index into a list of `len` items, by the method of [`random_number`].
///
/// `None` if the list is empty, or longer than `u32::MAX`.
///
/// ```
/// use dice_core::{Seed, random_index};
///
/// let mut rng = Seed::new(1).rng(0);
/// assert_eq!((random_index(&mut rng, 1), random_index(&mut rng, 0)), (Some(0), None));
/// ```
#[inline]
pub fn random_index<R: Rng + ?Sized>(rng: &mut R, len: usize) -> Option<usize> {
    let count = u32::try_from(len).ok().filter(|&count| count != 0)?;
    Some(below(rng, count.into()) as usize)
}
