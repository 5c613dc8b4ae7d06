use core::fmt;

/// How a round's worth follows from its points. Displays in capitals: `BONUS`.
#[doc(alias = "ROUNDTYPE")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoundType {
    /// Worth the BONUS value of the rules, whatever the points.
    Bonus,
    /// Worth twice the points.
    Double,
    /// Worth the points.
    Regular,
}

impl RoundType {
    /// The three types, in the order that their weights are given.
    pub const ALL: [Self; 3] = [Self::Bonus, Self::Double, Self::Regular];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Bonus => "BONUS",
            Self::Double => "DOUBLE",
            Self::Regular => "REGULAR",
        }
    }
}

impl fmt::Display for RoundType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
