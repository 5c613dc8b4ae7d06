//! A game's state as rebuilt from its events alone, with the bank's own account.

use std::collections::BTreeMap;

use monopoly_core::{BlockId, Event, Game, Money, Seat, game::Outcome};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Account {
    cash: Money,
    place: BlockId,
    wait: u32,
    bankrupt: bool,
}

#[derive(Debug)]
pub struct Ledger {
    accounts: Vec<Account>,
    holdings: BTreeMap<BlockId, (Seat, u8)>,
    /// What the bank has taken in, less what it has paid out, the start cash included.
    bank: Money,
    turn: u64,
    mover: Option<Seat>,
    outcome: Option<Outcome>,
}

impl Ledger {
    pub fn new(players: usize, cash: Money) -> Self {
        let accounts = vec![Account { cash, place: BlockId(0), wait: 0, bankrupt: false }; players];
        let bank = -cash * players as Money;
        Self { accounts, holdings: BTreeMap::new(), bank, turn: 0, mover: None, outcome: None }
    }

    /// The account of a player who acts, which only the solvent player whose turn it is may do.
    fn actor(&mut self, player: Seat) -> &mut Account {
        assert_eq!(self.mover, Some(player), "a player acted out of turn");
        assert!(!self.accounts[player.index()].bankrupt, "a bankrupt player acted");
        &mut self.accounts[player.index()]
    }

    fn pay(&mut self, player: Seat, to: Option<Seat>, amount: Money) {
        self.actor(player).cash -= amount;
        assert!(self.actor(player).cash >= 0, "cash went negative");
        match to {
            None => self.bank += amount,
            Some(to) => {
                assert!(to != player && !self.accounts[to.index()].bankrupt, "a wrong creditor");
                self.accounts[to.index()].cash += amount;
            }
        }
    }

    pub fn record(&mut self, event: Event) {
        assert_eq!(self.outcome, None, "an event came after the end");
        match event {
            Event::TurnStarted { turn, player, .. } => {
                let (first, seats) =
                    (self.mover.map_or(0, |seat| seat.index() + 1), self.accounts.len());
                let next = (first..)
                    .map(|index| index % seats)
                    .find(|&index| !self.accounts[index].bankrupt);
                assert_eq!((turn, Some(player.index())), (self.turn + 1, next));
                (self.turn, self.mover) = (turn, Some(player));
            }
            Event::Waited { player, remaining, .. } => {
                assert_eq!(
                    std::mem::replace(&mut self.actor(player).wait, remaining),
                    remaining + 1
                );
            }
            Event::Rolled { player, .. } | Event::CardDrawn { player, .. } => {
                assert_eq!(self.actor(player).wait, 0);
            }
            Event::Moved { player, from, to, .. } => {
                assert_eq!(std::mem::replace(&mut self.actor(player).place, to), from);
            }
            Event::Received { player, amount, .. } => self.pay(player, None, -amount),
            Event::Paid { player, to, amount, .. } => self.pay(player, to, amount),
            Event::Bought { player, block, price, .. } => {
                assert_eq!(
                    (self.actor(player).place, self.holdings.insert(block, (player, 0))),
                    (block, None)
                );
                self.pay(player, None, price);
            }
            Event::Built { player, block, houses, cost, .. } => {
                assert!(houses <= 3);
                assert_eq!(
                    self.holdings.insert(block, (player, houses)),
                    Some((player, houses - 1))
                );
                self.pay(player, None, cost);
            }
            Event::Sold { player, block, proceeds, .. } => {
                assert_eq!(self.holdings.remove(&block).map(|(owner, _)| owner), Some(player));
                self.pay(player, None, -proceeds);
            }
            Event::Punished { player, turns, .. } => self.actor(player).wait = turns,
            Event::Bankrupt { player, .. } => {
                assert!(self.holdings.values().all(|&(owner, _)| owner != player));
                assert_eq!(self.actor(player).cash, 0);
                self.actor(player).bankrupt = true;
            }
            Event::GameOver { outcome, .. } => self.outcome = Some(outcome),
            other => panic!("unknown event {other:?}"),
        }
    }

    pub fn assert_matches(&self, game: &Game) {
        let cash: Money = game.players().iter().map(|player| player.cash()).sum();
        assert_eq!(cash + self.bank, 0, "money appeared or vanished");
        for (player, account) in game.players().iter().zip(&self.accounts) {
            let (wait, bankrupt) = (player.turns_to_wait(), player.is_bankrupt());
            assert_eq!(
                Account { cash: player.cash(), place: player.place(), wait, bankrupt },
                *account
            );
            let owned = self.holdings.iter().filter(|(_, holding)| holding.0 == player.seat());
            assert!(player.properties().eq(owned.map(|(&block, _)| block)));
        }
        for (block, _) in game.board().blocks() {
            let expected = self
                .holdings
                .get(&block)
                .map_or((None, 0), |&(owner, houses)| (Some(owner), houses));
            assert_eq!((game.owner(block), game.houses(block)), expected);
        }
        assert_eq!(game.outcome(), self.outcome);
        assert!((self.turn.saturating_sub(1)..=self.turn).contains(&game.turns_played()));
    }
}
