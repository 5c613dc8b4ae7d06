//! A `match` on each public enum, with every variant and field that the release had. An enum that
//! was exhaustive has no catch-all here, so a new variant of it stops the build.

use std::collections::BTreeSet;

use dice_core::{DiceRound, Die, Odds, RoundType};
use monopoly_core::{
    Action, Block, BlockId, BlockType, Board, Bot, CardId, ChanceError, ChanceOutcome, Controller,
    Decision, Draw, Driver, Effect, EndReason, Event, Game, LookupError, MergeError, Money,
    Outcome, ParseActionError, Part, PlayError, PlayerType, Purpose, Reason, Refusal, Script, Seat,
    Seed, Simulation, SimulationError, Status, bots::Computer, dice_core::random_index,
};

/// Defines a function that gives the pattern which a value matches. `field: Type` pins a binding's
/// type.
macro_rules! matcher {
    ($name:ident($enum:ty) { $($pattern:pat $(=> ($($field:ident: $type:ty),*))?,)* }) => {
        fn $name(value: $enum) -> &'static str {
            match value {
                $($pattern => {
                    $($(let _: $type = $field;)*)?
                    stringify!($pattern)
                })*
            }
        }
    };
}

matcher!(status(Status) {
    Status::Decision(seat, decision) => (seat: Seat, decision: Decision),
    Status::Chance(draw) => (draw: Draw),
    Status::Over(Outcome { winner, reason, .. }) => (winner: Option<Seat>, reason: EndReason),
});

matcher!(action(Action) {
    Action::Roll, Action::Buy, Action::Build, Action::EndTurn,
    Action::Sell(block) => (block: BlockId),
    Action::PlaceHouse(block) => (block: BlockId),
    _,
});

matcher!(decision(Decision) {
    Decision::Roll, Decision::FreeHouse,
    Decision::Offer { block, price, .. } => (block: BlockId, price: Money),
    Decision::JustBought { block, house_price, .. } => (block: BlockId, house_price: Money),
    Decision::OwnProperty { block, house_price, .. } => (block: BlockId, house_price: Money),
    Decision::Debt { amount, creditor, .. } => (amount: Money, creditor: Option<Seat>),
    _,
});

matcher!(event(Event) {
    Event::TurnStarted { turn, player, .. } => (turn: u64, player: Seat),
    Event::Waited { player, remaining, .. } => (player: Seat, remaining: u32),
    Event::Rolled { player, value, purpose, .. } => (player: Seat, value: Die, purpose: Purpose),
    Event::Moved { player, from, to, .. } => (player: Seat, from: BlockId, to: BlockId),
    Event::Received { player, amount, reason, .. } => (player: Seat, amount: Money, reason: Reason),
    Event::Paid { player, to, amount, reason, block, .. } =>
        (player: Seat, to: Option<Seat>, amount: Money, reason: Reason, block: BlockId),
    Event::Bought { player, block, price, .. } => (player: Seat, block: BlockId, price: Money),
    Event::Built { player, block, houses, cost, .. } =>
        (player: Seat, block: BlockId, houses: u8, cost: Money),
    Event::Sold { player, block, proceeds, .. } => (player: Seat, block: BlockId, proceeds: Money),
    Event::CardDrawn { player, card, .. } => (player: Seat, card: CardId),
    Event::Punished { player, turns, .. } => (player: Seat, turns: u32),
    Event::Bankrupt { player, .. } => (player: Seat),
    Event::GameOver { outcome, .. } => (outcome: Outcome),
    _,
});

matcher!(refusal(Refusal) {
    Refusal::GameOver, Refusal::AwaitingDie, Refusal::AwaitingCard, Refusal::AwaitingDecision,
    Refusal::RollFirst, Refusal::AlreadyRolled, Refusal::FreeHouseFirst, Refusal::NoFreeHouse,
    Refusal::AlreadyOwned, Refusal::BuyFirst, Refusal::JustReached,
    Refusal::NoSuchCard { card, .. } => (card: CardId),
    Refusal::NotYourDecision { player, .. } => (player: Seat),
    Refusal::DebtFirst { amount, .. } => (amount: Money),
    Refusal::NotEnoughCash { price, cash, .. } => (price: Money, cash: Money),
    Refusal::NotOwner { block, .. } => (block: BlockId),
    Refusal::NoRoom { block, .. } => (block: BlockId),
    _,
});

matcher!(draw(Draw) { Draw::Die(Purpose::Move), Draw::Die(Purpose::TimeTravel), Draw::Card, _, });
matcher!(chance(ChanceOutcome) {
    ChanceOutcome::Die(die) => (die: Die), ChanceOutcome::Card(card) => (card: CardId), _,
});
matcher!(purpose(Purpose) { Purpose::Move, Purpose::TimeTravel, Purpose::Decision, _, });
matcher!(reason(Reason) { Reason::Salary, Reason::Rent, Reason::Tax, Reason::Card, _, });
matcher!(end(EndReason) { EndReason::LastSolvent, EndReason::TurnLimit, _, });
matcher!(block_type(BlockType) {
    BlockType::Start, BlockType::Property, BlockType::Tax, BlockType::Punish, BlockType::Fortune, _,
});
matcher!(effect(Effect) {
    Effect::FreeHouse,
    Effect::TimeTravel(steps) => (steps: u32),
    Effect::PayBank(amount) => (amount: Money),
    Effect::PayOpponent(amount) => (amount: Money),
    Effect::Collect(amount) => (amount: Money),
    _,
});
matcher!(token(PlayerType) {
    PlayerType::Car, PlayerType::Cap, PlayerType::Dog, PlayerType::Cat,
    PlayerType::Bus, PlayerType::Key, PlayerType::Owl, PlayerType::Fox, _,
});
matcher!(controller(Controller) {
    Controller::Human, Controller::Bot(Bot::Computer), Controller::Bot(Bot::Random),
    Controller::Bot(Bot::Greedy), Controller::Bot(Bot::Investor), Controller::Bot(Bot::Expert), _,
});
matcher!(part(Part) {
    Part::Board, Part::Rules, Part::Position,
    Part::Block(index) => (index: usize),
    Part::Card(index) => (index: usize),
    Part::Player(seat) => (seat: Seat),
    _,
});
matcher!(parse_error(ParseActionError) {
    ParseActionError::Unknown { text, .. } => (text: String),
    ParseActionError::Block(LookupError::Unknown { text, .. }) => (text: String),
    ParseActionError::Block(LookupError::Ambiguous { text, .. }) => (text: String),
    _,
});
matcher!(play_error(PlayError) {
    PlayError::IllegalAction { seat, action, refusal, .. } =>
        (seat: Seat, action: Action, refusal: Refusal),
    PlayError::Chance(ChanceError::RanOut(draw)) => (draw: Draw),
    PlayError::Chance(ChanceError::Face(error)) => (error: dice_core::Error),
    PlayError::Chance(ChanceError::UnknownCard { name, .. }) => (name: String),
    PlayError::Refused(refusal) => (refusal: Refusal),
    PlayError::Seats { players, policies, .. } => (players: usize, policies: usize),
    _,
});
matcher!(simulation_error(SimulationError) {
    SimulationError::Setup(error) => (error: monopoly_core::SetupError),
    SimulationError::Seats { players, entries, .. } => (players: usize, entries: usize),
    SimulationError::Games { first, games, .. } => (first: u64, games: u64),
    SimulationError::Game { game, error, .. } => (game: u64, error: PlayError),
    SimulationError::Threads { reason, .. } => (reason: String),
    _,
});
matcher!(merge_error(MergeError) {
    MergeError::DifferentRuns, MergeError::TooLarge,
    MergeError::Overlap { game, .. } => (game: u64),
    _,
});
matcher!(dice_player(dice_core::Player) { dice_core::Player::One, dice_core::Player::Two, });
matcher!(round_type(RoundType) { RoundType::Bonus, RoundType::Double, RoundType::Regular, });
matcher!(dice_error(dice_core::Error) {
    dice_core::Error::Face { found, .. } => (found: u8),
    dice_core::Error::Points { found, .. } => (found: u32),
    dice_core::Error::EmptyRange { min, max, .. } => (min: i32, max: i32),
    dice_core::Error::Weights { total, max, .. } => (total: u64, max: u32),
    dice_core::Error::Bonus { found, max, .. } => (found: u32, max: u32),
    dice_core::Error::TooManyRounds { found, max, .. } => (found: u64, max: u64),
    dice_core::Error::Lead { found, max, .. } => (found: i64, max: i64),
    _,
});

#[track_caller]
fn assert_known(patterns: impl IntoIterator<Item = &'static str>, count: usize) {
    let patterns = BTreeSet::from_iter(patterns);
    assert!(!patterns.contains("_"), "something fell to a catch-all");
    assert_eq!(patterns.len(), count, "{patterns:#?}");
}

/// Plays at random, trying every action of the release at every step.
fn patterns_of_a_game(seed: u64, seen: &mut BTreeSet<&'static str>) {
    let (mut rng, mut events) = (Seed::new(seed).rng(0), Vec::new());
    let mut game = Game::new(&Board::standard(), 2).unwrap().ending_within(150);
    let by_block = |id| [Action::Sell(BlockId(id)), Action::PlaceHouse(BlockId(id))];
    let plain = [Action::Roll, Action::Buy, Action::Build, Action::EndTurn];
    loop {
        seen.insert(status(game.status()));
        let tried = (0..24).flat_map(by_block).chain(plain);
        seen.extend(tried.filter_map(|tried| game.check(tried).err()).map(refusal));
        match game.status() {
            Status::Decision(_, due) => {
                let keen = plain.into_iter().find(|&keen| game.check(keen).is_ok());
                let chosen = keen.or(game.legal_actions().next()).unwrap();
                seen.extend([decision(due), action(chosen)]);
                seen.extend(game.legal_actions().map(action));
                game.act(chosen, &mut events).unwrap();
            }
            Status::Chance(due) => {
                let outcomes: Vec<_> = game.chance_outcomes().collect();
                let (outcome, _) = outcomes[random_index(&mut rng, outcomes.len()).unwrap()];
                seen.extend([draw(due), chance(outcome)]);
                game.resolve(outcome, &mut events).unwrap();
            }
            Status::Over(outcome) => break seen.extend([end(outcome.reason)]),
        }
    }
    for told in events {
        seen.insert(event(told));
        match told {
            Event::Rolled { purpose: why, .. } => seen.extend([purpose(why)]),
            Event::Paid { reason: why, .. } | Event::Received { reason: why, .. } => {
                seen.extend([reason(why)]);
            }
            _ => {}
        }
    }
}

#[test]
fn a_course_game_shows_a_released_program_only_what_it_knows() {
    let mut seen = BTreeSet::new();
    (0..20).for_each(|seed| patterns_of_a_game(seed, &mut seen));
    assert_known(seen, 55);
}

#[test]
fn the_boards_tokens_and_bots_are_those_of_the_release() {
    let game = Game::new(&Board::standard(), 8).unwrap();
    assert_known(game.board().blocks().map(|(_, block)| block_type(block.block_type())), 5);
    assert_known(game.board().deck().iter().map(|card| effect(card.effect())), 5);
    assert_known(game.players().iter().map(|player| token(player.token())), 8);
    let names = ["human", "computer", "random", "greedy", "investor", "expert"];
    assert_known(names.map(|name| controller(name.parse().unwrap())), 6);
    assert_known(RoundType::ALL.map(round_type), 3);
    assert_known(Die::FACES.map(dice_core::Player::favoured_by).map(dice_player), 2);
}

#[test]
fn bad_input_gives_the_errors_of_the_release() {
    let board = Board::standard();
    let typed = ["dance", "pass", "build 4", "sell nowhere", "sell fortune card"];
    assert_known(typed.map(|text| parse_error(Action::parse(text, &board).unwrap_err())), 3);

    let edited = board.edit().remove(99).salary(-1).insert(1, Block::tax("Toll", -1)).build();
    let placed = Game::builder(&board, 9).cash(Seat(0), -1).build();
    let errors = [edited.unwrap_err(), placed.unwrap_err()];
    assert_known(errors.iter().flat_map(|error| error.defects()).map(|found| part(found.part)), 5);

    let play = |script| {
        let mut driver = Driver::new(script).seat(Computer).seat(Computer);
        play_error(driver.play(&mut Game::new(&board, 2).unwrap(), &mut ()).unwrap_err())
    };
    let scripts = [Script::new(), Script::new().dice([7]), Script::new().dice([3]).cards(["?"])];
    assert_known(scripts.map(play), 3);

    let one = || Simulation::new(&board).bot(Bot::Computer);
    let runs = [one().run(1), one().bot(Bot::Greedy).run(0)];
    assert_known(runs.map(|run| simulation_error(run.unwrap_err())), 2);
    let [report, other] = [Bot::Greedy, Bot::Random].map(|bot| one().bot(bot).run(1).unwrap());
    assert_known(
        [&report, &other].map(|with| merge_error(report.clone().merge(with).unwrap_err())),
        2,
    );

    let errors = [
        Die::new(0).unwrap_err(),
        DiceRound::new(1, 5, RoundType::Bonus).unwrap_err(),
        Odds::new(dice_core::Rules::STANDARD, u64::MAX, 0).unwrap_err(),
    ];
    assert_known(errors.map(dice_error), 3);
}
