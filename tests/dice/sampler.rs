//! The sampler, whose values never change. The vectors come from a separate implementation of
//! ChaCha8 and of the documented method.

use std::convert::Infallible;

use dice_core::{Die, Error, Seed, rand::TryRng, random_index, random_number};

/// A generator that gives these words, and panics if asked for more.
struct Words(std::vec::IntoIter<u32>);

fn words(words: &[u32]) -> Words {
    Words(Vec::from(words).into_iter())
}

impl TryRng for Words {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.next().expect("one word too many was drawn"))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        panic!("the sampler takes 32-bit words")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        panic!("the sampler takes 32-bit words")
    }
}

#[test]
fn a_seed_gives_the_same_dice_for_ever() {
    let vectors = [
        (0, 0, 0, [2, 6, 6, 4, 5, 2, 4, 1, 3, 2, 3, 1]),
        (42, 0, 0, [1, 3, 1, 2, 3, 3, 4, 3, 4, 5, 1, 1]),
        (42, 7, 1, [2, 2, 4, 3, 6, 3, 5, 5, 4, 5, 4, 3]),
        (u64::MAX, u64::MAX, 0, [2, 6, 1, 3, 6, 5, 2, 5, 1, 6, 2, 3]),
    ];
    for (value, game, stream, faces) in vectors {
        let seed = Seed::from(value).with_game(game);
        let mut rng = seed.rng(stream);
        assert_eq!(faces.map(|_| Die::roll(&mut rng).value()), faces);
        assert_eq!((seed.value(), seed.game()), (value, game));
    }
}

#[test]
fn a_seed_gives_the_same_numbers_for_ever_where_many_words_are_skipped() {
    let expected = [-1200455095, -642904286, 267286578, -396323130, 977034516, -1298190848];
    let mut rng = Seed::new(42).rng(0);
    let found = expected.map(|_| random_number(&mut rng, -1_500_000_000, 1_500_000_000).unwrap());
    assert_eq!(found, expected);
}

#[test]
fn the_sampler_ends_on_a_generator_stuck_at_zero_or_at_all_ones() {
    assert_eq!(Die::roll(&mut words(&[0])).value(), 1);
    assert_eq!(Die::roll(&mut words(&[u32::MAX])).value(), 6);
}

#[test]
fn exactly_the_words_that_would_bias_a_result_are_skipped() {
    // Of 2^32 words, one is left over for three results: the last that would give a 0.
    let third = u32::MAX / 3;
    assert_eq!(random_index(&mut words(&[third - 1]), 3), Some(0));
    assert_eq!(random_index(&mut words(&[third, u32::MAX]), 3), Some(2));
    assert_eq!(random_index(&mut words(&[third + 1]), 3), Some(1));
    assert_eq!(random_index(&mut words(&[2 * third]), 3), Some(1));
    // A power of two leaves none over.
    assert_eq!(random_index(&mut words(&[u32::MAX / 4]), 4), Some(0));
}

#[test]
fn random_number_includes_both_ends_of_any_range() {
    for (min, max) in [(-3, 3), (7, 7), (i32::MIN, i32::MAX)] {
        assert_eq!(random_number(&mut words(&[0]), min, max), Ok(min));
        assert_eq!(random_number(&mut words(&[u32::MAX]), min, max), Ok(max));
    }
}

#[test]
fn an_empty_range_is_refused() {
    let refused = random_number(&mut words(&[]), 2, 1);
    assert!(matches!(refused, Err(Error::EmptyRange { min: 2, max: 1, .. })));
    assert_eq!(random_index(&mut words(&[]), 0), None);
}
