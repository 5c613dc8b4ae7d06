use core::fmt;

use dice_core::Die;

/// Classic: what the [speed die](crate::board::Rules::speed_die) shows.
///
/// It is rolled as an ordinary [`Die`]: 1 to 3 are numbers, 4 is the bus, and 5 and 6 are Mr. Monopoly.
/// It serializes as its number, `"bus"` or `"mr_monopoly"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum SpeedFace {
    /// The mover goes by either white die, or by their sum.
    Bus,
    /// The mover goes on to the next unowned property, or else to the next rent.
    MrMonopoly,
    /// It is added to the white dice.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Number(Die),
}

impl From<Die> for SpeedFace {
    fn from(die: Die) -> Self {
        match die.value() {
            ..=3 => Self::Number(die),
            4 => Self::Bus,
            _ => Self::MrMonopoly,
        }
    }
}

impl fmt::Display for SpeedFace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bus => f.pad("the bus"),
            Self::MrMonopoly => f.pad("Mr. Monopoly"),
            Self::Number(die) => die.fmt(f),
        }
    }
}
