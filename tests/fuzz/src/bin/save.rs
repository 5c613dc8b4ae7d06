//! Saves, stored positions and stored dice matches.
#![no_main]

use monopoly_core::{Game, Session, dice_core::Match};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Session::from_json(bytes) {
        Ok(mut session) => {
            fuzz::play_on(session.game());
            let _ = session.undo(monopoly_core::Seat(0));
            assert_eq!(Session::from_json(session.to_json().unwrap()).unwrap(), session);
        }
        Err(error) => fuzz::check_error(error),
    }
    serde_json::from_slice::<Game>(bytes).iter().for_each(fuzz::play_on);
    serde_json::from_slice::<Match>(bytes).into_iter().flatten().take(8).for_each(drop);
});
