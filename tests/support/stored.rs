//! Tampering with a stored position.

use monopoly_core::Game;
use serde_json::{Value, json};

use super::{assert_has, scene::Scene};

/// The position as it is stored, with these parts changed.
pub fn edited(scene: &Scene, edits: &Value) -> Result<Game, serde_json::Error> {
    let mut game = json!(scene.game);
    for (path, value) in edits.as_object().unwrap() {
        *game["position"].pointer_mut(path).expect(path) = value.clone();
    }
    serde_json::from_value(game)
}

/// The position reads back, but with any one of these changes it is refused for this part.
#[track_caller]
pub fn assert_refused(scene: &Scene, part: &str, cases: Value) {
    assert_eq!(edited(scene, &json!({})).unwrap(), scene.game);
    for edits in cases.as_array().unwrap() {
        let Err(error) = edited(scene, edits) else { panic!("{edits} was taken") };
        assert_has(error, &[part]);
    }
}
