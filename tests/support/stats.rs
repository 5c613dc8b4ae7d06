//! Statistical checks. Their inputs are seeded, so they pass or fail for good.

/// Pearson's test, at a significance of 0.001.
#[track_caller]
pub fn assert_frequencies(counts: &[u64], chances: &[f64]) {
    assert_eq!(counts.len(), chances.len());
    assert_close(chances.iter().sum(), 1.0, 1e-9);
    let total = counts.iter().sum::<u64>() as f64;
    let (mut statistic, mut freedom) = (0.0, -1.0_f64);
    for (&count, &chance) in counts.iter().zip(chances) {
        if chance == 0.0 {
            assert_eq!(count, 0, "something impossible happened: {counts:?}");
        } else {
            statistic += (count as f64 - total * chance).powi(2) / (total * chance);
            freedom += 1.0;
        }
    }
    // The Wilson-Hilferty approximation of the chi-squared quantile.
    let spread = 2.0 / (9.0 * freedom);
    let critical = freedom * (1.0 - spread + 3.09 * spread.sqrt()).powi(3);
    assert!(statistic < critical, "chi-squared {statistic} >= {critical} for {counts:?}");
}

#[track_caller]
pub fn assert_uniform(counts: &[u64]) {
    assert_frequencies(counts, &vec![1.0 / counts.len() as f64; counts.len()]);
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} isn't within {tolerance} of {expected}"
    );
}

#[test]
#[should_panic(expected = "chi-squared")]
fn the_frequency_check_catches_a_loaded_die() {
    assert_uniform(&[10_000, 10_000, 10_000, 10_000, 10_000, 10_600]);
}
