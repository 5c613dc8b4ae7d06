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
    pub fn get(&self) -> Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let fresh = SysRng.try_next_u64().map_err(|error| {
            Failure::failed(format_args!("can't pick a seed, so give one with --seed: {error}"))
        })?;
        // Below 2^53, any JSON reader keeps it exactly.
        let seed = fresh % (1 << 53);
        term::note(format_args!("seed: {seed}"));
        Ok(seed)
    }
}
