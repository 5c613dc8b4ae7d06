//! Boards as CSV or TSV.
#![no_main]

use monopoly_core::Board;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::check_board(Board::from_csv(bytes));
});
