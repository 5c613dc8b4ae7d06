use monopoly_core::{Board, Environment, Game, Seat, Seed};

use super::{agents, agents_at, any_legal, cell};
use crate::support::classic::{DARK_BLUE, Setup, table, under};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

/// The price of all the classic properties.
const UNIT: f32 = 5_690.0;

fn observed(environment: &Environment, seat: Seat) -> Vec<f32> {
    let mut values = vec![f32::NAN; environment.observation_len()];
    environment.observe(seat, &mut values).unwrap();
    values
}

fn part(environment: &Environment, seat: Seat, name: &str) -> Vec<f32> {
    observed(environment, seat)[environment.layout().find(|part| part.0 == name).unwrap().1]
        .to_vec()
}

fn coins(environment: &Environment, seat: Seat, name: &str) -> Vec<i64> {
    part(environment, seat, name).iter().map(|value| (value * UNIT).round() as i64).collect()
}

/// The places of a part that aren't 0, with their values.
fn marks(environment: &Environment, seat: Seat, name: &str) -> Vec<(usize, f32)> {
    part(environment, seat, name)
        .into_iter()
        .enumerate()
        .filter(|&(_, value)| value != 0.0)
        .collect()
}

fn column(block: u8) -> usize {
    cell(0, block) - 17
}

#[test]
fn players_are_listed_from_the_observer_on() {
    let environment = agents(
        table(3)
            .cash(A, 10)
            .cash(B, 20)
            .cash(C, 30)
            .at(B, 7)
            .built(C, &DARK_BLUE, &[4, 5])
            .pawned(A, &[5]),
    );
    assert_eq!(coins(&environment, B, "cash"), [20, 30, 10]);
    assert_eq!(part(&environment, B, "mover"), [0.0, 0.0, 1.0]);
    assert_eq!(marks(&environment, B, "places"), [(7, 1.0), (40, 1.0), (80, 1.0)]);
    assert_eq!(marks(&environment, B, "owners"), [(28 + 26, 1.0), (28 + 27, 1.0), (56 + 2, 1.0)]);
    assert_eq!(marks(&environment, B, "houses"), [(26, 0.8), (27, 1.0)]);
    assert_eq!(marks(&environment, B, "mortgaged"), [(2, 1.0)]);
    assert_eq!(part(&environment, B, "houses_left"), [28.0 / 32.0]);
    assert_eq!(part(&environment, B, "hotels_left"), [11.0 / 12.0]);
}

#[test]
fn an_auction_shows_its_property_its_bid_and_its_bidders() {
    let environment = agents_at(&table(3).play("3+3; pass; bid 45; pass").game);
    assert_eq!(environment.seat(), Some(A));
    assert_eq!(marks(&environment, A, "decision"), [(8, 1.0)]);
    assert_eq!(coins(&environment, A, "amount"), [45]);
    assert_eq!(marks(&environment, A, "subjects"), [(column(6), 1.0)]);
    assert_eq!(part(&environment, A, "bidders"), [1.0, 1.0, 0.0]);
    assert_eq!(part(&environment, A, "proposer"), [0.0, 1.0, 0.0]);
    assert_eq!(
        ["throw", "doubles", "throws_again"].map(|name| part(&environment, A, name)[0]),
        [0.5, 1.0, 1.0]
    );
}

#[test]
fn an_offer_in_debt_shows_both_sides_and_the_debt_that_waits() {
    let position =
        under("trade_in_debt=true counter_offers=4", 2).cash(A, 5).owns(A, &[39]).owns(B, &[5, 1]);
    let environment = agents_at(&position.play("2+3; trade 1 give 39 take 1,$300").game);
    assert_eq!(marks(&environment, B, "subjects"), [(column(1), 1.0), (column(39), 1.0)]);
    assert_eq!(coins(&environment, B, "trade_cash"), [300, 0]);
    assert_eq!(
        (coins(&environment, B, "owes"), coins(&environment, B, "is_owed")),
        (vec![0, 25], vec![25, 0])
    );
    assert_eq!(part(&environment, B, "offers_left"), [1.0, 0.8]);
    assert_eq!(part(&environment, B, "counter_offers_left"), [1.0]);
}

#[test]
fn a_card_that_was_drawn_lies_sixteenth_in_its_pile() {
    let board = Board::classic();
    let card =
        board.deck().iter().find(|card| card.effect() == monopoly_core::Effect::GoToJail).unwrap();
    let square = board.blocks().find(|(_, block)| block.pile() == card.pile()).unwrap().0.0;
    let environment =
        agents_at(&table(2).at(A, (square + 37) % 40).play(&format!("1+2; {}", card.name())).game);
    let mut deck = part(&environment, A, "deck");
    deck.sort_by(f32::total_cmp);
    assert_eq!((deck[0], deck[1], deck.len()), (1.0 / 16.0, 1.0, 32));
    assert_eq!(part(&environment, A, "jail"), [1.0, 0.0]);
}

#[test]
fn an_observation_tells_nothing_of_the_dice_to_come() {
    let (mut played, mut rng) = (agents(table(4)), Seed::new(3).rng(0));
    for seed in 0..300 {
        let other = Environment::new(played.game(), &[None; 4], seed).unwrap();
        assert_eq!(observed(&played, A), observed(&other, A));
        played.step(any_legal(&played, &mut rng)).unwrap();
    }
}

#[test]
fn the_parts_fill_the_observation_in_the_course_game_too() {
    let environment = agents_at(&Game::new(&Board::course(), 2).unwrap());
    let end = environment.layout().fold(0, |end, (_, part)| {
        assert_eq!(part.start, end);
        part.end
    });
    assert_eq!((end, environment.observation_len()), (24 + 2 * (17 + 24 + 12) + 3 * 12 + 5, end));
    assert_eq!(part(&environment, B, "deck"), [1.0; 5]);
}

#[test]
fn a_wrong_seat_or_buffer_is_named() {
    let environment = agents(table(4));
    let error =
        |seat, length| environment.observe(seat, &mut vec![0.0; length]).unwrap_err().to_string();
    assert_eq!(error(A, 479), "the length of observation is 479, but must be 480");
    assert_eq!(error(Seat(4), 480), "the game has no seat 4");
}
