//! Named bundles of settings.

use alloc::string::String;
use core::{fmt, str::FromStr};

use super::{layout::Board, rules::Rules};
use crate::{
    defect::{Defects, Part, SetupError},
    name,
    ruleset::Ruleset,
};

/// Classic: a well-known way to play, as a bundle of settings for [`Board::with_preset`]. It displays
/// and parses in lower case: `official`.
///
/// Every preset has an opening throw, dealing out of turn and in debt, up to four counter-offers,
/// and equal turns at a turn limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The publisher's rules. Auctions are open and begin at 10, and the last house is auctioned.
    Official,
    /// The publisher's short game. It is `Official` with three deeds dealt to each player, a hotel
    /// after three houses and one throw in jail. It ends at the first bankruptcy.
    Short,
    /// The way that many homes play. There are no auctions, a pot of 500 waits on Free Parking,
    /// and stopping on Start earns two salaries.
    Family,
    /// `Official` with the speed die, and 2,500 in starting cash.
    Speed,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Official, Self::Short, Self::Family, Self::Speed];

    /// The name that it displays and parses as.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Official => "official",
            Self::Short => "short",
            Self::Family => "family",
            Self::Speed => "speed",
        }
    }

    /// These rules with the preset's settings.
    pub(super) fn apply(self, rules: Rules) -> Rules {
        let rules = Rules {
            opening_throw: true,
            equal_turns: true,
            any_time: true,
            counter_offers: 4,
            trade_in_debt: true,
            ..rules
        };
        let official =
            Rules { open_auctions: true, least_bid: 10, building_auctions: true, ..rules };
        match self {
            Self::Official => official,
            Self::Speed => Rules { speed_die: true, start_cash: 2_500, ..official },
            Self::Short => Rules {
                dealt_deeds: 3,
                bankruptcies_to_end: 1,
                hotel_after: 3,
                jail_throws: 1,
                ..official
            },
            Self::Family => Rules {
                parking_pot: true,
                pot_seed: 500,
                double_salary: true,
                auctions: false,
                ..rules
            },
        }
    }
}

impl Board {
    /// This board with a preset's settings. Those that the preset doesn't name keep their values.
    ///
    /// ```
    /// use monopoly_core::{Board, Preset};
    ///
    /// let rules = Board::london().with_preset(Preset::Short)?.rules();
    /// assert_eq!((rules.dealt_deeds(), rules.salary()), (3, 200));
    /// # Ok::<(), monopoly_core::board::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If this is a board of the course game.
    pub fn with_preset(&self, preset: Preset) -> Result<Self, SetupError> {
        let (ruleset, mut defects) = (self.rules().ruleset(), Defects::default());
        if ruleset != Ruleset::Classic {
            defects.foreign(Part::Rules, "preset", preset, ruleset);
        }
        defects.finish()?;
        let mut board = self.edit();
        board.rules = preset.apply(board.rules);
        board.build()
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(text: &str) -> Result<Self, UnknownPreset> {
        let found = Self::ALL.iter().find(|preset| preset.name() == name::fold_case(text));
        found.copied().ok_or_else(|| UnknownPreset { text: text.into() })
    }
}

/// A name that is no [`Preset`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is no preset: expected official, short, family or speed", name::quote(.text))]
pub struct UnknownPreset {
    text: String,
}
