use alloc::{format, string::String};
use core::fmt;

use super::deed::Deed;
use crate::{
    defect::{Defects, Part},
    money::Money,
    name,
};

pub(crate) const MAX_WAIT: u32 = 100;

/// One square of the board. Checked when its board is built; spaces around its name are dropped.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    name: String,
    pub(crate) kind: Kind,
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
    Fortune,
}

/// What a block does. Displays as in board files: `property`.
#[doc(alias = "block_type")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlockType {
    /// Block 0, where salary is paid.
    Start,
    /// Can be bought, built on and rented out.
    Property,
    /// Costs money.
    Tax,
    /// Costs turns.
    Punish,
    /// Draws a card.
    Fortune,
}

impl Block {
    pub(crate) fn new(name: &str, kind: Kind) -> Self {
        Self { name: name.trim().into(), kind, rents_given: 0 }
    }

    /// The Start block.
    #[must_use]
    pub fn start(name: &str) -> Self {
        Self::new(name, Kind::Start)
    }

    /// A property, with its rents for 0, 1, 2 and 3 houses.
    #[must_use]
    pub fn property(name: &str, price: Money, rents: &[Money], house_price: Money) -> Self {
        let mut deed = Deed { price, house_price, ..Deed::default() };
        deed.rents.iter_mut().zip(rents).for_each(|(slot, rent)| *slot = *rent);
        Self { rents_given: rents.len(), ..Self::new(name, Kind::Property(deed)) }
    }

    /// A block where the player owes the bank `amount`.
    #[must_use]
    pub fn tax(name: &str, amount: Money) -> Self {
        Self::new(name, Kind::Tax(amount))
    }

    /// A block where the player must wait for 1 to 100 turns.
    #[must_use]
    pub fn punish(name: &str, turns: u32) -> Self {
        Self::new(name, Kind::Punish(turns))
    }

    /// A block where the player draws a card.
    #[must_use]
    pub fn fortune(name: &str) -> Self {
        Self::new(name, Kind::Fortune)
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
            Kind::Fortune => BlockType::Fortune,
        }
    }

    /// The figures of a property.
    #[must_use]
    pub const fn deed(&self) -> Option<&Deed> {
        if let Kind::Property(deed) = &self.kind { Some(deed) } else { None }
    }

    /// The amount of a tax block.
    #[must_use]
    pub const fn tax_amount(&self) -> Option<Money> {
        if let Kind::Tax(amount) = self.kind { Some(amount) } else { None }
    }

    /// The turns that a punish block costs.
    #[must_use]
    pub const fn wait_turns(&self) -> Option<u32> {
        if let Kind::Punish(turns) = self.kind { Some(turns) } else { None }
    }

    pub(super) fn check(&self, index: usize, defects: &mut Defects) {
        let part = Part::Block(index);
        name::check(&self.name, part, defects);
        match (index, self.block_type()) {
            (0, BlockType::Start) => {}
            (0, found) => defects.add(part, "type", found, "start, as the first block"),
            (_, found @ BlockType::Start) => {
                defects.add(part, "type", found, "another type: only the first block is Start");
            }
            _ => {}
        }
        match self.kind {
            Kind::Start | Kind::Fortune => {}
            Kind::Tax(amount) => defects.check_amount(part, "amount", amount),
            Kind::Punish(turns) => defects.check_range(part, "turns", turns, 1..=MAX_WAIT),
            Kind::Property(deed) => {
                defects.check_amount(part, "price", deed.price);
                if self.rents_given != deed.rents.len() {
                    let found = format!("{} rents", self.rents_given);
                    defects.add(part, "rents", found, "4: for 0, 1, 2 and 3 houses");
                }
                for (houses, rent) in deed.rents.into_iter().enumerate() {
                    defects.check_amount(part, &format!("rents[{houses}]"), rent);
                }
                defects.check_amount(part, "house_price", deed.house_price);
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
        })
    }
}
