use rand::{TryRng, rngs::SysRng};

use crate::{
    failure::{Failure, Result},
    term,
};

#[derive(clap::Args)]
pub struct SeedArg {
    /// The same seed gives the same dice [default: a fresh one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArg {
    /// The seed, which is shown if we picked it.
    pub fn get(&self) -> Result<u64> {
        self.in_secret().inspect(|&seed| self.show(seed))
    }

    pub fn show(&self, seed: u64) {
        if self.seed.is_none() {
            term::note(format_args!("seed: {seed}"));
        }
    }

    pub fn in_secret(&self) -> Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let fresh = SysRng.try_next_u64().map_err(|error| {
            Failure::failed(format_args!("can't pick a seed, so give one with --seed: {error}"))
        })?;
        // Below 2^53, any JSON reader keeps it exactly.
        Ok(fresh % (1 << 53))
    }
}
