//! What to point at: the answers to a decision, and the actions on a deed.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::narrator::Narrator;
use crate::{
    board::BlockId,
    game::{Action, Decision, Game, MenuItem},
    money::Money,
    ruleset::Ruleset,
    seat::Seat,
};

/// A [`MenuItem`] in words, for a front end with a pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Button {
    /// What it does.
    pub action: Action,
    /// Its words, with what it costs or brings, such as `Mortgage Boardwalk (+200)`.
    pub label: String,
    /// Why it is disabled, as a sentence, if it is.
    pub refusal: Option<String>,
}

impl Narrator {
    /// The answers to the decision that is due, the most usual first. One that the player can't afford
    /// is disabled. What else they may do to a property is [on its deed](Self::deed_buttons).
    ///
    /// ```
    /// use monopoly_core::{Board, Game, Narrator, Seat};
    ///
    /// let game = Game::builder(&Board::classic(), 2).in_jail(Seat(0), 0).build()?;
    /// let buttons = Narrator::new(game.board(), ["Ada", "Bo"]).buttons(&game);
    /// assert_eq!(buttons[1].label, "Pay the fine (-50)");
    /// assert!(buttons[2].refusal.is_some(), "she has no card");
    /// # Ok::<(), monopoly_core::board::SetupError>(())
    /// ```
    #[must_use]
    pub fn buttons(&self, game: &Game) -> Vec<Button> {
        use Action::*;
        let Some((seat, decision)) = game.due() else { return Vec::new() };
        let no = if self.board.rules().ruleset() == Ruleset::Course { EndTurn } else { Pass };
        let (answers, lists_blocks): (&[Action], _) = match decision {
            Decision::Roll => (&[Roll], false),
            Decision::Jail => (&[Roll, PayFine, UseCard], false),
            Decision::Offer { .. } => (&[Buy, no], false),
            Decision::JustBought { .. } | Decision::OwnProperty { .. } => {
                (&[Build, EndTurn], false)
            }
            Decision::Auction { .. } | Decision::BuildingAuction { .. } => (&[Pass], false),
            Decision::Trade { .. } => (&[Accept, Pass], false),
            Decision::Mortgaged { block } => (&[Redeem(block), Pass], false),
            Decision::PayOrDraw { .. } => (&[PayFine, Draw], false),
            Decision::End => (&[EndTurn], false),
            Decision::Move { .. } => (&[], false),
            Decision::Debt { .. } if self.board.rules().trade_in_debt() => (&[GoBankrupt], true),
            Decision::Debt { .. }
            | Decision::FreeHouse
            | Decision::Site { .. }
            | Decision::Unknown => (&[], true),
        };
        let menu = game.menu(seat);
        let is_listed = |item: &&MenuItem| {
            item.refusal.is_none()
                && (matches!(item.action, Bid(_) | Move(_))
                    || (lists_blocks && item.action.block().is_some()))
        };
        let answers =
            answers.iter().filter_map(|&answer| menu.iter().find(|item| item.action == answer));
        menu.iter()
            .filter(is_listed)
            .chain(answers)
            .map(|item| self.button(game, item, Some(decision)))
            .collect()
    }

    /// What the owner of a property could ever do to it, each disabled unless they may do it now.
    #[must_use]
    pub fn deed_buttons(&self, game: &Game, block: BlockId) -> Vec<Button> {
        let menu = game.owner(block).map(|owner| game.menu(owner)).unwrap_or_default();
        let fits = |item: &&MenuItem| {
            let is_building = matches!(item.action, Action::BuildOn(_) | Action::SellHouse(_));
            item.action.block() == Some(block)
                && (!is_building || self.board.group_of(block).is_some())
        };
        menu.iter().filter(fits).map(|item| self.button(game, item, None)).collect()
    }

    /// What a player's action takes or brings, to stand after its words: ` (-50)`, ` (sells for 8,000)`
    /// or, for a free house, ` (rent becomes 2,400)`. It is empty if there is nothing to say.
    #[must_use]
    pub fn price(&self, game: &Game, player: Seat, action: Action) -> String {
        let (mut after, item) =
            (game.clone(), game.menu(player).into_iter().find(|it| it.action == action));
        let cost = item.map_or(0, |item| item.cost);
        if let Action::Sell(_) = action {
            format!(" (sells for {})", self.board.money(-cost))
        } else if let Action::PlaceHouse(block) = action
            && after.act(action, &mut ()).is_ok()
        {
            format!(" (rent becomes {})", self.board.money(after.rent(block, 0)))
        } else {
            self.change(cost)
        }
    }

    fn change(&self, cost: Money) -> String {
        match cost {
            0 => String::new(),
            _ => format!(" ({}{})", if cost < 0 { "+" } else { "" }, self.board.money(-cost)),
        }
    }

    /// On a deed there is no decision, and no need to name the property.
    fn button(&self, game: &Game, item: &MenuItem, decision: Option<Decision>) -> Button {
        use Action::*;
        let words = match (item.action, decision) {
            (Roll, Some(Decision::Jail)) => "Throw for a double",
            (Roll, _) => "Roll",
            (Buy, _) => "Buy",
            (Build, _) => "Build a house",
            (EndTurn, _) => "End turn",
            (PayFine, Some(Decision::Jail)) => "Pay the fine",
            (PayFine, _) => "Pay",
            (UseCard, _) => "Use a card",
            (Pass, Some(Decision::Offer { .. })) if self.board.rules().auctions() => {
                "Send to auction"
            }
            (Pass, Some(Decision::Trade { .. })) => "Refuse",
            (Pass, Some(Decision::Mortgaged { .. })) => "Keep the mortgage",
            (Pass, _) => "Pass",
            (Bid(amount), _) => &format!("Bid {}", self.board.money(amount)),
            (Move(steps), _) => &format!("Move {steps} to"),
            (Accept, _) => "Accept",
            (Draw, _) => "Draw a card",
            (GoBankrupt, _) => "Go bankrupt",
            (BuildOn(_) | PlaceHouse(_), Some(_)) => "Build on",
            (BuildOn(_), None) => "Build",
            (PlaceHouse(_), None) => "Place a free house",
            (SellHouse(_), Some(_)) => "Sell a building on",
            (SellHouse(_), None) => "Sell a building",
            (Sell(_), _) => "Sell",
            (Mortgage(_), _) => "Mortgage",
            (Redeem(_), _) => "Redeem",
            (Trade(_), _) => &item.action.to_string(),
        };
        let block = if let Move(steps) = item.action {
            game.destination(steps)
        } else {
            item.action.block()
        };
        let name = block
            .filter(|_| decision.is_some())
            .map(|block| format!(" {}", self.board.name_of(block)));
        let price = if let Bid(_) = item.action { String::new() } else { self.change(item.cost) };
        Button {
            action: item.action,
            label: format!("{words}{}{price}", name.unwrap_or_default()),
            refusal: item.refusal.map(|refusal| self.refuse(refusal)),
        }
    }
}
