//! A turn in few rows, for a terminal. That of a classic game is one paragraph.

use std::{collections::BTreeMap, mem::discriminant};

use monopoly_core::{Board, Event, Grouped, Reason, Ruleset, Seat};

use super::purses::Purses;
use crate::{
    monopoly::{panels, roster::Roster},
    term::style::{self, BOLD, paint},
};

/// From this many like events in a row, one sentence tells them all.
const RUN: usize = 3;

pub fn lines(
    turn: &[Event],
    board: &Board,
    roster: &Roster,
    mut purses: Option<&mut Purses<'_>>,
) -> Vec<String> {
    let mut digest = Digest {
        roster,
        is_classic: board.rules().ruleset() == Ruleset::Classic,
        lines: Vec::new(),
        subject: None,
    };
    let mut index = 0;
    for run in turn.chunk_by(|a, b| discriminant(a) == discriminant(b)) {
        let summary = summary(run, board, roster).filter(|_| digest.is_classic);
        for &event in run {
            let (earlier, later) = (&turn[..index], &turn[index + 1..]);
            if summary.is_none() && !is_told_otherwise(event, earlier, later) {
                digest.tell(event, earlier.last(), board);
            }
            let remark =
                purses.as_mut().and_then(|purses| purses.follow(event, later.first(), roster));
            remark.into_iter().for_each(|remark| digest.add(remark));
            index += 1;
        }
        summary
            .filter(|_| !is_told_otherwise(run[0], &turn[..index - run.len()], &[]))
            .into_iter()
            .for_each(|summary| digest.add(summary));
    }
    digest.lines
}

struct Digest<'a> {
    roster: &'a Roster,
    is_classic: bool,
    lines: Vec<String>,
    /// The name, with its space, that the last sentence began with.
    subject: Option<String>,
}

impl Digest<'_> {
    fn tell(&mut self, event: Event, previous: Option<&Event>, board: &Board) {
        let sentence = self.roster.narrator.tell(event);
        match (event, previous) {
            (Event::TurnStarted { player, turn, .. }, _) => {
                self.lines.push(paint(
                    style::of_seat(player).bold(),
                    if self.is_classic { format!("Turn {turn}:") } else { sentence },
                ));
            }
            (Event::GameOver { .. }, _) => self.lines.push(paint(BOLD, sentence)),
            (Event::Bought { block, .. }, Some(&Event::Moved { to, .. }))
                if self.is_classic && block == to =>
            {
                self.add(sentence.replacen(
                    &format!("bought {} for", panels::name(board, block)),
                    "bought it for",
                    1,
                ));
            }
            _ => self.add(sentence),
        }
    }

    /// In a paragraph, a sentence about the same player as the last becomes a clause of it.
    fn add(&mut self, sentence: String) {
        let names = self.roster.seats().map(|seat| self.roster.name(seat) + " ");
        let subject = names.filter(|name| sentence.starts_with(name)).max_by_key(String::len);
        match (self.lines.last_mut().filter(|_| self.is_classic), &subject) {
            (Some(line), Some(name)) if subject == self.subject && line.ends_with('.') => {
                line.pop();
                line.extend([", ", &sentence[name.len()..]]);
            }
            (Some(line), _) => line.extend([" ", &sentence]),
            (None, _) => self.lines.push(sentence),
        }
        self.subject = subject;
    }
}

/// A bid that the same player raises later, or a part of a trade whose terms have been told.
fn is_told_otherwise(event: Event, earlier: &[Event], later: &[Event]) -> bool {
    let is_part = |event: &Event| {
        matches!(
            event,
            Event::Transferred { .. }
                | Event::CardTransferred { .. }
                | Event::Paid { reason: Reason::Trade, .. }
        )
    };
    if let Event::Bid { player, .. } = event {
        let mut auction =
            later.iter().take_while(|event| !matches!(event, Event::AuctionStarted { .. }));
        return auction
            .any(|event| matches!(event, Event::Bid { player: again, .. } if *again == player));
    }
    is_part(&event)
        && matches!(earlier.iter().rfind(|event| !is_part(event)), Some(Event::Accepted { .. }))
}

/// One sentence for a long run of building, selling, mortgaging, redeeming or handing over.
fn summary(run: &[Event], board: &Board, roster: &Roster) -> Option<String> {
    let (mut who, mut total, mut streets) = (None::<Seat>, 0, BTreeMap::new());
    for &event in run {
        let (player, block, level, amount) = match event {
            Event::Built { player, block, houses, cost: amount, .. }
            | Event::HousesSold { player, block, houses, proceeds: amount, .. } => {
                (player, block, Some(houses), amount)
            }
            Event::Mortgaged { player, block, proceeds: amount, .. }
            | Event::Redeemed { player, block, cost: amount, .. } => (player, block, None, amount),
            Event::Transferred { from, block, .. } => (from, block, None, 0),
            _ => return None,
        };
        who = Some(player).filter(|&player| who.is_none_or(|first| first == player));
        who?;
        total += amount;
        streets.insert(block, level);
    }
    let named = streets.iter().map(|(&block, level)| {
        format!(
            "{}{}",
            panels::name(board, block),
            level.map(|level| format!(" ({})", panels::buildings(level))).unwrap_or_default()
        )
    });
    let (list, total) = (named.collect::<Vec<_>>().join(", "), Grouped(total));
    let deed = match *run.get(RUN - 1)? {
        Event::Built { .. } => format!("built for {total} on {list}"),
        Event::HousesSold { .. } => format!("sold buildings for {total}, leaving {list}"),
        Event::Mortgaged { .. } => format!("mortgaged {list} for {total}"),
        Event::Transferred { to, .. } => {
            format!("handed {} properties to {}", run.len(), roster.object(to))
        }
        _ => format!("redeemed {list} for {total}"),
    };
    Some(format!("{} {deed}.", roster.name(who?)))
}
