use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::set::{Member, Set};

/// As a list of rising ids.
impl<T: Member> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(T::bit))
    }
}

impl<'de, T: Member> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ids = Vec::<u8>::deserialize(deserializer)?;
        let set: Self = ids.iter().copied().map(T::from_bit).collect();
        let is_exact = set.iter().map(T::bit).eq(ids);
        is_exact.then_some(set).ok_or_else(|| Error::custom("expected rising ids below 64"))
    }
}
