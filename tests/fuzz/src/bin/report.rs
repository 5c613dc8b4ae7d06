//! Reports of simulations.
#![no_main]

use monopoly_core::Report;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Report::from_json(bytes) {
        Ok(report) => {
            assert_eq!(Report::from_json(serde_json::to_string(&report).unwrap()).unwrap(), report);
            assert!(report.clone().merge(&report).is_err());
        }
        Err(error) => fuzz::check_error(error),
    }
});
