//! Setting up a game, at its start or in the middle.

use alloc::format;
use core::array;

use super::{observer::Observer, phase::Phase, player::Player, state::Game};
use crate::{
    board::{BlockId, BlockSet, Board, MAX_BLOCKS, MAX_HOUSES, MAX_WAIT},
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
    game: Game,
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
        let player = |index| Player {
            cash: board.rules().start_cash(),
            properties: BlockSet::EMPTY,
            turns_to_wait: 0,
            seat: Seat(index as u8),
            place: BlockId::START,
            bankrupt: false,
            successor: Seat(0),
        };
        let game = Self {
            board: board.clone(),
            players: array::from_fn(player),
            player_count: players.clamp(MIN_PLAYERS, MAX_PLAYERS) as u8,
            owners: [None; MAX_BLOCKS],
            houses: [0; MAX_BLOCKS],
            full: BlockSet::EMPTY,
            current: Seat(0),
            turns_played: 0,
            phase: Phase::NewTurn,
        };
        PositionBuilder { game, defects }
    }
}

impl PositionBuilder {
    /// Sets a player's cash.
    pub fn cash(self, player: Seat, cash: Money) -> Self {
        self.edit(player, |player| player.cash = cash)
    }

    /// Puts a player's token on a block, which doesn't act.
    pub fn place(self, player: Seat, block: BlockId) -> Self {
        self.edit(player, |player| player.place = block)
    }

    /// Sets how many of a player's coming turns are lost.
    pub fn turns_to_wait(self, player: Seat, turns: u32) -> Self {
        self.edit(player, |player| player.turns_to_wait = turns)
    }

    /// Takes a player out of the game, with no cash.
    pub fn bankrupt(self, player: Seat) -> Self {
        self.edit(player, |player| (player.bankrupt, player.cash) = (true, 0))
    }

    /// Gives a player a property with this many houses, at no cost.
    pub fn property(mut self, player: Seat, block: BlockId, houses: u8) -> Self {
        let part = Part::Block(block.index());
        self.defects.check_range(part, "houses", houses, 0..=MAX_HOUSES);
        if self.game.board.deed(block).is_none() {
            self.defects.add(part, "owner", format!("seat {player}"), "none: it is no property");
            return self;
        }
        if let Some(first) = self.game.owners[block.slot()].replace(player) {
            self.defects.add(part, "owner", format!("seats {first} and {player}"), "one");
        }
        self.game.set_houses(block, houses);
        self.edit(player, |player| player.properties = player.properties.with(block))
    }

    /// Sets whose turn it is.
    pub fn turn_of(mut self, player: Seat) -> Self {
        if self.is_seated(player) {
            self.game.current = player;
        }
        self
    }

    /// Sets how many turns are complete, which counts towards the turn limit.
    pub fn turns_played(mut self, turns: u64) -> Self {
        self.game.turns_played = turns;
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
        let Self { mut game, defects } = self;
        defects.finish()?;
        game.close_ranks();
        match game.last_solvent() {
            Some(outcome) => game.finish(outcome, observer),
            None => game.seek_decision(observer),
        }
        Ok(game)
    }

    /// Builds a position that may be in the middle of a turn, or with no phase, at the game's end.
    #[cfg(feature = "serde")]
    pub(crate) fn build_in(mut self, phase: Option<Phase>) -> Result<Game, SetupError> {
        // Only sound figures can be asked what phases they allow.
        self.clone().build()?;
        self.game.close_ranks();
        let ended = self.game.at_limit() || self.game.last_solvent().is_some();
        let fits = match phase {
            Some(phase) => !ended && self.game.can_be_in(phase),
            None => ended,
        };
        if !fits {
            let found = "one that this position can't be in";
            self.defects.add(Part::Position, "phase", found, "one that play can reach");
        }
        let game = self.build()?;
        Ok(Game { phase: phase.unwrap_or(game.phase), ..game })
    }

    fn check(&mut self) {
        let Self { game, defects } = self;
        for player in game.players() {
            let part = Part::Player(player.seat);
            defects.check_range(part, "cash", player.cash, 0..=MAX_CASH);
            defects.check_range(part, "turns_to_wait", player.turns_to_wait, 0..=MAX_WAIT);
            defects.check_count(
                part,
                "place",
                player.place.index(),
                0,
                game.board.blocks().len() - 1,
            );
            let holds = player.cash != 0 || !player.properties.is_empty();
            if player.bankrupt && (holds || player.turns_to_wait != 0) {
                defects.add(part, "bankrupt", "cash, property or turns to wait", "none of them");
            }
        }
        if game.mover().bankrupt && game.last_solvent().is_none() {
            let found = format!("seat {}, who is bankrupt", game.current);
            defects.add(Part::Position, "turn_of", found, "a player who is still in");
        }
        let limit = game.board.rules().turn_limit().unwrap_or(Rules::MAX_TURN_LIMIT - 1);
        defects.check_range(Part::Position, "turns_played", game.turns_played, 0..=limit);
    }

    fn edit(mut self, player: Seat, change: impl FnOnce(&mut Player)) -> Self {
        if self.is_seated(player) {
            change(&mut self.game.players[player.slot()]);
        }
        self
    }

    fn is_seated(&mut self, player: Seat) -> bool {
        let last = self.game.player_count - 1;
        self.defects.check_range(Part::Position, "seat", player.0, 0..=last);
        player.0 <= last
    }
}
