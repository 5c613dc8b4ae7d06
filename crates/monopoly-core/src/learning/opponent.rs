use alloc::sync::Arc;
use core::fmt;

use crate::{
    bots::Bot,
    driver::{Context, Policy},
    game::Action,
};

type Decide = dyn Fn(&mut Context<'_>) -> Action + Send + Sync;

/// Who plays a seat that is no agent's.
#[derive(Clone)]
#[non_exhaustive]
pub enum Opponent {
    /// A built-in bot.
    Bot(Bot),
    /// Your own code, such as an earlier version of the agent. All the games of a batch share it.
    Custom(Arc<Decide>),
}

impl Policy for &Opponent {
    #[inline]
    fn decide(&mut self, cx: &mut Context<'_>) -> Action {
        match *self {
            &Opponent::Bot(mut bot) => bot.decide(cx),
            Opponent::Custom(decide) => decide(cx),
        }
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(bot) => bot.fmt(f),
            Self::Custom(_) => f.write_str("Custom"),
        }
    }
}
