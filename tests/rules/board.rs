//! The built-in boards, editing, and what makes a set-up valid.

use monopoly_core::{
    Block, BlockId, Board, Effect, FortuneCard,
    board::{BlockType, BoardBuilder, LookupError, MAX_AMOUNT, Part},
};

use crate::support::{assert_has, fixture, scene::*};

fn with(block: Block) -> BoardBuilder {
    BoardBuilder::new([Block::start("Start"), block])
}

fn defects(builder: BoardBuilder) -> Vec<(Part, String)> {
    let error = builder.build().err();
    error.iter().flat_map(|error| error.defects()).map(|d| (d.part, d.key.clone())).collect()
}

fn keys(builder: BoardBuilder) -> Vec<String> {
    defects(builder).into_iter().map(|(_, key)| key).collect()
}

#[test]
fn the_standard_board_has_the_figures_that_the_rules_page_lists() {
    let page = std::fs::read_to_string(crate::support::path("docs/monopoly-rules.md")).unwrap();
    let board = Board::course();
    for (id, block) in board.blocks() {
        let figures = match (block.deed(), block.tax_amount(), block.wait_turns()) {
            (Some(deed), ..) => {
                let figures = [&[deed.price()], deed.rents(), &[deed.house_price()]].concat();
                figures.iter().map(|figure| format!(" | {figure}")).collect()
            }
            (_, Some(amount), _) => format!(" {amount}"),
            (.., turns) => turns.map_or(String::new(), |turns| format!(" {turns}")),
        };
        assert_has(
            &page,
            &[&format!("| {id} | {} | {}{figures} |", block.name(), block.block_type())],
        );
    }
    let prices = board.properties().map(|id| board.deed(id).unwrap().price());
    assert_eq!((board.blocks().len(), prices.len(), prices.sum::<i64>()), (24, 12, 12 * 33_625));
    assert_eq!(board.edit().build(), Ok(board));
}

#[test]
fn inserting_four_fortune_blocks_into_the_compact_board_gives_the_standard_one() {
    let insert = |builder: BoardBuilder, at| builder.insert(at, Block::fortune("Fortune Card"));
    let built = [3, 9, 15, 21].into_iter().fold(Board::compact().edit(), insert).build();
    assert_eq!(built, Ok(Board::course()));
    let built =
        [21, 15, 9, 3].into_iter().fold(Board::course().edit(), BoardBuilder::remove).build();
    assert_eq!(built, Ok(Board::compact()));
}

#[test]
fn the_ring_is_circular_both_ways() {
    let board = Board::course();
    assert_eq!(
        (board.next(BEBEK), board.prev(BlockId::START)),
        (Some(BlockId::START), Some(BEBEK))
    );
    let outside = BlockId(24);
    assert_eq!(
        (board.next(outside), board.prev(outside), board.block(outside)),
        (None, None, None)
    );
    assert_eq!((board.deed(CAR_PARK), board.deed(BlockId(65))), (None, None));
}

#[test]
fn boards_differ_by_blocks_deck_or_rules() {
    let standard = Board::course();
    let deck = standard.deck()[1..].to_vec();
    for other in [standard.edit().remove(1), standard.edit().deck(deck), standard.edit().salary(1)]
    {
        assert_ne!(other.build().unwrap(), standard);
    }
    assert_has(format!("{standard:?}"), &["Bebek", "Garnishment", "salary"]);
}

#[test]
fn a_board_has_2_to_64_blocks_and_needs_no_property() {
    let sized = |blocks: usize| {
        BoardBuilder::new(
            [Block::start("S")].into_iter().chain(vec![Block::tax("T", 1); blocks - 1]),
        )
    };
    assert_eq!([1, 2, 64, 65].map(|blocks| keys(sized(blocks)).len()), [1, 0, 0, 1]);
    assert_eq!(defects(BoardBuilder::new([])), [(Part::Board, "blocks".into())]);
}

#[test]
fn exactly_one_start_is_block_0() {
    assert_eq!(defects(with(Block::start("Again"))), [(Part::Block(1), "type".into())]);
    assert_eq!(defects(Board::course().edit().remove(0)), [(Part::Block(0), "type".into())]);
}

#[test]
fn fortune_blocks_need_a_deck_of_1_to_64_cards() {
    let deck = |cards| vec![FortuneCard::new("C", Effect::FreeHouse); cards];
    assert_eq!(
        [0, 1, 64, 65].map(|n| keys(with(Block::fortune("F")).deck(deck(n))).len()),
        [1, 0, 0, 1]
    );
    assert!(with(Block::tax("T", 0)).deck([]).build().is_ok());
}

#[test]
fn every_amount_runs_from_0_to_a_billion() {
    let everywhere = |amount| {
        let effects =
            [Effect::PayBank(amount), Effect::PayOpponent(amount), Effect::Collect(amount)];
        let builder = with(Block::property("P", amount, &[amount; 4], amount))
            .insert(2, Block::tax("T", amount));
        keys(
            builder
                .deck(effects.map(|effect| FortuneCard::new("C", effect)))
                .start_cash(amount)
                .salary(amount),
        )
    };
    let counts = [i64::MIN, -1, 0, MAX_AMOUNT, MAX_AMOUNT + 1, i64::MAX]
        .map(|amount| everywhere(amount).len());
    assert_eq!(counts, [12, 12, 0, 0, 12, 12]);
}

#[test]
fn waits_steps_rents_and_the_turn_limit_have_their_ranges() {
    assert_eq!(
        [0, 1, 100, 101].map(|turns| keys(with(Block::punish("W", turns))).len()),
        [1, 0, 0, 1]
    );
    let travel =
        |steps| with(Block::fortune("F")).deck([FortuneCard::new("C", Effect::TimeTravel(steps))]);
    assert_eq!([0, 1, 64, 65].map(|steps| keys(travel(steps)).len()), [1, 0, 0, 1]);
    assert_eq!(
        [3, 4, 5].map(|n| keys(with(Block::property("P", 1, &vec![1; n], 1))).len()),
        [1, 0, 1]
    );
    assert_eq!(
        [0, 1, u64::MAX].map(|n| keys(Board::compact().edit().turn_limit(Some(n))).len()),
        [1, 0, 1]
    );
}

#[test]
fn a_name_is_1_to_64_characters_with_no_control_characters() {
    let fits = |name: &str| keys(with(Block::tax(name, 0))).is_empty();
    assert!(fits("x") && fits(&"ş".repeat(64)) && fits("👨\u{200d}🎨"));
    for name in
        ["", "  ", &"ş".repeat(65), "a\nb", "\u{1b}[31mred", "a\u{9b}b", "a\u{202e}b", "a\u{ffff}"]
    {
        assert!(!fits(name), "{name:?}");
    }
    let card = FortuneCard::new("a\u{7}b", Effect::FreeHouse);
    assert_eq!(defects(Board::compact().edit().deck([card])), [(Part::Card(0), "name".into())]);
}

#[test]
fn a_build_reports_every_defect_with_its_place_and_no_raw_control_code() {
    let broken = with(Block::property("a\u{1b}b", -16_000, &[1, 2, -3, 4], 1))
        .insert(3, Block::fortune("F"));
    let broken = broken.remove(2).deck([FortuneCard::new("C", Effect::Collect(-1))]).salary(-2);
    assert_eq!(broken.build().unwrap_err().to_string(), fixture("defects.txt").trim_end());
}

#[test]
fn a_block_is_found_by_id_or_by_name_in_any_case() {
    let board = Board::course();
    for text in ["13", " 13 ", "Şişli", "şişli", "ŞİŞLİ", "ŞIŞLI"] {
        assert_eq!(board.find(text), Ok(SISLI));
    }
    assert_eq!(
        board.block(board.find("car   PARK").unwrap()).unwrap().block_type(),
        BlockType::Tax
    );
    assert!(matches!(board.find("24"), Err(LookupError::Unknown { .. })));
    assert!(matches!(board.find("Fortune Card"), Err(LookupError::Ambiguous { .. })));
}

#[test]
fn editing_begins_with_the_boards_own_deck_and_rules() {
    let deck = [FortuneCard::new("Only", Effect::Collect(1))];
    let board = Board::compact().edit().deck(deck).salary(1).build().unwrap();
    assert_eq!(board.edit().build(), Ok(board));
}
