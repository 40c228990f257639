//! A digest of all that a save says was played. It catches edits, and is no defence against
//! forgery. It reads the stored JSON and no game's types, so an action can gain a field.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value};

use crate::Checksum;

/// The order in which format 1 sealed an action's keys. Any others follow in the alphabet's.
const KEY_ORDER: [&str; 8] = ["do", "worker", "from", "to", "card", "seat", "dish", "give"];

/// An action as a save holds it. However an editor has sorted its keys, it is written one way.
#[derive(serde::Deserialize)]
pub struct StoredAction(Map<String, Value>);

impl StoredAction {
    pub fn of(action: impl Serialize) -> Self {
        let Ok(Value::Object(fields)) = serde_json::to_value(action) else {
            unreachable!("an action is a JSON object")
        };
        Self(fields)
    }

    pub fn read<A: serde::de::DeserializeOwned>(self) -> serde_json::Result<A> {
        serde_json::from_value(Value::Object(self.0))
    }
}

impl Serialize for StoredAction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let known = KEY_ORDER.iter().filter_map(|&key| self.0.get_key_value(key));
        let others = self.0.iter().filter(|(key, _)| !KEY_ORDER.contains(&key.as_str()));
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        known.chain(others).try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}

pub fn seal(played: &impl Serialize) -> String {
    let mut sum = Checksum::default();
    sum.bytes(crate::dynamic::json(played).as_bytes());
    format!("{:016x}", sum.value())
}
