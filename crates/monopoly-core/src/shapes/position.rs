use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    board::{BlockId, Board},
    defect::SetupError,
    game::{Debt, Game, Reason, course::Phase},
    money::Money,
    seat::Seat,
};

/// A game without its board.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PositionShape {
    turns_played: u64,
    turn_of: Seat,
    phase: PhaseShape,
    players: Vec<PlayerShape>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerShape {
    cash: Money,
    place: BlockId,
    turns_to_wait: u32,
    bankrupt: bool,
    properties: Vec<PropertyShape>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PropertyShape {
    block: BlockId,
    houses: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum PhaseShape {
    NewTurn,
    Roll,
    Offer,
    JustBought,
    OwnProperty,
    FreeHouse,
    Debt { amount: Money, creditor: Option<Seat>, reason: Reason },
    MoveDie,
    Card,
    TravelDie { steps: u32 },
    Over,
}

impl PositionShape {
    pub fn new(game: &Game) -> Self {
        let players = game.players().iter().map(|player| PlayerShape {
            cash: player.cash(),
            place: player.place(),
            turns_to_wait: player.turns_to_wait(),
            bankrupt: player.is_bankrupt(),
            properties: player
                .properties()
                .map(|block| PropertyShape { block, houses: game.houses(block) })
                .collect(),
        });
        let phase = match game.course.phase {
            Phase::NewTurn => PhaseShape::NewTurn,
            Phase::Roll => PhaseShape::Roll,
            Phase::Offer => PhaseShape::Offer,
            Phase::JustBought => PhaseShape::JustBought,
            Phase::OwnProperty => PhaseShape::OwnProperty,
            Phase::FreeHouse => PhaseShape::FreeHouse,
            Phase::Debt(Debt { amount, creditor, reason }) => {
                PhaseShape::Debt { amount, creditor, reason }
            }
            Phase::MoveDie => PhaseShape::MoveDie,
            Phase::Card => PhaseShape::Card,
            Phase::TravelDie { steps } => PhaseShape::TravelDie { steps },
            Phase::Over(_) => PhaseShape::Over,
        };
        let (turns_played, turn_of) = (game.turns_played(), game.turn_of());
        Self { turns_played, turn_of, phase, players: players.collect() }
    }

    pub fn build(&self, board: &Board) -> Result<Game, SetupError> {
        // A wrong number of players is reported alone, not once more for each of them.
        Game::new(board, self.players.len())?;
        let mut builder = Game::builder(board, self.players.len());
        for (seat, player) in (0..).map(Seat).zip(&self.players) {
            if player.bankrupt {
                builder = builder.bankrupt(seat);
            }
            builder = builder.cash(seat, player.cash).place(seat, player.place);
            builder = builder.turns_to_wait(seat, player.turns_to_wait);
            for property in &player.properties {
                builder = builder.property(seat, property.block, property.houses);
            }
        }
        let phase = match self.phase {
            PhaseShape::NewTurn => Some(Phase::NewTurn),
            PhaseShape::Roll => Some(Phase::Roll),
            PhaseShape::Offer => Some(Phase::Offer),
            PhaseShape::JustBought => Some(Phase::JustBought),
            PhaseShape::OwnProperty => Some(Phase::OwnProperty),
            PhaseShape::FreeHouse => Some(Phase::FreeHouse),
            PhaseShape::Debt { amount, creditor, reason } => {
                Some(Phase::Debt(Debt { amount, creditor, reason }))
            }
            PhaseShape::MoveDie => Some(Phase::MoveDie),
            PhaseShape::Card => Some(Phase::Card),
            PhaseShape::TravelDie { steps } => Some(Phase::TravelDie { steps }),
            PhaseShape::Over => None,
        };
        builder.turn_of(self.turn_of).turns_played(self.turns_played).build_in(phase)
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
