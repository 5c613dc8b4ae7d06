//! The classic game's prompt: typed actions, with what each costs.

use monopoly_core::{
    Action, Decision, Seat, Trade,
    game::{MenuItem, ParseActionError},
    narration::LineError,
    session::Move,
};

use super::{Answer, Human, Panel, Reply};
use crate::monopoly::play::lines::read_move;
use crate::{
    failure::Result,
    monopoly::panels,
    term::{
        style::{BOLD, paint},
        text,
    },
};

const HELP: &str = "\
A property goes by its id, its name, or the start of its name.
  roll, end    on a terminal, Enter does both
  pay, card    leave jail
  buy, accept  or y; pass, or n
  bid N        or just the number; bid up to N bids for you, and 0 drops out
  build ID     or several, evenly, as in: build orange 6, or build orange to 3
  sell-house ID, mortgage ID, redeem ID; or several: mortgage 8 9, redeem all
  raise        mortgage and sell the cheapest things, until a debt is paid
  trade WHO give ITEMS take ITEMS, where an item is a property, $N or card
  preview PLAN what a line would cost; join its parts with ;
  deeds [WHO]  what everyone owns, or one player
  deed ID      a property's figures, or a group's";

const COUNTER_FORMS: &str = "Change that line. Or type counter and a new sum, or counter give ITEMS take ITEMS to add to it.";

/// What one typed line is.
enum Line {
    Play(Seat, Move),
    Show(String),
    /// The offer on the table, sent back to be edited.
    Counter(Trade),
}

impl Human<'_> {
    pub(super) fn ask_classic(&mut self, decision: Decision) -> Result<Reply> {
        let (roster, columns) = (&self.printer.roster, self.console.page().columns);
        let question = match self.game().open_offer() {
            Some((proposer, _)) => format!("Accept the offer of {}?", roster.name(proposer)),
            None => roster.narrator.ask(decision),
        };
        let mut lines = vec![self.heading(&question)];
        lines.extend(
            roster.narrator.brief(self.game()).iter().map(|line| text::fill(line, columns)),
        );
        let posted = self.session.offers().iter().map(|offer| offer.describe(&roster.narrator));
        lines.extend(posted.map(|line| text::fill(&line, columns)));
        lines.extend(self.answers(decision, columns));
        let mut panel = Panel::new(lines.join("\n"), ">", self.words());
        self.show_news_and_board(&panel)?;
        loop {
            match self.ask(&mut panel)? {
                Answer::Leave(chosen) => return Ok(chosen),
                Answer::Shown => {}
                Answer::Text(text) => match self.read(&text, decision) {
                    Ok(Line::Play(seat, chosen)) if self.is_meant(seat, &chosen)? => {
                        return Ok(Reply::Play(seat, chosen));
                    }
                    Ok(Line::Counter(same)) => {
                        let sign = self.session.game().board().currency().unwrap_or("$");
                        let same = same.to_string().replace('$', sign);
                        let advice = format!(
                            "From your side, the offer reads: {}\n{COUNTER_FORMS}",
                            paint(BOLD, &same)
                        );
                        self.show(&mut panel, &text::fill(&advice, columns))?;
                        panel.draft = same;
                    }
                    Ok(Line::Play(..)) => self.show(&mut panel, "No offer was made.")?,
                    Ok(Line::Show(text)) => self.show(&mut panel, &text)?,
                    Err(why) => self.console.say(why)?,
                },
            }
        }
    }

    /// The words of the classic game, with those that its settings add.
    pub(super) fn classic_help(&self) -> String {
        let (board, rules) = (self.game().board(), self.game().board().rules());
        let more = [
            (
                rules.counter_offers() != 0,
                "counter [N]  send an offer back, to edit or with another sum",
            ),
            (
                rules.speed_die(),
                "move N       go so far, or name the block, when the speed die lets you",
            ),
            (rules.trade_in_debt(), "bankrupt     give in to a debt that you can't raise"),
            (
                self.has_others_to_act(),
                "as WHO …     build, mortgage or trade for another person, out of turn",
            ),
        ];
        let more = more.into_iter().filter_map(|(applies, line)| applies.then_some(line));
        let lines: Vec<_> = [HELP].into_iter().chain(more).collect();
        lines.join("\n  ").replace('$', board.currency().unwrap_or("$"))
    }

    /// Whether another person at this keyboard may ever act out of turn.
    fn has_others_to_act(&self) -> bool {
        let mut others =
            self.game().players().iter().filter(|it| it.seat() != self.seat && !it.is_bankrupt());
        self.game().board().rules().any_time()
            && others.any(|it| self.printer.roster.is_human(it.seat()))
    }

    /// On a terminal, shows an offer in full and asks whether to make it.
    fn is_meant(&mut self, seat: Seat, chosen: &Move) -> Result<bool> {
        let Move::Act(actions) = chosen else { return Ok(true) };
        let (&[.., Action::Trade(trade)], true) = (&actions[..], self.console.is_typed()) else {
            return Ok(true);
        };
        let narrator = &self.printer.roster.narrator;
        let mut game = self.game().clone();
        actions[..actions.len() - 1]
            .iter()
            .for_each(|&action| _ = game.act_for(seat, action, &mut ()));
        let terms = narrator.describe_trade(&game, seat, trade, seat);
        self.console.say(terms.unwrap_or_default().join("\n"))?;
        let question = format!("Make this offer to {}?", narrator.name(trade.partner()));
        Ok(self.console.confirm(&question)? == Some(true))
    }

    /// The plain answers on a line, and then a line for each thing that can be done to properties.
    fn answers(&self, decision: Decision, columns: usize) -> Vec<String> {
        let (game, mut menu) = (self.game(), self.game().menu(self.seat));
        menu.retain(|item| item.refusal.is_none() && !matches!(item.action, Action::Bid(_)));
        let is_anywhere = matches!(decision, Decision::Move { anywhere: true, .. });
        menu.retain(|_| !is_anywhere);
        let (plain, on_blocks): (Vec<_>, Vec<_>) = menu
            .into_iter()
            .partition(|item| item.action.block().is_none() || decision.yes() == Some(item.action));

        let mut words = Vec::from_iter(game.legal_bids().map(|bids| {
            format!(
                "{} ({} to {})",
                paint(BOLD, "bid N"),
                game.board().money(*bids.start()),
                game.board().money(*bids.end())
            )
        }));
        words.extend(plain.iter().map(|item| {
            let is_default = self.on_enter(decision) == Some(item.action);
            paint(BOLD, item.action)
                + &if is_default { " [Enter]".into() } else { self.price(item.action) }
        }));
        words.extend(game.legal_bids().map(|_| paint(BOLD, "bid up to N")));
        if let Some((proposer, _)) =
            game.open_offer().filter(|it| self.printer.roster.is_human(it.0))
        {
            words.push(paint(BOLD, format_args!("as {proposer} withdraw")));
        }
        if is_anywhere {
            words.push(format!("{} (1 to {})", paint(BOLD, "move N"), game.board().blocks().len()));
            words.push(paint(BOLD, "move NAME"));
        }
        if !game.plan_raising().is_empty() {
            words.push(paint(BOLD, "raise") + " (the cheapest first, until it is paid)");
        }
        if game.counter_offers_left() != 0 {
            words.push(paint(BOLD, "counter"));
        } else {
            words.extend(game.sample_trade(self.seat).map(|_| paint(BOLD, "trade")));
        }
        if self.has_others_to_act()
            && matches!(decision, Decision::Roll | Decision::Jail | Decision::End)
        {
            words.push(paint(BOLD, "as WHO …"));
        }
        words.extend(["deeds", "board", "hint", "help"].map(String::from));

        let mut lines = text::flow(words, " | ", columns);
        let most_lines = if matches!(decision, Decision::Debt { .. }) { 4 } else { 2 };
        let verb = |item: &MenuItem| item.action.to_string().split(' ').next().map(String::from);
        for items in on_blocks.chunk_by(|a, b| verb(a) == verb(b)) {
            lines.push(self.properties_line(
                &verb(&items[0]).unwrap_or_default(),
                items,
                most_lines,
                columns,
            ));
        }
        lines
    }

    /// A verb with the properties that it can be done to.
    fn properties_line(
        &self,
        verb: &str,
        items: &[MenuItem],
        most_lines: usize,
        columns: usize,
    ) -> String {
        let list = |name_columns: usize| {
            let entries = items.iter().filter_map(|item| {
                let block = item.action.block()?;
                let name = text::shorten(panels::name(self.game().board(), block), name_columns);
                Some(format!("{block} {name}{}", self.price(item.action)))
            });
            text::flow([paint(BOLD, verb)].into_iter().chain(entries), "  ", columns - 2)
        };
        // On a terminal, long names are shortened so that the news stays in sight.
        let fits = |list: &Vec<String>| list.len() <= most_lines || self.console.screen().is_none();
        Some(list(128)).filter(fits).unwrap_or_else(|| list(13)).join("\n  ")
    }

    fn price(&self, action: Action) -> String {
        self.printer.roster.narrator.price(self.game(), self.seat, action)
    }

    fn on_enter(&self, decision: Decision) -> Option<Action> {
        self.game().default_action().filter(|_| {
            self.console.is_typed() && matches!(decision, Decision::Roll | Decision::End)
        })
    }

    fn words(&self) -> Vec<String> {
        let board = self.game().board();
        let verbs = "roll,end,pay,card,buy,accept,pass,bid,build,sell-house,mortgage,redeem,raise,trade,counter,move,preview,withdraw,auto end on,draw,bankrupt,deeds, give, take, card";
        let names = board
            .properties()
            .map(|block| panels::name(board, block).into())
            .chain(board.groups().iter().map(|group| group.name().into()));
        verbs
            .split(',')
            .map(String::from)
            .chain(
                names
                    .chain(self.session.seats().iter().map(|seat| seat.name.clone()))
                    .map(|name: String| format!(" {name}")),
            )
            .collect()
    }

    /// An error says what is wrong, as a sentence.
    fn read(&self, text: &str, decision: Decision) -> std::result::Result<Line, String> {
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let line = match (&*word.to_lowercase(), rest.trim()) {
            ("", _) => {
                let action = self.on_enter(decision).ok_or("Type one of the answers, or help.")?;
                Ok(Line::Play(self.seat, Move::Act(vec![action])))
            }
            (word @ ("deed" | "deeds"), what) => self.deeds(word == "deeds", what).map(Line::Show),
            ("counter" | "trade", "")
                if let Some((proposer, offer)) = self.game().open_offer()
                    && self.game().counter_offers_left() != 0 =>
            {
                Ok(Line::Counter(offer.reversed(proposer)))
            }
            ("trade", "") => {
                Ok(Line::Show(self.explain_trade().ok_or("No trade can be offered now.")?))
            }
            ("preview", plan) => self.preview(plan).map(Line::Show),
            _ => read_move(self.session, self.seat, text)
                .map(|(seat, chosen)| Line::Play(seat, chosen)),
        };
        line.map_err(|error| self.printer.roster.narrator.refuse_line(&error))
    }

    fn preview(&self, plan: &str) -> std::result::Result<String, LineError> {
        let (seat, actions) = match read_move(self.session, self.seat, plan)? {
            (seat, Move::Act(actions) | Move::BidUpTo { first: actions, .. }) => (seat, actions),
            (seat, _) => (seat, Vec::new()),
        };
        let words = self.printer.roster.narrator.preview(self.game(), seat, &actions)?;
        Ok(text::fill(&words, self.console.page().columns))
    }

    /// What everyone owns, what one player does, or the deeds of a group or a property.
    fn deeds(&self, of_players: bool, what: &str) -> std::result::Result<String, LineError> {
        let (game, roster, page) = (self.game(), &self.printer.roster, self.console.page());
        let group = game.board().find_group(what).filter(|_| game.board().find(what).is_err());
        let seat = roster.narrator.find_player(what).filter(|_| of_players);
        if let (None, Some(group)) = (seat, group) {
            return Ok(panels::group_deeds(game, roster, group, page.columns));
        } else if seat.is_none() && !what.is_empty() {
            let block = game.board().find_loosely(what).map_err(ParseActionError::Block)?;
            return Ok(panels::deed(game, roster, block));
        }
        let players = game
            .players()
            .iter()
            .filter(|player| seat.map_or(!player.is_bankrupt(), |seat| seat == player.seat()));
        Ok(panels::estates(game, roster, &players.collect::<Vec<_>>(), page))
    }

    fn explain_trade(&self) -> Option<String> {
        let (game, narrator) = (self.game(), &self.printer.roster.narrator);
        let trade = game.sample_trade(self.seat)?;
        let meaning = narrator.describe_trade(game, self.seat, trade, self.seat).ok()?.join("\n");
        let form =
            "An item is a property, $N or card, with commas between. Either half may be left out.";
        let example = format!("For example: {}\n{meaning}\n{form}", paint(BOLD, trade));
        Some(text::fill(&example, self.console.page().columns))
    }
}
