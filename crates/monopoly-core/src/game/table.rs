//! What a game has under any rule set: the board, the holdings, the turn, and how it ends.

use core::hash::{Hash, Hasher};

use super::{
    causes::Reason,
    event::Event,
    holdings::{Holdings, Player},
    observer::Observer,
    outcome::{EndReason, Outcome},
};
use crate::{
    board::{BlockId, BlockSet, Board},
    money::Money,
    seat::Seat,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub board: Board,
    pub holdings: Holdings,
    /// Whose turn it is, who needn't be the one to decide.
    pub turn_of: Seat,
    pub turns_played: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Debt {
    pub amount: Money,
    /// `None` is the bank.
    pub creditor: Option<Seat>,
    pub reason: Reason,
}

impl Table {
    /// The player whose turn it is.
    #[inline]
    pub const fn mover(&self) -> &Player {
        self.holdings.player(self.turn_of)
    }

    #[inline]
    pub const fn mover_mut(&mut self) -> &mut Player {
        self.holdings.player_mut(self.turn_of)
    }

    #[inline]
    pub fn turn_started(&self) -> Event {
        Event::TurnStarted { turn: self.turns_played + 1, player: self.turn_of }
    }

    #[inline]
    pub fn pass_turn(&mut self) {
        self.turns_played += 1;
        self.turn_of = self.mover().successor();
    }

    /// The properties that no one owns.
    #[inline]
    pub fn unsold(&self) -> BlockSet {
        self.board.property_set().difference(self.holdings.sold())
    }

    /// Moves the mover's token.
    #[inline]
    pub fn move_to(&mut self, to: BlockId, steps: i32, observer: &mut (impl Observer + ?Sized)) {
        let from = core::mem::replace(&mut self.mover_mut().place, to);
        observer.observe(Event::Moved { player: self.turn_of, from, to, steps });
    }

    /// The bank pays the mover this many salaries.
    #[inline]
    pub fn pay_salary(&mut self, times: u8, observer: &mut (impl Observer + ?Sized)) {
        // Crediting them all at once, even none, spares a branch that no CPU can predict.
        let (player, salary) = (self.turn_of, self.board.rules().salary());
        let mut untold = self.holdings.credit(player, salary * Money::from(times));
        for _ in 0..times {
            let amount = salary.min(untold);
            untold -= amount;
            observer.observe(Event::Received { player, amount, reason: Reason::Salary });
        }
    }

    /// The bank pays the mover, and returns the amount credited, which the cap on cash may lower.
    #[inline]
    pub fn receive(
        &mut self,
        amount: Money,
        reason: Reason,
        observer: &mut (impl Observer + ?Sized),
    ) -> Money {
        let amount = self.holdings.credit(self.turn_of, amount);
        observer.observe(Event::Received { player: self.turn_of, amount, reason });
        amount
    }

    /// A player pays a debt that their cash covers.
    #[inline]
    pub fn pay(&mut self, player: Seat, debt: Debt, observer: &mut (impl Observer + ?Sized)) {
        let Debt { amount, creditor: to, reason } = debt;
        let amount = self.holdings.pay(player, to, amount);
        let block = self.holdings.player(player).place();
        observer.observe(Event::Paid { player, to, amount, reason, block });
    }

    #[inline]
    pub fn at_limit(&self) -> bool {
        self.turns_played >= self.board.last_turn()
    }

    pub fn bankruptcies(&self) -> usize {
        self.holdings.players().len() - self.holdings.seats_left()
    }

    /// The outcome, if only one player is left.
    pub fn last_solvent(&self) -> Option<Outcome> {
        let winner = only(self.holdings.contenders())?.seat();
        Some(Outcome { winner: Some(winner), reason: EndReason::LastSolvent })
    }

    /// The outcome at the turn limit.
    #[cold]
    pub fn richest(&self, worth: impl Fn(&Player) -> Money) -> Outcome {
        let top = self.holdings.contenders().map(&worth).max();
        let winner = only(self.holdings.contenders().filter(|player| Some(worth(player)) == top));
        Outcome { winner: winner.map(Player::seat), reason: EndReason::TurnLimit }
    }

    /// A player's cash, plus what their properties and houses cost.
    pub fn cash_and_costs(&self, player: &Player) -> Money {
        let cost = |block| {
            self.board
                .deed_of(block)
                .cost(self.board.rules().levels_paid(self.holdings.houses(block)))
        };
        player.cash() + player.properties().map(cost).sum::<Money>()
    }
}

/// Leaves out the board, which all positions of a search share.
impl Hash for Table {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.holdings, self.turn_of, self.turns_played).hash(state);
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
