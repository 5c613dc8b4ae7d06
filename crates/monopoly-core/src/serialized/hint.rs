use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{coach::Hint, simulation::Rate};

/// As `count`, `share` and `ci95`.
impl Serialize for Rate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rate = serializer.serialize_struct("Rate", 3)?;
        rate.serialize_field("count", &self.count())?;
        rate.serialize_field("share", &self.share())?;
        rate.serialize_field("ci95", &self.ci95())?;
        rate.end()
    }
}

/// As `choices`, each with `action`, `plan` and `wins`, then `too_close_to_call` and `method`.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut hint = serializer.serialize_struct("Hint", 3)?;
        hint.serialize_field("choices", self.choices())?;
        hint.serialize_field("too_close_to_call", &self.is_too_close_to_call())?;
        hint.serialize_field("method", &self.method())?;
        hint.end()
    }
}
