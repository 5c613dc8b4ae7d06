//! A `match` on each variant and field that release 51a4372 added to a public enum.

use std::collections::BTreeSet;

use monopoly_core::{
    Action, Arrest, BlockId, BlockType, Board, Bot, CardId, ChanceError, ChanceOutcome, Controller,
    Decision, Die, Draw, Driver, Effect, Event, Game, JailPlan, LookupError, Message, Money,
    Outcome, ParseActionError, Pile, PlayError, Profile, Purpose, Reason, Refusal, Release,
    Ruleset, Script, Seat, Seed, Session, Status, Trade, View, dice_core::random_index, from_fn,
};

use crate::support::generate::{lively_action, wild_action};

/// Defines a function that gives the pattern which a value matches, or `None` for a variant that
/// isn't listed. `field: Type` pins a binding's type.
macro_rules! matcher {
    ($name:ident($enum:ty) { $($pattern:pat $(=> ($($field:ident: $type:ty),*))?,)* }) => {
        fn $name(value: $enum) -> Option<&'static str> {
            match value {
                $($pattern => {
                    $($(let _: $type = $field;)*)?
                    Some(stringify!($pattern))
                })*
                _ => None,
            }
        }
    };
}

matcher!(action(Action) {
    Action::PayFine, Action::UseCard, Action::Pass, Action::Accept,
    Action::Bid(amount) => (amount: Money),
    Action::BuildOn(block) => (block: BlockId),
    Action::SellHouse(block) => (block: BlockId),
    Action::Mortgage(block) => (block: BlockId),
    Action::Redeem(block) => (block: BlockId),
    Action::Trade(trade) => (trade: Trade),
});

matcher!(decision(Decision) {
    Decision::Jail, Decision::End,
    Decision::Debt { reason, .. } => (reason: Reason),
    Decision::Auction { block, high_bid, high_bidder, .. } =>
        (block: BlockId, high_bid: Money, high_bidder: Option<Seat>),
    Decision::Trade { trade, .. } => (trade: Trade),
    Decision::Mortgaged { block, .. } => (block: BlockId),
});

matcher!(event(Event) {
    Event::Moved { steps, .. } => (steps: i32),
    Event::Thrown { player, dice, purpose, .. } => (player: Seat, dice: [Die; 2], purpose: Purpose),
    Event::Jailed { player, reason: Arrest::Block, .. } => (player: Seat),
    Event::Jailed { reason: Arrest::Card, .. }, Event::Jailed { reason: Arrest::Doubles, .. },
    Event::Released { player, how: Release::Fine, .. } => (player: Seat),
    Event::Released { how: Release::Card, .. }, Event::Released { how: Release::Doubles, .. },
    Event::Paid { reason: Reason::Fine, .. }, Event::Paid { reason: Reason::Interest, .. },
    Event::Paid { reason: Reason::Trade, .. }, Event::Paid { reason: Reason::Resignation, .. },
    Event::Received { reason: Reason::Pot, .. },
    Event::Passed { player, .. } => (player: Seat),
    Event::AuctionStarted { block, .. } => (block: BlockId),
    Event::Bid { player, amount, .. } => (player: Seat, amount: Money),
    Event::HousesSold { player, block, houses, proceeds, .. } =>
        (player: Seat, block: BlockId, houses: u8, proceeds: Money),
    Event::Mortgaged { player, block, proceeds, .. } =>
        (player: Seat, block: BlockId, proceeds: Money),
    Event::Redeemed { player, block, cost, .. } => (player: Seat, block: BlockId, cost: Money),
    Event::Proposed { player, trade, .. } => (player: Seat, trade: Trade),
    Event::Accepted { player, .. } => (player: Seat),
    Event::Transferred { from, to, block, .. } => (from: Seat, to: Option<Seat>, block: BlockId),
    Event::CardTransferred { from, to, card, .. } => (from: Seat, to: Option<Seat>, card: CardId),
    Event::Resigned { player, .. } => (player: Seat),
});

matcher!(refusal(Refusal) {
    Refusal::OtherRuleset, Refusal::AwaitingDice, Refusal::TradeFirst, Refusal::NothingOffered,
    Refusal::NotLeavingJail, Refusal::NoJailCard, Refusal::NoHousesLeft, Refusal::NoHotelsLeft,
    Refusal::EmptyTrade,
    Refusal::NotNextCard { card, .. } => (card: CardId),
    Refusal::OfferFirst { block, .. } => (block: BlockId),
    Refusal::AuctionFirst { block, .. } => (block: BlockId),
    Refusal::MortgagedFirst { block, .. } => (block: BlockId),
    Refusal::BidTooLow { high_bid, .. } => (high_bid: Money),
    Refusal::NotAStreet { block, .. } => (block: BlockId),
    Refusal::GroupIncomplete { block, .. } => (block: BlockId),
    Refusal::GroupMortgaged { block, .. } => (block: BlockId),
    Refusal::BuildEvenly { block, .. } => (block: BlockId),
    Refusal::SellEvenly { block, .. } => (block: BlockId),
    Refusal::NoBuilding { block, .. } => (block: BlockId),
    Refusal::GroupBuiltOn { block, .. } => (block: BlockId),
    Refusal::AlreadyMortgaged { block, .. } => (block: BlockId),
    Refusal::NotMortgaged { block, .. } => (block: BlockId),
    Refusal::NoOffersLeft { limit, .. } => (limit: u32),
    Refusal::NoSuchPartner { partner, .. } => (partner: Seat),
    Refusal::PartnerNotOwner { partner, block, .. } => (partner: Seat, block: BlockId),
    Refusal::TooFewCards { player, .. } => (player: Seat),
    Refusal::TradeTooDear { player, missing, .. } => (player: Seat, missing: Money),
    Refusal::NotPlaying { player, .. } => (player: Seat),
});

matcher!(draw(Draw) {
    Draw::Dice(Purpose::Move), Draw::Dice(Purpose::Jail), Draw::Dice(Purpose::Rent),
});
matcher!(chance(ChanceOutcome) { ChanceOutcome::Dice(low, high) => (low: Die, high: Die), });
matcher!(ruleset(Ruleset) { Ruleset::Course, Ruleset::Classic, });
matcher!(jail_plan(JailPlan) { JailPlan::Leave, JailPlan::Stay, });
matcher!(controller(Controller) { Controller::Program, });
matcher!(block_type(BlockType) {
    BlockType::Parking, BlockType::Street, BlockType::Railroad, BlockType::Utility,
    BlockType::Jail, BlockType::GoToJail,
});

matcher!(effect(Effect) {
    Effect::GoToJail, Effect::JailFree,
    Effect::Advance(to) => (to: BlockId),
    Effect::NearestRailroad(times) => (times: u32),
    Effect::NearestUtility(times) => (times: u32),
    Effect::Back(steps) => (steps: u32),
    Effect::PayEach(amount) => (amount: Money),
    Effect::CollectEach(amount) => (amount: Money),
    Effect::Repairs { house, hotel } => (house: Money, hotel: Money),
});

matcher!(message(Message) {
    Message::Other,
    Message::Board { board, players, .. } => (board: Board, players: Vec<Profile>),
    Message::Decision { game, view, .. } => (game: u64, view: View),
    Message::Refused { error, .. } => (error: String),
    Message::GameOver { game, player, outcome, .. } => (game: u64, player: Seat, outcome: Outcome),
});

matcher!(parse_error(ParseActionError) {
    ParseActionError::Malformed { text, expected, .. } => (text: String, expected: &'static str),
    ParseActionError::Block(LookupError::Ambiguous { names, .. }) => (names: Vec<String>),
});

matcher!(play_error(PlayError) {
    PlayError::Chance(ChanceError::NotNextCard { name, .. }) => (name: String),
    PlayError::Failed { seat, reason, .. } => (seat: Seat, reason: String),
});

/// `Pile` is exhaustive, so a new variant of it stops the build.
fn pile(pile: Pile) -> Option<&'static str> {
    Some(match pile {
        Pile::Chance => "chance",
        Pile::Chest => "chest",
    })
}

#[track_caller]
fn assert_matched(patterns: impl IntoIterator<Item = Option<&'static str>>, count: usize) {
    let patterns = BTreeSet::from_iter(patterns.into_iter().flatten());
    assert_eq!(patterns.len(), count, "{patterns:#?}");
}

/// Plays at random, trying every action of the release at every step. One player resigns.
fn patterns_of_a_game(board: &Board, seed: u64, seen: &mut BTreeSet<Option<&'static str>>) {
    use Action::*;
    let (mut rng, mut events) = (Seed::new(seed).rng(0), Vec::new());
    let streets = [1, 3, 6, 8, 9].map(BlockId).into_iter();
    let start = streets.fold(Game::builder(board, 4), |it, block| it.property(Seat(0), block, 0));
    let mut game = start.build().unwrap().ending_within(120);
    let on_block = |id| [BuildOn, SellHouse, Mortgage, Redeem].map(|verb| verb(BlockId(id)));
    loop {
        if game.turns_played() == 100 {
            seen.extend(game.resign(Seat(3), &mut events).err().map(refusal));
        }
        let plain =
            [PayFine, UseCard, Accept, Build, Bid(0), wild_action(&game, game.turn_of(), &mut rng)];
        let tried = (0..40).flat_map(on_block).chain(plain);
        seen.extend(tried.filter_map(|tried| game.check(tried).err()).map(refusal));
        match game.status() {
            Status::Decision(_, due) => {
                let chosen = lively_action(&game, &mut rng);
                seen.extend([decision(due), action(chosen)]);
                game.act(chosen, &mut events).unwrap();
            }
            Status::Chance(due) => {
                let first_card = game.clone().resolve(ChanceOutcome::Card(CardId(0)), &mut ());
                let outcomes: Vec<_> = game.chance_outcomes().collect();
                let (outcome, _) = outcomes[random_index(&mut rng, outcomes.len()).unwrap()];
                seen.extend([draw(due), chance(outcome), first_card.err().and_then(refusal)]);
                game.resolve(outcome, &mut events).unwrap();
            }
            Status::Over(_) => return seen.extend(events.into_iter().map(event)),
        }
    }
}

#[test]
fn classic_games_give_every_action_decision_event_and_refusal_of_the_release() {
    let mut seen = BTreeSet::new();
    for houses in [3, 32] {
        let edited = Board::classic().edit().parking_pot(true).trade_offers(1);
        let board = edited.houses(houses).hotels(1).build().unwrap();
        (0..12).for_each(|seed| patterns_of_a_game(&board, seed, &mut seen));
    }
    let (actions, decisions, events, refusals, draws, outcomes) = (10, 6, 24, 29, 3, 1);
    assert_matched(seen, actions + decisions + events + refusals + draws + outcomes);
}

#[test]
fn the_classic_board_has_the_blocks_and_cards_of_the_release() {
    let board = Board::classic();
    assert_matched(board.blocks().map(|(_, block)| block_type(block.block_type())), 6);
    assert_matched(board.deck().iter().map(|card| effect(card.effect())), 9);
    assert_matched(board.deck().iter().map(|card| card.pile().and_then(pile)), 2);
    assert_matched([&board, &Board::standard()].map(|it| ruleset(it.rules().ruleset())), 2);
    assert_matched([JailPlan::default(), JailPlan::Stay].map(jail_plan), 2);
}

#[test]
fn the_protocol_has_the_messages_of_the_release() {
    let (mut game, seats) = (Game::new(&Board::classic(), 2).unwrap(), [Controller::Program; 2]);
    let session = Session::new(game.clone(), &seats, 1).unwrap();
    game.resign(Seat(0), &mut ()).unwrap();
    let messages = [
        Message::board(&session),
        Message::decision(0, session.game()),
        Message::refused("no"),
        Message::game_over(0, Seat(1), game.outcome().unwrap()),
        serde_json::from_str(r#"{"event":"passed","player":0}"#).unwrap(),
    ];
    assert_matched(messages.map(message), 5);
    assert_matched(session.seats().iter().copied().map(controller), 1);
}

#[test]
fn bad_input_to_a_classic_game_gives_the_errors_of_the_release() {
    let board = Board::classic();
    let typed = ["dance", "mortgage chance"];
    assert_matched(typed.map(|text| parse_error(Action::parse(text, &board).unwrap_err())), 2);

    let wrong_pile = Driver::new(Script::new().dice([3, 4]).cards(["Refund"])).seat(Bot::Computer);
    let gives_up = Driver::new(Script::new()).seat(from_fn(|cx| cx.fail("no reply")));
    let errors = [wrong_pile, gives_up].map(|driver| {
        driver.seat(Bot::Computer).play(&mut Game::new(&board, 2).unwrap(), &mut ()).unwrap_err()
    });
    assert_matched(errors.map(play_error), 2);
}
