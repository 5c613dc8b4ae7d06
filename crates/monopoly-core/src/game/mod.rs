//! The rules: a position, what a player may do in it, and what then happens.
//!
//! A [`Game`] is always waiting for something, and its [`Status`] says for what. If a player must make
//! a [`Decision`], give it an [`Action`]. If it needs dice or a card, give it a [`ChanceOutcome`].
//! Either way it tells an [`Observer`] the [`Event`]s that follow. An action that the rules don't allow
//! gets a [`Refusal`], and changes nothing.
//!
//! ```
//! use monopoly_core::{Board, Die, game::{Action, ChanceOutcome, Game}};
//!
//! let (mut game, mut events) = (Game::new(&Board::classic(), 2)?, Vec::new());
//! game.act(Action::Roll, &mut events)?;
//! game.resolve(ChanceOutcome::Dice(Die::new(1)?, Die::new(2)?), &mut events)?;
//! assert!(game.legal_actions().eq([Action::Buy, Action::Pass]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game never rolls its own dice. The [`driver`](crate::driver) and [`session`](crate::session)
//! modules do that for you. To begin in the middle of a game, use [`Game::builder`]. To show a game on a screen,
//! see [`Game::menu`], [`Game::preview_trade`] and [`Game::standings`].

// The files here hold the public types and what both rule sets share: the `table` and its
// `holdings`. The phases of a turn and their rules are in `course` and `classic`, and neither of
// those knows the other.

mod action;
mod answers;
mod causes;
pub(crate) mod classic;
pub(crate) mod course;
mod debug;
mod editing;
mod event;
mod figures;
mod holdings;
mod inputs;
mod limits;
mod listing;
mod menu;
mod observer;
mod out_of_turn;
mod outcome;
mod parse;
mod plans;
mod position;
mod refusal;
mod refusal_words;
mod resigning;
mod restoring;
mod speed_face;
mod standings;
mod state;
mod status;
mod table;
mod trade;
mod trade_preview;

pub use action::Action;
pub(crate) use answers::Answers;
pub use causes::{Arrest, Reason, Release};
pub use event::Event;
pub use holdings::{Player, PlayerType};
pub(crate) use listing::{BlockVerb, Listing, PlainAction};
pub use menu::MenuItem;
pub use observer::Observer;
pub use outcome::{EndReason, Outcome};
pub use parse::ParseActionError;
pub(crate) use parse::{MAX_LINE_BYTES, first_word};
pub use position::PositionBuilder;
pub use refusal::Refusal;
pub use speed_face::SpeedFace;
pub use standings::Standing;
pub use state::Game;
#[cfg(feature = "serde")]
pub(crate) use state::State;
pub use status::{ChanceOutcome, Decision, Draw, Purpose, Status};
pub(crate) use status::{not_classic, not_course};
#[cfg(feature = "serde")]
pub(crate) use table::Debt;
pub(crate) use table::Table;
pub use trade::Trade;
pub use trade_preview::{Tradable, TradeEffect};

pub use crate::{
    money::MAX_CASH,
    seat::{MAX_PLAYERS, MIN_PLAYERS, Seat},
};
