//! The classic board and cards, with the figures of the US edition of 2008 to 2020.

use alloc::vec::Vec;

use crate::board::{Block, BlockId, Board, BoardBuilder, Effect, FortuneCard, Pile};

const LENGTH: usize = 40;

impl Board {
    /// The 40 squares from Go to Boardwalk, with both piles of cards and the classic rules.
    ///
    /// ```
    /// use monopoly_core::{Board, Driver, Game, bots::Computer};
    ///
    /// let mut game = Game::new(&Board::classic(), 2)?.bounded();
    /// let outcome = Driver::seeded(42).seat(Computer).seat(Computer).play(&mut game, &mut ())?;
    /// println!("{:?} won in {} turns", outcome.winner, game.turns_played());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn classic() -> Self {
        BoardBuilder::classic(blocks()).assemble()
    }
}

pub fn blocks() -> [Block; LENGTH] {
    let railroad = |name| Block::railroad(name, 200, &[25, 50, 100, 200]);
    let utility = |name| Block::utility(name, 150, &[4, 10]);
    let chance = || Block::fortune_from("Chance", Pile::Chance);
    let chest = || Block::fortune_from("Community Chest", Pile::Chest);
    [
        Block::start("Go"),
        Block::street("Mediterranean Avenue", "brown", 60, &[2, 10, 30, 90, 160, 250], 50),
        chest(),
        Block::street("Baltic Avenue", "brown", 60, &[4, 20, 60, 180, 320, 450], 50),
        Block::tax("Income Tax", 200),
        railroad("Reading Railroad"),
        Block::street("Oriental Avenue", "light blue", 100, &[6, 30, 90, 270, 400, 550], 50),
        chance(),
        Block::street("Vermont Avenue", "light blue", 100, &[6, 30, 90, 270, 400, 550], 50),
        Block::street("Connecticut Avenue", "light blue", 120, &[8, 40, 100, 300, 450, 600], 50),
        Block::jail("Jail"),
        Block::street("St. Charles Place", "pink", 140, &[10, 50, 150, 450, 625, 750], 100),
        utility("Electric Company"),
        Block::street("States Avenue", "pink", 140, &[10, 50, 150, 450, 625, 750], 100),
        Block::street("Virginia Avenue", "pink", 160, &[12, 60, 180, 500, 700, 900], 100),
        railroad("Pennsylvania Railroad"),
        Block::street("St. James Place", "orange", 180, &[14, 70, 200, 550, 750, 950], 100),
        chest(),
        Block::street("Tennessee Avenue", "orange", 180, &[14, 70, 200, 550, 750, 950], 100),
        Block::street("New York Avenue", "orange", 200, &[16, 80, 220, 600, 800, 1_000], 100),
        Block::parking("Free Parking"),
        Block::street("Kentucky Avenue", "red", 220, &[18, 90, 250, 700, 875, 1_050], 150),
        chance(),
        Block::street("Indiana Avenue", "red", 220, &[18, 90, 250, 700, 875, 1_050], 150),
        Block::street("Illinois Avenue", "red", 240, &[20, 100, 300, 750, 925, 1_100], 150),
        railroad("B. & O. Railroad"),
        Block::street("Atlantic Avenue", "yellow", 260, &[22, 110, 330, 800, 975, 1_150], 150),
        Block::street("Ventnor Avenue", "yellow", 260, &[22, 110, 330, 800, 975, 1_150], 150),
        utility("Water Works"),
        Block::street("Marvin Gardens", "yellow", 280, &[24, 120, 360, 850, 1_025, 1_200], 150),
        Block::go_to_jail("Go To Jail"),
        Block::street("Pacific Avenue", "green", 300, &[26, 130, 390, 900, 1_100, 1_275], 200),
        Block::street(
            "North Carolina Avenue",
            "green",
            300,
            &[26, 130, 390, 900, 1_100, 1_275],
            200,
        ),
        chest(),
        Block::street(
            "Pennsylvania Avenue",
            "green",
            320,
            &[28, 150, 450, 1_000, 1_200, 1_400],
            200,
        ),
        railroad("Short Line"),
        chance(),
        Block::street("Park Place", "dark blue", 350, &[35, 175, 500, 1_100, 1_300, 1_500], 200),
        Block::tax("Luxury Tax", 100),
        Block::street("Boardwalk", "dark blue", 400, &[50, 200, 600, 1_400, 1_700, 2_000], 200),
    ]
}

const CHANCE: [(&str, Effect); 16] = [
    ("Head Home", Effect::Advance(BlockId::START)),
    ("Train Trip", Effect::Advance(BlockId(5))),
    ("Old Friend", Effect::Advance(BlockId(11))),
    ("Cross Town", Effect::Advance(BlockId(24))),
    ("Sea Air", Effect::Advance(BlockId(39))),
    ("Express", Effect::NearestRailroad(2)),
    ("Night Train", Effect::NearestRailroad(2)),
    ("Meter Reading", Effect::NearestUtility(10)),
    ("Wrong Turn", Effect::Back(3)),
    ("Arrested", Effect::GoToJail),
    ("Pardon", Effect::JailFree),
    ("Dividend", Effect::Collect(50)),
    ("Loan Repaid", Effect::Collect(150)),
    ("Speeding", Effect::PayBank(15)),
    ("Round of Drinks", Effect::PayEach(50)),
    ("Upkeep", Effect::Repairs { house: 25, hotel: 100 }),
];

const CHEST: [(&str, Effect); 16] = [
    ("Short Cut", Effect::Advance(BlockId::START)),
    ("Caught Out", Effect::GoToJail),
    ("Alibi", Effect::JailFree),
    ("Runner-up", Effect::Collect(10)),
    ("Refund", Effect::Collect(20)),
    ("Odd Job", Effect::Collect(25)),
    ("Shares Sold", Effect::Collect(50)),
    ("Savings", Effect::Collect(100)),
    ("Insurance", Effect::Collect(100)),
    ("Legacy", Effect::Collect(100)),
    ("Windfall", Effect::Collect(200)),
    ("Check-up", Effect::PayBank(50)),
    ("Tuition", Effect::PayBank(50)),
    ("Surgery", Effect::PayBank(100)),
    ("Birthday", Effect::CollectEach(10)),
    ("Roadworks", Effect::Repairs { house: 40, hotel: 115 }),
];

/// The cards that have somewhere to lead among these blocks.
pub fn deck<'a>(blocks: impl ExactSizeIterator<Item = &'a Block> + Clone) -> Vec<FortuneCard> {
    let has = |needed| blocks.clone().any(|block| block.block_type() == needed);
    let fits = |effect: Effect| {
        effect.destination().is_none_or(|to| to == BlockId::START || blocks.len() == LENGTH)
            && effect.needs().is_none_or(has)
    };
    all_cards().filter(|card| fits(card.effect())).collect()
}

pub fn all_cards() -> impl Iterator<Item = FortuneCard> {
    [(Pile::Chance, CHANCE), (Pile::Chest, CHEST)].into_iter().flat_map(|(pile, cards)| {
        cards.map(|(name, effect)| FortuneCard::in_pile(pile, name, effect))
    })
}

#[cfg(any(feature = "toml", feature = "csv", feature = "xlsx"))]
impl BoardBuilder {
    /// For a classic board that keeps the built-in deck: warns of the cards that it leaves out, and of
    /// those that lead to another type of block than on the built-in board.
    pub(crate) fn warn_of_changed_cards(&mut self) {
        use alloc::format;

        use crate::{defect::Part, name};

        let (ours, usual): (Vec<_>, _) = (self.blocks().cloned().collect(), blocks());
        let kept = deck(ours.iter());
        let is_drawn = |card: &FortuneCard| ours.iter().any(|block| block.pile() == card.pile());
        let left_out = all_cards().filter(|card| is_drawn(card) && !kept.contains(card));
        let names: Vec<_> = left_out.map(|card| name::quote(card.name())).collect();
        if !names.is_empty() {
            let found = format!(
                "no destination for the usual cards {}, which are left out",
                names.join(", ")
            );
            let expected = "nothing if you can do without them, or else a deck of your own in TOML";
            self.file_warnings.add(Part::Board, "deck", found, expected);
        }
        for (index, card) in kept.iter().enumerate().filter(|(_, card)| is_drawn(card)) {
            let Some(to) = card.effect().destination() else { continue };
            let (block, expected) = (&ours[to.index()], usual[to.index()].block_type());
            if block.block_type() != expected {
                let (card, name) = (name::quote(card.name()), name::quote(block.name()));
                let found = format!("that {card} leads to {name}, of type {}", block.block_type());
                let expected = format!("a {expected} as block {to}, or a deck of your own in TOML");
                self.file_warnings.add(Part::Card(index), "to", found, expected);
            }
        }
    }
}
