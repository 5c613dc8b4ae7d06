//! Setting up a game, at its start or in the middle.

use alloc::format;

use super::{course::Course, holdings::Holdings, observer::Observer, state::Game, table::Table};
use crate::{
    board::{BlockId, Board, MAX_HOUSES, MAX_WAIT},
    defect::{Defects, Part, SetupError},
    money::{MAX_CASH, Money},
    rules::Rules,
    seat::{MAX_PLAYERS, MIN_PLAYERS, Seat},
};

/// A position being set up, at the start of a turn. [`build`](Self::build) checks it all.
///
/// ```
/// use monopoly_core::{BlockId, Board, Game, Seat};
///
/// let game = Game::builder(&Board::standard(), 2)
///     .cash(Seat(0), 500)
///     .place(Seat(0), BlockId(22))
///     .property(Seat(1), BlockId(23), 3)
///     .build()?;
/// assert_eq!(game.net_worth(Seat(1)), 100_000 + 70_000 + 3 * 35_000);
/// # Ok::<(), monopoly_core::SetupError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is built until `build` is called"]
pub struct PositionBuilder {
    table: Table,
    defects: Defects,
}

impl Game {
    /// A new game: everyone on Start with the start cash, and seat 0 to roll.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 8 players.
    pub fn new(board: &Board, players: usize) -> Result<Self, SetupError> {
        Self::builder(board, players).build()
    }

    /// A builder that begins as a new game.
    pub fn builder(board: &Board, players: usize) -> PositionBuilder {
        let mut defects = Defects::default();
        defects.check_count(Part::Position, "players", players, MIN_PLAYERS, MAX_PLAYERS);
        let count = players.clamp(MIN_PLAYERS, MAX_PLAYERS) as u8;
        let holdings = Holdings::new(count, board.rules().start_cash());
        let table = Table { board: board.clone(), holdings, turn_of: Seat(0), turns_played: 0 };
        PositionBuilder { table, defects }
    }
}

impl PositionBuilder {
    /// Sets a player's cash.
    pub fn cash(self, player: Seat, cash: Money) -> Self {
        self.edit(player, |holdings| holdings.set_cash(player, cash))
    }

    /// Puts a player's token on a block, which doesn't act.
    pub fn place(self, player: Seat, block: BlockId) -> Self {
        self.edit(player, |holdings| holdings.player_mut(player).place = block)
    }

    /// Sets how many of a player's coming turns are lost.
    pub fn turns_to_wait(self, player: Seat, turns: u32) -> Self {
        self.edit(player, |holdings| holdings.player_mut(player).turns_to_wait = turns)
    }

    /// Takes a player out of the game, with no cash.
    pub fn bankrupt(self, player: Seat) -> Self {
        self.edit(player, |holdings| {
            holdings.set_cash(player, 0);
            holdings.retire(player);
        })
    }

    /// Gives a player a property with this many houses, at no cost.
    pub fn property(mut self, player: Seat, block: BlockId, houses: u8) -> Self {
        let part = Part::Block(block.index());
        self.defects.check_range(part, "houses", houses, 0..=MAX_HOUSES);
        if self.table.board.deed(block).is_none() {
            self.defects.add(part, "owner", format!("seat {player}"), "none: it is no property");
            return self;
        }
        if let Some(first) = self.table.holdings.owner(block) {
            self.defects.add(part, "owner", format!("seats {first} and {player}"), "one");
        }
        self.table.holdings.set_houses(block, houses);
        self.edit(player, |holdings| holdings.convey(block, Some(player)))
    }

    /// Sets whose turn it is.
    pub fn turn_of(mut self, player: Seat) -> Self {
        if self.is_seated(player) {
            self.table.turn_of = player;
        }
        self
    }

    /// Sets how many turns are complete, which counts towards the turn limit.
    pub fn turns_played(mut self, turns: u64) -> Self {
        self.table.turns_played = turns;
        self
    }

    /// Checks everything, and gives the game at its next decision.
    ///
    /// If the player whose turn it is must wait, that turn is lost at once. To be told of it, use
    /// [`build_observed`](Self::build_observed).
    ///
    /// # Errors
    ///
    /// Lists every defect: a seat, block or amount out of range, a property with two owners, a
    /// bankrupt player who owns, waits or moves, or more turns played than the limit allows.
    pub fn build(self) -> Result<Game, SetupError> {
        self.build_observed(&mut ())
    }

    /// Builds, and tells of any turns that are lost before the first decision.
    ///
    /// # Errors
    ///
    /// As [`build`](Self::build).
    pub fn build_observed(
        mut self,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Game, SetupError> {
        self.check();
        self.defects.finish()?;
        Ok(Game { course: Course::begin(self.table, observer) })
    }

    /// Builds a position that may be in the middle of a turn, or with no phase, at the game's end.
    #[cfg(feature = "serde")]
    pub(crate) fn build_in(self, phase: Option<super::course::Phase>) -> Result<Game, SetupError> {
        let (waits, ended) = (self.table.mover().turns_to_wait != 0, self.has_ended());
        // Only sound figures can be asked what phases they allow.
        let mut game = self.build()?;
        let mut defects = Defects::default();
        match phase {
            Some(phase) if !ended && !waits && game.course.can_be_in(phase) => {
                game.course.phase = phase;
            }
            None if ended => {}
            _ => {
                let found = "one that this position can't be in";
                defects.add(Part::Position, "phase", found, "one that play can reach");
            }
        }
        defects.finish().map(|()| game)
    }

    #[cfg(feature = "serde")]
    fn has_ended(&self) -> bool {
        self.table.at_limit() || self.table.last_solvent().is_some()
    }

    fn check(&mut self) {
        let Self { table, defects } = self;
        for player in table.holdings.players() {
            let part = Part::Player(player.seat());
            defects.check_range(part, "cash", player.cash(), 0..=MAX_CASH);
            defects.check_range(part, "turns_to_wait", player.turns_to_wait, 0..=MAX_WAIT);
            defects.check_count(
                part,
                "place",
                player.place.index(),
                0,
                table.board.blocks().len() - 1,
            );
            let holds = player.cash() != 0 || !player.owned().is_empty();
            if player.is_bankrupt() && (holds || player.turns_to_wait != 0) {
                defects.add(part, "bankrupt", "cash, property or turns to wait", "none of them");
            }
        }
        if table.mover().is_bankrupt() && table.last_solvent().is_none() {
            let found = format!("seat {}, who is bankrupt", table.turn_of);
            defects.add(Part::Position, "turn_of", found, "a player who is still in");
        }
        let limit = table.board.rules().turn_limit().unwrap_or(Rules::MAX_TURN_LIMIT - 1);
        defects.check_range(Part::Position, "turns_played", table.turns_played, 0..=limit);
    }

    fn edit(mut self, player: Seat, change: impl FnOnce(&mut Holdings)) -> Self {
        if self.is_seated(player) {
            change(&mut self.table.holdings);
        }
        self
    }

    fn is_seated(&mut self, player: Seat) -> bool {
        let last = self.table.holdings.players().len() as u8 - 1;
        self.defects.check_range(Part::Position, "seat", player.0, 0..=last);
        player.0 <= last
    }
}
