use monopoly_core::{
    Block, BlockId, Board, Pile, Ruleset,
    board::{BlockType, BoardBuilder},
    strategies::classic_board,
};
use proptest::prelude::*;

use crate::support::{assert_has, generate::config};

/// The layout in which public projects share the board.
fn shared(row: impl Fn(BlockId, &Block) -> Option<String>) -> String {
    let rows = Board::classic()
        .blocks()
        .map(|(id, block)| {
            row(id, block).unwrap_or_else(|| {
                let space = match (id.0, block.pile()) {
                    (0, _) => "Go".into(),
                    (_, Some(pile)) => pile.to_string(),
                    _ => block.block_type().to_string().replace('_', ""),
                };
                let (tax, deed) =
                    (block.tax_amount().unwrap_or(0), block.deed().copied().unwrap_or_default());
                let mut rents = [deed.rents()[0] + tax, 0, 0, 0, 0, 0];
                if block.group().is_some() {
                    rents.copy_from_slice(deed.rents());
                }
                let rents = rents.map(|rent| rent.to_string()).join(",");
                format!(
                    "{},{space},{},{id},{},{},{rents},3",
                    block.name(),
                    block.group().unwrap_or("None"),
                    deed.price() + tax,
                    deed.house_price()
                )
            })
        })
        .collect::<Vec<_>>();
    format!(
        "Name,Space,Color,Position,Price,PriceBuild,Rent,RentBuild1,RentBuild2,RentBuild3,RentBuild4,RentBuild5,Number\n{}",
        rows.join("\n")
    )
}

#[test]
fn the_shared_layout_gives_the_classic_board_with_its_rents_filled_in() {
    assert_eq!(Board::from_csv(shared(|_, _| None)).unwrap(), Board::classic());
}

#[test]
fn a_tax_may_stand_under_the_price_or_the_rent_and_the_rent_holds_if_they_differ() {
    let with = |price, rent| {
        Board::from_csv(shared(|id, _| {
            (id.0 == 38).then(|| format!("Luxury Tax,Tax,None,38,{price},0,{rent}"))
        }))
    };
    assert_eq!(
        [with(100, 0).unwrap(), with(0, 100).unwrap()],
        [Board::classic(), Board::classic()]
    );
    let both = with(75, 100).unwrap();
    assert_has(&both.warnings()[0], &["row 40", "a tax of 100, beside a price of 75"]);
    assert_eq!(both, Board::classic());
}

#[test]
fn only_a_classic_type_or_a_figure_past_three_houses_makes_a_table_classic() {
    let header = "Name,Type,Colour,Position,Price,Rent,Rent with 1 House,Rent with 2 House,Rent with 3 House,House Price,Rent with 4 Houses,Rent with Hotel";
    let table = |hotel, last| {
        Board::from_csv(format!(
            "{header}\nGo,start,,0\nA,property,red,1,9,1,2,3,4,5,,{hotel}\nB,parking,,2\nC,{last},,3"
        ))
    };
    let ruleset = |hotel, last| table(hotel, last).unwrap().rules().ruleset();
    assert_eq!([ruleset("", "fortune"), ruleset("0", "parking")], [Ruleset::Course; 2]);
    assert_eq!(
        [ruleset("7", "parking"), ruleset("", "jail"), ruleset("", "Community Chest")],
        [Ruleset::Classic; 3]
    );
    assert_has(table("7", "fortune").unwrap_err(), &["row 5", "chance, chest"]);
}

#[test]
fn a_short_table_gets_only_the_cards_that_lead_somewhere() {
    let board = Board::from_csv(
        "Name,Type,Price,Rent\nGo,go\nHalt,station,90,15\nLuck,chance\nGas,utility,50,3",
    )
    .unwrap();
    assert_eq!(
        [1, 3].map(|id| board.deed(BlockId(id)).unwrap().rents()),
        [&[15, 30, 60, 120][..], &[3, 7]]
    );
    assert_eq!(board.deck().len(), 32 - 4 - 2);
}

#[test]
fn a_board_that_no_table_can_hold_is_refused_in_favour_of_toml() {
    let with = |block| {
        BoardBuilder::classic([Block::start("Go"), Block::parking("P"), Block::tax("T", 1), block])
            .build()
            .unwrap()
    };
    for block in [
        Block::fortune_from("C", Pile::Chest),
        Block::railroad("R", 2, &[0; 4]),
        Block::utility("U", 2, &[0; 2]),
    ] {
        assert!(with(block).to_csv().is_ok());
    }
    for block in [
        Block::railroad("R", 2, &[1]),
        Block::utility("U", 2, &[1; 7]),
        Block::utility("U", 2, &[1, 0]),
        Block::parking("Q"),
        Block::jail("S\u{327}"),
    ] {
        assert_has(with(block).to_csv().unwrap_err(), &["use TOML"]);
    }
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn a_classic_table_is_refused_only_for_a_last_rent_of_0_a_percent_or_no_classic_block(board in classic_board()) {
        let is_listed = |block: &Block| match (block.block_type(), block.deed().map(|deed| deed.rents())) {
            // These read back as a lone 0, which is spread out to the same again.
            (BlockType::Railroad, Some([0, 0, 0, 0])) | (BlockType::Utility, Some([0, 0])) => true,
            (BlockType::Railroad | BlockType::Utility, Some([.., 0])) => false,
            _ => block.tax_percent().is_none(),
        };
        let is_classic = board.properties().len() != 0 || board.blocks().any(|(_, block)| block.pile().is_some() || block.name() == "Jail");
        prop_assert_eq!(board.to_csv().is_ok(), is_classic && board.blocks().all(|(_, block)| is_listed(block)));
    }
}
