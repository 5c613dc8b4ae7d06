use std::num::NonZeroUsize;

use monopoly_core::{Batch, Board, Bot, Buffers, Environment, Game, Preset, Seed};

use super::any_legal;

const SIZE: usize = 13;

/// Owns what a batch of three players writes into.
#[derive(Clone, Debug, PartialEq)]
struct Written {
    observations: Vec<f32>,
    masks: Vec<bool>,
    seats: [u8; SIZE],
    rewards: [f32; 3 * SIZE],
    done: [bool; SIZE],
    truncated: [bool; SIZE],
}

impl Written {
    fn new(environment: &Environment) -> Self {
        Self {
            observations: vec![9.0; SIZE * environment.observation_len()],
            masks: vec![true; SIZE * environment.mask().len()],
            seats: [9; _],
            rewards: [9.0; _],
            done: [true; _],
            truncated: [true; _],
        }
    }

    fn buffers(&mut self) -> Buffers<'_> {
        let Self { observations, masks, seats, rewards, done, truncated } = self;
        Buffers { observations, masks, seats, rewards, done, truncated }
    }
}

fn short_games() -> Environment {
    let board = Board::classic().with_preset(Preset::Short).unwrap();
    Environment::new(
        &Game::new(&board, 3).unwrap().ending_within(12),
        &[None, Some(Bot::Investor), None],
        0,
    )
    .unwrap()
}

#[test]
fn a_batch_on_any_number_of_threads_plays_the_games_of_single_environments() {
    let environment = short_games();
    for threads in [1, 2, 5] {
        let mut batch =
            Batch::new(&environment, SIZE, 0).unwrap().threads(NonZeroUsize::new(threads).unwrap());
        let (mut written, mut rng) = (Written::new(&environment), Seed::new(1).rng(0));
        batch.reset(8, &mut written.buffers()).unwrap();
        let mut singles: Vec<_> =
            (0..SIZE as u64).map(|game| (environment.clone(), game)).collect();
        singles
            .iter_mut()
            .for_each(|(single, game)| single.reset(Seed::new(8).with_game(*game)).unwrap());
        let mut expected = Written {
            rewards: [0.0; _],
            done: [false; _],
            truncated: [false; _],
            ..Written::new(&environment)
        };
        for _ in 0..600 {
            expected.masks =
                singles.iter().flat_map(|(single, _)| single.mask().to_vec()).collect();
            for (row, observation) in
                expected.observations.chunks_mut(environment.observation_len()).enumerate()
            {
                let seat = singles[row].0.seat().unwrap();
                singles[row].0.observe(seat, observation).unwrap();
                expected.seats[row] = seat.0;
            }
            assert!(written == expected);
            let actions: Vec<_> =
                singles.iter().map(|(single, _)| any_legal(single, &mut rng)).collect();
            batch.step(&actions, &mut written.buffers()).unwrap();
            for (row, (single, game)) in singles.iter_mut().enumerate() {
                let step = single.step(actions[row]).unwrap();
                expected.rewards[3 * row..][..3].copy_from_slice(&step.rewards[..3]);
                (expected.done[row], expected.truncated[row]) = (step.done, step.truncated);
                if step.done {
                    *game += SIZE as u64;
                    single.reset(Seed::new(8).with_game(*game)).unwrap();
                }
            }
        }
        assert!(singles.iter().all(|(_, game)| *game >= SIZE as u64));
    }
}

#[test]
fn a_step_of_a_batch_allocates_nothing_even_when_games_begin_again() {
    let environment = short_games();
    let (mut batch, mut written) =
        (Batch::new(&environment, SIZE, 0).unwrap(), Written::new(&environment));
    let (mut rng, mut episodes) = (Seed::new(1).rng(0), 0);
    for _ in 0..400 {
        let actions: Vec<_> = batch.environments().map(|game| any_legal(game, &mut rng)).collect();
        let counted =
            allocation_counter::measure(|| batch.step(&actions, &mut written.buffers()).unwrap());
        assert_eq!(counted.count_total, 0);
        episodes += written.done.iter().filter(|&&done| done).count();
    }
    assert!(episodes >= SIZE);
}

#[test]
fn one_wrong_action_or_length_leaves_every_game_and_buffer_as_it_was() {
    let environment = short_games();
    let (mut batch, mut written) =
        (Batch::new(&environment, SIZE, 0).unwrap(), Written::new(&environment));
    let (before, mut rng) = (format!("{batch:?}"), Seed::new(1).rng(0));
    let mut actions: Vec<_> = batch.environments().map(|game| any_legal(game, &mut rng)).collect();
    let mut error = |actions: &[usize], buffers: &mut Buffers<'_>| {
        batch.step(actions, buffers).unwrap_err().to_string()
    };
    assert_eq!(
        error(&actions[1..], &mut written.buffers()),
        "the length of actions is 12, but must be 13"
    );
    assert_eq!(
        error(&actions, &mut Buffers { rewards: &mut [], ..written.buffers() }),
        "the length of rewards is 0, but must be 39"
    );
    actions[11] = 381;
    assert_eq!(error(&actions, &mut written.buffers()), "action 381 isn't legal now in game 11");
    assert!(format!("{batch:?}") == before && written == Written::new(&environment));
    assert_eq!(
        Batch::new(&environment, 0, 0).unwrap_err().to_string(),
        "a batch has 1 to 65536 games, not 0"
    );
}
