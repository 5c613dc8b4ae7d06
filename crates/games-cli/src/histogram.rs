//! Grouping a distribution into a few round-numbered bars.

/// This share of each tail is left out, so that a few extremes don't flatten the rest.
const TAIL: f64 = 0.000_5;

/// The values from `low` to `high`, both included.
pub struct Bin {
    pub low: i64,
    pub high: i64,
    pub share: f64,
}

/// About `most` bins for these values, which rise and whose shares add up to 1. Zero has a bin to
/// itself, since it is a tie, and the others lie evenly on both sides of it.
pub fn bins(points: &[(i64, f64)], most: i64) -> Vec<Bin> {
    let low = past_tail(points.iter());
    let high = past_tail(points.iter().rev());
    let gaps = points.windows(2).map(|pair| pair[1].0 - pair[0].0);
    let least = ((high - low) / most).max(gaps.min().unwrap_or(1));
    let mut round_widths =
        (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let width = round_widths.find(|&width| width >= least).unwrap_or(least);

    let index = |value: i64| value.signum() * ((value.abs() + width - 1) / width);
    let bin = |index: i64| {
        let (outer, inner) = (index * width, (index - index.signum()) * width + index.signum());
        Bin { low: outer.min(inner), high: outer.max(inner), share: 0.0 }
    };
    let mut bins: Vec<Bin> = (index(low)..=index(high)).map(bin).collect();
    for &(value, share) in points {
        let at = usize::try_from(index(value) - index(low));
        if let Some(bin) = at.ok().and_then(|at| bins.get_mut(at)) {
            bin.share += share;
        }
    }
    bins
}

fn past_tail<'a>(mut points: impl Iterator<Item = &'a (i64, f64)>) -> i64 {
    let mut seen = 0.0;
    let past = points.find(|(_, share)| {
        seen += share;
        seen > TAIL
    });
    past.map_or(0, |&(value, _)| value)
}
