use monopoly_core::{Block, BlockId, Board, Effect, FortuneCard, Money, Pile, board::BoardBuilder};

use crate::support::assert_has;

fn street(group: &str) -> Block {
    Block::street("Street", group, 2, &[0; 6], 1)
}

#[test]
fn the_board_has_the_published_groups_and_totals() {
    let board = Board::classic();
    let groups: Vec<Vec<u8>> =
        board.groups().iter().map(|group| group.streets().map(|id| id.0).collect()).collect();
    let expected: [&[u8]; 8] = [
        &[1, 3],
        &[6, 8, 9],
        &[11, 13, 14],
        &[16, 18, 19],
        &[21, 23, 24],
        &[26, 27, 29],
        &[31, 32, 34],
        &[37, 39],
    ];
    assert_eq!(groups, expected);
    let deeds = || board.properties().map(|id| board.deed(id).unwrap());
    assert_eq!((deeds().len(), deeds().map(|deed| deed.price()).sum::<Money>()), (28, 5_690));
    let rents = |level: usize| {
        deeds()
            .filter(|deed| deed.rents().len() == 6)
            .map(|deed| deed.rents()[level])
            .sum::<Money>()
    };
    assert_eq!([0, 1, 2, 3, 4, 5].map(rents), [391, 1_915, 5_620, 14_110, 18_030, 21_850]);
}

#[test]
fn every_defect_of_a_classic_board_is_reported_at_once() {
    let blocks = [
        Block::start("Go"),
        Block::street("Cheap", "red", 1, &[1; 4], 0),
        Block::punish("Wait", 1),
        Block::go_to_jail("Off"),
        Block::fortune_from("Empty", Pile::Chest),
        Block::utility("Gas", 2, &[1; 9]),
    ];
    let deck = [Effect::FreeHouse, Effect::NearestRailroad(101), Effect::Advance(BlockId(15))];
    let builder = BoardBuilder::classic(blocks.into_iter().chain(vec![street("big"); 9]));
    let error = builder
        .deck(deck.map(|effect| FortuneCard::in_pile(Pile::Chance, "Card", effect)))
        .houses(257)
        .build()
        .unwrap_err();
    assert_has(
        &error,
        &[
            "block 1, price: found 1",
            "block 1, rents: found 4",
            "block 1, house_price: found 0",
            "block 2, type: found punish, which is of the course",
            "block 3, type: found go_to_jail, but no jail",
            "block 4, pile: found chest, which has no cards",
            "block 5, multipliers: found 9",
            "9 streets in \"big\"",
            "card 0, effect",
            "card 1, times: found 101",
            "card 1, effect",
            "card 2, to: found 15",
            "houses: found 257",
        ],
    );
    assert_eq!(error.defects().len(), 13);
}

#[test]
fn a_classic_board_has_4_to_64_blocks_and_at_most_one_jail() {
    let of = |blocks: usize| {
        BoardBuilder::classic(
            [vec![Block::start("Go")], vec![Block::parking("P"); blocks - 1]].concat(),
        )
    };
    assert_eq!([3, 4, 64, 65].map(|blocks| of(blocks).build().is_ok()), [false, true, true, false]);
    assert_has(
        Board::classic().edit().insert(1, Block::jail("Cell")).build().unwrap_err(),
        &["a second jail"],
    );
}

#[test]
fn a_course_board_takes_a_parking_block_and_nothing_else_of_the_classic_game() {
    let edit = || Board::course().edit();
    assert!(edit().insert(1, Block::parking("Rest")).build().is_ok());
    for builder in [
        edit().insert(1, street("red")),
        edit().parking_pot(true),
        edit().deck([FortuneCard::new("C", Effect::JailFree)]),
    ] {
        assert_has(builder.build().unwrap_err(), &["of the classic rule set"]);
    }
}

#[test]
fn an_advance_card_follows_its_block_and_removing_that_block_is_a_defect() {
    let edited = Board::classic()
        .edit()
        .insert(1, Block::parking("P"))
        .insert(1, Block::parking("Q"))
        .remove(22)
        .build()
        .unwrap();
    let to = |card: usize| match edited.deck()[card].effect() {
        Effect::Advance(to) => edited.block(to).unwrap().name(),
        _ => "",
    };
    assert_eq!([0, 1, 3, 4].map(to), ["Go", "Reading Railroad", "Illinois Avenue", "Boardwalk"]);
    assert_has(
        Board::classic().edit().remove(24).build().unwrap_err(),
        &["card 3, to: found a block that was removed"],
    );
}

#[test]
fn each_setting_is_made_by_its_name_and_a_wrong_one_is_a_defect() {
    let typed = "start_cash=1 salary=2 turn_limit=3 jail_fine=4 houses=5 hotels=6 trade_offers=7 \
                 auctions=false parking_pot=true Double-Salary=TRUE rent_in_jail=false";
    let pairs = typed.split(' ').map(|pair| pair.split_once('=').unwrap());
    let rules = pairs
        .fold(Board::classic().edit(), |it, (key, value)| it.rule(key, value))
        .build()
        .unwrap()
        .rules();
    assert_eq!(
        (rules.start_cash(), rules.salary(), rules.turn_limit(), rules.jail_fine()),
        (1, 2, Some(3), 4)
    );
    assert_eq!((rules.houses(), rules.hotels(), rules.trade_offers()), (5, 6, 7));
    assert_eq!(
        [rules.auctions(), rules.parking_pot(), rules.double_salary(), rules.rent_in_jail()],
        [false, true, true, false]
    );
    let wrong =
        Board::classic().edit().rule("pot", "true").rule("auctions", "1").build().unwrap_err();
    assert_has(wrong, &["found \"pot\"", "auctions: found \"1\", expected true or false"]);
}

#[test]
fn every_setting_of_the_table_takes_the_ends_of_its_range_and_nothing_past_them() {
    use monopoly_core::{Ruleset, board::Setting};
    for setting in Setting::of(Ruleset::Classic) {
        let set = |value: &str| Board::classic().edit().rule(setting.key(), value).build();
        let (inside, outside) = match setting.range().map(|range| range.into_inner()) {
            Some((low, high)) => (
                [low, high].map(|number| number.to_string()),
                [low - 1, high + 1].map(|number| number.to_string()),
            ),
            None => (["true", "false"].map(String::from), ["1", "none"].map(String::from)),
        };
        for value in inside {
            let board = set(&value).unwrap();
            assert_eq!(setting.value(board.rules()).to_string(), value);
            let json = serde_json::to_string(&board).unwrap();
            assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), board);
        }
        for value in outside {
            assert_eq!(set(&value).unwrap_err().defects()[0].key, setting.key());
        }
    }
}
