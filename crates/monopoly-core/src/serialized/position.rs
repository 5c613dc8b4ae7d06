use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::phase::{OtherRuleset, PhaseData, PileData, RefusedOffersData, TurnData};
use crate::{
    board::{BlockId, Board, CardSet},
    defect::SetupError,
    game::{
        Game, Player, PositionBuilder, State,
        classic::{RefusedOffers, TradeRecord},
    },
    money::Money,
    ruleset::Ruleset,
    seat::Seat,
};

/// A game without its board. Here and below, the optional keys came after version 1.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PositionData {
    turns_played: u64,
    turn_of: Seat,
    phase: PhaseData,
    players: Vec<PlayerData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    houses_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hotels_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pot: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offers_left: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<TurnData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    piles: Option<[PileData; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_mover: Option<Seat>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerData {
    cash: Money,
    place: BlockId,
    turns_to_wait: u32,
    bankrupt: bool,
    properties: Vec<PropertyData>,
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
    offers_refused: Option<RefusedOffersData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trade_record: Option<TradeRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    before_first_lap: Option<bool>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PropertyData {
    block: BlockId,
    houses: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    mortgaged: Option<bool>,
}

impl PositionData {
    pub fn new(game: &Game) -> Self {
        let state = game.classic();
        Self {
            turns_played: game.turns_played(),
            turn_of: game.turn_of(),
            phase: match &game.state {
                State::Course(state) => PhaseData::of_course(state.phase),
                State::Classic(state) => PhaseData::of_classic(state.phase, game.turn_of()),
            },
            players: game.players().iter().map(|player| PlayerData::new(game, player)).collect(),
            houses_left: state.map(|_| game.houses_left()),
            hotels_left: state.map(|_| game.hotels_left()),
            pot: state.map(|_| game.pot()),
            offers_left: state.map(|_| game.offers_left(game.turn_of())),
            turn: state.map(TurnData::new),
            piles: state.map(|state| state.piles.map(PileData::new)),
            first_mover: state
                .filter(|_| game.board().rules().equal_turns())
                .map(|state| state.first_mover),
        }
    }

    pub fn build(&self, board: &Board) -> Result<Game, SetupError> {
        // A wrong number of players is reported alone, not once more for each of them.
        Game::new(board, self.players.len())?;
        let builder = Game::builder(board, self.players.len());
        let mut builder = builder.turn_of(self.turn_of).turns_played(self.turns_played);
        if let Some(pot) = self.pot {
            builder = builder.pot(pot);
        }
        let players = (0..).map(Seat).zip(&self.players);
        let builder = players.fold(builder, |builder, (seat, player)| player.add_to(builder, seat));

        let unreachable = SetupError::unreachable;
        match (board.rules().ruleset(), &self.turn, &self.piles) {
            (Ruleset::Course, None, None) if self.first_mover.is_none() => builder
                .build_course(self.phase.course().map_err(|OtherRuleset| unreachable("phase"))?),
            (Ruleset::Classic, Some(turn), Some(piles)) => {
                let refused = |seat| {
                    self.players.get(seat).and_then(|player: &PlayerData| player.offers_refused)
                };
                let refused_offers = core::array::from_fn(|seat| {
                    refused(seat).map_or(RefusedOffers::NONE, RefusedOffersData::refused_offers)
                });
                let mut game = builder.build_classic(
                    turn.progress(self.phase, self.turn_of, piles, refused_offers)
                        .map_err(unreachable)?,
                    self.first_mover.unwrap_or(Seat(0)),
                )?;
                let records = game.classic_mut().into_iter().flat_map(|it| &mut it.trade_records);
                for (record, player) in records.zip(&self.players) {
                    *record = player.trade_record.unwrap_or_default();
                }
                // Several keys repeat others, for the programs that read them.
                if Self::new(&game) == *self {
                    Ok(game)
                } else {
                    Err(unreachable("a count or flag"))
                }
            }
            (Ruleset::Course | Ruleset::Classic, ..) => Err(unreachable("turn")),
        }
    }
}

impl PlayerData {
    fn new(game: &Game, player: &Player) -> Self {
        let state = game.classic();
        let property = |block| {
            let mortgaged = state.map(|_| game.is_mortgaged(block));
            PropertyData { block, houses: game.houses(block), mortgaged }
        };
        Self {
            cash: player.cash(),
            place: player.place(),
            turns_to_wait: player.turns_to_wait(),
            bankrupt: player.is_bankrupt(),
            properties: player.properties().map(property).collect(),
            in_jail: state.map(|_| player.is_in_jail()),
            throws_in_jail: state.map(|_| player.throws_in_jail()),
            jail_cards: state.map(|_| player.jail_cards().len()),
            held_cards: state.map(|_| player.jail_cards().collect()),
            resigned: player.has_resigned().then_some(true),
            before_first_lap: game.is_before_first_lap(player.seat()).then_some(true),
            offers_refused: state.and_then(|state| RefusedOffersData::new(state, player.seat())),
            trade_record: state
                .map(|state| state.trade_records[player.seat().slot()])
                .filter(|record| *record != TradeRecord::default()),
        }
    }

    fn add_to(&self, mut builder: PositionBuilder, seat: Seat) -> PositionBuilder {
        if self.bankrupt {
            builder = builder.bankrupt(seat);
        }
        if self.resigned == Some(true) {
            builder = builder.resigned(seat);
        }
        if self.before_first_lap == Some(true) {
            builder = builder.before_first_lap(seat);
        }
        if self.in_jail == Some(true) {
            builder = builder.imprison(seat, self.throws_in_jail.unwrap_or(0));
        }
        for &PropertyData { block, houses, mortgaged } in &self.properties {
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
struct GameData {
    board: Board,
    position: PositionData,
}

/// As its `board` and its `position`, which gives away nothing of the dice to come.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameData { board: self.board().clone(), position: PositionData::new(self) }
            .serialize(serializer)
    }
}

/// Checked as by [`PositionBuilder::build`](crate::game::PositionBuilder::build).
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GameData { board, position } = GameData::deserialize(deserializer)?;
        position.build(&board).map_err(Error::custom)
    }
}
