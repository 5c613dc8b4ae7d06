//! Boards as TOML.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::{
    draft::{Draft, DraftBlock, MAX_TEXT_BYTES, Record, fold_keyword},
    toml_table::{Lines, Table, describe},
};
use crate::{
    board::{
        Block, BlockId, BlockType, Board, Effect, FortuneCard, MAX_TIMES, MAX_TRAVEL, Setting,
        SettingValue, Theme, parse_colour,
    },
    files::{FileError, Problem, disk, text},
    money::Money,
    name,
    ruleset::Ruleset,
    serialized::{BoardData, RulesData},
};

const NEWEST: i64 = 4;

const TITLE: &str = "\
# A Monopoly board. The blocks stand in ring order, Start first. The rules and the deck are optional.
";
const COURSE_KEY: &str = "\
# Block types: start, property (price, rents, house_price), tax (amount), punish (turns), fortune.
# Card effects: free_house, time_travel (steps), pay_bank, pay_opponent, collect (each with amount).
";
const CLASSIC_KEY: &str = "\
# Block types: start, street (group, price, rents, house_price), railroad (price, rents),
#   utility (price, multipliers), tax (amount), fortune (pile), jail, go_to_jail, parking.
# Card effects: advance (to), nearest_railroad, nearest_utility (each with times), back (steps),
#   collect, pay_bank, pay_each, collect_each (each with amount), repairs (house, hotel),
#   go_to_jail, jail_free. The piles are chance and chest.
# A tax may have a percent. More card effects are back_to (to) and pay_or_draw (amount).
";
const THEME_KEY: &str = "\
# A card may have a text, and a board may have a title, a currency and the colours of its groups.
";

/// TOML board files. These need the `toml` feature.
impl Board {
    /// Reads the blocks, and the rules and deck where they are given.
    ///
    /// ```
    /// let board = monopoly_core::Board::from_toml(r#"
    ///     rules.salary = 200
    ///     blocks = [{ name = "Go", type = "start" }, { name = "Toll", type = "tax", amount = 500 }]
    /// "#)?;
    /// assert_eq!(board.blocks().len(), 2);
    /// # Ok::<(), monopoly_core::files::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Lists every defect with its line and key. An unknown key is one, and so is a text over 1
    /// MiB.
    pub fn from_toml(toml: impl AsRef<[u8]>) -> Result<Self, FileError> {
        disk::check_size(toml.as_ref(), MAX_TEXT_BYTES, "a board in TOML")?;
        let text = text::decode(toml.as_ref())?;
        let lines = Lines::new(&text);
        let root = DeTable::parse(&text).map_err(|error| lines.syntax_error(&text, &error))?;
        read(root.get_ref(), &lines)
    }

    /// The whole board as a file to edit.
    ///
    /// It reads back equal, but for two kinds of name: reading composes accents that are separate
    /// characters (NFC), and refuses U+FFFD, the trace of a wrong encoding.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "a valid board has only what TOML can hold")]
    pub fn to_toml(&self) -> String {
        let body = toml::to_string(&BoardData::new(self, false)).expect("a board fits TOML");
        let key = if self.rules().ruleset() == Ruleset::Course { COURSE_KEY } else { CLASSIC_KEY };
        format!("{TITLE}{key}{THEME_KEY}version = {NEWEST}\n\n{body}")
    }
}

fn read(root: &DeTable<'_>, lines: &Lines) -> Result<Board, FileError> {
    let mut draft = Draft::default();
    let mut top = Table::new(root, 1, lines, &mut draft.problems);
    let version = top.optional("version", Table::number);
    if let Some(found) = version.filter(|found| !(1..=NEWEST).contains(found)) {
        return Err(FileError::message(format_args!(
            "this board has version {found}, and this release reads versions 1 to {NEWEST}"
        )));
    }
    let blocks = top.tables("blocks").unwrap_or_default();
    let cards = top.optional("deck", Table::tables);
    let settings = top.optional("rules", Table::table);
    let (title, currency) = (top.optional_name("title"), top.optional_name("currency"));
    let colours = top.optional("colours", Table::table);
    draft.board_places = top.finish(true);
    draft.theme = Theme { title, currency, ..Theme::default() };
    if let Some((table, at)) = colours {
        let mut record = Table::new(table, lines.of(at), lines, &mut draft.problems);
        let groups = table.keys().map(|group| &**group.get_ref());
        draft.theme.colours = groups.filter_map(|group| read_colour(&mut record, group)).collect();
    }

    let none = DeTable::new();
    let (table, at) = settings.unwrap_or((&none, 0));
    check_ruleset(table, &blocks, lines)?;
    let mut record = Table::new(table, lines.of(at), lines, &mut draft.problems);
    let rules = read_rules(&mut record);
    let ruleset = rules.ruleset;
    draft.rule_places = record.finish(true);

    for (table, at) in blocks {
        let mut record = Table::new(table, lines.of(at), lines, &mut draft.problems);
        let id = record.optional("id", Table::number);
        let (mut block, known) = record.block(ruleset);
        if let (Some(amount), Ruleset::Classic) = (block.tax_amount().filter(|_| known), ruleset)
            && let Some(percent) =
                record.optional("percent", |record, key| Some(record.count(key, 1, 100)))
        {
            block = Block::tax_or_percent(block.name(), amount, percent);
        }
        draft.blocks.push(DraftBlock { id, block, places: record.finish(known) });
    }
    draft.order_by_id();

    draft.deck = cards.is_some().then(Vec::new);
    for (table, at) in cards.unwrap_or_default() {
        let mut record = Table::new(table, lines.of(at), lines, &mut draft.problems);
        let name = record.name("name");
        let pile = (ruleset == Ruleset::Classic).then(|| record.pile());
        let effect = read_effect(&mut record, ruleset, &draft.blocks);
        let card = FortuneCard::of(pile, &name, effect.unwrap_or(Effect::Collect(0)));
        let text = record.optional_name("text");
        draft.deck.get_or_insert_default().push(card.with_any_text(text.as_deref()));
        draft.card_places.push(record.finish(effect.is_some()));
    }

    draft.build(ruleset, |builder| rules.apply(builder))
}

/// Reading a board by the wrong rule set would give a defect for nearly every line. So a `ruleset`
/// that is misspelled, or that a classic board lacks, is the only one reported.
fn check_ruleset(
    settings: &DeTable<'_>,
    blocks: &[(&DeTable<'_>, usize)],
    lines: &Lines,
) -> Result<(), FileError> {
    let word = |table: &DeTable<'_>, key| table.get(key)?.get_ref().as_str().map(fold_keyword);
    let only_in = |ruleset, other| {
        let own = BlockType::ALL
            .into_iter()
            .filter(move |kind| kind.is_of(ruleset) && !kind.is_of(other));
        let words: Vec<_> = own.map(|kind| Some(fold_keyword(&kind.to_string()))).collect();
        blocks.iter().filter(|(block, _)| words.contains(&word(block, "type"))).count()
    };
    let (line, found) = match (settings.get("ruleset"), word(settings, "ruleset")) {
        (_, Some(word)) if word == "course" || word == "classic" => return Ok(()),
        (Some(value), _) => {
            let line = lines.of(value.span().start);
            (Some(line), format!("line {line}, key ruleset: found {}", describe(value)))
        }
        (None, _)
            if only_in(Ruleset::Classic, Ruleset::Course)
                > only_in(Ruleset::Course, Ruleset::Classic) =>
        {
            (None, "found blocks of the classic game, but no rule set".into())
        }
        (None, _) => return Ok(()),
    };
    let message = format!(
        "{found}: under [rules], write ruleset = \"classic\" for a classic board, or \"course\""
    );
    Err(FileError::new(alloc::vec![Problem::new(line, message)]))
}

fn read_colour(colours: &mut Table<'_, '_>, group: &str) -> Option<(String, [u8; 3])> {
    let text = colours.text(group)?;
    let colour = parse_colour(&text);
    if colour.is_none() {
        colours.report(group, &name::quote(&text), "a colour such as \"#1e90ff\"");
    }
    Some((group.trim().nfc().collect(), colour?))
}

fn read_rules(table: &mut Table<'_, '_>) -> RulesData {
    let rulesets = [Ruleset::Course, Ruleset::Classic].map(|ruleset| (ruleset, ruleset));
    let ruleset = table.optional("ruleset", |table, key| table.keyword(key, &rulesets, &[]));
    let values = Setting::ALL.iter().filter_map(|setting| {
        let value = table.optional(setting.key(), |table, key| match setting.range() {
            Some(_) => table.number(key).map(|number| SettingValue::Number(number.into())),
            None => table.switch(key).map(SettingValue::Switch),
        });
        Some((setting, value?))
    });
    RulesData { ruleset: ruleset.unwrap_or(Ruleset::Course), values: values.collect() }
}

fn read_effect(
    card: &mut Table<'_, '_>,
    ruleset: Ruleset,
    blocks: &[DraftBlock],
) -> Option<Effect> {
    type Read = fn(&mut Table<'_, '_>, &[DraftBlock]) -> Effect;
    fn sum(card: &mut Table<'_, '_>, key: &str) -> Money {
        card.number(key).unwrap_or(0)
    }

    // The course game's, those of both, and the classic game's.
    let effects: [(_, Read); 16] = [
        ("free_house", |_, _| Effect::FreeHouse),
        ("time_travel", |card, _| Effect::TimeTravel(card.count("steps", 1, MAX_TRAVEL))),
        ("pay_opponent", |card, _| Effect::PayOpponent(sum(card, "amount"))),
        ("pay_bank", |card, _| Effect::PayBank(sum(card, "amount"))),
        ("collect", |card, _| Effect::Collect(sum(card, "amount"))),
        ("advance", |card, blocks| {
            Effect::Advance(destination(card, blocks).unwrap_or(BlockId::START))
        }),
        ("nearest_railroad", |card, _| Effect::NearestRailroad(card.count("times", 1, MAX_TIMES))),
        ("nearest_utility", |card, _| Effect::NearestUtility(card.count("times", 1, MAX_TIMES))),
        ("back", |card, _| Effect::Back(card.count("steps", 1, MAX_TRAVEL))),
        ("back_to", |card, blocks| {
            Effect::BackTo(destination(card, blocks).unwrap_or(BlockId::START))
        }),
        ("pay_or_draw", |card, _| Effect::PayOrDraw(sum(card, "amount"))),
        ("go_to_jail", |_, _| Effect::GoToJail),
        ("jail_free", |_, _| Effect::JailFree),
        ("pay_each", |card, _| Effect::PayEach(sum(card, "amount"))),
        ("collect_each", |card, _| Effect::CollectEach(sum(card, "amount"))),
        ("repairs", |card, _| Effect::Repairs {
            house: sum(card, "house"),
            hotel: sum(card, "hotel"),
        }),
    ];
    let own = if ruleset == Ruleset::Course { &effects[..5] } else { &effects[3..] };
    card.keyword("effect", own, &effects).map(|read| read(card, blocks))
}

/// A block by its name, or by the id that the file gives it, or else by its place in the list.
fn destination(card: &mut Table<'_, '_>, blocks: &[DraftBlock]) -> Option<BlockId> {
    let (found, text) = if card.is_text("to") {
        let name = card.name("to");
        (Block::named(blocks.iter().map(|draft| &draft.block), &name).ok(), name::quote(&name))
    } else {
        let id = card.number("to")?;
        let mut ids = (0..=u8::MAX).zip(blocks);
        let found = ids.find(|&(index, draft)| draft.id.unwrap_or(index.into()) == id);
        (found.map(|(index, _)| BlockId(index)), id.to_string())
    };
    if found.is_none() {
        card.report("to", &text, "the name of exactly one block, or a block's id");
    }
    found
}
