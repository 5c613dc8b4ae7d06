//! Setting up a game, at its start or in the middle.

use alloc::format;

use super::{
    classic::{self, Classic},
    course::Course,
    editing::Origin,
    holdings::{Holdings, Player},
    observer::Observer,
    state::{Game, State},
    table::Table,
};
use crate::{
    board::{BlockId, Board, CardId, Deed, Effect, MAX_HOUSES, MAX_WAIT, Pile, Rules},
    defect::{Defects, Part, SetupError},
    money::{MAX_CASH, Money},
    ruleset::Ruleset,
    seat::{MAX_PLAYERS, MIN_PLAYERS, Seat},
};

/// A position being set up or [changed](Game::edit). [`build`](Self::build) checks it all.
///
/// What only the other rule set has, such as a mortgage in the course game, is a defect.
///
/// ```
/// use monopoly_core::{BlockId, Board, Game, Seat};
///
/// let game = Game::builder(&Board::course(), 2)
///     .cash(Seat(0), 500)
///     .place(Seat(0), BlockId(22))
///     .property(Seat(1), BlockId(23), 3)
///     .build()?;
/// assert_eq!(game.net_worth(Seat(1)), 100_000 + 70_000 + 3 * 35_000);
/// # Ok::<(), monopoly_core::board::SetupError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is built until `build` is called"]
pub struct PositionBuilder {
    pub(super) table: Table,
    /// Wider than a player holds them, until they are checked.
    pub(super) waits: [u32; MAX_PLAYERS],
    pub(super) classic: classic::Setup,
    pub(super) defects: Defects,
    /// Only if it came from [`Game::edit`].
    pub(super) origin: Option<Origin>,
}

impl Game {
    /// A new game: everyone on Start with the start cash, and seat 0 to roll.
    ///
    /// With an [opening throw](Rules::opening_throw) or [dealt deeds](Rules::dealt_deeds), the game
    /// first waits for chance.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 8 players.
    pub fn new(board: &Board, players: usize) -> Result<Self, SetupError> {
        let mut game = Self::builder(board, players).build()?;
        if let State::Classic(classic) = &mut game.state {
            classic.open_game();
        }
        Ok(game)
    }

    /// A builder that begins with everyone on Start with the start cash, and seat 0 to roll.
    ///
    /// What it builds begins where it stands. There is no opening throw and no deal, and rounds are
    /// counted from the player whose turn it is.
    pub fn builder(board: &Board, players: usize) -> PositionBuilder {
        let mut defects = Defects::default();
        defects.check_count(Part::Position, "players", players, MIN_PLAYERS, MAX_PLAYERS);
        let count = players.clamp(MIN_PLAYERS, MAX_PLAYERS) as u8;
        let holdings = Holdings::new(count, board.rules().start_cash());
        let table = Table { board: board.clone(), holdings, turn_of: Seat(0), turns_played: 0 };
        PositionBuilder {
            table,
            waits: [0; MAX_PLAYERS],
            classic: classic::Setup::default(),
            defects,
            origin: None,
        }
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

    /// Course: sets how many of a player's coming turns are lost.
    pub fn turns_to_wait(mut self, player: Seat, turns: u32) -> Self {
        self.waits[player.slot()] = turns;
        self.edit(player, |holdings| holdings.player_mut(player).turns_to_wait = turns as u8)
    }

    /// Takes a player out of the game, with no cash.
    pub fn bankrupt(self, player: Seat) -> Self {
        self.edit(player, |holdings| holdings.mark_bankrupt(player))
    }

    /// Gives a player a property with this many houses, or a [hotel](Deed::HOTEL), at no cost.
    pub fn property(mut self, player: Seat, block: BlockId, houses: u8) -> Self {
        let part = Part::Block(block.index());
        let most = if self.ruleset() == Ruleset::Classic { Deed::HOTEL } else { MAX_HOUSES };
        self.defects.check_range(part, "houses", houses, 0..=most);
        if self.table.board.deed(block).is_none() {
            self.defects.add(part, "owner", format!("seat {player}"), "none: it is no property");
            return self;
        }
        let is_inherited = self.origin.as_mut().is_some_and(|origin| origin.give_up(block));
        if let Some(first) = self.table.holdings.owner(block).filter(|_| !is_inherited) {
            self.defects.add(part, "owner", format!("seats {first} and {player}"), "one");
        }
        self.table.holdings.set_houses(block, houses.min(most));
        self.edit(player, |holdings| holdings.set_owner(block, Some(player)))
    }

    /// Classic: mortgages a property that a player is given. No cash moves.
    pub fn mortgaged(mut self, block: BlockId) -> Self {
        let part = Part::Block(block.index());
        match self.table.board.deed(block) {
            Some(_) => self.classic.mortgaged = self.classic.mortgaged.with(block),
            None => self.defects.add(part, "mortgaged", "no property", "an owned property"),
        }
        self.classic_only(part, "mortgaged")
    }

    /// Classic: puts a player in jail, where 0 to 2 of their throws have failed.
    ///
    /// ```
    /// use monopoly_core::{Action, Board, Game, Pile, Seat};
    ///
    /// let prisoner = Game::builder(&Board::classic(), 2).in_jail(Seat(0), 2);
    /// let game = prisoner.jail_card(Seat(0), Pile::Chance).build()?;
    /// assert!(game.legal_actions().eq([Action::Roll, Action::PayFine, Action::UseCard]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn in_jail(self, player: Seat, throws: u8) -> Self {
        let jail = self.table.board.jail().unwrap_or(BlockId::START);
        self.place(player, jail).imprison(player, throws)
    }

    /// Classic: gives a player a card to leave jail with, the first that is left in this pile.
    pub fn jail_card(mut self, player: Seat, pile: Pile) -> Self {
        let mut cards = (0..).map(CardId).zip(self.table.board.deck());
        match cards.find(|&(id, card)| card.pile() == Some(pile) && self.is_free_card(id)) {
            Some((card, _)) => self.hold(player, card),
            None => {
                let found = format!("none left in the pile {pile}");
                self.defects.add(Part::Player(player), "jail_card", found, "one");
                self
            }
        }
    }

    /// Classic: sets what is in the pot, in a game that is played with one. Otherwise it holds
    /// its [seed](Rules::pot_seed).
    pub fn pot(mut self, amount: Money) -> Self {
        self.classic.pot = Some(amount);
        self.classic_only(Part::Position, "pot")
    }

    /// Classic: a player has yet to make the [lap](Rules::lap_before_buying) that lets them buy, or
    /// throw the speed die. Otherwise everyone has made it.
    pub fn before_first_lap(mut self, player: Seat) -> Self {
        if self.is_seated(player) {
            self.classic.before_first_lap = self.classic.before_first_lap.with(player);
        }
        self.classic_only(Part::Player(player), "before_first_lap")
    }

    /// Sets whose turn it is. After [`Game::edit`], that turn begins afresh.
    pub fn turn_of(mut self, player: Seat) -> Self {
        self.origin.iter_mut().for_each(|origin| origin.keeps_turn = false);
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
    /// In the classic game, also buildings that the rules or the bank's stock don't allow, a
    /// prisoner who isn't on the jail, and enough bankrupts to have ended the game.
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
        if let Some(origin) = self.origin.take() {
            return self.build_from(origin, observer);
        }
        self.check();
        self.check_mover();
        self.begin(observer)
    }

    pub(super) fn check_mover(&mut self) {
        if self.table.mover().is_bankrupt() && self.table.last_solvent().is_none() {
            let found = format!("seat {}, who is bankrupt", self.table.turn_of);
            self.defects.add(Part::Position, "turn_of", found, "a player who is still in");
        }
    }

    /// Marks a player as a prisoner, wherever they stand.
    pub(crate) fn imprison(self, player: Seat, throws: u8) -> Self {
        self.edit(player, |holdings| holdings.player_mut(player).jail = Some(throws))
            .classic_only(Part::Player(player), "in_jail")
    }

    #[cfg(feature = "serde")]
    pub(crate) fn resigned(self, player: Seat) -> Self {
        self.edit(player, |holdings| holdings.resign(player))
    }

    pub(crate) fn hold(mut self, player: Seat, card: CardId) -> Self {
        if !self.is_free_card(card) {
            let expected = "a card to leave jail with, which no one else holds";
            self.defects.add(
                Part::Player(player),
                "jail_card",
                format!("card {}", card.0),
                expected,
            );
            return self;
        }
        self.edit(player, |holdings| holdings.move_card(card, None, Some(player)))
    }

    /// Gives a player a card to leave jail with, from whichever pile still has one.
    #[cfg(feature = "toml")]
    pub(crate) fn any_jail_card(mut self, player: Seat) -> Self {
        match (0..self.table.board.deck().len() as u8)
            .map(CardId)
            .find(|&card| self.is_free_card(card))
        {
            Some(card) => self.hold(player, card),
            None => {
                self.defects.add(
                    Part::Player(player),
                    "jail_card",
                    "more than are left",
                    "no more than the deck has",
                );
                self
            }
        }
    }

    pub(super) fn begin(self, observer: &mut (impl Observer + ?Sized)) -> Result<Game, SetupError> {
        let ruleset = self.ruleset();
        self.defects.finish()?;
        let state = match ruleset {
            Ruleset::Course => State::Course(Course::begin(self.table, observer)),
            Ruleset::Classic => State::Classic(Classic::begin(self.table, self.classic, observer)),
        };
        Ok(Game { state })
    }

    pub(super) fn check(&mut self) {
        let is_classic = self.ruleset() == Ruleset::Classic;
        let Self { table, waits, classic, defects, .. } = self;
        for (player, &mut wait) in table.holdings.players().iter().zip(waits) {
            let part = Part::Player(player.seat());
            defects.check_range(part, "cash", player.cash(), 0..=MAX_CASH);
            defects.check_range(
                part,
                "turns_to_wait",
                wait,
                0..=if is_classic { 0 } else { MAX_WAIT },
            );
            defects.check_count(part, "place", player.place.index(), 0, table.board.length() - 1);
            let holds =
                player.cash() != 0 || !player.owned().is_empty() || player.jail_cards().len() != 0;
            if player.is_bankrupt() && (holds || wait != 0 || player.is_in_jail()) {
                defects.add(part, "bankrupt", "cash, property or turns to wait", "none of them");
            }
        }
        let limit = table.board.rules().turn_limit().unwrap_or(Rules::MAX_TURN_LIMIT - 1);
        let may_finish_round = table.board.rules().equal_turns() && classic.stage.is_some();
        let extra = if may_finish_round { table.holdings.players().len() as u64 - 1 } else { 0 };
        defects.check_range(Part::Position, "turns_played", table.turns_played, 0..=limit + extra);
        if table.holdings.has_resignations() && table.holdings.contenders().next().is_none() {
            defects.add(
                Part::Position,
                "resigned",
                "everyone who is still in",
                "a player who can win",
            );
        }
        if is_classic {
            classic.check(table, defects);
        }
    }

    fn ruleset(&self) -> Ruleset {
        self.table.board.rules().ruleset()
    }

    fn classic_only(mut self, part: Part, key: &str) -> Self {
        if self.ruleset() != Ruleset::Classic {
            self.defects.foreign(part, key, "this", self.ruleset());
        }
        self
    }

    fn is_free_card(&self, card: CardId) -> bool {
        let mut held = self.table.holdings.players().iter().flat_map(Player::jail_cards);
        let listed = self.table.board.deck().get(card.index());
        listed.is_some_and(|card| card.effect() == Effect::JailFree) && !held.any(|it| it == card)
    }

    pub(super) fn edit(mut self, player: Seat, change: impl FnOnce(&mut Holdings)) -> Self {
        if self.is_seated(player) {
            change(&mut self.table.holdings);
        }
        self
    }

    pub(super) fn is_seated(&mut self, player: Seat) -> bool {
        let last = self.table.holdings.players().len() as u8 - 1;
        self.defects.check_range(Part::Position, "seat", player.0, 0..=last);
        player.0 <= last
    }
}
