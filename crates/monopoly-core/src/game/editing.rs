//! Changing a game that is under way.

use alloc::boxed::Box;

use super::{
    course,
    observer::Observer,
    position::PositionBuilder,
    state::{Game, State},
};
use crate::{
    board::{BlockId, BlockSet},
    defect::{Defects, Part, SetupError},
    seat::Seat,
};

/// The game that a builder came from.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    state: Box<State>,
    /// The properties that still have the owner that they had there.
    inherited: BlockSet,
    pub keeps_turn: bool,
}

impl Origin {
    /// Says whether a property was inherited, which it is no longer.
    pub fn give_up(&mut self, block: BlockId) -> bool {
        let without = self.inherited.without(block);
        core::mem::replace(&mut self.inherited, without).contains(block)
    }
}

impl Game {
    /// This position as a builder, to change something and build again. Unchanged, it builds an
    /// equal game.
    ///
    /// A turn that is under way goes on, and what is known of the cards stays. A change that doesn't
    /// fit that turn, such as an owner for the property on offer, is a defect unless
    /// [`turn_of`](PositionBuilder::turn_of) begins a new one.
    ///
    /// ```
    /// use monopoly_core::{BlockId, Board, Game, Seat};
    ///
    /// let game = Game::builder(&Board::classic(), 2).property(Seat(0), BlockId(39), 0).build()?;
    /// let what_if = game.edit().property(Seat(1), BlockId(39), 0).cash(Seat(0), 2_000).build()?;
    /// assert_eq!(what_if.owner(BlockId(39)), Some(Seat(1)));
    /// # Ok::<(), monopoly_core::board::SetupError>(())
    /// ```
    pub fn edit(&self) -> PositionBuilder {
        let mut builder = Self::builder(self.board(), self.players().len());
        builder.table = self.table().clone();
        for player in self.players() {
            builder.waits[player.seat().slot()] = player.turns_to_wait();
        }
        let is_under_way = match &self.state {
            State::Course(state) => state.phase != course::Phase::NewTurn,
            State::Classic(state) => {
                builder.classic = state.setup();
                state.turn.opened || self.due().is_none()
            }
        };
        builder.origin = Some(Origin {
            state: Box::new(self.state.clone()),
            inherited: self.table().holdings.sold(),
            keeps_turn: is_under_way && self.outcome().is_none(),
        });
        builder
    }
}

/// Taking away what a position that is [changed](Game::edit) has.
impl PositionBuilder {
    /// Gives a property back to the bank, with no buildings and no mortgage. No cash moves.
    pub fn unowned(mut self, block: BlockId) -> Self {
        if self.table.board.deed(block).is_some() {
            self.table.holdings.set_houses(block, 0);
            self.table.holdings.set_owner(block, None);
        }
        self.redeemed(block)
    }

    /// Classic: ends a property's mortgage. No cash moves.
    pub fn redeemed(mut self, block: BlockId) -> Self {
        match self.table.board.deed(block) {
            Some(_) => self.classic.mortgaged = self.classic.mortgaged.without(block),
            None => {
                self.defects.add(Part::Block(block.index()), "block", "no property", "a property")
            }
        }
        self
    }

    /// Classic: lets a player out of jail, to stand there as a visitor.
    pub fn released(self, player: Seat) -> Self {
        self.edit(player, |holdings| holdings.player_mut(player).jail = None)
    }

    pub(super) fn build_from(
        mut self,
        Origin { state, keeps_turn, .. }: Origin,
        observer: &mut (impl Observer + ?Sized),
    ) -> Result<Game, SetupError> {
        let was_over = self.classic.stage.is_some_and(|stage| stage.is_over);
        self.check();
        if !keeps_turn && !was_over {
            self.check_mover();
        }
        let mut game = self.clone().begin(observer)?;
        let fits = match (&mut game.state, &*state) {
            (State::Classic(new), State::Classic(old)) => new.go_on_from(old, keeps_turn).is_ok(),
            (_, State::Course(old)) if keeps_turn => {
                self.build_course(Some(old.phase)).map(|it| game = it).is_ok()
            }
            (State::Course(_) | State::Classic(_), _) => true,
        };
        let mut defects = Defects::default();
        if !fits {
            let found = "a change that doesn't fit the turn that is under way";
            defects.add(Part::Position, "turn", found, "a new turn, which turn_of begins");
        }
        game.answer_for_resigned(observer);
        defects.finish().map(|()| game)
    }
}
