use dice_core::Rules;

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct Settings {
    /// How often a round is BONUS, DOUBLE and REGULAR [default: 20,20,60]
    #[arg(long, value_name = "B,D,R", value_parser = weights)]
    weights: Option<[u32; 3]>,

    /// What a BONUS round is worth
    #[arg(long, value_name = "POINTS", default_value_t = Rules::STANDARD.bonus())]
    bonus: u32,
}

fn weights(text: &str) -> std::result::Result<[u32; 3], &'static str> {
    let numbers: Option<Vec<u32>> = text.split([',', '/']).map(|n| n.trim().parse().ok()).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or("expected three numbers, such as 20,30,50")
}

impl Settings {
    pub fn rules(&self) -> Result<Rules> {
        let rules = Rules::STANDARD.with_bonus(self.bonus).map_err(Failure::usage)?;
        let Some([bonus, double, regular]) = self.weights else { return Ok(rules) };
        rules.with_weights(bonus, double, regular).map_err(Failure::usage)
    }
}
