//! What a player stands to earn and to pay, in the network's currency.

use super::inputs::Inputs;
use crate::board::Board;

/// The network sees every board in a currency that makes this its mean price.
const MEAN_PRICE: f32 = 200.0;

/// What a coin of this board is in the network's currency.
#[inline]
pub fn exchange_rate(board: &Board) -> f32 {
    MEAN_PRICE / board.mean_price().max(1) as f32
}

/// What a throw may cost a player, on average.
#[derive(Clone, Copy, Default)]
pub struct Risk {
    /// The part of the rent that their liquid means wouldn't cover.
    pub shortfall: f32,
    /// The chance of a rent that nothing would cover.
    pub ruin: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Prospects {
    pub cash: f32,
    /// Cash, with the loans to be had on any properties outside complete groups.
    pub liquid: f32,
    /// All that selling and mortgaging would bring, with the cash.
    pub raisable: f32,
    pub net_worth: f32,
    /// The loans on their mortgaged properties.
    pub owed: f32,
    /// The houses that they keep from the bank's stock.
    pub houses: f32,
    /// The rent from one throw of a rival in the long run, and the mean of its square.
    pub income: f32,
    pub rent_squared: f32,
    /// What their mortgaged properties would add to that.
    pub idle_income: f32,
    /// What building could add to that.
    pub growth: f32,
    /// The rent to expect from the rivals' next throws, and to pay after one's own next two.
    pub next_income: f32,
    pub next_rent: f32,
    pub later_rent: f32,
    /// The chance that their next throw reaches an unsold property.
    pub next_unsold: f32,
    pub next_risk: Risk,
    pub usual_risk: Risk,
}

impl Prospects {
    #[inline]
    pub fn with_rent(&self, risk: Risk, rent: f32, chance: f32) -> Risk {
        Risk {
            shortfall: risk.shortfall + chance * (rent - self.liquid).max(0.0),
            ruin: risk.ruin + if rent > self.raisable { chance } else { 0.0 },
        }
    }

    /// The features of the rents that wait for them.
    #[inline(always)]
    pub fn describe_risks(&self, inputs: &mut Inputs<'_>) {
        inputs.log_scale(self.next_income, 16.0, 6);
        inputs.log_scale(self.next_rent, 16.0, 6);
        for risk in [self.next_risk, self.usual_risk] {
            inputs.log_scale(risk.shortfall, 8.0, 6);
            inputs.log_scale(risk.ruin, 0.04, 5);
        }
    }
}
