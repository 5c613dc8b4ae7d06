//! One sentence for many like events in a row.

use alloc::{collections::BTreeMap, format, vec::Vec};
use core::mem::discriminant;

use super::{
    events::Sentence,
    narrator::{Narrator, buildings, list},
};
use crate::{board::BlockId, game::Event, money::Money, seat::Seat};

/// From this many like events in a row, one sentence tells them all. For buildings, two are enough.
const SHORTEST_RUN: usize = 3;

impl Narrator {
    /// One sentence for a long run of building, selling, mortgaging, redeeming, handing over or dealing.
    pub(super) fn sum_up(&self, run: &[Event]) -> Option<Sentence> {
        if run.len() < if let Event::Built { .. } = run[0] { 2 } else { SHORTEST_RUN } {
            return None;
        }
        if let Event::Dealt { .. } = run[0] {
            return Some(self.sum_up_deal(run));
        }
        let parts: Vec<_> = run.iter().map(|&event| RunPart::of(event)).collect::<Option<_>>()?;
        let player = parts[0].player;
        let last_levels: BTreeMap<_, _> =
            parts.iter().map(|part| (part.block, part.level)).collect();
        let named = last_levels.into_iter().map(|(block, level)| {
            let level = level.map(|level| format!(" ({})", buildings(level))).unwrap_or_default();
            format!("{}{level}", self.board.name_of(block))
        });
        let list = named.collect::<Vec<_>>().join(", ");
        let total =
            self.board.money(parts.iter().map(|part| part.amount).fold(0, Money::saturating_add));
        let clause = if let Event::Transferred { to, .. } = run[0] {
            format!("handed {} properties to {}", run.len(), self.object(to))
        } else if let Event::Built { .. } = run[0] {
            format!("built for {total} on {list}")
        } else if let Event::HousesSold { .. } = run[0] {
            format!("sold buildings for {total}, leaving {list}")
        } else if let Event::Mortgaged { .. } = run[0] {
            format!("mortgaged {list} for {total}")
        } else {
            format!("redeemed {list} for {total}")
        };
        Some(Sentence::About(player, clause))
    }

    fn sum_up_deal(&self, run: &[Event]) -> Sentence {
        let mut hands = BTreeMap::<_, Vec<_>>::new();
        for &event in run {
            if let Event::Dealt { player, block } = event {
                hands.entry(player).or_default().push(self.board.name_of(block).into());
            }
        }
        let hands = hands
            .iter()
            .map(|(&player, names)| format!("{} to {}", list(names), self.object(Some(player))));
        Sentence::Whole(format!("The bank dealt {}.", hands.collect::<Vec<_>>().join("; ")))
    }
}

/// Whether two events in a row belong to one run.
pub(super) fn are_alike(a: &Event, b: &Event) -> bool {
    let player = |&event| RunPart::of(event).map(|part| part.player);
    discriminant(a) == discriminant(b) && player(a) == player(b)
}

/// One event of a run that can be summed up.
struct RunPart {
    player: Seat,
    block: BlockId,
    level: Option<u8>,
    amount: Money,
}

impl RunPart {
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other event has a sentence of its own")]
    fn of(event: Event) -> Option<Self> {
        use Event::*;
        let part = |player, block, level, amount| Some(Self { player, block, level, amount });
        match event {
            Built { player, block, houses, cost } => part(player, block, Some(houses), cost),
            HousesSold { player, block, houses, proceeds } => {
                part(player, block, Some(houses), proceeds)
            }
            Mortgaged { player, block, proceeds } => part(player, block, None, proceeds),
            Redeemed { player, block, cost } => part(player, block, None, cost),
            Transferred { from, block, .. } => part(from, block, None, 0),
            _ => None,
        }
    }
}
