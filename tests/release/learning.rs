//! Version 1 of the learning environment, on which users' trained models depend.

use std::fmt::Write;

use monopoly_core::{Board, Bot, Environment, Game, Preset, Seed, dice_core::random_index};

use crate::support::fixture;

/// FNV-1a, since the standard library's hash may change.
fn hash(so_far: u64, bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes
        .into_iter()
        .fold(so_far, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The layout, and a hash of all that two random agents are shown in five episodes. Each part has a
/// hash of its own, so that a failure says which one changed.
fn describe(board: &Board) -> String {
    let start = Game::new(board, 3).unwrap().ending_within(150);
    let mut environment = Environment::new(&start, &[None, Some(Bot::Computer), None], 0).unwrap();
    let mut parts: Vec<_> = environment.layout().map(|(name, range)| (name, range, 0)).collect();
    let mut observation = vec![0.0; environment.observation_len()];
    let (mut rng, mut actions, mut rewards) = (Seed::new(1).rng(0), 0, 0);
    for episode in 0..5 {
        environment.reset(episode).unwrap();
        while let Some(seat) = environment.seat() {
            environment.observe(seat, &mut observation).unwrap();
            for (_, range, part) in &mut parts {
                let values = &observation[range.clone()];
                *part = hash(*part, values.iter().flat_map(|value| value.to_le_bytes()));
            }
            let legal: Vec<_> = (0..environment.mask().len())
                .filter_map(|number| Some((number, environment.action(number)?)))
                .collect();
            for (number, action) in &legal {
                actions = hash(actions, format!("{number} {action}").bytes());
            }
            // Half of the choices are among the first numbers, or trading would crowd out the game.
            let plain = legal.iter().filter(|(number, _)| *number < 9).count();
            let is_plain = random_index(&mut rng, 2) == Some(0) && plain > 0;
            let choice = random_index(&mut rng, if is_plain { plain } else { legal.len() });
            let step = environment.step(legal[choice.unwrap()].0).unwrap();
            rewards = hash(rewards, step.rewards.iter().flat_map(|reward| reward.to_le_bytes()));
        }
    }
    let count = environment.mask().len();
    let mut text = format!("actions 0..{count} {actions:x}\nrewards {rewards:x}\n");
    for (name, range, part) in parts {
        writeln!(text, "{name} {range:?} {part:x}").unwrap();
    }
    text
}

#[test]
fn version_1_keeps_its_numbering_and_its_layout() {
    assert_eq!(Environment::VERSION, 1);
    let classic = |preset| Board::classic().with_preset(preset).unwrap();
    let boards = [
        ("course", Board::course()),
        ("official", classic(Preset::Official)),
        ("family", classic(Preset::Family)),
    ];
    for (name, board) in boards {
        assert_eq!(describe(&board), fixture(&format!("rulebook/learning-{name}.txt")), "{name}");
    }
}
