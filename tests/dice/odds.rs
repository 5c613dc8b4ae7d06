use std::collections::BTreeMap;

use dice_core::{DiceRound, Error, Game, Match, Odds, Player, RoundType, Rules};

use crate::support::stats::{assert_close, assert_frequencies};

fn odds(rounds: u64, lead: i64) -> Odds {
    Odds::new(Rules::STANDARD, rounds, lead).unwrap()
}

fn odd_rules() -> Rules {
    Rules::STANDARD.with_weights(5, 0, 3).unwrap().with_bonus(37).unwrap()
}

#[test]
fn ties_have_their_known_chances_and_the_players_equal_ones() {
    for (rounds, tie) in
        [(1, 0.0), (2, 31.0 / 500.0), (3, 117.0 / 5_000.0), (10, 0.014_511_487_434_369_953)]
    {
        let odds = odds(rounds, 0);
        assert_close(odds.tie(), tie, 1e-15);
        assert_close(odds.win(Player::One), (1.0 - tie) / 2.0, 1e-14);
        assert_eq!(odds.win(Player::One), odds.win(Player::Two));
    }
}

#[test]
fn the_variance_is_7390_a_round() {
    for rounds in [1, 7, 300] {
        let odds = odds(rounds, 0);
        let variance: f64 = odds.distribution().map(|(d, chance)| (d * d) as f64 * chance).sum();
        assert_close(variance / rounds as f64, 7_390.0, 1e-7);
    }
}

#[test]
fn the_far_tail_is_kept() {
    // Every round a DOUBLE of 100 on an even die.
    let (difference, chance) = odds(100, 0).distribution().next_back().unwrap();
    assert_eq!(difference, 20_000);
    assert_close(chance / 1e-200, 1.0, 1e-10);
    assert!(odds(200, 0).distribution().all(|(_, chance)| chance >= 1e-290));
}

#[test]
fn the_distribution_is_that_of_playing_every_possible_game() {
    let flat = Rules::STANDARD.with_weights(1, 0, 0).unwrap().with_bonus(0).unwrap();
    let large = Rules::STANDARD.with_bonus(1_000).unwrap();
    for rules in [Rules::STANDARD, odd_rules(), flat, large] {
        let mut games = vec![(Game::new(rules, Player::Two), 1.0)];
        for _ in 0..2 {
            let branch = |(game, chance): &(Game, f64), n: u32| {
                let (mut game, kind) = (game.clone(), RoundType::ALL[n as usize / 60]);
                game.play(DiceRound::new(1 + (n % 6) as u8, 10 + 10 * (n / 6 % 10), kind).unwrap());
                (game, chance * rules.chance(kind) / 60.0)
            };
            games = games.iter().flat_map(|game| (0..180).map(move |n| branch(game, n))).collect();
        }
        let mut expected = BTreeMap::new();
        for (game, chance) in games.iter().filter(|(_, chance)| *chance > 0.0) {
            let scores = game.scores();
            *expected.entry(scores.of(Player::One) - scores.of(Player::Two) - 25).or_insert(0.0) +=
                chance;
        }
        let odds = Odds::new(rules, 2, -25).unwrap();
        assert!(odds.distribution().map(|(difference, _)| difference).eq(expected.keys().copied()));
        odds.distribution()
            .for_each(|(difference, chance)| assert_close(chance, expected[&difference], 1e-11));
    }
}

#[test]
fn the_odds_agree_with_seeded_play_under_odd_settings() {
    let odds = Odds::new(odd_rules(), 6, 0).unwrap();
    let leaders: Vec<_> =
        (0..20_000).map(|seed| Match::seeded(odd_rules(), 6, seed).finish().leader()).collect();
    let counts = [Some(Player::One), Some(Player::Two), None]
        .map(|result| leaders.iter().filter(|&&leader| leader == result).count() as u64);
    assert_frequencies(&counts, &[odds.win(Player::One), odds.win(Player::Two), odds.tie()]);
}

#[test]
fn a_lead_shifts_the_chances() {
    // Only a lost DOUBLE of 100 cancels a lead of 200: 1/2 × 1/5 × 1/10.
    let ahead = odds(1, 200);
    assert_close(ahead.tie(), 0.01, 1e-15);
    assert_close(ahead.win(Player::One), 0.99, 1e-15);
    assert_eq!((ahead.win(Player::Two), ahead.rounds(), ahead.lead()), (0.0, 1, 200));
    assert_eq!(odds(0, -1).win(Player::Two), 1.0);
    assert_eq!(serde_json::to_value(odds(3, 0)).unwrap()["rounds"], 3);
}

#[test]
fn the_limits_are_served_and_anything_beyond_is_refused() {
    let coin = Rules::STANDARD.with_weights(1, 0, 0).unwrap();
    // C(5000, 2500) / 2^5000.
    assert_close(Odds::new(coin, 5_000, 0).unwrap().tie(), 0.011_283_227_495_479_8, 1e-12);
    assert!(matches!(Odds::new(coin, 5_001, 0), Err(Error::TooManyRounds { max: 5_000, .. })));
    assert_close(odds(3, -Odds::MAX_LEAD).win(Player::Two), 1.0, 1e-15);
    assert!(matches!(Odds::new(coin, 1, i64::MIN), Err(Error::Lead { .. })));
}
