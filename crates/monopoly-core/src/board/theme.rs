//! How a board looks and reads, which no rule depends on.

use alloc::{collections::BTreeMap, format, string::String};

use super::{block_id::BlockId, builder::BoardBuilder, group::Group, layout::Board};
use crate::{
    defect::{Defects, Part},
    money::{Grouped, Money},
    name,
};

const MAX_CURRENCY_CHARS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme {
    pub title: Option<String>,
    pub currency: Option<String>,
    /// Red, green and blue, by the name of a group.
    pub colours: BTreeMap<String, [u8; 3]>,
}

impl Theme {
    pub(super) fn colour_of(&self, group: &str) -> Option<[u8; 3]> {
        self.colours.iter().find(|(name, _)| is_same(name, group)).map(|(_, &colour)| colour)
    }

    pub(super) fn check(&self, groups: &[Group], defects: &mut Defects) {
        if let Some(title) = &self.title {
            name::check(title, "title", Part::Board, defects);
        }
        if let Some(sign) = self.currency.as_deref().filter(|sign| !is_currency(sign)) {
            let expected = format!(
                "a sign such as £: 1 to {MAX_CURRENCY_CHARS} characters, with no digit, comma or space"
            );
            defects.add(Part::Board, "currency", name::quote(sign), expected);
        }
        for (index, group) in self.colours.keys().enumerate() {
            let found = format!("a colour for {}", name::quote(group));
            if !groups.iter().any(|other| is_same(other.name(), group)) {
                defects.add(Part::Board, "colours", found, "one for a group of this board");
            } else if self.colours.keys().take(index).any(|other| is_same(other, group)) {
                defects.add(Part::Board, "colours", found + " twice", "one for each group");
            }
        }
    }
}

fn is_same(group: &str, other: &str) -> bool {
    name::fold_case(group) == name::fold_case(other)
}

/// A digit, a comma or a space would make typed amounts ambiguous.
fn is_currency(sign: &str) -> bool {
    let is_wrong = |c: char| c.is_numeric() || c == ',' || c.is_whitespace() || name::is_control(c);
    (1..=MAX_CURRENCY_CHARS).contains(&sign.chars().count()) && !sign.contains(is_wrong)
}

/// Reads a colour as it stands in files: `#1e90ff`.
#[cfg(feature = "serde")]
pub(crate) fn parse_colour(text: &str) -> Option<[u8; 3]> {
    let digits = text.trim().strip_prefix('#')?;
    let is_hex = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    let [_, colour @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    is_hex.then_some(colour)
}

/// The theme.
impl BoardBuilder {
    /// Gives the board a title, of 1 to 64 characters.
    pub fn title(mut self, title: &str) -> Self {
        self.theme.title = Some(title.trim().into());
        self
    }

    /// Gives the board a currency sign of 1 to 4 characters, such as `£` or `kr`. It is shown before
    /// amounts, and may be typed in place of `$`.
    pub fn currency(mut self, sign: &str) -> Self {
        self.theme.currency = Some(sign.trim().into());
        self
    }

    /// Classic: sets the [colour](Group::colour) of a group, as red, green and blue. It is a defect if
    /// the board has no such group.
    pub fn colour(mut self, group: &str, colour: [u8; 3]) -> Self {
        self.theme.colours.retain(|other, _| !is_same(other, group));
        self.theme.colours.insert(group.trim().into(), colour);
        self
    }
}

/// The theme.
impl Board {
    /// The board's title, if it has one.
    #[must_use]
    pub fn title(&self) -> Option<&str> {
        self.theme().title.as_deref()
    }

    /// The board's currency sign, if it has one.
    #[must_use]
    pub fn currency(&self) -> Option<&str> {
        self.theme().currency.as_deref()
    }

    /// An amount as it is shown on this board.
    ///
    /// ```
    /// use monopoly_core::Board;
    ///
    /// assert_eq!([Board::classic().money(1_500), Board::london().money(-50)], ["1,500", "-£50"]);
    /// ```
    #[must_use]
    pub fn money(&self, amount: Money) -> String {
        let minus = if amount < 0 { "-" } else { "" };
        format!("{minus}{}{}", self.currency().unwrap_or(""), Grouped(amount.unsigned_abs()))
    }

    /// What the jail is called within a sentence.
    pub(crate) fn jail_name(&self) -> &str {
        self.jail()
            .map(|jail| self.name_of(jail))
            .filter(|name| !is_same(name, "jail"))
            .unwrap_or("jail")
    }
}

/// Where the words for blocks, amounts and the jail come from.
#[derive(Clone, Copy)]
pub(crate) enum Wording<'a> {
    /// No board is known, so blocks go by their ids.
    Plain,
    Of(&'a Board),
}

impl<'a> Wording<'a> {
    pub fn block(self, block: BlockId) -> String {
        match self {
            Self::Plain => format!("block {block}"),
            Self::Of(board) => board.name_of(block).into(),
        }
    }

    pub fn money(self, amount: Money) -> String {
        match self {
            Self::Plain => format!("{}", Grouped(amount)),
            Self::Of(board) => board.money(amount),
        }
    }

    pub fn jail(self) -> &'a str {
        match self {
            Self::Plain => "jail",
            Self::Of(board) => board.jail_name(),
        }
    }
}
