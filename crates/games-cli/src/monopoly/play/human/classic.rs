//! The classic game's prompt: typed actions, with what each costs.

use monopoly_core::{Action, BlockId, Decision, Game, Group, Grouped, Money, Seat, Trade};

use super::{Answer, Human, Move, Panel, brief};
use crate::{
    failure::Result,
    monopoly::panels,
    term::{
        style::{BOLD, paint},
        text,
    },
};

pub const HELP: &str = "\
A property goes by its id, its name, or the start of its name.
  roll, end    on a terminal, Enter does both
  pay, card    leave jail
  buy, accept  or y; pass, or n
  bid N        or just the number
  build ID     or several, evenly, as in: build orange 6
  sell-house ID, mortgage ID, redeem ID
  raise        mortgage and sell the cheapest things, until a debt is paid
  trade SEAT give ITEMS take ITEMS, where an item is a property, $N or card
  deeds [WHO]  what everyone owns, or one player
  deed ID      a property's figures";

/// What one typed line is.
enum Line {
    Act(Vec<Action>),
    Show(String),
}

impl Human<'_> {
    pub(super) fn ask_classic(&mut self, decision: Decision) -> Result<Move> {
        let (roster, columns) = (&self.printer.roster, self.console.page().columns);
        let question = match decision {
            Decision::Trade { .. } => {
                format!("Accept the offer of {}?", roster.name(self.game().turn_of()))
            }
            _ => roster.narrator.ask(decision),
        };
        let mut lines = vec![self.heading(&question)];
        lines.extend(
            brief::of(self.game(), roster, decision).map(|line| text::fill(&line, columns)),
        );
        lines.extend(self.answers(decision, columns));
        let mut panel = Panel::new(lines.join("\n"), ">", self.words());
        self.show_news_and_board(&panel)?;
        loop {
            match self.ask(&mut panel)? {
                Answer::Leave(chosen) => return Ok(chosen),
                Answer::Shown => {}
                Answer::Text(text) => match self.read(&text, decision) {
                    Ok(Line::Act(actions)) => return Ok(Move::Act(actions)),
                    Ok(Line::Show(text)) => self.show(&mut panel, &text)?,
                    Err(why) => self.console.say(why)?,
                },
            }
        }
    }

    /// The plain answers on a line, and then a line for each thing that can be done to properties.
    fn answers(&self, decision: Decision, columns: usize) -> Vec<String> {
        let game = self.game();
        let cost = |action| game.cost_of(action).unwrap_or(0);
        let priced = |action| {
            if cost(action) == 0 { String::new() } else { format!(" ({})", signed(-cost(action))) }
        };
        let mut plain: Vec<_> = game
            .legal_actions()
            .filter_map(|action| match action {
                Action::Bid(_) => None,
                _ if site(action).is_some() && !matches!(decision, Decision::Mortgaged { .. }) => {
                    None
                }
                _ if self.on_enter(decision) == Some(action) => {
                    Some(format!("{} [Enter]", paint(BOLD, action)))
                }
                _ => Some(paint(BOLD, action) + &priced(action)),
            })
            .collect();
        if let Some(Action::Bid(least)) =
            game.legal_actions().find(|action| matches!(action, Action::Bid(_)))
        {
            plain.insert(
                0,
                format!(
                    "{} ({} to {})",
                    paint(BOLD, "bid N"),
                    Grouped(least),
                    Grouped(self.player().cash())
                ),
            );
        }
        plain.extend(
            matches!(decision, Decision::Debt { .. })
                .then(|| paint(BOLD, "raise") + " (the cheapest first, until it is paid)"),
        );
        plain.extend(example_trade(game, self.seat).map(|_| paint(BOLD, "trade")));
        plain.extend(["deeds", "board", "hint", "help"].map(String::from));
        let mut lines = text::flow(plain, " | ", columns);

        let verbs: [fn(BlockId) -> Action; 4] =
            [Action::BuildOn, Action::Redeem, Action::Mortgage, Action::SellHouse];
        let most = if matches!(decision, Decision::Debt { .. }) { 4 } else { 1 };
        for verb in verbs.into_iter().filter(|_| !matches!(decision, Decision::Mortgaged { .. })) {
            let blocks: Vec<_> = self
                .player()
                .properties()
                .filter(|&block| game.check(verb(block)).is_ok())
                .collect();
            let Some(&first) = blocks.first() else { continue };
            let label = paint(BOLD, verb(first).to_string().split(' ').next().unwrap_or_default());
            let list = |name_columns: usize| {
                let items = blocks.iter().map(|&block| {
                    let name = if name_columns == 0 {
                        String::new()
                    } else {
                        format!(" {}", text::cut(panels::name(game.board(), block), name_columns))
                    };
                    format!("{block}{name}{}", priced(verb(block)))
                });
                text::flow([label.clone()].into_iter().chain(items), "  ", columns - 2)
            };
            // On a terminal, the names give way so that the news stays in sight.
            let mut lists = [64, 10].map(list).into_iter();
            let fitting = lists.find(|list| list.len() <= most || self.console.screen().is_none());
            lines.push(fitting.unwrap_or_else(|| list(0)).join("\n  "));
        }
        lines
    }

    fn on_enter(&self, decision: Decision) -> Option<Action> {
        self.game().default_action().filter(|_| {
            self.console.is_typed() && matches!(decision, Decision::Roll | Decision::End)
        })
    }

    fn words(&self) -> Vec<String> {
        let board = self.game().board();
        let verbs = "roll,end,pay,card,buy,accept,pass,bid,build,sell-house,mortgage,redeem,raise,trade,deeds, give, take, card";
        let names = board
            .properties()
            .map(|block| panels::name(board, block).into())
            .chain(board.groups().iter().map(|group| group.name().into()));
        verbs
            .split(',')
            .map(String::from)
            .chain(names.chain(self.session.names()).map(|name: String| format!(" {name}")))
            .collect()
    }

    /// An error says what is wrong, as a sentence.
    fn read(&self, text: &str, decision: Decision) -> std::result::Result<Line, String> {
        let (game, roster) = (self.game(), &self.printer.roster);
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let parse = |text: &str| Action::parse(text, game.board()).map_err(sentence);
        let action = match (&*word, rest, decision) {
            ("", ..) => self.on_enter(decision).ok_or("Type one of the answers, or help.")?,
            ("y" | "yes", "", Decision::Offer { .. }) => Action::Buy,
            ("y" | "yes", "", Decision::Trade { .. }) => Action::Accept,
            ("y" | "yes" | "redeem", "", Decision::Mortgaged { block, .. }) => {
                Action::Redeem(block)
            }
            ("y" | "yes", "", _) => return Err("Nothing is asked that yes would answer.".into()),
            ("n" | "no", "", _) => Action::Pass,
            (_, "", Decision::Auction { .. })
                if word.starts_with(|c: char| c.is_ascii_digit() || c == '$') =>
            {
                parse(&format!("bid {word}"))?
            }
            ("raise", "", Decision::Debt { .. }) => return Ok(Line::Act(game.plan_raising())),
            ("raise", "", _) => return Err("You have no debt to raise cash for.".into()),
            ("deed" | "deeds", ..) => return self.deeds(word == "deeds", rest).map(Line::Show),
            ("trade", "", _) => return self.explain_trade(),
            ("trade", ..) => {
                parse(&self.with_seat(rest).map_or(text.into(), |terms| format!("trade {terms}")))?
            }
            ("build", ..) if let Some((group, count)) = building_order(game, rest) => {
                return game
                    .plan_building(group, count)
                    .map(Line::Act)
                    .map_err(|refusal| roster.narrator.refuse(refusal));
            }
            _ => parse(text)?,
        };
        game.check(action)
            .map(|()| Line::Act(vec![action]))
            .map_err(|refusal| roster.narrator.refuse(refusal))
    }

    /// The text with a player's name or `#1` at its start replaced by their seat.
    fn with_seat(&self, text: &str) -> Option<String> {
        let (text, names) = (text.to_lowercase(), self.session.names());
        let labels = (0..).zip(names).flat_map(|(seat, name)| {
            [(seat, name.to_lowercase()), (seat, format!("#{seat}")), (seat, seat.to_string())]
        });
        let rests =
            labels.filter_map(|(seat, label): (u8, _)| Some((seat, text.strip_prefix(&label)?)));
        let (seat, rest) = rests
            .filter(|(_, rest)| rest.is_empty() || rest.starts_with(' '))
            .min_by_key(|(_, rest)| rest.len())?;
        Some(format!("{seat}{rest}"))
    }

    fn deeds(&self, of_players: bool, whose: &str) -> std::result::Result<String, String> {
        let (game, roster) = (self.game(), &self.printer.roster);
        let seat = self
            .with_seat(whose)
            .filter(|_| of_players)
            .and_then(|seat| seat.parse().ok())
            .map(Seat);
        if seat.is_none() && !whose.is_empty() {
            return game
                .board()
                .find_loosely(whose)
                .map(|block| panels::deed(game, roster, block))
                .map_err(sentence);
        }
        let players = game
            .players()
            .iter()
            .filter(|player| seat.map_or(!player.is_bankrupt(), |seat| seat == player.seat()));
        Ok(players
            .map(|player| panels::estate(game, roster, player, self.console.page().columns))
            .collect::<Vec<_>>()
            .join("\n"))
    }

    fn explain_trade(&self) -> std::result::Result<Line, String> {
        let (game, narrator) = (self.game(), &self.printer.roster.narrator);
        let trade = example_trade(game, self.seat).ok_or("No trade can be offered now.")?;
        let mut told = Vec::new();
        game.clone().act(trade.into(), &mut told).map_err(|refusal| narrator.refuse(refusal))?;
        let meaning = told
            .last()
            .map(|&event| narrator.tell(event).replacen(" offered ", " would offer ", 1))
            .unwrap_or_default();
        let form =
            "An item is a property, $N or card, with commas between. Either half may be left out.";
        Ok(Line::Show(text::fill(
            &format!("For example: {}\n{meaning}\n{form}", paint(BOLD, trade)),
            self.console.page().columns,
        )))
    }
}

fn site(action: Action) -> Option<BlockId> {
    let (Action::BuildOn(block)
    | Action::SellHouse(block)
    | Action::Mortgage(block)
    | Action::Redeem(block)) = action
    else {
        return None;
    };
    Some(block)
}

fn signed(amount: Money) -> String {
    format!("{:+}", Grouped(amount))
}

fn sentence(why: impl std::fmt::Display) -> String {
    let mut words = format!("{why}.");
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    words
}

/// Reads `orange 6`, `6 orange` or `orange`, where a street can stand for its group before a
/// number.
fn building_order<'a>(game: &'a Game, text: &str) -> Option<(&'a Group, usize)> {
    let board = game.board();
    let named = |name: &str| {
        board
            .groups()
            .iter()
            .find(|group| group.name().to_lowercase() == name.trim().to_lowercase())
    };
    let of_street = |name| board.group_of(board.find_loosely(name).ok()?);
    let count = |word: &str| word.parse().ok().filter(|&count| count != 0);
    let after = text
        .rsplit_once(' ')
        .and_then(|(name, word)| Some((named(name).or_else(|| of_street(name))?, count(word)?)));
    let before = text.split_once(' ').and_then(|(word, name)| Some((named(name)?, count(word)?)));
    after.or(before).or(named(text).map(|group| (group, 1))).filter(|_| board.find(text).is_err())
}

/// A legal offer at list price: for a street of a group that the player has begun, if there is one.
fn example_trade(game: &Game, me: Seat) -> Option<Trade> {
    let board = game.board();
    let begun = board
        .groups()
        .iter()
        .filter(|group| group.streets().any(|street| game.owner(street) == Some(me)));
    let others = game.players().iter().filter(|player| player.seat() != me);
    let at_price = |block| Some((block, board.deed(block)?.price()));
    let purchases =
        begun.flat_map(Group::streets).chain(board.properties()).filter_map(at_price).filter_map(
            |(block, price)| {
                Some(
                    Trade::with(game.owner(block)?)
                        .take(block)
                        .pay(price.min(game.players()[me.index()].cash())),
                )
            },
        );
    let sales = others.flat_map(|other| {
        let mine = game.players()[me.index()].properties().filter_map(at_price);
        let cards = [Trade::with(other.seat()).give_card(), Trade::with(other.seat()).take_card()];
        mine.map(|(block, price)| {
            Trade::with(other.seat()).give(block).pay(-price.min(other.cash()))
        })
        .chain(cards)
    });
    purchases.chain(sales).find(|&trade| game.check(trade.into()).is_ok())
}
