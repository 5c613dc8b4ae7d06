//! What a row of the table of settings is, and changing a setting by its key.

use alloc::{format, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use super::{builder::BoardBuilder, rules::Rules};
use crate::{
    defect::{Defects, Part},
    money::{has_sign, read_amount},
    name,
    ruleset::Ruleset,
};

/// A description of one setting of the [`Rules`], for a form or a help page.
///
/// ```
/// use monopoly_core::{Board, Ruleset, board::Setting};
///
/// let rules = Board::classic().rules();
/// for setting in Setting::of(Ruleset::Classic) {
///     println!("{} = {}: {}", setting.key(), setting.value(rules), setting.help());
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Setting {
    pub(super) key: &'static str,
    pub(super) help: &'static str,
    pub(super) range: Option<RangeInclusive<i128>>,
    pub(super) is_in_course: bool,
    pub(super) read: fn(Rules) -> SettingValue,
    /// Gives `None`, and changes nothing, if the field can't hold the value.
    pub(super) write: fn(&mut Rules, SettingValue) -> Option<()>,
}

/// The value of a [`Setting`]. It displays as [`BoardBuilder::rule`] reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SettingValue {
    /// An amount or a count.
    Number(i128),
    /// On or off.
    Switch(bool),
    /// No limit.
    None,
}

impl Setting {
    /// The settings that a rule set has.
    pub fn of(ruleset: Ruleset) -> impl Iterator<Item = &'static Self> + Clone {
        Self::ALL.iter().filter(move |setting| setting.is_in(ruleset))
    }

    /// Its name in board files and in [`BoardBuilder::rule`], such as `jail_fine`.
    #[must_use]
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// What it means, in a sentence or two.
    #[must_use]
    pub const fn help(&self) -> &'static str {
        self.help
    }

    /// The numbers that it may be. A switch has none.
    #[must_use]
    pub fn range(&self) -> Option<RangeInclusive<i128>> {
        self.range.clone()
    }

    /// Its value in these rules.
    #[must_use]
    pub fn value(&self, rules: Rules) -> SettingValue {
        (self.read)(rules)
    }

    /// Its value in a rule set's default rules.
    #[must_use]
    pub fn default_in(&self, ruleset: Ruleset) -> SettingValue {
        self.value(Rules::of(ruleset))
    }

    pub(crate) fn named(key: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|setting| setting.key == key)
    }

    pub(super) fn check(&self, value: SettingValue, defects: &mut Defects) {
        if let (SettingValue::Number(number), Some(range)) = (value, self.range()) {
            defects.check_range(Part::Rules, self.key, number, range);
        }
    }

    fn is_in(&self, ruleset: Ruleset) -> bool {
        match ruleset {
            Ruleset::Course => self.is_in_course,
            Ruleset::Classic => true,
        }
    }

    /// The kind of value that it takes, in words.
    fn expected(&self) -> &'static str {
        let takes = |value| (self.write)(&mut Rules::of(Ruleset::Classic), value).is_some();
        if takes(SettingValue::Switch(true)) {
            "true or false"
        } else if takes(SettingValue::None) {
            "a whole number, or none"
        } else {
            "a whole number, 0 or more"
        }
    }
}

impl fmt::Display for SettingValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Switch(on) => on.fmt(f),
            Self::None => f.pad("none"),
        }
    }
}

impl BoardBuilder {
    /// Changes any [setting](Setting) from text, by its key. A value is a whole number such as `1,500` or `$50`, `true` or
    /// `false`, and the turn limit may be `none`. A wrong key or value is a defect.
    ///
    /// ```
    /// let board = monopoly_core::Board::classic().edit().rule("jail_fine", "100").build()?;
    /// assert_eq!(board.rules().jail_fine(), 100);
    /// # Ok::<(), monopoly_core::board::SetupError>(())
    /// ```
    pub fn rule(mut self, key: &str, value: &str) -> Self {
        let (key, text) = (name::fold_case(key).replace('-', "_"), name::fold_case(value));
        let Some(setting) = Setting::named(&key) else {
            let keys: Vec<_> = Setting::of(self.rules.ruleset).map(Setting::key).collect();
            let expected = format!("one of {}", keys.join(", "));
            self.bad_edits.add(Part::Rules, "setting", name::quote(&key), expected);
            return self;
        };
        let amount = read_amount(&text, self.theme.currency.as_deref());
        if let Some(number) = text.parse().ok().or(amount.ok().map(i128::from)) {
            self.set(setting, SettingValue::Number(number))
        } else if let Ok(on) = text.parse() {
            self.set(setting, SettingValue::Switch(on))
        } else if text == "none" {
            self.set(setting, SettingValue::None)
        } else {
            let expected =
                amount.err().filter(|_| has_sign(&text, None)).unwrap_or(setting.expected());
            self.bad_edits.add(Part::Rules, &key, name::quote(&text), expected);
            self
        }
    }

    /// Every change of a setting comes here. A value that its field can hold is checked by `build`.
    pub(crate) fn set(mut self, setting: &Setting, value: SettingValue) -> Self {
        if !setting.is_in(self.rules.ruleset) {
            self.bad_edits.foreign(Part::Rules, setting.key, "this setting", self.rules.ruleset);
        } else if (setting.write)(&mut self.rules, value).is_some() {
        } else if matches!(value, SettingValue::Number(_)) && setting.range.is_some() {
            setting.check(value, &mut self.bad_edits);
        } else {
            self.bad_edits.add(
                Part::Rules,
                setting.key,
                format!("\"{value}\""),
                setting.expected(),
            );
        }
        self
    }
}

/// A type that a field of `Rules` can have.
pub(super) trait SettingType: Sized {
    /// What a course board has for a setting of the classic game.
    const UNUSED: Self;

    fn into_value(self) -> SettingValue;
    fn from_value(value: SettingValue) -> Option<Self>;
}

macro_rules! number_settings {
    ($($number:ty),*) => {$(
        impl SettingType for $number {
            const UNUSED: Self = 0;

            fn into_value(self) -> SettingValue {
                SettingValue::Number(self.into())
            }

            fn from_value(value: SettingValue) -> Option<Self> {
                if let SettingValue::Number(number) = value { number.try_into().ok() } else { None }
            }
        }
    )*};
}

number_settings!(u32, u64, i64);

impl SettingType for bool {
    const UNUSED: Self = false;

    fn into_value(self) -> SettingValue {
        SettingValue::Switch(self)
    }

    fn from_value(value: SettingValue) -> Option<Self> {
        if let SettingValue::Switch(on) = value { Some(on) } else { None }
    }
}

impl<T: SettingType> SettingType for Option<T> {
    const UNUSED: Self = None;

    fn into_value(self) -> SettingValue {
        self.map_or(SettingValue::None, T::into_value)
    }

    fn from_value(value: SettingValue) -> Option<Self> {
        if value == SettingValue::None { Some(None) } else { T::from_value(value).map(Some) }
    }
}

/// Makes `Rules`, its getters, the builder's setters and `Setting::ALL` from the table's rows.
macro_rules! define_settings {
    (@or [$given:expr] $otherwise:expr) => { $given };
    (@or [] $otherwise:expr) => { $otherwise };
    (@given $given:expr) => { true };
    (@given) => { false };
    (@doc $help:literal $classic:expr) => {
        concat!("Classic: ", $help, "\n\nThe default is `", stringify!($classic), "`.")
    };
    (@doc $help:literal $classic:expr, $course:expr) => {
        concat!(
            $help, "\n\nThe default is `", stringify!($course), "` in the course game, and `",
            stringify!($classic), "` in the classic one."
        )
    };
    ($(
        $key:ident: $type:ty, $(range $min:literal..=$max:expr,)? $(course $course:expr,)?
        classic $classic:expr, $help:literal;
    )*) => {
        /// The settings of a game. Change them through [`Board::edit`](crate::Board::edit).
        ///
        /// On a course board, the settings of the classic game are 0 or false.
        ///
        /// ```
        /// let rules = monopoly_core::Board::classic().edit().parking_pot(true).build()?.rules();
        /// assert_eq!((rules.salary(), rules.parking_pot()), (200, true));
        /// # Ok::<(), monopoly_core::board::SetupError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Rules {
            pub(super) ruleset: Ruleset,
            $(pub(super) $key: $type,)*
        }

        impl Rules {
            /// A rule set's defaults.
            pub(crate) const fn of(ruleset: Ruleset) -> Self {
                match ruleset {
                    Ruleset::Course => Self {
                        ruleset,
                        $($key: define_settings!(@or [$($course)?] <$type>::UNUSED),)*
                    },
                    Ruleset::Classic => Self { ruleset, $($key: $classic,)* },
                }
            }

            $(
                #[doc = define_settings!(@doc $help $classic $(, $course)?)]
                #[must_use]
                #[inline]
                pub const fn $key(self) -> $type {
                    self.$key
                }
            )*
        }

        /// The settings. One of the classic game is a defect on a course board.
        impl BoardBuilder {
            $(
                #[doc = define_settings!(@doc $help $classic $(, $course)?)]
                $(#[doc = concat!("It may be `", $min, "` to `", stringify!($max), "`.")])?
                pub fn $key(self, value: $type) -> Self {
                    let row = Setting::named(stringify!($key)).expect("the table has this row");
                    self.set(row, value.into_value())
                }
            )*
        }

        impl Setting {
            pub(crate) const ALL: &[Self] = &[$(
                Self {
                    key: stringify!($key),
                    help: $help,
                    range: define_settings!(@or [$(Some($min..=$max as i128))?] None),
                    is_in_course: define_settings!(@given $($course)?),
                    read: |rules| rules.$key.into_value(),
                    write: |rules, value| <$type>::from_value(value).map(|it| rules.$key = it),
                },
            )*];
        }
    };
}

pub(super) use define_settings;
