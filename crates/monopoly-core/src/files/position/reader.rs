//! Filling a `PositionBuilder` from a file, and placing its defects.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::ops::Range;

use toml::de::DeTable;

use super::PositionFile;
use crate::{
    board::{BlockId, BlockSet, BlockType, Board, Deed, LookupError},
    defect::{Defect, Defects, Part},
    files::{
        FileError,
        board::{
            draft::{Place, Places, Problems, Record},
            toml_table::{Lines, MAX_ENTRIES, Table, Value, as_number, describe},
        },
    },
    game::{Game, PositionBuilder},
    money::{Money, read_amount},
    name,
    seat::{MAX_PLAYERS, Seat},
};

const VERSION: i64 = 1;

struct Reader<'a> {
    board: &'a Board,
    lines: &'a Lines,
    problems: Problems,
    names: Vec<String>,
    /// Where the keys of each player stand, and those of each block, by the keys that defects use.
    players: Vec<Places>,
    blocks: BTreeMap<usize, Places>,
    owned: BlockSet,
}

pub fn read<'a>(
    root: &'a DeTable<'a>,
    lines: &'a Lines,
    board: &'a Board,
) -> Result<PositionFile, FileError> {
    let mut problems = Problems::default();
    let mut top = Table::new(root, 1, lines, &mut problems);
    if let Some(found) = top.optional("version", Table::number).filter(|&found| found != VERSION) {
        return Err(FileError::message(format_args!(
            "this position has version {found}, and this release reads version {VERSION}"
        )));
    }
    let (players, mover) = (top.tables("players").unwrap_or_default(), top.value("turn_of"));
    let pot = amount(&mut top, "pot", board);
    let places = top.finish(true);

    let mut reader = Reader {
        board,
        lines,
        problems,
        names: Vec::new(),
        players: Vec::new(),
        blocks: BTreeMap::new(),
        owned: BlockSet::EMPTY,
    };
    let mut position = Game::builder(board, players.len());
    for (seat, &(table, offset)) in (0..MAX_PLAYERS as u8).map(Seat).zip(&players) {
        position = reader.player(position, seat, table, lines.of(offset));
    }
    if let Some(mover) = mover {
        let seat = as_text(mover).and_then(|text| name::find_player(&reader.names, &text));
        match seat {
            Some(seat) => position = position.turn_of(seat),
            None => reader.problems.report(
                &places["turn_of"],
                &describe(mover),
                &format!("one of {}", reader.names.join(", ")),
            ),
        }
    }
    let built = pot.into_iter().fold(position, PositionBuilder::pot).build();
    built
        .as_ref()
        .err()
        .into_iter()
        .flat_map(|error| error.defects())
        .for_each(|defect| reader.place(defect, &places));
    let Reader { problems, names, .. } = reader;
    problems.finish(built.ok().map(|game| PositionFile { game, names }))
}

impl<'a> Reader<'a> {
    fn player(
        &mut self,
        mut position: PositionBuilder,
        seat: Seat,
        table: &'a DeTable<'a>,
        line: u64,
    ) -> PositionBuilder {
        let mut table = Table::new(table, line, self.lines, &mut self.problems);
        let name = table.name("name").trim().to_string();
        let (cash, at) = (amount(&mut table, "cash", self.board), table.value("at"));
        let (owns, houses, mortgaged) =
            (table.list("owns"), table.optional("houses", Table::table), table.list("mortgaged"));
        let in_jail = table.optional("in_jail", Table::switch);
        let throws =
            table.optional("throws_in_jail", |table, key| Some(table.count::<u8>(key, 0, 2)));
        let cards = table.optional("jail_cards", |table, key| Some(table.count::<u8>(key, 0, 2)));
        if throws.is_some_and(|throws| throws != 0) && in_jail != Some(true) {
            table.report(
                "throws_in_jail",
                "throws of someone who is free",
                "in_jail = true beside it",
            );
        }
        self.players.push(table.finish(true));
        self.name(seat, name);

        position = cash.into_iter().fold(position, |position, cash| position.cash(seat, cash));
        if in_jail == Some(true) {
            position = position.in_jail(seat, throws.unwrap_or(0));
        }
        if let Some(block) = at.and_then(|at| self.standing_place(at, in_jail.is_some())) {
            position = position.place(seat, block);
        }
        for _ in 0..cards.unwrap_or(0) {
            position = position.any_jail_card(seat);
        }

        let owned = self.properties(owns);
        let levels = houses.map(|(houses, _)| self.levels(houses, owned)).unwrap_or_default();
        for block in owned.iter() {
            position = position.property(seat, block, levels.get(&block).copied().unwrap_or(0));
        }
        for item in mortgaged {
            let blocks = self.own_blocks(
                "mortgaged",
                item.span(),
                as_text(item).ok_or_else(|| describe(item)),
                owned,
            );
            position = blocks.iter().fold(position, PositionBuilder::mortgaged);
        }
        position
    }

    fn name(&mut self, seat: Seat, name: String) {
        let (place, mut defects) = (&self.players[seat.index()]["name"], Defects::default());
        name::check(&name, "name", Part::Player(seat), &mut defects);
        for defect in defects.into_list() {
            self.problems.report(place, &defect.found, &defect.expected);
        }
        if self.names.iter().any(|other| name::fold_case(other) == name::fold_case(&name)) {
            self.problems.report(
                place,
                &format!("{} again", name::quote(&name)),
                "a name for each player",
            );
        }
        self.names.push(name::safe(name));
    }

    fn standing_place(&mut self, at: &Value<'_>, says_in_jail: bool) -> Option<BlockId> {
        let text = as_text(at).ok_or_else(|| describe(at));
        let found = text
            .clone()
            .map_err(|found| (found, NAME_OR_ID.into()))
            .and_then(|text| self.board.find_loosely(&text).map_err(|error| explain(&text, error)));
        let (found, expected) = match found {
            Ok(block) if Some(block) == self.board.jail() && !says_in_jail => (
                format!("{}, where one may be a prisoner or a visitor", describe(at)),
                "in_jail = true or in_jail = false beside it".into(),
            ),
            Ok(block) if self.board.type_of(block) != BlockType::GoToJail => return Some(block),
            Ok(_) => ("a block where no one stays".into(), "in_jail = true in its place".into()),
            Err(why) => why,
        };
        self.problems.report(&self.place_of("at", at.span()), &found, &expected);
        None
    }

    /// What a player owns. A property that is someone else's already is left out.
    fn properties(&mut self, items: &[Value<'_>]) -> BlockSet {
        let mut owned = BlockSet::EMPTY;
        for item in items {
            let place = self.place_of("owns", item.span());
            for block in self.blocks(&place, as_text(item).ok_or_else(|| describe(item))).iter() {
                let name = name::quote(self.board.name_of(block));
                if self.board.deed(block).is_none() {
                    self.problems.report_each(&place, &name, "a property");
                } else if self.owned.contains(block) {
                    self.problems.report_each(
                        &place,
                        &format!("{name}, which another player owns"),
                        "one owner",
                    );
                } else {
                    owned = owned.with(block);
                }
            }
        }
        self.owned = self.owned.union(owned);
        owned
    }

    /// The level of each street. One that is named itself departs from its group's.
    fn levels(&mut self, houses: &DeTable<'_>, owned: BlockSet) -> BTreeMap<BlockId, u8> {
        let mut levels = BTreeMap::<BlockId, (bool, u8)>::new();
        if houses.len() > MAX_ENTRIES {
            self.problems.add(format_args!(
                "houses: found {} entries, expected one for each street at most",
                houses.len()
            ));
            return BTreeMap::new();
        }
        for (key, value) in houses {
            let blocks =
                self.own_blocks("houses", key.span(), Ok(key.get_ref().to_string()), owned);
            let (place, is_named) = (self.place_of("houses", key.span()), blocks.len() == 1);
            let is_hotel =
                value.get_ref().as_str().is_some_and(|text| name::fold_case(text) == "hotel");
            let level = if is_hotel {
                Some(Deed::HOTEL)
            } else {
                as_number(value).and_then(|number| number.try_into().ok())
            };
            let Some(level) = level else {
                self.problems.report_each(
                    &place,
                    &describe(value),
                    "a number of houses, or \"hotel\"",
                );
                continue;
            };
            for block in blocks.iter() {
                match levels.get(&block) {
                    Some(&(was_named, other)) if was_named == is_named && other != level => {
                        let found = format!(
                            "both {other} and {level} for {}",
                            name::quote(self.board.name_of(block))
                        );
                        self.problems.report_each(&place, &found, "one number");
                    }
                    Some((true, _)) => {}
                    Some(_) | None => _ = levels.insert(block, (is_named, level)),
                }
            }
        }
        levels.into_iter().map(|(block, (_, level))| (block, level)).collect()
    }

    /// The blocks that an item names, if all are the player's own.
    fn own_blocks(
        &mut self,
        key: &str,
        span: Range<usize>,
        text: Result<String, String>,
        owned: BlockSet,
    ) -> BlockSet {
        let place = self.place_of(key, span);
        let blocks = self.blocks(&place, text);
        if let Some(block) = blocks.difference(owned).first() {
            self.problems.report_each(
                &place,
                &name::quote(self.board.name_of(block)),
                "only what this player's list `owns` has",
            );
        }
        for block in blocks.intersection(owned).iter() {
            let words = format!(
                "line {}, key {key}, {}",
                place.line,
                name::safe(self.board.name_of(block))
            );
            self.blocks
                .entry(block.index())
                .or_default()
                .insert(key.into(), Place { words, ..place });
        }
        blocks.intersection(owned)
    }

    /// The block or the group that an item names. An item that is no text comes as its description.
    fn blocks(&mut self, place: &Place, text: Result<String, String>) -> BlockSet {
        let found = text.map_err(|found| (found, NAME_OR_ID.into())).and_then(|text| {
            self.board
                .find_all(&text)
                .map(BlockSet::from_iter)
                .map_err(|error| explain(&text, error))
        });
        found.unwrap_or_else(|(found, expected)| {
            self.problems.report_each(place, &found, &expected);
            BlockSet::EMPTY
        })
    }

    fn place_of(&self, key: &str, span: Range<usize>) -> Place {
        let line = self.lines.of(span.start);
        Place { line, words: format!("line {line}, key {key}") }
    }

    /// Reports a defect of the builder where its value stands.
    fn place(&mut self, defect: &Defect, top: &Places) {
        let place = match defect.part {
            Part::Block(index) => {
                self.blocks.get(&index).and_then(|places| places.get(&defect.key))
            }
            Part::Player(seat) => {
                let key = if defect.key == "jail_card" { "jail_cards" } else { &defect.key };
                self.players.get(seat.index()).and_then(|places| places.get(key))
            }
            Part::Position | Part::Board | Part::Rules | Part::Card(_) => top.get(&defect.key),
        };
        match place {
            Some(place) => self.problems.report(place, &defect.found, &defect.expected),
            None => self.problems.add(format_args!(
                "{} in all: found {}, expected {}",
                defect.key, defect.found, defect.expected
            )),
        }
    }
}

const NAME_OR_ID: &str = "the name or id of a block";

/// A number, or a sum in quotes as it would be typed.
fn amount(table: &mut Table<'_, '_>, key: &str, board: &Board) -> Option<Money> {
    let value = table.value(key)?;
    let read = as_number(value)
        .map_or_else(|| read_amount(&as_text(value).unwrap_or_default(), board.currency()), Ok);
    read.inspect_err(|expected| table.report(key, &describe(value), expected)).ok()
}

/// A name, or an id as a number.
fn as_text(value: &Value<'_>) -> Option<String> {
    value.get_ref().as_str().map(String::from).or_else(|| as_number(value).map(|id| id.to_string()))
}

/// What was found, and what was expected.
fn explain(text: &str, error: LookupError) -> (String, String) {
    match error {
        LookupError::Unknown { .. } => (name::quote(text), format!("{NAME_OR_ID} of this board")),
        LookupError::Ambiguous { names, .. } => (
            format!("{}, which could be {}", name::quote(text), names.join(" or ")),
            "an id".into(),
        ),
    }
}
