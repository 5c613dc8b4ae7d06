use dice_core::{
    DiceRound, Error, Game, Match, Player, RoundType,
    RoundType::{Bonus, Double, Regular},
    Rules, Seed, fill_rounds,
    rand::Rng,
    rounds,
};

fn round(dice: u8, points: u32, round_type: RoundType) -> DiceRound {
    DiceRound::new(dice, points, round_type).unwrap()
}

/// Both scores and the next player, after one round.
fn after(starter: Player, round: DiceRound) -> (i64, i64, Player) {
    let mut game = Game::new(Rules::STANDARD, starter);
    game.play(round);
    (game.scores().of(Player::One), game.scores().of(Player::Two), game.player())
}

#[test]
fn a_round_is_worth_100_twice_its_points_or_its_points() {
    let worths =
        [Bonus, Double, Regular].map(|kind| round(1, 30, kind).round_points(Rules::STANDARD));
    assert_eq!(worths, [100, 60, 30]);
}

#[test]
fn a_die_of_the_players_parity_gains_and_keeps_the_turn() {
    for (even, odd) in [(2, 1), (4, 3), (6, 5)] {
        assert_eq!(after(Player::One, round(even, 70, Regular)), (70, 0, Player::One));
        assert_eq!(after(Player::Two, round(odd, 70, Regular)), (0, 70, Player::Two));
    }
}

#[test]
fn a_die_of_the_other_parity_loses_and_passes_the_turn() {
    for (even, odd) in [(2, 1), (4, 3), (6, 5)] {
        assert_eq!(after(Player::One, round(odd, 70, Regular)), (-70, 0, Player::Two));
        assert_eq!(after(Player::Two, round(even, 70, Regular)), (0, -70, Player::One));
    }
}

#[test]
fn a_failed_double_costs_double_and_a_failed_bonus_100() {
    assert_eq!(after(Player::One, round(1, 70, Double)).0, -140);
    assert_eq!(after(Player::One, round(1, 70, Bonus)).0, -100);
}

#[test]
fn the_higher_score_wins_and_equal_scores_tie() {
    let mut game = Game::new(Rules::STANDARD, Player::One);
    let leaders =
        [(2, 10), (1, 10), (1, 10)].map(|(d, p)| game.play(round(d, p, Regular)).scores.leader());
    assert_eq!(leaders, [Some(Player::One), None, Some(Player::Two)]);
}

#[test]
fn the_published_game_comes_out_as_published() {
    let published = [
        (1, 2, Regular, 5, 70, 0, 70),
        (2, 2, Regular, 2, 50, 0, 20),
        (3, 1, Double, 4, 90, 180, 20),
        (4, 1, Double, 3, 70, 40, 20),
        (5, 2, Double, 3, 90, 40, 200),
    ];
    let mut game = Game::new(Rules::STANDARD, Player::Two);
    for (number, player, kind, dice, points, one, two) in published {
        let turn = game.play(round(dice, points, kind));
        assert_eq!((turn.number, turn.player.number()), (number, player));
        assert_eq!((turn.scores.of(Player::One), turn.scores.of(Player::Two)), (one, two));
    }
}

#[test]
fn a_turn_is_shown_with_its_drawn_points_not_its_worth() {
    let turn = Game::new(Rules::default(), Player::One).play(round(4, 50, Bonus));
    let text =
        "ROUND 1\n--------\nPlayer : 1\nType : BONUS\nDICE : 4\nPOINTS : 50\nP-1 : 100\nP-2 : 0";
    assert_eq!(turn.to_string(), text);
    let json = r#"{"round":1,"player":1,"type":"BONUS","dice":4,"points":50,"scores":[100,0]}"#;
    assert_eq!(serde_json::to_string(&turn).unwrap(), json);
}

#[test]
fn a_round_holds_only_real_faces_and_points() {
    for face in [0, 7] {
        assert!(
            matches!(DiceRound::new(face, 10, Regular), Err(Error::Face { found, .. }) if found == face)
        );
    }
    for points in [0, 15, 110] {
        assert!(matches!(DiceRound::new(1, points, Regular), Err(Error::Points { .. })));
    }
    assert_eq!(DiceRound::default(), round(1, 10, Regular));
}

#[test]
fn settings_are_validated_and_change_the_worth() {
    let rules = Rules::STANDARD.with_weights(20, 30, 50).unwrap().with_bonus(200).unwrap();
    assert_eq!(
        (rules.bonus(), RoundType::ALL.map(|kind| rules.chance(kind))),
        (200, [0.2, 0.3, 0.5])
    );
    assert_eq!(Game::new(rules, Player::One).play(round(2, 10, Bonus)).scores.of(Player::One), 200);

    assert!(rules.with_bonus(1_000).is_ok() && rules.with_weights(0, 1_000_000, 0).is_ok());
    assert!(matches!(rules.with_bonus(1_001), Err(Error::Bonus { .. })));
    for weights in [[0; 3], [1, 1_000_000, 0], [u32::MAX; 3]] {
        assert!(matches!(
            rules.with_weights(weights[0], weights[1], weights[2]),
            Err(Error::Weights { .. })
        ));
    }
}

#[test]
fn a_match_plays_the_chosen_number_of_rounds_on_any_generator() {
    let seeded = Match::seeded(Rules::STANDARD, 9, 5);
    assert_eq!(seeded.size_hint(), (9, Some(9)));
    let turns: Vec<_> = seeded.clone().collect();
    assert_eq!((turns.len(), turns[8].scores), (9, seeded.finish()));

    let rng: &mut dyn Rng = &mut Seed::new(5).rng(0);
    assert!(Match::new(Rules::STANDARD, 9, rng).eq(turns));
    assert_eq!(Match::seeded(Rules::STANDARD, 0, 5).next(), None);
}

#[test]
fn filled_rounds_are_those_of_the_iterator() {
    let mut stored = [DiceRound::default(); 50];
    fill_rounds(&mut stored, Rules::STANDARD, &mut Seed::new(3).rng(0));
    assert!(rounds(Rules::STANDARD, Seed::new(3).rng(0)).take(50).eq(stored));
}

proptest::proptest! {
    #![proptest_config(crate::support::generate::config(200))]

    #[test]
    fn any_round_moves_only_its_players_score_by_its_worth(round in dice_core::strategies::round(), rules in dice_core::strategies::rules()) {
        let worth = match round.round_type() {
            dice_core::RoundType::Bonus => rules.bonus(),
            dice_core::RoundType::Double => 2 * round.points(),
            dice_core::RoundType::Regular => round.points(),
        };
        let mut game = Game::new(rules, Player::One);
        game.play(round);
        let gain = if round.dice().value() % 2 == 0 { i64::from(worth) } else { -i64::from(worth) };
        proptest::prop_assert_eq!([Player::One, Player::Two].map(|it| game.scores().of(it)), [gain, 0]);
    }
}
