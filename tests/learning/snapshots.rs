use monopoly_core::{Board, Bot, Environment, Game, Preset, Seed, learning::Snapshot};

use super::{agents_at, any_legal};

fn stored(environment: &Environment) -> Snapshot {
    serde_json::from_str(&serde_json::to_string(&environment.snapshot()).unwrap()).unwrap()
}

#[test]
fn a_restored_environment_plays_on_as_the_original_does() {
    let mut rng = Seed::new(1).rng(0);
    for board in [Board::course(), Board::classic().with_preset(Preset::Speed).unwrap()] {
        let start = Game::new(&board, 3).unwrap().ending_within(150);
        let new = |seed| Environment::new(&start, &[None, Some(Bot::Random), None], seed).unwrap();
        let (mut original, mut twin) = (new(1), new(2));
        while original.seat().is_some() {
            twin.restore(&stored(&original)).unwrap();
            assert_eq!((twin.seat(), twin.mask()), (original.seat(), original.mask()));
            let number = any_legal(&original, &mut rng);
            assert_eq!(twin.step(number), original.step(number));
            assert_eq!((twin.game(), twin.seed()), (original.game(), Seed::new(1)));
        }
    }
}

#[test]
fn a_snapshot_of_another_table_or_a_newer_release_is_refused_and_changes_nothing() {
    let at = |board, players| agents_at(&Game::new(&board, players).unwrap());
    let mut environment = at(Board::classic(), 2);
    let before = environment.game().clone();
    assert!(environment.restore(&stored(&at(Board::classic(), 3))).is_err());
    assert!(environment.restore(&stored(&at(Board::course(), 2))).is_err());
    let json = serde_json::to_string(&environment.snapshot()).unwrap();
    let newer = serde_json::from_str(&json.replace("\"version\":1", "\"version\":2")).unwrap();
    assert!(environment.restore(&newer).unwrap_err().to_string().contains("from a newer release"));
    assert_eq!(environment.game(), &before);
}
