//! The settings of every property test, and actions for them to try.

use monopoly_core::{
    Action, Decision, Game, Money, Seat, Status, Trade,
    dice_core::{ChaCha8Rng, random_index},
};
use proptest::test_runner::{Config, RngSeed};

/// A fixed seed, and `cases` times the environment's `PROPTEST_SCALE`.
pub fn config(cases: u32) -> Config {
    let scale = std::env::var("PROPTEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let rng_seed = RngSeed::Fixed(2019);
    Config { cases: cases * scale, rng_seed, failure_persistence: None, ..Config::default() }
}

/// Any trade or bid of a player, mostly of things that exist, and legal or not.
pub fn wild_action(game: &Game, player: Seat, rng: &mut ChaCha8Rng) -> Action {
    let mut below = |count: usize| random_index(rng, count).unwrap();
    let cash = game.players()[below(game.players().len())].cash();
    let sum =
        [0, 0, 1, cash / 9, cash / 2, cash, cash + 1, Money::MAX][below(8)] * [1, -1][below(2)];
    if let Status::Decision(_, Decision::Auction { .. } | Decision::BuildingAuction { .. }) =
        game.status()
    {
        return Action::Bid(sum);
    }
    if let (Some((proposer, offer)), 0) = (game.open_offer(), below(2)) {
        return offer.reversed(proposer).pay(sum).into();
    }
    let mut trade = Trade::with(Seat(below(game.players().len() + 1) as u8)).pay(sum);
    for block in game.board().properties() {
        trade = match (game.owner(block), below(40)) {
            (Some(owner), ..8) if owner == player => trade.give(block),
            (Some(owner), ..20) if owner == trade.partner() => trade.take(block),
            (_, 0) if below(9) == 0 => trade.take(block),
            _ => trade,
        };
    }
    [trade, trade, trade, trade.give_card(), trade.take_card()][below(5)].into()
}

/// A legal action of the deciding player.
pub fn lively_action(game: &Game, rng: &mut ChaCha8Rng) -> Action {
    let Status::Decision(player, _) = game.status() else { panic!("no decision is due") };
    lively_action_of(game, player, rng).unwrap()
}

/// A legal action, which now and then is of another player than the one who is deciding.
pub fn lively_move(game: &Game, rng: &mut ChaCha8Rng) -> (Seat, Action) {
    let Status::Decision(decider, _) = game.status() else { panic!("no decision is due") };
    let anyone = Seat(random_index(rng, 3 * game.players().len()).unwrap() as u8);
    let out_of_turn = lively_action_of(game, anyone, rng).map(|action| (anyone, action));
    out_of_turn.unwrap_or_else(|| (decider, lively_action(game, rng)))
}

/// A legal action, if there is one, of a player who likes to own and build, and makes wild offers.
fn lively_action_of(game: &Game, player: Seat, rng: &mut ChaCha8Rng) -> Option<Action> {
    let weight = |action| match action {
        Action::Sell(_) | Action::SellHouse(_) | Action::Mortgage(_) => 1,
        Action::EndTurn | Action::Pass | Action::GoBankrupt => 6,
        _ => 12,
    };
    let offers = [
        Some(wild_action(game, player, rng)),
        game.sample_trade(player)
            .filter(|_| game.default_action() == Some(Action::GoBankrupt))
            .map(Action::Trade),
    ];
    let offers =
        offers.into_iter().flatten().filter(|&action| game.check_for(player, action).is_ok());
    let actions: Vec<_> =
        game.legal_actions_for(player).chain(offers).flat_map(|a| vec![a; weight(a)]).collect();
    random_index(rng, actions.len()).map(|index| actions[index])
}
