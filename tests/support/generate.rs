//! Random boards, and the settings of every property test.

use monopoly_core::{
    Action, Block, BlockId, BlockType, Board, BoardBuilder, Decision, Effect, FortuneCard, Game,
    MAX_AMOUNT, Money, Pile, Seat, Status, Trade,
    dice_core::{ChaCha8Rng, random_index},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

/// A fixed seed, and `cases` times the environment's `PROPTEST_SCALE`.
pub fn config(cases: u32) -> Config {
    let scale = std::env::var("PROPTEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let rng_seed = RngSeed::Fixed(2019);
    Config { cases: cases * scale, rng_seed, failure_persistence: None, ..Config::default() }
}

/// Mostly small multiples of 5, so that cash often exactly meets a price or a debt.
pub fn amount() -> impl Strategy<Value = Money> {
    prop_oneof![2 => Just(0), 24 => (1..30_i64).prop_map(|n| n * 5), 3 => 0..1_000_i64, 1 => Just(MAX_AMOUNT)]
}

fn name() -> impl Strategy<Value = String> {
    "[a-zŞı中=+@'\"<&,;|#\\\\-][a-z0-9ö 語'\",;<>=]{0,12}"
}

pub fn block() -> impl Strategy<Value = Block> {
    prop_oneof![
        6 => (name(), amount(), vec(amount(), 4), amount())
            .prop_map(|(name, price, rents, house)| Block::property(&name, price, &rents, house)),
        2 => (name(), amount()).prop_map(|(name, amount)| Block::tax(&name, amount)),
        1 => (name(), prop_oneof![9 => 1..4_u32, 1 => Just(100)])
            .prop_map(|(name, turns)| Block::punish(&name, turns)),
        3 => name().prop_map(|name| Block::fortune(&name)),
    ]
}

fn card() -> impl Strategy<Value = FortuneCard> {
    let effect = prop_oneof![
        Just(Effect::FreeHouse),
        prop_oneof![1..5_u32, 1..=64_u32].prop_map(Effect::TimeTravel),
        amount().prop_map(Effect::PayBank),
        amount().prop_map(Effect::PayOpponent),
        amount().prop_map(Effect::Collect),
    ];
    (name(), effect).prop_map(|(name, effect)| FortuneCard::new(&name, effect))
}

/// Any valid board, from 2 blocks to 64, with any deck and rules, or a built-in one.
pub fn board() -> impl Strategy<Value = Board> {
    let blocks =
        prop_oneof![3 => vec(block(), 1..6), 5 => vec(block(), 6..24), 1 => vec(block(), 60..64)];
    let rules = (0..120_i64, amount(), proptest::option::of(1..150_u64));
    let custom =
        (blocks, vec(card(), 1..7), rules).prop_map(|(blocks, deck, (cash, salary, limit))| {
            let builder = BoardBuilder::new([Block::start("Start")].into_iter().chain(blocks));
            builder
                .deck(deck)
                .start_cash(cash * 5)
                .salary(salary)
                .turn_limit(limit)
                .build()
                .unwrap()
        });
    prop_oneof![8 => custom, 1 => Just(Board::course()), 1 => Just(Board::compact())]
}

fn classic_block() -> impl Strategy<Value = Block> {
    let price = || amount().prop_map(|price| price.max(2));
    let pile = prop_oneof![Just(Pile::Chance), Just(Pile::Chest)];
    prop_oneof![
        10 => (name(), "[a-d]", price(), vec(amount(), 6), amount())
            .prop_map(|(name, group, price, rents, house)| Block::street(&name, &group, price, &rents, house / 5 + 1)),
        2 => (name(), price(), vec(amount(), 2..=6)).prop_map(|(name, price, rents)| Block::railroad(&name, price, &rents)),
        2 => (name(), price(), vec(0..12_i64, 2..=3)).prop_map(|(name, price, times)| Block::utility(&name, price, &times)),
        2 => (name(), amount()).prop_map(|(name, amount)| Block::tax(&name, amount)),
        5 => (name(), pile).prop_map(|(name, pile)| Block::fortune_from(&name, pile)),
        1 => (name(), amount(), 1..=100_u32).prop_map(|(name, amount, percent)| Block::tax_or_percent(&name, amount, percent)),
        1 => name().prop_map(|name| Block::parking(&name)),
        1 => name().prop_map(|name| Block::go_to_jail(&name)),
    ]
}

fn classic_effect() -> impl Strategy<Value = Effect> {
    prop_oneof![
        (0..64_u8).prop_map(|id| Effect::Advance(BlockId(id))),
        (1..4_u32).prop_map(Effect::NearestRailroad),
        (1..12_u32).prop_map(Effect::NearestUtility),
        prop_oneof![1..5_u32, 1..=64_u32].prop_map(Effect::Back),
        Just(Effect::GoToJail),
        (0..64_u8).prop_map(|id| Effect::BackTo(BlockId(id))),
        amount().prop_map(Effect::PayOrDraw),
        Just(Effect::JailFree),
        amount().prop_map(Effect::Collect),
        amount().prop_map(Effect::PayBank),
        amount().prop_map(Effect::PayEach),
        amount().prop_map(Effect::CollectEach),
        (amount(), amount()).prop_map(|(house, hotel)| Effect::Repairs { house, hotel }),
    ]
}

/// Puts in the jail, or takes out what leads there, and keeps the groups to 8 streets.
fn classic_ring(blocks: Vec<Block>, jail: Option<Index>) -> Vec<Block> {
    let mut ring = vec![Block::start("Go")];
    for block in blocks {
        let kin =
            ring.iter().filter(|other| block.group().is_some() && other.group() == block.group());
        let misfit =
            kin.count() == 8 || (jail.is_none() && block.block_type() == BlockType::GoToJail);
        ring.push(if misfit { Block::parking(block.name()) } else { block });
    }
    jail.into_iter().for_each(|at| ring.insert(1 + at.index(ring.len()), Block::jail("Jail")));
    ring
}

/// The cards, dealt to the piles in turn. One with nowhere to lead pays nothing instead.
fn classic_deck(ring: &[Block], effects: Vec<Effect>) -> Vec<FortuneCard> {
    let has = |wanted| ring.iter().any(|block| block.block_type() == wanted);
    let fitted = effects.into_iter().map(|effect| match effect {
        Effect::Advance(to) => Effect::Advance(BlockId(to.0 % ring.len() as u8)),
        Effect::BackTo(to) => Effect::BackTo(BlockId(to.0 % ring.len() as u8)),
        Effect::NearestRailroad(_) if !has(BlockType::Railroad) => Effect::Collect(0),
        Effect::NearestUtility(_) if !has(BlockType::Utility) => Effect::Collect(0),
        Effect::GoToJail if !has(BlockType::Jail) => Effect::Collect(0),
        _ => effect,
    });
    let piles = [Pile::Chance, Pile::Chest].into_iter().cycle();
    fitted.zip(piles).map(|(effect, pile)| FortuneCard::in_pile(pile, "Card", effect)).collect()
}

/// Any valid classic board, from 4 blocks to 64, with any deck and house rules, or the built-in
/// one.
pub fn classic_board() -> impl Strategy<Value = Board> {
    let blocks = prop_oneof![4 => vec(classic_block(), 3..9), 4 => vec(classic_block(), 9..24), 1 => vec(classic_block(), 60..63)];
    let pieces =
        (blocks, proptest::option::weighted(0.8, any::<Index>()), vec(classic_effect(), 2..9));
    let money = (0..200_i64, amount(), amount(), proptest::option::weighted(0.3, 1..150_u64));
    let rules = (0..14_u32, 0..4_u32, 0..6_u32, any::<[bool; 4]>());
    let custom = (pieces, money, rules).prop_map(
        |((blocks, jail, effects), money, (houses, hotels, offers, on))| {
            let ring = classic_ring(blocks, jail);
            let builder = BoardBuilder::classic(ring.clone()).deck(classic_deck(&ring, effects));
            let builder = builder
                .start_cash(money.0 * 5)
                .salary(money.1)
                .jail_fine(money.2)
                .turn_limit(money.3);
            let builder =
                builder.houses(houses).hotels(hotels).trade_offers(offers).auctions(on[0] || on[1]);
            builder.parking_pot(on[1]).double_salary(on[2]).rent_in_jail(on[3]).build().unwrap()
        },
    );
    let boards = prop_oneof![9 => custom, 1 => Just(Board::classic())];
    (boards, rulebook_settings()).prop_map(|(board, settings)| {
        settings
            .iter()
            .fold(board.edit(), |board, (key, value)| board.rule(key, value))
            .build()
            .unwrap()
    })
}

/// Any mix of the settings of rules 35 to 47, which are all off in a tenth of the cases.
fn rulebook_settings() -> impl Strategy<Value = Vec<(&'static str, String)>> {
    let switches = [
        "opening_throw",
        "any_time",
        "trade_in_debt",
        "open_auctions",
        "building_auctions",
        "equal_turns",
    ];
    let numbers = [
        ("dealt_deeds", 0..=8),
        ("counter_offers", 0..=10),
        ("least_bid", 1..=20),
        ("bankruptcies_to_end", 0..=7),
        ("hotel_after", 3..=4),
        ("jail_throws", 1..=3),
        ("snake_eyes", 0..=50),
        ("pot_seed", 0..=50),
    ];
    let switch = |key, odds| {
        proptest::bool::weighted(odds).prop_map(move |on| (key, on.to_string())).boxed()
    };
    let numbers = numbers
        .map(|(key, range)| range.prop_map(move |value: i32| (key, value.to_string())).boxed());
    let all: Vec<_> = switches
        .map(|key| switch(key, 0.7))
        .into_iter()
        .chain([switch("lap_before_buying", 0.3)])
        .chain(numbers)
        .collect();
    prop_oneof![9 => all, 1 => Just(Vec::new())]
}

/// A board of either rule set.
pub fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![board(), classic_board()]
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
