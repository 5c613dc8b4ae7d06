//! The lines that a Rust client reads.
#![no_main]

use std::sync::LazyLock;

use monopoly_core::{Board, EventRecord, Message, Narrator};

static BOARD: LazyLock<Board> = LazyLock::new(Board::classic);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let narrator = Narrator::new(&BOARD, ["Ada", "Bo"]);
    if let Ok(Message::Decision { view, .. }) = serde_json::from_slice(bytes) {
        view.question
            .into_iter()
            .for_each(|question| fuzz::check_error(narrator.ask(question.decision)));
    }
    let event = serde_json::from_slice::<EventRecord>(bytes).ok().and_then(|record| record.event());
    event.into_iter().for_each(|event| fuzz::check_error(narrator.tell(event)));
});
