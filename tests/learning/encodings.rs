use monopoly_core::{
    Action, Board, Bot, Driver, Game, Preset, Seat, Seed,
    learning::{Encoding, EnvironmentError},
};

use super::{agents, agents_at, any_legal};
use crate::support::classic::table;

fn boards() -> Vec<Board> {
    let presets = [Preset::Official, Preset::Short, Preset::Speed, Preset::Family];
    let presets = presets.map(|preset| Board::classic().with_preset(preset).unwrap());
    let rich = Board::classic().edit().salary(1_000_000).turn_limit(Some(90)).build().unwrap();
    presets.into_iter().chain([Board::classic(), Board::course(), rich]).collect()
}

#[test]
fn every_observation_keeps_to_its_bounds_and_an_encoding_gives_the_environments_numbers() {
    let mut rng = Seed::new(1).rng(0);
    for (board, players) in boards().iter().zip([2, 3, 8].into_iter().cycle()) {
        let start = Game::new(board, players).unwrap();
        let (mut environment, encoding) = (agents_at(&start), Encoding::new(&start));
        let bounds: Vec<_> = encoding.bounds().collect();
        assert_eq!(bounds.len(), environment.observation_len());
        assert!(bounds.iter().all(|it| it.start() < it.end() && *it.end() <= 100.0));

        let [mut own, mut encoded] = [(); 2].map(|()| vec![0.0; bounds.len()]);
        for step in 0..6_000 {
            let (seat, game) = (Seat((step % players) as u8), environment.game());
            environment.observe(seat, &mut own).unwrap();
            encoding.observe(game, seat, &mut encoded).unwrap();
            assert_eq!(own, encoded);
            let outside = own.iter().zip(&bounds).position(|(value, it)| !it.contains(value));
            assert_eq!(outside, None, "{game:?}");
            assert_eq!(encoding.mask(game).unwrap(), environment.mask());
            if environment.seat().is_none() {
                environment.reset(step as u64).unwrap();
                continue;
            }
            let number = any_legal(&environment, &mut rng);
            assert_eq!(encoding.action(game, number).ok(), environment.action(number));
            environment.step(number).unwrap();
        }
    }
}

#[test]
fn an_amount_counts_as_at_most_64_times_the_price_of_all_properties() {
    let environment = agents(table(2).cash(Seat(0), 1_000_000_000).cash(Seat(1), 32 * 5_690));
    let mut observation = vec![0.0; environment.observation_len()];
    environment.observe(Seat(0), &mut observation).unwrap();
    let (_, cash) = environment.layout().find(|part| part.0 == "cash").unwrap();
    assert_eq!(observation[cash], [64.0, 32.0]);
}

#[test]
fn an_encoding_refuses_another_table_and_allows_nothing_while_chance_is_due() {
    let mut game = Game::new(&Board::classic(), 2).unwrap();
    let encoding = Encoding::new(&game);
    for other in [Game::new(&Board::classic(), 3), Game::new(&Board::course(), 2)] {
        assert_eq!(encoding.mask(&other.unwrap()), Err(EnvironmentError::OtherTable));
    }
    game.act(Action::Roll, &mut ()).unwrap();
    assert_eq!(encoding.mask(&game).unwrap(), [false; 381]);
    assert_eq!(encoding.action(&game, 0), Err(EnvironmentError::Illegal { number: 0, game: None }));
}

#[test]
fn an_encoding_is_the_same_at_whatever_turn_it_was_made() {
    let start = Game::new(&Board::classic(), 2).unwrap();
    let (mut game, mut driver) =
        (start.clone(), Driver::seeded(1).seat(Bot::Greedy).seat(Bot::Greedy));
    (0..20).for_each(|_| _ = driver.play_turn(&mut game, &mut ()).unwrap());
    let [early, late] = [&start, &game].map(|it| {
        let encoding = Encoding::new(it);
        let mut seen = vec![0.0; encoding.bounds().count()];
        encoding.observe(&game, Seat(0), &mut seen).unwrap();
        seen
    });
    assert_eq!(early, late);
}
