//! Recognising the classic game under other names.

use alloc::vec::Vec;

use super::{block::Block, builtin::classic, card::FortuneCard, preset::Preset, rules::Rules};
use crate::ruleset::Ruleset;

/// The rules of a board that has the classic figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StandardRules {
    Default,
    Preset(Preset),
}

impl StandardRules {
    /// `None` if anything but names, the starting cash or the turn limit differs from the classic
    /// board under the default rules or a preset without the speed die.
    pub(super) fn of(blocks: &[&Block], deck: &[FortuneCard], rules: Rules) -> Option<Self> {
        let default = Rules {
            start_cash: rules.start_cash,
            turn_limit: rules.turn_limit,
            ..Rules::of(Ruleset::Classic)
        };
        let found = if rules == default {
            Self::Default
        } else {
            Self::Preset(*Preset::ALL.iter().find(|preset| preset.apply(default) == rules)?)
        };
        (!rules.speed_die && has_classic_blocks(blocks) && has_classic_cards(deck)).then_some(found)
    }
}

fn has_classic_blocks(blocks: &[&Block]) -> bool {
    // A group is known by its first street, whatever it is called.
    let figures = |blocks: &[&Block]| -> Vec<_> {
        let first_of_group =
            |block: &Block| blocks.iter().position(|other| other.group() == block.group());
        blocks
            .iter()
            .map(|block| (block.kind, block.tax_percent(), first_of_group(block)))
            .collect()
    };
    figures(blocks) == figures(&classic::blocks().each_ref())
}

fn has_classic_cards(deck: &[FortuneCard]) -> bool {
    let classic: Vec<_> = classic::all_cards().collect();
    let count = |deck: &[FortuneCard], card: &FortuneCard| {
        deck.iter()
            .filter(|other| (other.pile(), other.effect()) == (card.pile(), card.effect()))
            .count()
    };
    deck.len() == classic.len()
        && classic.iter().all(|card| count(deck, card) == count(&classic, card))
}
