//! Asking a person for one decision.

use std::ops::ControlFlow::{self, Break, Continue};

use monopoly_core::{Action, BlockId, Decision, Grouped, Hint, Player, Seat, Session, Status};

use super::{drawing, panels, saver::Saver};
use crate::{
    failure::Result,
    term::{
        Console,
        style::{self, BOLD, DIM, PLAIN, paint},
    },
};

/// What a person's answers come to.
pub enum Move {
    Act(Action),
    Undo,
    Quit,
}

/// What came of a prompt.
enum Answer {
    Text(String),
    /// A word such as `board` has printed something, so the choices need showing again.
    Shown,
    Leave(Move),
}

pub struct Human<'a> {
    pub session: &'a Session,
    pub seat: Seat,
    pub saver: &'a mut Saver,
    pub console: &'a mut Console,
}

impl<'a> Human<'a> {
    /// Asks until the answer is a legal action, `undo` or `quit`.
    pub fn choose(mut self) -> Result<Move> {
        let Status::Decision(_, decision) = self.session.game().status() else {
            return Ok(Move::Quit);
        };
        loop {
            let chosen = match decision {
                Decision::FreeHouse | Decision::Debt { .. } => {
                    self.heading(decision)?;
                    self.pick_action(false)?
                }
                _ => self.menu(decision)?,
            };
            if let Some(chosen) = chosen {
                return Ok(chosen);
            }
        }
    }

    fn player(&self) -> &'a Player {
        &self.session.game().players()[self.seat.index()]
    }

    fn heading(&mut self, decision: Decision) -> Result {
        let (narrator, player) = (self.session.narrator(), self.player());
        let who = format!("{} ({})", narrator.name(self.seat), player.token());
        let place = panels::name(self.session.game().board(), player.place());
        let who = paint(style::of_seat(self.seat).bold(), who);
        self.console
            .line(format_args!("\n{who} on {place}, with {} in cash.", Grouped(player.cash())))?;
        let keys = if offered(decision).is_some() { " (y/n)" } else { "" };
        self.console.line(paint(BOLD, narrator.ask(decision) + keys))
    }

    /// Shows the menu and takes one option. `None` if that only showed something.
    fn menu(&mut self, decision: Decision) -> Result<Option<Move>> {
        let (game, offer) = (self.session.game(), offered(decision));
        let (first, label) = if offer.is_some() {
            (Action::EndTurn, "End turn")
        } else {
            (Action::Roll, "Roll the dice")
        };
        let can_sell = game.legal_actions().any(|action| matches!(action, Action::Sell(_)));
        let options = [
            (label, true),
            ("Show my account", true),
            ("Show my properties", true),
            ("Show property deeds", true),
            ("Buy property", game.check(Action::Buy).is_ok()),
            ("Buy house", game.check(Action::Build).is_ok()),
            ("Sell property", can_sell),
        ];
        self.heading(decision)?;
        for (number, (label, applies)) in (1..).zip(options) {
            self.console.line(paint(
                if applies { PLAIN } else { DIM },
                format_args!("{number} - {label}"),
            ))?;
        }

        loop {
            let answer = match self.ask("Please select an option to continue:")? {
                Answer::Text(text) => text.to_lowercase(),
                Answer::Shown => return Ok(None),
                Answer::Leave(chosen) => return Ok(Some(chosen)),
            };
            let action = match (&*answer, offer) {
                ("1", _) => Ok(first),
                ("2", _) => return self.show(panels::account(game, self.player())),
                ("3", _) => return self.show(panels::properties(game, self.player())),
                ("4", _) => return self.deeds(),
                ("5", _) => Ok(Action::Buy),
                ("6", _) => Ok(Action::Build),
                ("7", _) if can_sell => return self.pick_action(true),
                ("7", _) => {
                    let only = self.player().properties().next();
                    only.map(Action::Sell).ok_or("You have no property to sell.")
                }
                ("y" | "yes", Some(action)) => Ok(action),
                ("n" | "no", Some(_)) => Ok(first),
                (_, Some(_)) => Err("Type y, n, a number from 1 to 7, or help."),
                (_, None) => Err("Type a number from 1 to 7, or help."),
            };
            match action.map(|action| (action, game.check(action))) {
                Ok((action, Ok(()))) => return Ok(Some(Move::Act(action))),
                Ok((_, Err(refusal))) => self.console.line(format_args!("Not now: {refusal}."))?,
                Err(hint) => self.console.line(hint)?,
            }
        }
    }

    fn show(&mut self, panel: String) -> Result<Option<Move>> {
        self.console.line(format_args!("\n{panel}")).map(|()| None)
    }

    fn deeds(&mut self) -> Result<Option<Move>> {
        let game = self.session.game();
        let choices: Vec<_> =
            game.board().properties().map(|block| (block, block, String::new())).collect();
        match self.pick(&choices, true)? {
            Continue(block) => self.show(panels::deed(game, &self.session.narrator(), block)),
            Break(chosen) => Ok(chosen),
        }
    }

    /// Picks among the legal sales, or the legal places for a Free House.
    fn pick_action(&mut self, can_go_back: bool) -> Result<Option<Move>> {
        let game = self.session.game();
        let choices = game.legal_actions().filter_map(|action| {
            let (Action::Sell(block) | Action::PlaceHouse(block)) = action else { return None };
            let (deed, houses) = (game.board().deed(block)?, game.houses(block));
            let note = match action {
                Action::Sell(_) => format!(" (sells for {})", Grouped(deed.proceeds(houses))),
                _ => format!(" (rent becomes {})", Grouped(deed.rents()[usize::from(houses) + 1])),
            };
            Some((action, block, note))
        });
        Ok(match self.pick(&choices.collect::<Vec<_>>(), can_go_back)? {
            Continue(action) => Some(Move::Act(action)),
            Break(chosen) => chosen,
        })
    }

    /// Lists properties, each with its value and a note, and takes one by id or name.
    fn pick<T: Copy>(
        &mut self,
        choices: &[(T, BlockId, String)],
        can_go_back: bool,
    ) -> Result<ControlFlow<Option<Move>, T>> {
        let board = self.session.game().board();
        let mut list: Vec<_> = choices
            .iter()
            .map(|(_, id, note)| format!("{id} - {}{note}", panels::name(board, *id)))
            .collect();
        list.extend(can_go_back.then(|| "0 - Back".into()));
        self.console.line(list.join("\n"))?;
        loop {
            let text = match self.ask("Please select a property:")? {
                Answer::Text(text) if text == "0" && can_go_back => return Ok(Break(None)),
                Answer::Text(text) => text,
                Answer::Shown => {
                    self.console.line(format_args!("\n{}", list.join("\n")))?;
                    continue;
                }
                Answer::Leave(chosen) => return Ok(Break(Some(chosen))),
            };
            let why = match board.find(&text).map(|id| choices.iter().find(|choice| choice.1 == id))
            {
                Ok(Some(&(value, ..))) => return Ok(Continue(value)),
                Ok(None) if text == "0" => "there is no going back from this choice".into(),
                Ok(None) => "that block isn't in the list".into(),
                Err(error) => error.to_string(),
            };
            self.console
                .line(format_args!("Type an id or a name from the list, or help: {why}."))?;
        }
    }

    /// One prompt, with the words that work at all of them.
    fn ask(&mut self, prompt: &str) -> Result<Answer> {
        let Some(text) = self.console.prompt(prompt)? else { return Ok(Answer::Leave(Move::Quit)) };
        let game = self.session.game();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let panel = match (&*word.to_lowercase(), rest.trim()) {
            ("quit", "") => return Ok(Answer::Leave(Move::Quit)),
            ("undo", "") => return Ok(Answer::Leave(Move::Undo)),
            ("help", "") => panels::HELP.into(),
            ("board", "") => drawing::game(game, &self.session.narrator()),
            ("hint", "") => {
                Hint::new(game).map(|hint| panels::hint(game, &hint)).unwrap_or_default()
            }
            // A property may be called "Save Point".
            ("save", file) if file.is_empty() || game.board().find(&text).is_err() => {
                self.saver.on_demand(self.session, file)
            }
            _ => return Ok(Answer::Text(text)),
        };
        self.show(panel).map(|_| Answer::Shown)
    }
}

/// What "yes" means, if the decision is an offer.
fn offered(decision: Decision) -> Option<Action> {
    match decision {
        Decision::Offer { .. } => Some(Action::Buy),
        Decision::JustBought { .. } | Decision::OwnProperty { .. } => Some(Action::Build),
        _ => None,
    }
}
