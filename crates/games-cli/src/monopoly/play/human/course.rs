//! The course game's menu.

use std::ops::ControlFlow::{self, Break, Continue};

use monopoly_core::{
    Action, BlockId, Decision, Seat, game::ParseActionError, narration::LineError, session::Move,
};

use super::{Answer, Human, Panel, Reply};
use crate::monopoly::play::lines::read_move;
use crate::{
    failure::Result,
    monopoly::panels,
    term::{
        style::{DIM, PLAIN, paint},
        text,
    },
};

pub const HELP: &str = "Type the number of an option, or one of these words at any prompt:";

/// What one answer to the menu is.
enum Pick {
    Act(Action),
    Other(Seat, Move),
    Show(String),
    Deeds,
    Sale,
    Wrong(String),
}

impl Human<'_> {
    pub(super) fn ask_course(&mut self, decision: Decision) -> Result<Reply> {
        let keys = if decision.yes().is_some() { " (y/n)" } else { "" };
        let mut lines = vec![self.heading(&(self.printer.roster.narrator.ask(decision) + keys))];
        if let Some(screen) = self.console.screen() {
            lines.extend(
                self.printer
                    .roster
                    .narrator
                    .brief(self.game())
                    .iter()
                    .map(|line| text::fill(line, screen.columns)),
            );
        }
        if let Decision::FreeHouse | Decision::Debt { .. } = decision {
            self.memory.last_answer.clear();
            return Ok(self.pick_action(lines, false)?.unwrap_or(Reply::Quit));
        }

        let game = self.game();
        let options = [
            (if decision.yes().is_some() { "End turn" } else { "Roll the dice" }, true),
            ("Show my account", true),
            ("Show my properties", true),
            ("Show property deeds", true),
            ("Buy property", game.check(Action::Buy).is_ok()),
            ("Buy house", game.check(Action::Build).is_ok()),
            ("Sell property", self.can_sell()),
        ];
        lines.extend((1..).zip(options).map(|(number, (label, applies))| {
            paint(if applies { PLAIN } else { DIM }, format_args!("{number} - {label}"))
        }));
        let names = self
            .player()
            .properties()
            .map(|block| format!(" {}", panels::name(game.board(), block)));
        let words = ["roll", "buy", "build", "sell", "end", "yes", "no"]
            .map(String::from)
            .into_iter()
            .chain(names);
        let mut panel =
            Panel::new(lines.join("\n"), "Please select an option to continue:", words.collect());
        self.show_news_and_board(&panel)?;
        loop {
            if let Some(chosen) = self.menu(&mut panel, decision)? {
                return Ok(chosen);
            }
        }
    }

    fn can_sell(&self) -> bool {
        self.game().legal_actions().any(|action| matches!(action, Action::Sell(_)))
    }

    /// Takes one answer. `None` if that decided nothing.
    fn menu(&mut self, panel: &mut Panel, decision: Decision) -> Result<Option<Reply>> {
        let answer = match self.ask(panel)? {
            Answer::Text(text) => text.to_lowercase(),
            Answer::Shown => return Ok(None),
            Answer::Leave(chosen) => return Ok(Some(chosen)),
        };
        let repeats_option_1 =
            std::mem::replace(&mut self.memory.last_answer, answer.clone()) == "1" && answer == "1";
        let chosen = match self.read_pick(&answer, decision) {
            Pick::Act(action) => match self.game().check(action) {
                Ok(()) if repeats_option_1 && !self.means_to_end(decision)? => None,
                Ok(()) => Some(Reply::Play(self.seat, Move::Act(vec![action]))),
                Err(refusal) => {
                    self.console.say(format_args!("Not now: {refusal}.")).map(|()| None)?
                }
            },
            Pick::Other(seat, chosen) => Some(Reply::Play(seat, chosen)),
            Pick::Show(text) => self.show(panel, &text).map(|()| None)?,
            Pick::Wrong(hint) => self.console.say(hint).map(|()| None)?,
            Pick::Sale => {
                let chosen = self.pick_action(Vec::new(), true)?;
                panel.looked_up = Some(self.console.rows_printed());
                chosen
            }
            Pick::Deeds => {
                let choices: Vec<_> = self
                    .game()
                    .board()
                    .properties()
                    .map(|block| (block, block, String::new()))
                    .collect();
                match self.pick(Vec::new(), &choices, true)? {
                    Continue(block) => self
                        .show(panel, &panels::deed(self.game(), &self.printer.roster, block))
                        .map(|()| None)?,
                    Break(chosen) => {
                        panel.looked_up = Some(self.console.rows_printed());
                        chosen
                    }
                }
            }
        };
        Ok(chosen)
    }

    /// `1` is both Roll and End turn, so a person who repeats it may not have seen the offer.
    fn means_to_end(&mut self, decision: Decision) -> Result<bool> {
        let would_miss_purchase = self.console.is_typed()
            && decision.yes().is_some_and(|action| self.game().check(action).is_ok());
        Ok(!would_miss_purchase
            || self.console.confirm("End your turn without buying?")? == Some(true))
    }

    fn read_pick(&self, answer: &str, decision: Decision) -> Pick {
        let (game, offer) = (self.game(), decision.yes());
        let first = if offer.is_some() { Action::EndTurn } else { Action::Roll };
        match (answer, offer) {
            ("1", _) => Pick::Act(first),
            ("2", _) => Pick::Show(panels::account(game, self.player())),
            ("3", _) => Pick::Show(panels::properties(game, self.player())),
            ("4", _) => Pick::Deeds,
            ("5", _) => Pick::Act(Action::Buy),
            ("6", _) => Pick::Act(Action::Build),
            ("7" | "sell", _) => match self.player().properties().next() {
                _ if self.can_sell() => Pick::Sale,
                Some(only) => Pick::Act(Action::Sell(only)),
                None => Pick::Wrong("You have no property to sell.".into()),
            },
            ("", None) if self.console.is_typed() => Pick::Act(Action::Roll),
            _ => match read_move(self.session, self.seat, answer) {
                Ok((_, Move::Act(actions))) if let [action] = actions[..] => Pick::Act(action),
                Ok((seat, chosen)) => Pick::Other(seat, chosen),
                Err(LineError::Unreadable(ParseActionError::Unknown { .. })) => {
                    let keys = if offer.is_some() { "y, n, " } else { "" };
                    Pick::Wrong(format!("Type {keys}a number from 1 to 7, or help."))
                }
                Err(error) => Pick::Wrong(self.printer.roster.narrator.refuse_line(&error)),
            },
        }
    }

    /// Picks among the legal sales, or the legal places for a Free House.
    fn pick_action(&mut self, heading: Vec<String>, can_go_back: bool) -> Result<Option<Reply>> {
        let game = self.game();
        let note = |action| self.printer.roster.narrator.price(game, self.seat, action);
        let choices =
            game.legal_actions().filter_map(|action| Some((action, action.block()?, note(action))));
        Ok(match self.pick(heading, &choices.collect::<Vec<_>>(), can_go_back)? {
            Continue(action) => Some(Reply::Play(self.seat, Move::Act(vec![action]))),
            Break(chosen) => chosen,
        })
    }

    /// Lists properties, each with its value and a note, and takes one by id or name.
    fn pick<T: Copy>(
        &mut self,
        mut lines: Vec<String>,
        choices: &[(T, BlockId, String)],
        can_go_back: bool,
    ) -> Result<ControlFlow<Option<Reply>, T>> {
        let board = self.game().board();
        let mut list: Vec<_> = choices
            .iter()
            .map(|(_, id, note)| format!("{id} - {}{note}", panels::name(board, *id)))
            .collect();
        list.extend(can_go_back.then(|| "0 - Back".into()));
        match self.console.screen().filter(|screen| list.len() > screen.rows / 2) {
            Some(screen) => lines.extend(text::flow(list, "   ", screen.columns)),
            None => lines.extend(list),
        }
        let names = choices.iter().map(|choice| panels::name(board, choice.1).into());
        let mut panel = Panel::new(lines.join("\n"), "Please select a property:", names.collect());
        if !can_go_back {
            self.show_news_and_board(&panel)?;
        }
        loop {
            let text = match self.ask(&mut panel)? {
                Answer::Text(text) if text == "0" && can_go_back => return Ok(Break(None)),
                Answer::Text(text) => text,
                Answer::Shown => continue,
                Answer::Leave(chosen) => return Ok(Break(Some(chosen))),
            };
            let found = match Action::parse(&text, board) {
                Ok(Action::Sell(block) | Action::PlaceHouse(block)) => Ok(block),
                _ => board.find_loosely(&text),
            };
            let why = match found.map(|id| choices.iter().find(|choice| choice.1 == id)) {
                Ok(Some(&(value, ..))) => return Ok(Continue(value)),
                Ok(None) if text == "0" => "there is no going back from this choice".into(),
                Ok(None) => "that block isn't in the list".into(),
                Err(error) => error.to_string(),
            };
            self.console
                .say(format_args!("Type an id or a name from the list, or help: {why}."))?;
        }
    }
}
