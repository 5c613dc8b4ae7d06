use monopoly_core::{Action, BlockId, game::PositionBuilder};

use crate::support::{classic::*, scene::*};

#[test]
fn rule_40_each_bid_brings_back_all_who_have_passed() {
    let back = under("open_auctions=true", 3).play("1+2; pass; pass; bid 5; pass");
    assert_eq!(back.due(), "B auction");
    let outbid = back.play("bid 6; pass");
    assert_eq!(outbid.due(), "A auction");
    outbid.play("pass").assert_told("A passed; B bought 3 for 6");
}

#[test]
fn rule_40_an_open_auction_ends_unsold_when_everyone_has_passed_once() {
    let unsold = under("open_auctions=true", 3).play("1+2; pass; pass; pass; pass");
    assert_eq!((unsold.due(), unsold.owner(3)), ("A end".into(), None));
}

#[test]
fn rule_40_no_bid_is_below_the_least_and_listed_bids_are_raised_to_it() {
    let auction = under("least_bid=10", 2).play("1+2; pass");
    auction.assert_refuses("bid 9", "at least 10");
    assert_eq!(auction.listed(), "pass; bid 10; bid 30");
    let second = auction.play("bid 10");
    second.assert_refuses("bid 10", "more than 10");
    assert_eq!(second.listed(), "pass; bid 11; bid 16; bid 40");
    assert_eq!(under("least_bid=10", 2).cash(B, 9).play("1+2; pass").listed(), "pass");
}

/// The bank has one house. A has the oranges, at 100 a house, and B the browns and the dark blues.
fn last_house(settings: &str) -> PositionBuilder {
    let settings = format!("building_auctions=true houses=1 least_bid=10 {settings}");
    under(&settings, 3).owns(A, &ORANGE).owns(B, &BROWN).owns(B, &DARK_BLUE)
}

#[test]
fn rule_41_the_last_house_goes_to_the_builder_for_its_price_if_the_rivals_pass() {
    let auction = last_house("").play("4+6; build 16");
    auction.assert_told("A asked for the last on 16");
    assert_eq!(
        (auction.due(), auction.listed()),
        ("B buildingauction".into(), "pass; bid 10; bid 50".into())
    );
    let built = auction.play("pass");
    built.assert_told("B passed; A built house 1 on 16 for 100");
    assert_eq!(built.due(), "A end");
}

#[test]
fn rule_41_there_is_no_auction_without_a_rival_or_before_the_last() {
    let is_auctioned = |position: PositionBuilder| position.play("build 16").due() != "A roll";
    assert!(is_auctioned(last_house("").cash(B, 60)));
    assert!(!is_auctioned(last_house("").cash(B, 59)));
    assert!(!is_auctioned(last_house("houses=2")));
    assert!(!is_auctioned(last_house("building_auctions=false")));
    assert!(!is_auctioned(last_house("").mortgaged(BlockId(1)).mortgaged(BlockId(37))));
}

#[test]
fn rule_41_a_rival_for_the_last_hotel_is_one_who_could_build_a_hotel() {
    let hotel = |levels| {
        under("building_auctions=true hotels=1", 2)
            .built(A, &BROWN, &[4, 4])
            .built(B, &DARK_BLUE, levels)
            .play("build 1")
    };
    assert_eq!(hotel(&[4, 3]).levels(&BROWN), [5, 4]);
    let won = hotel(&[4, 4]).play("bid 1; pass; build 37");
    assert_eq!((won.levels(&DARK_BLUE), won.stock()), (vec![5, 4], (20, 0)));
}

#[test]
fn rule_41_cash_must_cover_the_bid_and_the_house_price_and_no_one_raises() {
    let rival = last_house("").cash(A, 300).cash(B, 150).owns(B, &[5]).play("build 16");
    rival.assert_refuses("bid 101", "costs 151, and you have 150");
    rival.assert_refuses("mortgage 5", "with cash in hand");
    let builder = rival.play("bid 100");
    assert_eq!(builder.game.legal_bids(), Some(101..=200));
    builder
        .play("bid 200; pass")
        .assert_told("B passed; A paid bank 200 Bid; A built house 1 on 16 for 100");
}

#[test]
fn rule_41_a_rival_who_wins_must_build_where_they_can_still_pay_and_by_default_on_the_dearest() {
    let site = |cash| last_house("parking_pot=true").cash(B, cash).play("build 16; bid 10; pass");
    assert_eq!((site(209).due(), site(209).listed()), ("B site".into(), "build 1; build 3".into()));
    site(209).assert_refuses("build 39", "costs 200, and you have 199");
    site(209).assert_refuses("pass", "first build the house that you won");
    assert_eq!(site(210).game.default_action(), Some(Action::BuildOn(BlockId(39))));
    let built = site(210).play("build 37");
    assert_eq!(
        (built.due(), built.purses(), built.game.pot()),
        ("A roll".into(), vec![1_500, 0, 1_500], 0)
    );
}

#[test]
fn rule_41_rivals_are_asked_from_the_seat_after_the_builders_and_come_back_if_it_is_open() {
    let three = |settings| last_house(settings).owns(C, &LIGHT_BLUE).play("as 1 build 1");
    assert_eq!(three("any_time=true").due(), "C buildingauction");
    assert_eq!(three("any_time=true").play("pass; bid 10; pass").due(), "A site");
    assert_eq!(
        three("any_time=true open_auctions=true").play("pass; bid 10; pass").due(),
        "C buildingauction"
    );
}

#[test]
fn a_plan_of_building_ends_with_the_build_that_starts_an_auction() {
    let game = last_house("houses=3").play("").game;
    let plan = game.plan_building(A, &game.board().groups()[3], 6).unwrap();
    assert_eq!(plan, [19, 18, 16].map(|id| Action::BuildOn(BlockId(id))));
}
