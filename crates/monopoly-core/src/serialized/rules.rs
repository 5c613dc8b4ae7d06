//! A board's settings, as a map with a key for each row of their table.

use alloc::{string::String, vec::Vec};
use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
    ser::SerializeMap,
};

use crate::{
    board::{BoardBuilder, Rules, Setting, SettingValue},
    name,
    ruleset::Ruleset,
};

pub(crate) struct RulesData {
    pub ruleset: Ruleset,
    pub values: Vec<(&'static Setting, SettingValue)>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a whole number, true, false or null")]
enum ValueData {
    Number(i64),
    Switch(bool),
}

impl RulesData {
    pub fn new(rules: Rules) -> Self {
        let ruleset = rules.ruleset();
        let values = Setting::of(ruleset).map(|setting| (setting, setting.value(rules)));
        Self { ruleset, values: values.collect() }
    }

    pub fn apply(&self, board: BoardBuilder) -> BoardBuilder {
        self.values.iter().fold(board, |board, &(setting, value)| board.set(setting, value))
    }
}

impl Serialize for RulesData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("ruleset", &self.ruleset)?;
        for &(setting, value) in &self.values {
            let data = match value {
                SettingValue::Number(number) => Some(ValueData::Number(number as i64)),
                SettingValue::Switch(on) => Some(ValueData::Switch(on)),
                SettingValue::None => None,
            };
            map.serialize_entry(setting.key(), &data)?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for RulesData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self { ruleset: Ruleset::Course, values: Vec::new() })
    }
}

impl<'de> Visitor<'de> for RulesData {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board's rules")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut seen = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            if seen.contains(&key) {
                return Err(Error::custom(format_args!("duplicate field `{key}`")));
            } else if key == "ruleset" {
                self.ruleset = map.next_value::<Option<_>>()?.unwrap_or(Ruleset::Course);
            } else {
                let unknown =
                    || Error::custom(format_args!("unknown setting {}", name::quote(&key)));
                let setting = Setting::named(&key).ok_or_else(unknown)?;
                // A null is the default, which for the turn limit is none.
                self.values.extend(map.next_value::<Option<_>>()?.map(|data| match data {
                    ValueData::Number(number) => (setting, SettingValue::Number(number.into())),
                    ValueData::Switch(on) => (setting, SettingValue::Switch(on)),
                }));
            }
            seen.push(key);
        }
        Ok(self)
    }
}
