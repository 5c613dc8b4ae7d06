use monopoly_core::{Block, BlockId, Money, game::PositionBuilder};

use crate::support::{classic::*, scene::*};

/// What A pays for reaching a block by a 3.
fn rent(position: PositionBuilder, block: u8) -> Money {
    let start = position.at(A, block - 3).cash(A, 5_000).play("");
    let quoted = start.game.rent(BlockId(block), 3);
    let [a, b] = start.play("1+2").purses()[..] else { unreachable!() };
    assert_eq!((5_000 - a, quoted), (b - 1_500, b - 1_500));
    quoted
}

#[test]
fn rule_6_buying_takes_the_whole_price_in_hand() {
    let bought = table(2).cash(A, 60).play("1+2; buy");
    assert_eq!((bought.cash(A), bought.owner(3)), (0, Some(A)));
    let short = table(2).cash(A, 59).owns(A, &[5]).play("1+2");
    assert_eq!(short.listed(), "pass; mortgage 5");
    short.assert_refuses("end", "first buy Baltic Avenue or pass");
    assert_eq!(short.play("mortgage 5; buy").cash(A), 99);
}

#[test]
fn rule_7_a_streets_rent_goes_by_its_level() {
    assert_eq!(rent(table(2).owns(B, &[39]), 39), 50);
    for (level, expected) in (0..).zip([100, 200, 600, 1_400, 1_700, 2_000]) {
        assert_eq!(rent(table(2).built(B, &DARK_BLUE, &[level; 2]), 39), expected);
    }
}

#[test]
fn rule_7_a_bare_street_of_a_complete_group_doubles_beside_a_mortgage_or_a_house() {
    assert_eq!(rent(table(2).owns(B, &[39]).pawned(B, &[37]), 39), 100);
    assert_eq!(rent(table(2).built(B, &DARK_BLUE, &[1, 0]), 39), 100);
    assert_eq!(rent(table(2).owns(B, &[39]).owns(A, &[37]), 39), 50);
}

#[test]
fn rule_7_a_mortgaged_property_and_ones_own_earn_nothing() {
    assert_eq!(rent(table(2).pawned(B, &[39]), 39), 0);
    table(2).owns(A, &[3]).play("1+2").assert_told("A threw 1 2 Move; A moved 0 to 3");
}

#[test]
fn a_jailed_owner_is_owed_rent_unless_the_house_rule_says_not() {
    let strict = || table_with(2, |it| it.rent_in_jail(false)).owns(B, &[39]);
    assert_eq!(rent(table(2).owns(B, &[39]).in_jail(B, 0), 39), 50);
    assert_eq!((rent(strict().in_jail(B, 0), 39), rent(strict().at(B, 10), 39)), (0, 50));
}

#[test]
fn rule_8_a_railroads_rent_goes_by_how_many_are_owned_mortgaged_or_not() {
    for (others, expected) in [25, 50, 100, 200].into_iter().enumerate() {
        assert_eq!(rent(table(2).owns(B, &[5]).pawned(B, &[15, 25, 35][..others]), 5), expected);
    }
}

#[test]
fn rule_8_a_utility_multiplies_the_last_throw() {
    assert_eq!(rent(table(2).owns(B, &[12]), 12), 12);
    assert_eq!(rent(table(2).owns(B, &[12]).pawned(B, &[28]), 12), 30);
    assert_eq!(table(2).owns(B, &[28]).at(A, 10).play("5+5; 3+5").cash(B), 1_532);
}

#[test]
fn rule_8_past_the_end_of_the_list_its_last_entry_holds() {
    let position = table_with(2, |it| it.replace(5, Block::railroad("Halt", 200, &[7, 9])));
    assert_eq!(rent(position.owns(B, &[5, 15, 25]), 5), 9);
}

#[test]
fn money_that_would_pass_the_most_cash_stays_with_its_payer() {
    let most = monopoly_core::game::MAX_CASH;
    let paid = table(2).owns(B, &[5]).cash(B, most - 10).play("2+3");
    assert_eq!(paid.purses(), [1_490, most]);
    assert_eq!(paid.told().last().unwrap(), "A paid B 10 Rent");
}
