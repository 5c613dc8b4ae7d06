use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::simulation::Rate;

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
