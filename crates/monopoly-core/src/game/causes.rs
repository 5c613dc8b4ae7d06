//! The reasons that events give.

/// Why money moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// For passing or reaching Start.
    Salary,
    /// For another player's property.
    Rent,
    /// For a tax block.
    Tax,
    /// By a fortune card.
    Card,
    /// Classic: to leave jail.
    Fine,
    /// Classic: on mortgaged properties that were received.
    Interest,
    /// Classic: as part of a trade.
    Trade,
    /// Classic: the pot, for reaching a parking block.
    Pot,
    /// What one who has resigned leaves to the bank.
    Resignation,
    /// Classic: the winning bid for the last house or hotel.
    Bid,
    /// Classic: for a throw of two ones.
    SnakeEyes,
}

/// Classic: what put a player in jail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Arrest {
    /// A block that sends there.
    Block,
    /// A card.
    Card,
    /// The third double of a turn.
    Doubles,
}

/// Classic: how a player left jail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Release {
    /// They paid.
    Fine,
    /// They used a card.
    Card,
    /// They threw a double.
    Doubles,
}
