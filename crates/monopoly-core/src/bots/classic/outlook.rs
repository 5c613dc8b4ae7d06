//! From what each player is worth to how likely each is to win.

use core::cell::OnceCell;

use super::{economy::Economy, weights::LEAD_SCALE, worth::Estate};
use crate::{
    board::BlockSet,
    money::Money,
    seat::{MAX_PLAYERS, Seat},
};

/// A player's chance is taken to go by the exponential of their worth.
pub struct Outlook<'a> {
    pub economy: Economy<'a>,
    unsold: BlockSet,
    estates: [Option<Estate<'a>>; MAX_PLAYERS],
    worths: [f64; MAX_PLAYERS],
    /// In proportion to the chances. No one who is still in has 0.
    odds: OnceCell<[f64; MAX_PLAYERS]>,
}

impl<'a> Outlook<'a> {
    #[inline]
    pub fn new(economy: Economy<'a>) -> Self {
        let (estates, worths) = ([None; MAX_PLAYERS], [f64::MIN; MAX_PLAYERS]);
        let mut outlook = Self {
            economy,
            unsold: economy.game.table.unsold(),
            estates,
            worths,
            odds: OnceCell::new(),
        };
        outlook.weigh();
        outlook
    }

    fn weigh(&mut self) {
        let (economy, players) = (&self.economy, self.economy.game.table.holdings.contenders());
        for player in players {
            let seat = player.seat().slot();
            let estate =
                self.estates[seat].insert(economy.empty_estate(player.seat(), self.unsold));
            economy.revalue(estate, player.owned());
            self.worths[seat] = economy.worth(estate, economy.cash_and_cards(player));
        }
    }

    fn odds(&self) -> [f64; MAX_PLAYERS] {
        let (top, mut odds) = (self.worths.into_iter().fold(f64::MIN, f64::max), [0.0; _]);
        for seat in self.economy.game.table.holdings.contenders().map(|player| player.seat().slot())
        {
            odds[seat] = libm::exp(
                ((self.worths[seat] - top) / (LEAD_SCALE * self.economy.mean_price)).max(-20.0),
            );
        }
        odds
    }

    #[inline]
    pub fn estate(&self, player: Seat) -> Estate<'a> {
        self.estates[player.slot()]
            .unwrap_or_else(|| self.economy.empty_estate(player, self.unsold))
    }

    #[inline]
    pub fn worth(&self, player: Seat) -> f64 {
        self.worths[player.slot()]
    }

    /// A player's worth if they had this much more cash.
    #[inline]
    pub fn worth_with(&self, player: Seat, more: Money) -> f64 {
        let estate = self.estates[player.slot()].as_ref().filter(|_| more != 0);
        let cash = || self.economy.cash_and_cards(self.economy.game.player(player)) + more as f64;
        estate.map_or(self.worth(player), |estate| self.economy.worth(estate, cash()))
    }

    /// The worth of one rival with the chances of all a player's rivals together, if one of those has this worth.
    pub fn rivals_worth(&self, me: Seat, (rival, worth): (Seat, f64)) -> f64 {
        let rivals = self.economy.game.table.holdings.contenders().filter(|it| it.seat() != me);
        let worths =
            rivals.map(|it| if it.seat() == rival { worth } else { self.worth(it.seat()) });
        let (top, spread) =
            (worths.clone().fold(f64::MIN, f64::max), LEAD_SCALE * self.economy.mean_price);
        top + spread * libm::log(worths.map(|worth| libm::exp((worth - top) / spread)).sum())
    }

    /// How much a rival's gain harms a player, beside the same gain of their own: the rival's part
    /// of the chance that someone else wins. The rest of it is taken from the third parties.
    #[inline]
    pub fn rivalry(&self, me: Seat, rival: Seat) -> f64 {
        let odds = self.odds.get_or_init(|| self.odds());
        odds[rival.slot()] / (odds.iter().sum::<f64>() - odds[me.slot()])
    }
}
