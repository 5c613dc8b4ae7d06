//! Who has what cash, properties and cards. Nothing else can change them.

mod player;

use core::array;

pub use player::{Player, PlayerType};

use crate::{
    board::{BlockId, BlockSet, CardId, CardSet, MAX_BLOCKS},
    money::{MAX_CASH, Money},
    seat::{MAX_PLAYERS, Seat},
    set::Set,
};

/// The players with their cash, and the properties with their owners and houses. Where a seat is
/// optional, `None` is the bank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Holdings {
    players: [Player; MAX_PLAYERS],
    count: u8,
    /// Whether anyone has resigned, to ask at once.
    resignations: bool,
    seats: Set<Seat>,
    /// How many those are. Counting bits is slow on a CPU of which nothing is assumed.
    seats_left: u8,
    /// Repeats what the players' sets of properties say, to find a rent's creditor at once.
    owners: [Option<Seat>; MAX_BLOCKS],
    sold: BlockSet,
    houses: [u8; MAX_BLOCKS],
}

impl Holdings {
    /// 2 to 8 players on Start, with this cash each and nothing else.
    pub fn new(count: u8, cash: Money) -> Self {
        let player = |index| Player {
            cash,
            properties: BlockSet::EMPTY,
            cards: CardSet::EMPTY,
            turns_to_wait: 0,
            jail: None,
            seat: Seat(index as u8),
            place: BlockId::START,
            bankrupt: false,
            resigned: false,
            successor: Seat((index as u8 + 1) % count),
        };
        let (owners, houses) = ([None; MAX_BLOCKS], [0; MAX_BLOCKS]);
        Self {
            players: array::from_fn(player),
            count,
            resignations: false,
            seats: (0..count).map(Seat).collect(),
            seats_left: count,
            owners,
            sold: BlockSet::EMPTY,
            houses,
        }
    }

    #[inline]
    pub fn players(&self) -> &[Player] {
        &self.players[..self.count.into()]
    }

    pub fn solvent(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players().iter().filter(|player| !player.bankrupt)
    }

    /// The players who can still win.
    pub fn contenders(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players().iter().filter(|player| !player.is_out())
    }

    /// The seats that are still in.
    #[inline]
    pub fn seats(&self) -> Set<Seat> {
        self.seats
    }

    #[inline]
    pub const fn seats_left(&self) -> usize {
        self.seats_left as usize
    }

    #[inline]
    pub const fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.slot()]
    }

    /// For moving a token. What they have stays out of reach.
    #[inline]
    pub const fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.slot()]
    }

    #[inline]
    pub const fn owner(&self, block: BlockId) -> Option<Seat> {
        self.owners[block.slot()]
    }

    #[inline]
    pub const fn houses(&self, block: BlockId) -> u8 {
        self.houses[block.slot()]
    }

    #[inline]
    pub const fn set_houses(&mut self, block: BlockId, houses: u8) {
        self.houses[block.slot()] = houses;
    }

    /// The properties that have an owner.
    #[inline]
    pub fn sold(&self) -> BlockSet {
        self.sold
    }

    /// Hands a property over, from whoever has it.
    #[inline]
    pub fn set_owner(&mut self, block: BlockId, to: Option<Seat>) {
        self.sold = if to.is_some() { self.sold.with(block) } else { self.sold.without(block) };
        if let Some(from) = core::mem::replace(&mut self.owners[block.slot()], to) {
            self.player_mut(from).properties = self.player(from).properties.without(block);
        }
        if let Some(to) = to {
            self.player_mut(to).properties = self.player(to).properties.with(block);
        }
    }

    /// Hands a jail card over. The bank keeps none here: they are in its piles.
    #[inline]
    pub fn move_card(&mut self, card: CardId, from: Option<Seat>, to: Option<Seat>) {
        if let Some(from) = from {
            self.player_mut(from).cards = self.player(from).cards.without(card);
        }
        if let Some(to) = to {
            self.player_mut(to).cards = self.player(to).cards.with(card);
        }
    }

    /// The bank pays a player as much of `amount` as they can hold, and says how much that was.
    #[inline]
    pub fn credit(&mut self, player: Seat, amount: Money) -> Money {
        let cash = &mut self.player_mut(player).cash;
        *cash += amount;
        if *cash > MAX_CASH {
            core::hint::cold_path();
            return amount - (core::mem::replace(cash, MAX_CASH) - MAX_CASH);
        }
        amount
    }

    /// A player pays from cash that they have. Says how much moved, as [`credit`](Self::credit).
    #[inline]
    pub fn pay(&mut self, from: Seat, to: Option<Seat>, amount: Money) -> Money {
        let amount = to.map_or(amount, |to| self.credit(to, amount));
        self.player_mut(from).cash -= amount;
        amount
    }

    /// For setting up a position, which is checked afterwards.
    pub fn set_cash(&mut self, player: Seat, cash: Money) {
        self.player_mut(player).cash = cash;
    }

    pub fn resign(&mut self, player: Seat) {
        (self.player_mut(player).resigned, self.resignations) = (true, true);
    }

    #[inline]
    pub const fn has_resignations(&self) -> bool {
        self.resignations
    }

    /// Takes a player out of the game, and points each player at the next one who is still in.
    pub fn mark_bankrupt(&mut self, player: Seat) {
        // Cash is left only if their creditor could hold no more.
        self.set_cash(player, 0);
        self.player_mut(player).bankrupt = true;
        self.seats = self.seats.without(player);
        self.seats_left = self.seats.len() as u8;
        for seat in (0..self.count).map(Seat) {
            let next = self.solvent().find(|other| other.seat > seat).or(self.solvent().next());
            self.player_mut(seat).successor = next.map_or(seat, Player::seat);
        }
    }
}
