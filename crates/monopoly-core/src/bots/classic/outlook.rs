//! From what each player is worth to how likely each is to win.

use core::cell::OnceCell;

use super::{economy::Economy, market::Market, weights::LEAD_SCALE, worth::Estate};
use crate::seat::{MAX_PLAYERS, Seat};

/// A player's chance is taken to go by the exponential of their worth.
pub struct Outlook<'a> {
    pub economy: Economy<'a>,
    estates: [Estate<'a>; MAX_PLAYERS],
    worths: [f64; MAX_PLAYERS],
    /// In proportion to the chances. No one who is still in has 0.
    odds: OnceCell<[f64; MAX_PLAYERS]>,
}

impl<'a> Outlook<'a> {
    #[inline]
    pub fn new(economy: Economy<'a>) -> Self {
        let (estates, odds) = ([Estate::EMPTY; _], OnceCell::new());
        let mut outlook = Self { economy, estates, worths: [f64::MIN; _], odds };
        outlook.weigh();
        outlook
    }

    fn weigh(&mut self) {
        let economy = &self.economy;
        for player in economy.game.table.holdings.contenders() {
            let (seat, estate) = (player.seat(), &mut self.estates[player.seat().slot()]);
            economy.value(estate, player.owned(), Market::of(economy, seat));
            self.worths[seat.slot()] = economy.worth(estate, economy.cash_and_cards(player));
        }
    }

    fn odds(&self) -> [f64; MAX_PLAYERS] {
        let (top, mut odds) = (self.worths.into_iter().fold(f64::MIN, f64::max), [0.0; _]);
        for player in self.economy.game.table.holdings.contenders() {
            let lag = (top - self.worth(player.seat())) / self.spread();
            odds[player.seat().slot()] = odds_at(lag);
        }
        odds
    }

    #[inline]
    fn spread(&self) -> f64 {
        LEAD_SCALE * self.economy.mean_price
    }

    #[inline]
    pub fn estate(&self, player: Seat) -> &Estate<'a> {
        &self.estates[player.slot()]
    }

    #[inline]
    pub fn worth(&self, player: Seat) -> f64 {
        self.worths[player.slot()]
    }

    /// The worth of one player with the chances of these two together. `None` is no one.
    #[inline]
    pub fn together(&self, one: Option<f64>, other: f64) -> f64 {
        let Some(one) = one else { return other };
        let odds = odds_at((one - other).abs() / self.spread()) as f32;
        one.max(other) + self.spread() * f64::from(libm::logf(1.0 + odds))
    }

    /// How much a rival's gain harms a player, beside the same gain of their own: the rival's part
    /// of the chance that someone else wins. The rest of it is taken from the third parties.
    #[inline]
    pub fn rivalry(&self, me: Seat, rival: Seat) -> f64 {
        let odds = self.odds.get_or_init(|| self.odds());
        odds[rival.slot()] / (odds.iter().sum::<f64>() - odds[me.slot()])
    }
}

/// The odds of a player who is so many spreads behind: e to the power of minus that, nearly. Ten
/// squarings are far quicker than the exact function.
#[inline]
fn odds_at(lag: f64) -> f64 {
    (0..10).fold(1.0 - lag.min(20.0) / 1024.0, |odds, _| odds * odds)
}
