use dice_core::{Match, Player, RoundType, Rules, Seed, rounds};

use crate::support::stats::{assert_frequencies, assert_uniform};

#[test]
fn dice_points_and_types_are_independent_with_the_stated_chances() {
    let other = Rules::STANDARD.with_weights(20, 30, 50).unwrap();
    let rare = Rules::STANDARD.with_weights(1, 0, 1).unwrap();
    for (rules, types) in
        [(Rules::STANDARD, [0.2, 0.2, 0.6]), (other, [0.2, 0.3, 0.5]), (rare, [0.5, 0.0, 0.5])]
    {
        let mut counts = [0; 180];
        for round in rounds(rules, Seed::new(1).rng(0)).take(100_000) {
            let kind = RoundType::ALL.iter().position(|&kind| kind == round.round_type()).unwrap();
            counts[60 * kind
                + 10 * usize::from(round.dice().value() - 1)
                + round.points() as usize / 10
                - 1] += 1;
        }
        assert_frequencies(
            &counts,
            &std::array::from_fn::<_, 180, _>(|cell| types[cell / 60] / 60.0),
        );
    }
}

#[test]
fn either_player_starts_equally_often() {
    let starters =
        (0..4_000).map(|seed| Match::seeded(Rules::STANDARD, 1, seed).next().unwrap().player);
    let ones = starters.filter(|&player| player == Player::One).count() as u64;
    assert_uniform(&[ones, 4_000 - ones]);
}
