//! Chosen positions, played by hand with chosen dice.

use monopoly_core::{
    Action, BlockId, Board, ChanceOutcome, Decision, Die, Event, Game, Money, Seat, Status,
    board::CardId, game::PositionBuilder,
};

pub const A: Seat = Seat(0);
pub const B: Seat = Seat(1);
pub const C: Seat = Seat(2);

pub const ESENYURT: BlockId = BlockId(1);
pub const CAR_PARK: BlockId = BlockId(2);
pub const TUZLA: BlockId = BlockId(4);
pub const ARNAVUTKOY: BlockId = BlockId(5);
pub const CATALCA: BlockId = BlockId(7);
pub const BEYKOZ: BlockId = BlockId(8);
pub const SISLI: BlockId = BlockId(13);
pub const ATASEHIR: BlockId = BlockId(16);
pub const BEBEK: BlockId = BlockId(23);

pub fn two() -> PositionBuilder {
    Game::builder(&Board::course(), 2)
}

pub fn three() -> PositionBuilder {
    Game::builder(&Board::course(), 3)
}

pub struct Scene {
    pub game: Game,
    /// The events of the last call.
    pub events: Vec<Event>,
}

pub fn scene(position: PositionBuilder) -> Scene {
    Scene { game: position.build().unwrap(), events: Vec::new() }
}

impl Scene {
    #[track_caller]
    pub fn act(mut self, action: Action) -> Self {
        self.events.clear();
        self.game.act(action, &mut self.events).unwrap();
        self
    }

    #[track_caller]
    pub fn chance(mut self, outcome: ChanceOutcome) -> Self {
        self.events.clear();
        self.game.resolve(outcome, &mut self.events).unwrap();
        self
    }

    #[track_caller]
    pub fn die(self, face: u8) -> Self {
        self.chance(ChanceOutcome::Die(Die::new(face).unwrap()))
    }

    #[track_caller]
    pub fn roll(self, face: u8) -> Self {
        self.act(Action::Roll).die(face)
    }

    #[track_caller]
    pub fn card(self, name: &str) -> Self {
        let index = self.game.board().deck().iter().position(|card| card.name() == name).unwrap();
        self.chance(ChanceOutcome::Card(CardId(index as u8)))
    }

    pub fn cash(&self, seat: Seat) -> Money {
        self.game.players()[seat.index()].cash()
    }

    pub fn place(&self, seat: Seat) -> u8 {
        self.game.players()[seat.index()].place().0
    }

    pub fn legal(&self) -> Vec<Action> {
        self.game.legal_actions().collect()
    }

    /// Who is about to roll, if anyone.
    pub fn to_roll(&self) -> Option<Seat> {
        if let Status::Decision(seat, Decision::Roll) = self.game.status() {
            Some(seat)
        } else {
            None
        }
    }

    pub fn told(&self) -> Vec<String> {
        brief(&self.events)
    }
}

/// Events in a few words each, so that a test can state a whole sequence.
pub fn brief(events: &[Event]) -> Vec<String> {
    let seat = |seat: Seat| char::from(b'A' + seat.0);
    let payee = |to: Option<Seat>| to.map_or("bank".into(), |to| seat(to).to_string());
    let word = |&event: &Event| match event {
        Event::TurnStarted { turn, player, .. } => format!("turn {turn} {}", seat(player)),
        Event::Waited { player, remaining, .. } => {
            format!("{} waited, {remaining} left", seat(player))
        }
        Event::Rolled { player, value, purpose, .. } => {
            format!("{} rolled {value} {purpose:?}", seat(player))
        }
        Event::Moved { player, from, to, .. } => format!("{} moved {from} to {to}", seat(player)),
        Event::Received { player, amount, reason, .. } => {
            format!("{} got {amount} {reason:?}", seat(player))
        }
        Event::Paid { player, to, amount, reason, .. } => {
            format!("{} paid {} {amount} {reason:?}", seat(player), payee(to))
        }
        Event::Bought { player, block, price, .. } => {
            format!("{} bought {block} for {price}", seat(player))
        }
        Event::Built { player, block, houses, cost, .. } => {
            format!("{} built house {houses} on {block} for {cost}", seat(player))
        }
        Event::Sold { player, block, proceeds, .. } => {
            format!("{} sold {block} for {proceeds}", seat(player))
        }
        Event::CardDrawn { player, card, .. } => format!("{} drew {}", seat(player), card.0),
        Event::Punished { player, turns, .. } => format!("{} must wait {turns}", seat(player)),
        Event::Bankrupt { player, .. } => format!("{} bankrupt", seat(player)),
        Event::GameOver { outcome, .. } => {
            format!("won by {} {:?}", outcome.winner.map_or('-', seat), outcome.reason)
        }
        Event::Thrown { player, dice: [a, b], speed: Some(face), .. } => {
            format!("{} threw {a} {b} {face}", seat(player))
        }
        Event::Thrown { player, dice: [a, b], purpose, .. } => {
            format!("{} threw {a} {b} {purpose:?}", seat(player))
        }
        Event::Jailed { player, reason, .. } => format!("{} jailed by {reason:?}", seat(player)),
        Event::Released { player, how, .. } => format!("{} freed by {how:?}", seat(player)),
        Event::Passed { player, .. } => format!("{} passed", seat(player)),
        Event::AuctionStarted { block, .. } => format!("auction of {block}"),
        Event::Bid { player, amount, .. } => format!("{} bid {amount}", seat(player)),
        Event::HousesSold { player, block, houses, proceeds, .. } => {
            format!("{} cut {block} to {houses} for {proceeds}", seat(player))
        }
        Event::Mortgaged { player, block, proceeds, .. } => {
            format!("{} mortgaged {block} for {proceeds}", seat(player))
        }
        Event::Redeemed { player, block, cost, .. } => {
            format!("{} redeemed {block} for {cost}", seat(player))
        }
        Event::Dealt { player, block, .. } => format!("{} dealt {block}", seat(player)),
        Event::BuildingAuctionStarted { player, block, .. } => {
            format!("{} asked for the last on {block}", seat(player))
        }
        Event::Proposed { player, trade, counter: true, .. } => {
            format!("{} countered {trade}", seat(player))
        }
        Event::Proposed { player, trade, .. } => format!("{} offered {trade}", seat(player)),
        Event::Accepted { player, .. } => format!("{} accepted", seat(player)),
        Event::Transferred { from, to, block, .. } => {
            format!("{} gave {} {block}", seat(from), payee(to))
        }
        Event::CardTransferred { from, to, card, .. } => {
            format!("{} gave {} card {}", seat(from), payee(to), card.0)
        }
        Event::Resigned { player, .. } => format!("{} resigned", seat(player)),
        Event::Withdrawn { player, .. } => format!("{} withdrew", seat(player)),
        Event::Posted { player, number, trade, .. } => {
            format!("{} posted {number}: {trade}", seat(player))
        }
        Event::Answered { player, accepts, .. } => {
            format!("{} {}", seat(player), if accepts { "agreed" } else { "declined" })
        }
        Event::Lapsed { player, .. } => format!("{}'s lapsed", seat(player)),
        Event::TimedOut { player, stand_in, .. } => {
            format!("{} timed out{}", seat(player), if stand_in { " for good" } else { "" })
        }
        Event::Undone { player, .. } => format!("{} undid", seat(player)),
        Event::Voted { player, rule, carried, .. } => {
            format!("{} voted {rule}: {carried}", seat(player))
        }
        other => panic!("unknown event {other:?}"),
    };
    events.iter().map(word).collect()
}
