//! A classic game's state as rebuilt from its events alone.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use monopoly_core::{
    BlockId, Board, Effect, Event, Game, Money, Pile, Seat,
    board::{BlockType, CardId},
    game::{Reason, Release},
};

#[derive(Clone, Debug, Default, PartialEq)]
struct Account {
    cash: Money,
    place: u8,
    jailed: bool,
    bankrupt: bool,
    cards: BTreeSet<CardId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Title {
    owner: Option<Seat>,
    level: u8,
    mortgaged: bool,
}

#[derive(Debug, Default)]
struct Stack {
    unseen: BTreeSet<CardId>,
    under: VecDeque<CardId>,
}

pub struct Ledger {
    board: Board,
    accounts: Vec<Account>,
    titles: Vec<Title>,
    piles: BTreeMap<Pile, Stack>,
    pot: Money,
    over: bool,
}

impl Ledger {
    pub fn new(board: &Board, players: usize) -> Self {
        let mut piles = BTreeMap::<_, Stack>::new();
        for (id, card) in (0..).map(CardId).zip(board.deck()) {
            piles.entry(card.pile().unwrap()).or_default().unseen.insert(id);
        }
        let accounts =
            vec![Account { cash: board.rules().start_cash(), ..Account::default() }; players];
        Self {
            board: board.clone(),
            accounts,
            titles: vec![Title::default(); board.blocks().len()],
            piles,
            pot: if board.rules().parking_pot() { board.rules().pot_seed() } else { 0 },
            over: false,
        }
    }

    fn account(&mut self, player: Seat) -> &mut Account {
        assert!(!self.accounts[player.index()].bankrupt, "a bankrupt player took part");
        &mut self.accounts[player.index()]
    }

    fn title(&mut self, owner: Option<Seat>, block: BlockId) -> &mut Title {
        assert_eq!(self.titles[block.index()].owner, owner);
        &mut self.titles[block.index()]
    }

    fn add(&mut self, player: Seat, amount: Money) {
        self.account(player).cash += amount;
        assert!(self.account(player).cash >= 0, "cash went negative");
    }

    fn pile_of(&mut self, card: CardId) -> &mut Stack {
        self.piles.get_mut(&self.board.deck()[card.index()].pile().unwrap()).unwrap()
    }

    fn hand_card(&mut self, card: CardId, to: Option<Seat>) {
        match to {
            Some(to) => assert!(self.account(to).cards.insert(card)),
            None => self.pile_of(card).under.push_back(card),
        }
    }

    pub fn record(&mut self, event: Event) {
        assert!(!self.over, "an event came after the end");
        let board = self.board.clone();
        let deed = |block| board.deed(block).unwrap();
        let paid_for = |level: u8| level.min(board.rules().hotel_after() as u8 + 1);
        match event {
            Event::Dealt { player, block, .. } => self.title(None, block).owner = Some(player),
            Event::BuildingAuctionStarted { player, block, .. } => {
                _ = self.title(Some(player), block)
            }
            Event::Moved { player, from, to, steps, .. } => {
                let reached = (i32::from(from.0) + steps).rem_euclid(board.blocks().len() as i32);
                let account = self.account(player);
                assert_eq!((account.place, account.jailed, reached), (from.0, false, to.0.into()));
                account.place = to.0;
            }
            Event::Jailed { player, .. } => {
                let jail = board.blocks().find(|(_, block)| block.block_type() == BlockType::Jail);
                (self.account(player).place, self.account(player).jailed) =
                    (jail.unwrap().0.0, true);
            }
            Event::Released { player, how, .. } => {
                assert!(std::mem::take(&mut self.account(player).jailed));
                if how == Release::Card {
                    let card = self.account(player).cards.pop_first().unwrap();
                    self.hand_card(card, None);
                }
            }
            Event::Received { player, amount, reason, .. } => {
                if reason == Reason::Pot {
                    self.pot += board.rules().pot_seed() - amount;
                }
                self.add(player, amount);
            }
            Event::Paid { player, to, amount, reason, .. } => {
                assert!(amount > 0 && to != Some(player));
                self.add(player, -amount);
                match to {
                    Some(to) => self.add(to, amount),
                    None if board.rules().parking_pot()
                        && !matches!(reason, Reason::Interest | Reason::Bid) =>
                    {
                        self.pot += amount
                    }
                    None => {}
                }
            }
            Event::CardDrawn { player, card, .. } => {
                let pile = self.pile_of(card);
                assert!(if pile.unseen.is_empty() {
                    pile.under.pop_front() == Some(card)
                } else {
                    pile.unseen.remove(&card)
                });
                self.hand_card(
                    card,
                    (board.deck()[card.index()].effect() == Effect::JailFree).then_some(player),
                );
            }
            Event::Bought { player, block, price, .. } => {
                self.title(None, block).owner = Some(player);
                self.add(player, -price);
            }
            Event::Built { player, block, houses, cost, .. } => {
                let before = std::mem::replace(&mut self.title(Some(player), block).level, houses);
                assert_eq!((before + 1, cost), (paid_for(houses), deed(block).house_price()));
                self.add(player, -cost);
            }
            Event::HousesSold { player, block, houses, proceeds, .. } => {
                let lost =
                    paid_for(std::mem::replace(&mut self.title(Some(player), block).level, houses))
                        - houses;
                assert!(
                    lost > 0 && proceeds == Money::from(lost) * (deed(block).house_price() / 2)
                );
                self.add(player, proceeds);
            }
            Event::Mortgaged { player, block, proceeds, .. } => {
                assert!(!std::mem::replace(&mut self.title(Some(player), block).mortgaged, true));
                assert_eq!(proceeds, deed(block).price() / 2);
                self.add(player, proceeds);
            }
            Event::Redeemed { player, block, cost, .. } => {
                assert!(std::mem::take(&mut self.title(Some(player), block).mortgaged));
                self.add(player, -cost);
            }
            Event::Transferred { from, to, block, .. } => {
                let title = self.title(Some(from), block);
                *title = Title { owner: to, mortgaged: title.mortgaged && to.is_some(), ..*title };
            }
            Event::CardTransferred { from, to, card, .. } => {
                assert!(self.account(from).cards.remove(&card));
                self.hand_card(card, to);
            }
            Event::Bankrupt { player, .. } => {
                assert!(self.titles.iter().all(|title| title.owner != Some(player)));
                let account = self.account(player);
                assert!(account.cash == 0 && account.cards.is_empty());
                (account.bankrupt, account.jailed) = (true, false);
            }
            Event::TurnStarted { player, .. }
            | Event::Thrown { player, .. }
            | Event::Passed { player, .. }
            | Event::Proposed { player, .. }
            | Event::Accepted { player, .. } => _ = self.account(player),
            Event::Bid { player, amount, .. } => {
                assert!((board.rules().least_bid()..=self.account(player).cash).contains(&amount))
            }
            Event::AuctionStarted { block, .. } => _ = self.title(None, block),
            Event::GameOver { .. } => self.over = true,
            other => panic!("unknown event {other:?}"),
        }
    }

    /// The cards that may come next from a pile. So each card is in exactly one place.
    pub fn next_cards(&self, pile: Pile) -> Vec<CardId> {
        let Stack { unseen, under } = &self.piles[&pile];
        if unseen.is_empty() { vec![under[0]] } else { unseen.iter().copied().collect() }
    }

    pub fn assert_matches(&self, game: &Game) {
        for (player, account) in game.players().iter().zip(&self.accounts) {
            let (cash, place, cards) =
                (player.cash(), player.place().0, player.jail_cards().collect());
            assert_eq!(
                Account {
                    cash,
                    place,
                    jailed: player.is_in_jail(),
                    bankrupt: player.is_bankrupt(),
                    cards
                },
                *account
            );
        }
        for ((id, _), title) in self.board.blocks().zip(&self.titles) {
            assert_eq!(
                Title {
                    owner: game.owner(id),
                    level: game.houses(id),
                    mortgaged: game.is_mortgaged(id)
                },
                *title
            );
        }
        assert_eq!((game.pot(), game.outcome().is_some()), (self.pot, self.over));
    }
}
