//! Telling news turn by turn.

use alloc::{format, string::String, vec::Vec};

use super::{
    events::Sentence,
    narrator::Narrator,
    news::{News, RunningTable},
    runs::are_alike,
};
use crate::{
    board::Effect,
    game::{Event, Purpose, Reason},
    ruleset::Ruleset,
    seat::Seat,
};

/// One turn in words, or the part of it that some [`News`] holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TurnRecap {
    /// The turn's number and whose it is. It is `None` if the turn began before the news did.
    pub turn: Option<(u64, Seat)>,
    /// What happened.
    pub sentences: Vec<String>,
    /// How the game ended, if it ended in this turn.
    pub ending: Option<String>,
}

impl Narrator {
    /// Tells each turn of some news in a few sentences.
    ///
    /// In the classic game, what one player does in a row becomes one sentence. Only each bidder's
    /// last bid is told, and a long run of building or mortgaging is summed up.
    ///
    /// ```
    /// use monopoly_core::{Board, Controller::Human, Game, Seat, Session};
    ///
    /// let mut session = Session::new(Game::new(&Board::classic(), 2)?, &[Human, Human], 7)?;
    /// session.act_line(Seat(0), "roll")?;
    /// for turn in session.narrator().recap(&session.last_round()) {
    ///     println!("{}", turn.sentences.join(" "));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn recap(&self, news: &News) -> Vec<TurnRecap> {
        self.by_turn(news, true, self.board.rules().ruleset() == Ruleset::Classic)
    }

    /// As [`recap`](Self::recap), but no two sentences are joined, so that each can be a short line.
    #[must_use]
    pub fn log(&self, news: &News) -> Vec<TurnRecap> {
        self.by_turn(news, true, false)
    }

    /// As [`log`](Self::log), but with a sentence for every event.
    #[must_use]
    pub fn transcript(&self, news: &News) -> Vec<TurnRecap> {
        self.by_turn(news, false, false)
    }

    fn by_turn(&self, news: &News, is_short: bool, is_paragraph: bool) -> Vec<TurnRecap> {
        let mut table = news.before.clone();
        let mut turns =
            news.events().chunk_by(|_, next| !matches!(next, Event::TurnStarted { .. })).peekable();
        let mut recaps = Vec::new();
        while let Some(events) = turns.next() {
            let turn = TurnTeller {
                narrator: self,
                events,
                is_short,
                is_paragraph,
                ends_in_offer: news.ends_in_offer && turns.peek().is_none(),
            };
            recaps.push(turn.tell(&mut table));
        }
        recaps
    }
}

/// Tells the events of one turn.
struct TurnTeller<'a> {
    narrator: &'a Narrator,
    events: &'a [Event],
    is_short: bool,
    is_paragraph: bool,
    ends_in_offer: bool,
}

impl TurnTeller<'_> {
    fn tell(&self, table: &mut RunningTable) -> TurnRecap {
        let (mut recap, mut sentences, mut index) = (TurnRecap::default(), Vec::new(), 0);
        for run in self.events.chunk_by(are_alike) {
            let summary = self
                .narrator
                .sum_up(run)
                .filter(|_| self.is_short && !self.is_told_otherwise(index));
            for &event in run {
                if let Event::TurnStarted { turn, player } = event {
                    recap.turn = Some((turn, player));
                } else if let Event::GameOver { .. } = event {
                    recap.ending = Some(self.narrator.tell(event));
                } else if summary.is_none() && !self.is_told_otherwise(index) {
                    self.add(&mut sentences, self.sentence(index));
                }
                table.follow(event);
                if let Some(remark) =
                    self.not_bought(index, table).or_else(|| self.too_dear(index, table))
                {
                    self.add(&mut sentences, remark);
                }
                index += 1;
            }
            if let Some(summary) = summary {
                self.add(&mut sentences, summary);
            }
        }
        recap.sentences = sentences.into_iter().map(|it| self.narrator.write_out(it)).collect();
        recap
    }

    /// In a paragraph, a sentence about the same player as the last becomes a clause of it.
    fn add(&self, sentences: &mut Vec<Sentence>, sentence: Sentence) {
        if let (Some(Sentence::About(last, clauses)), Sentence::About(player, clause)) =
            (sentences.last_mut(), &sentence)
            && self.is_paragraph
            && last == player
        {
            clauses.extend([", ", clause]);
        } else {
            sentences.push(sentence);
        }
    }

    /// An event's sentence, less what the event before it or after it says too.
    fn sentence(&self, index: usize) -> Sentence {
        let (event, previous) = (self.events[index], self.events[..index].last());
        if let (Event::Bought { player, block, price }, Some(&Event::Moved { to, .. })) =
            (event, previous)
            && self.is_paragraph
            && block == to
        {
            Sentence::About(player, format!("bought it for {}", self.narrator.board.money(price)))
        } else if let Event::Passed { player } = event {
            Sentence::About(player, self.refusal_at(index).into())
        } else if let Event::CardDrawn { player, card } = event
            && let Some(card) = self.narrator.board.deck().get(card.index())
            && self.is_short
            && card.text().is_none()
            && self
                .events
                .get(index + 1)
                .is_some_and(|&next| repeats_card_text(next, card.effect()))
        {
            Sentence::About(player, format!("drew {}", card.name()))
        } else {
            self.narrator.sentence(event)
        }
    }

    /// What the `pass` at this place turned down, as far as the turn shows.
    fn refusal_at(&self, index: usize) -> &'static str {
        use Event::*;
        let is_aside = |it: &&Event| {
            matches!(it, Mortgaged { .. } | HousesSold { .. } | Received { .. } | TimedOut { .. })
        };
        let mut earlier = self.events[..index].iter().rev().filter(|it| !is_aside(it));
        match (earlier.clone().next(), earlier.find(|it| !matches!(it, Passed { .. }))) {
            (Some(Moved { .. }), _) => "didn't buy it",
            (Some(Proposed { .. }), _) => "refused",
            (_, Some(AuctionStarted { .. } | BuildingAuctionStarted { .. } | Bid { .. })) => {
                "dropped out"
            }
            _ => "declined",
        }
    }

    /// A bid or a pass that the same player follows with another in the same auction,
    /// or a part of a trade whose terms have been told.
    fn is_told_otherwise(&self, index: usize) -> bool {
        let (earlier, event, later) =
            (&self.events[..index], self.events[index], &self.events[index + 1..]);
        let is_part_of_trade = |event: &Event| {
            matches!(
                event,
                Event::Transferred { .. }
                    | Event::CardTransferred { .. }
                    | Event::Paid { reason: Reason::Trade, .. }
            )
        };
        if !self.is_short {
            false
        } else if let Event::Bid { player, .. } | Event::Passed { player } = event {
            let is_in_auction = |event: &&Event| {
                use Event::*;
                matches!(event, Bid { .. } | Passed { .. } | Mortgaged { .. } | HousesSold { .. })
            };
            later.iter().take_while(is_in_auction).any(|&next| {
                matches!(next, Event::Bid { player: again, .. } if again == player)
                    || (next == event && next == Event::Passed { player })
            })
        } else {
            is_part_of_trade(&event)
                && matches!(
                    earlier.iter().rfind(|event| !is_part_of_trade(event)),
                    Some(Event::Accepted { .. })
                )
        }
    }

    /// Says so if a bot of the course game has rolled to decide, and then did nothing.
    fn not_bought(&self, index: usize, table: &RunningTable) -> Option<Sentence> {
        let Event::Rolled { player, purpose: Purpose::Decision, .. } = self.events[index] else {
            return None;
        };
        let (board, block) = (&self.narrator.board, *table.places.get(player.index())?);
        let is_last = matches!(self.events.get(index + 1), None | Some(Event::GameOver { .. }));
        let verb = if table.unsold.contains(block) { "buy" } else { "build on" };
        (is_last && board.rules().ruleset() == Ruleset::Course && board.deed(block).is_some())
            .then(|| Sentence::About(player, format!("didn't {verb} {}", board.name_of(block))))
    }

    /// Says so if a player has reached a property that they lacked the cash for, and left it.
    fn too_dear(&self, index: usize, table: &RunningTable) -> Option<Sentence> {
        let is_salary =
            |event: &Event| matches!(event, Event::Received { reason: Reason::Salary, .. });
        let &Event::Moved { player, to, .. } =
            self.events[..=index].iter().rfind(|it| !is_salary(it))?
        else {
            return None;
        };
        let has_left_it = match self.events.get(index + 1) {
            Some(next) => matches!(next, Event::Passed { .. } | Event::GameOver { .. }),
            None => !self.ends_in_offer,
        };
        let board = &self.narrator.board;
        let (price, cash) = (board.deed(to)?.price(), *table.cash.get(player.index())?);
        (self.is_short && has_left_it && table.unsold.contains(to) && cash < price).then(|| {
            let (name, price, cash) = (board.name_of(to), board.money(price), board.money(cash));
            let clause = format!("couldn't afford {name} at {price}, with {cash} in cash");
            Sentence::About(player, clause)
        })
    }
}

/// Whether the event after a card says all that the card's own text would.
fn repeats_card_text(next: Event, effect: Effect) -> bool {
    use Effect::*;
    match effect {
        Collect(_) => matches!(next, Event::Received { .. }),
        PayBank(_) | PayOpponent(_) | PayEach(_) | CollectEach(_) => {
            matches!(next, Event::Paid { .. })
        }
        Advance(_) | BackTo(_) => matches!(next, Event::Moved { .. }),
        GoToJail => matches!(next, Event::Jailed { .. }),
        FreeHouse => matches!(next, Event::Built { .. }),
        TimeTravel(_)
        | NearestRailroad(_)
        | NearestUtility(_)
        | Back(_)
        | JailFree
        | PayOrDraw(_)
        | Repairs { .. } => false,
    }
}
