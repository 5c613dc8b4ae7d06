use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::phase::{Foreign, PhaseShape, PileShape, RebuffsShape, TurnShape};
use crate::{
    board::{BlockId, Board, CardSet},
    defect::SetupError,
    game::{Game, Play, Player, PositionBuilder, classic::Rebuffs},
    money::Money,
    rules::Ruleset,
    seat::Seat,
};

/// A game without its board. Here and below, the optional keys came with version 2.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PositionShape {
    turns_played: u64,
    turn_of: Seat,
    phase: PhaseShape,
    players: Vec<PlayerShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    houses_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hotels_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pot: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offers_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<TurnShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    piles: Option<[PileShape; 2]>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerShape {
    cash: Money,
    place: BlockId,
    turns_to_wait: u32,
    bankrupt: bool,
    properties: Vec<PropertyShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_jail: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    throws_in_jail: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jail_cards: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held_cards: Option<CardSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offers_refused: Option<RebuffsShape>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PropertyShape {
    block: BlockId,
    houses: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    mortgaged: Option<bool>,
}

impl PositionShape {
    pub fn new(game: &Game) -> Self {
        let room = game.classic();
        Self {
            turns_played: game.turns_played(),
            turn_of: game.turn_of(),
            phase: match &game.play {
                Play::Course(room) => PhaseShape::of_course(room.phase),
                Play::Classic(room) => PhaseShape::of_classic(room.phase),
            },
            players: game.players().iter().map(|player| PlayerShape::new(game, player)).collect(),
            houses_left: room.map(|_| game.houses_left()),
            hotels_left: room.map(|_| game.hotels_left()),
            pot: room.map(|_| game.pot()),
            offers_left: room.map(|_| game.offers_left()),
            turn: room.map(TurnShape::new),
            piles: room.map(|room| room.piles.map(PileShape::new)),
        }
    }

    pub fn build(&self, board: &Board) -> Result<Game, SetupError> {
        // A wrong number of players is reported alone, not once more for each of them.
        Game::new(board, self.players.len())?;
        let builder = Game::builder(board, self.players.len());
        let builder = builder.turn_of(self.turn_of).turns_played(self.turns_played);
        let builder = self.pot.into_iter().fold(builder, PositionBuilder::pot);
        let players = (0..).map(Seat).zip(&self.players);
        let builder = players.fold(builder, |builder, (seat, player)| player.add_to(builder, seat));

        let misfit = SetupError::unreachable;
        match (board.rules().ruleset(), &self.turn, &self.piles) {
            (Ruleset::Course, None, None) => {
                builder.build_course(self.phase.course().map_err(|Foreign| misfit("phase"))?)
            }
            (Ruleset::Classic, Some(turn), Some(piles)) => {
                let refused = |seat| {
                    self.players.get(seat).and_then(|player: &PlayerShape| player.offers_refused)
                };
                let rebuffs = core::array::from_fn(|seat| {
                    refused(seat).map_or(Rebuffs::NONE, RebuffsShape::rebuffs)
                });
                let game = builder
                    .build_classic(turn.progress(self.phase, piles, rebuffs).map_err(misfit)?)?;
                // Several keys repeat others, for the programs that read them.
                if Self::new(&game) == *self { Ok(game) } else { Err(misfit("a count or flag")) }
            }
            _ => Err(misfit("turn")),
        }
    }
}

impl PlayerShape {
    fn new(game: &Game, player: &Player) -> Self {
        let room = game.classic();
        let property = |block| {
            let mortgaged = room.map(|_| game.is_mortgaged(block));
            PropertyShape { block, houses: game.houses(block), mortgaged }
        };
        Self {
            cash: player.cash(),
            place: player.place(),
            turns_to_wait: player.turns_to_wait(),
            bankrupt: player.is_bankrupt(),
            properties: player.properties().map(property).collect(),
            in_jail: room.map(|_| player.is_in_jail()),
            throws_in_jail: room.map(|_| player.throws_in_jail()),
            jail_cards: room.map(|_| player.jail_cards().len()),
            held_cards: room.map(|_| player.jail_cards().collect()),
            resigned: player.has_resigned().then_some(true),
            offers_refused: room.and_then(|room| RebuffsShape::new(room, player.seat())),
        }
    }

    fn add_to(&self, mut builder: PositionBuilder, seat: Seat) -> PositionBuilder {
        if self.bankrupt {
            builder = builder.bankrupt(seat);
        }
        if self.resigned == Some(true) {
            builder = builder.resigned(seat);
        }
        if self.in_jail == Some(true) {
            builder = builder.imprison(seat, self.throws_in_jail.unwrap_or(0));
        }
        for &PropertyShape { block, houses, mortgaged } in &self.properties {
            builder = builder.property(seat, block, houses);
            builder = if mortgaged == Some(true) { builder.mortgaged(block) } else { builder };
        }
        let cards = self.held_cards.unwrap_or_default().iter();
        let builder = cards.fold(builder, |builder, card| builder.hold(seat, card));
        builder
            .cash(seat, self.cash)
            .place(seat, self.place)
            .turns_to_wait(seat, self.turns_to_wait)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameShape {
    board: Board,
    position: PositionShape,
}

/// As its `board` and its `position`, which gives away nothing of the dice to come.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameShape { board: self.board().clone(), position: PositionShape::new(self) }
            .serialize(serializer)
    }
}

/// Checked as by [`PositionBuilder::build`](crate::PositionBuilder::build).
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameShape { board, position } = GameShape::deserialize(deserializer)?;
        position.build(&board).map_err(Error::custom)
    }
}
