use alloc::{format, string::String};
use core::fmt;

use super::{
    card::Pile,
    deed::{Deed, MAX_RENTS},
};
use crate::{
    defect::{Defects, Part},
    money::{MAX_AMOUNT, Money},
    name,
    ruleset::Ruleset,
};

pub(crate) const MAX_WAIT: u32 = 100;

/// One square of the board. Spaces around its name are dropped.
///
/// It is checked when its board is built. A block of the other rule set is then a defect.
///
/// ```
/// use monopoly_core::{Block, board::BlockType};
///
/// let pier = Block::street("Pier", "teal", 100, &[6, 30, 90, 270, 400, 550], 50);
/// assert_eq!((pier.block_type(), pier.group()), (BlockType::Street, Some("teal")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    name: String,
    pub(crate) kind: Kind,
    group: Option<String>,
    tax_percent: Option<u32>,
    /// Kept so that the build can report a wrong number of rents.
    rents_given: usize,
}

/// A block's type with its figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Start,
    Property(Deed),
    Tax(Money),
    Punish(u32),
    Fortune(Option<Pile>),
    Parking,
    Street(Deed),
    Railroad(Deed),
    Utility(Deed),
    Jail,
    GoToJail,
}

/// What a block does. Displays as in board files: `property`.
#[doc(alias = "block_type")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlockType {
    /// Block 0, where salary is paid.
    Start,
    /// Course: can be bought, built on and rented out.
    Property,
    /// Costs money.
    Tax,
    /// Course: costs turns.
    Punish,
    /// Draws a card.
    Fortune,
    /// Does nothing, unless the classic game is played with a pot.
    Parking,
    /// Classic: a property of a colour group, which can be built on.
    Street,
    /// Classic: a property whose rent goes by how many its owner has.
    Railroad,
    /// Classic: a property whose rent goes by the throw.
    Utility,
    /// Classic: where prisoners stay. It does nothing to a visitor.
    Jail,
    /// Classic: sends the player to jail.
    GoToJail,
}

impl Block {
    pub(crate) fn new(name: &str, kind: Kind) -> Self {
        Self { name: name.trim().into(), kind, group: None, tax_percent: None, rents_given: 0 }
    }

    fn for_sale(name: &str, kind: Kind, rents: &[Money]) -> Self {
        Self { rents_given: rents.len(), ..Self::new(name, kind) }
    }

    /// The Start block.
    #[must_use]
    pub fn start(name: &str) -> Self {
        Self::new(name, Kind::Start)
    }

    /// Course: a property, with its rents for 0, 1, 2 and 3 houses.
    #[must_use]
    pub fn property(name: &str, price: Money, rents: &[Money], house_price: Money) -> Self {
        Self::for_sale(name, Kind::Property(Deed::new(price, rents, 4, house_price)), rents)
    }

    /// A block where the player owes the bank `amount`.
    #[must_use]
    pub fn tax(name: &str, amount: Money) -> Self {
        Self::new(name, Kind::Tax(amount))
    }

    /// Classic: a block where the player owes the bank `amount` or this share of their net worth,
    /// whichever is less. The share is 1 to 100 percent, and is rounded down.
    #[must_use]
    pub fn tax_or_percent(name: &str, amount: Money, percent: u32) -> Self {
        Self { tax_percent: Some(percent), ..Self::tax(name, amount) }
    }

    /// Course: a block where the player must wait for 1 to 100 turns.
    #[must_use]
    pub fn punish(name: &str, turns: u32) -> Self {
        Self::new(name, Kind::Punish(turns))
    }

    /// Course: a block where the player draws a card. See also
    /// [`fortune_from`](Self::fortune_from).
    #[must_use]
    pub fn fortune(name: &str) -> Self {
        Self::new(name, Kind::Fortune(None))
    }

    /// A block where nothing happens, unless the classic game is played with a pot.
    #[must_use]
    pub fn parking(name: &str) -> Self {
        Self::new(name, Kind::Parking)
    }

    /// Classic: a street, with its rents for 0 to 4 houses and a hotel. Streets whose groups differ
    /// only in letter case are of one group.
    #[must_use]
    pub fn street(
        name: &str,
        group: &str,
        price: Money,
        rents: &[Money],
        house_price: Money,
    ) -> Self {
        let street = Kind::Street(Deed::new(price, rents, 6, house_price));
        Self { group: Some(group.trim().into()), ..Self::for_sale(name, street, rents) }
    }

    /// Classic: a railroad, with 1 to 8 rents: for an owner of one, of two and so on.
    #[must_use]
    pub fn railroad(name: &str, price: Money, rents: &[Money]) -> Self {
        Self::for_sale(name, Kind::Railroad(Deed::new(price, rents, rents.len(), 0)), rents)
    }

    /// Classic: a utility, with 1 to 8 multipliers of the throw: for an owner of one, of two and so
    /// on.
    #[must_use]
    pub fn utility(name: &str, price: Money, multipliers: &[Money]) -> Self {
        let deed = Deed::new(price, multipliers, multipliers.len(), 0);
        Self::for_sale(name, Kind::Utility(deed), multipliers)
    }

    /// Classic: a fortune block, where the player draws from this pile.
    #[must_use]
    pub fn fortune_from(name: &str, pile: Pile) -> Self {
        Self::new(name, Kind::Fortune(Some(pile)))
    }

    /// Classic: the jail.
    #[must_use]
    pub fn jail(name: &str) -> Self {
        Self::new(name, Kind::Jail)
    }

    /// Classic: a block that sends the player to jail.
    #[must_use]
    pub fn go_to_jail(name: &str) -> Self {
        Self::new(name, Kind::GoToJail)
    }

    /// The block's name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the block does.
    #[must_use]
    pub const fn block_type(&self) -> BlockType {
        match self.kind {
            Kind::Start => BlockType::Start,
            Kind::Property(_) => BlockType::Property,
            Kind::Tax(_) => BlockType::Tax,
            Kind::Punish(_) => BlockType::Punish,
            Kind::Fortune(_) => BlockType::Fortune,
            Kind::Parking => BlockType::Parking,
            Kind::Street(_) => BlockType::Street,
            Kind::Railroad(_) => BlockType::Railroad,
            Kind::Utility(_) => BlockType::Utility,
            Kind::Jail => BlockType::Jail,
            Kind::GoToJail => BlockType::GoToJail,
        }
    }

    /// The figures of a property, street, railroad or utility.
    #[must_use]
    pub const fn deed(&self) -> Option<&Deed> {
        match &self.kind {
            Kind::Property(deed)
            | Kind::Street(deed)
            | Kind::Railroad(deed)
            | Kind::Utility(deed) => Some(deed),
            Kind::Start
            | Kind::Tax(_)
            | Kind::Punish(_)
            | Kind::Fortune(_)
            | Kind::Parking
            | Kind::Jail
            | Kind::GoToJail => None,
        }
    }

    /// Classic: the colour group of a street.
    #[must_use]
    pub fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }

    /// Classic: the pile that a fortune block draws from.
    #[must_use]
    pub const fn pile(&self) -> Option<Pile> {
        if let Kind::Fortune(pile) = self.kind { pile } else { None }
    }

    /// The amount of a tax block.
    #[must_use]
    pub const fn tax_amount(&self) -> Option<Money> {
        if let Kind::Tax(amount) = self.kind { Some(amount) } else { None }
    }

    /// The figure that is printed on it: a property's price, or a tax.
    #[must_use]
    pub fn amount(&self) -> Option<Money> {
        self.deed().map(|deed| deed.price()).or(self.tax_amount())
    }

    /// Classic: the share of net worth that a tax block takes, if that is less than its amount.
    #[must_use]
    pub const fn tax_percent(&self) -> Option<u32> {
        self.tax_percent
    }

    /// Course: the turns that a punish block costs.
    #[must_use]
    pub const fn wait_turns(&self) -> Option<u32> {
        if let Kind::Punish(turns) = self.kind { Some(turns) } else { None }
    }

    /// The same block under another name.
    pub(super) fn renamed(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    pub(super) fn check(&self, index: usize, ruleset: Ruleset, defects: &mut Defects) {
        let part = Part::Block(index);
        name::check(&self.name, "name", part, defects);
        let (found, is_start) = (self.block_type(), self.block_type() == BlockType::Start);
        if index == 0 && !is_start {
            defects.add(part, "type", found, "start, as the first block");
        } else if index != 0 && is_start {
            defects.add(part, "type", found, "another type: only the first block is Start");
        } else if !found.is_of(ruleset) {
            defects.foreign(part, "type", found, ruleset);
        }
        match (self.tax_percent, ruleset) {
            (Some(percent), Ruleset::Classic) => {
                defects.check_range(part, "percent", percent, 1..=100)
            }
            (Some(percent), Ruleset::Course) => defects.foreign(part, "percent", percent, ruleset),
            (None, _) => {}
        }
        match self.kind {
            Kind::Start | Kind::Parking | Kind::Jail | Kind::GoToJail => {}
            Kind::Fortune(pile) => Pile::check(pile, ruleset, part, defects),
            Kind::Tax(amount) => defects.check_amount(part, "amount", amount),
            Kind::Punish(turns) => defects.check_range(part, "turns", turns, 1..=MAX_WAIT),
            Kind::Property(deed) => {
                defects.check_amount(part, "price", deed.price);
                self.check_rents(&deed, "rents", "4: for 0, 1, 2 and 3 houses", part, defects);
                defects.check_amount(part, "house_price", deed.house_price);
            }
            // With these least prices every loan and sale loses money, so managing must end.
            Kind::Street(deed) => {
                name::check(self.group().unwrap_or_default(), "group", part, defects);
                defects.check_range(part, "price", deed.price, 2..=MAX_AMOUNT);
                self.check_rents(&deed, "rents", "6: for 0 to 4 houses and a hotel", part, defects);
                defects.check_range(part, "house_price", deed.house_price, 1..=MAX_AMOUNT);
            }
            Kind::Railroad(deed) | Kind::Utility(deed) => {
                defects.check_range(part, "price", deed.price, 2..=MAX_AMOUNT);
                let key =
                    if matches!(self.kind, Kind::Utility(_)) { "multipliers" } else { "rents" };
                self.check_rents(&deed, key, &format!("1 to {MAX_RENTS}"), part, defects);
            }
        }
    }

    fn check_rents(&self, deed: &Deed, key: &str, count: &str, part: Part, defects: &mut Defects) {
        if self.rents_given != deed.rents().len() {
            defects.add(part, key, name::count(self.rents_given, key.trim_end_matches('s')), count);
        }
        for (index, &rent) in deed.rents().iter().enumerate() {
            defects.check_amount(part, &format!("{key}[{index}]"), rent);
        }
    }
}

impl BlockType {
    pub(crate) const ALL: [Self; 11] = {
        use BlockType::*;
        [Start, Property, Street, Railroad, Utility, Tax, Punish, Fortune, Jail, GoToJail, Parking]
    };

    /// Whether boards of this rule set can have such blocks.
    pub(crate) fn is_of(self, ruleset: Ruleset) -> bool {
        match self {
            Self::Start | Self::Tax | Self::Fortune | Self::Parking => true,
            Self::Property | Self::Punish => ruleset == Ruleset::Course,
            Self::Street | Self::Railroad | Self::Utility | Self::Jail | Self::GoToJail => {
                ruleset == Ruleset::Classic
            }
        }
    }
}

impl fmt::Display for BlockType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Start => "start",
            Self::Property => "property",
            Self::Tax => "tax",
            Self::Punish => "punish",
            Self::Fortune => "fortune",
            Self::Parking => "parking",
            Self::Street => "street",
            Self::Railroad => "railroad",
            Self::Utility => "utility",
            Self::Jail => "jail",
            Self::GoToJail => "go_to_jail",
        })
    }
}
