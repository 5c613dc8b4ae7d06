use alloc::{format, string::ToString};
use core::fmt;

use dice_core::Seed;
use serde::{Deserialize, Serialize};

use super::position::PositionData;
use crate::{
    driver::Dice,
    learning::{Environment, EnvironmentError, Episode},
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

const NEWEST: u64 = 1;

/// The episode of an [`Environment`] at one moment, with the dice to come, to be stored. It has neither the
/// board nor the opponents. Needs the `serde` feature.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    version: u64,
    position: PositionData,
    seed: [u64; 2],
    words: [u64; 2],
    unrewarded: Set<Seat>,
    choices: [u16; MAX_PLAYERS],
}

/// Leaves out the dice, which are a secret.
impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").finish_non_exhaustive()
    }
}

/// Storing an episode. These need the `serde` feature.
impl Environment {
    /// The episode as it stands.
    #[must_use]
    pub fn snapshot(&self) -> Snapshot {
        let Episode { game, seed, dice, unrewarded, choices } = &self.episode;
        Snapshot {
            version: NEWEST,
            position: PositionData::new(game),
            seed: [seed.value(), seed.game()],
            words: dice.words(),
            unrewarded: *unrewarded,
            choices: *choices,
        }
    }

    /// Goes on from the snapshot of an environment that was set up like this one.
    ///
    /// # Errors
    ///
    /// If it is from a newer release, or doesn't fit this board and these seats. Then nothing changes.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), EnvironmentError> {
        let &Snapshot { version, ref position, seed: [value, number], words, unrewarded, choices } =
            snapshot;
        let wrong = |reason| EnvironmentError::Snapshot { reason };
        if version > NEWEST {
            return Err(wrong(format!("it has version {version}, from a newer release")));
        }
        let game = position.build(self.game().board()).map_err(|error| wrong(error.to_string()))?;
        let seed = Seed::new(value).with_game(number);
        let mut dice = Dice::seeded(seed);
        dice.set_words(words);
        self.take_up(Episode { game, seed, dice, unrewarded, choices })
    }
}
