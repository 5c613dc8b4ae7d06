use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// Names one game for ever: a number of your choice, and which game of that number's series.
///
/// ```
/// use dice_core::{Die, Seed};
///
/// let seed = Seed::new(42).with_game(7);
/// assert_eq!(Die::roll(&mut seed.rng(0)), Die::roll(&mut seed.rng(0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed {
    value: u64,
    game: u64,
}

impl Seed {
    /// Game 0 of the series `value`.
    #[must_use]
    pub const fn new(value: u64) -> Self {
        Self { value, game: 0 }
    }

    /// Another game of the same series.
    #[must_use]
    pub const fn with_game(self, game: u64) -> Self {
        Self { game, ..self }
    }

    /// The number of the series.
    #[must_use]
    pub const fn value(self) -> u64 {
        self.value
    }

    /// The game's place in the series.
    #[must_use]
    pub const fn game(self) -> u64 {
        self.game
    }

    /// One of this game's independent generators.
    ///
    /// The ChaCha8 key is the value and the game, both little-endian, and then 16 zero bytes.
    #[must_use]
    #[inline]
    pub fn rng(self, stream: u64) -> ChaCha8Rng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.value.to_le_bytes());
        key[8..16].copy_from_slice(&self.game.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(stream);
        rng
    }
}

impl From<u64> for Seed {
    fn from(value: u64) -> Self {
        Self::new(value)
    }
}
