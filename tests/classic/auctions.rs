use monopoly_core::Block;

use crate::support::{classic::*, scene::*};

#[test]
fn rule_9_the_others_and_then_the_mover_are_asked_round_and_round_the_jailed_included() {
    let mut auction = table(4).bankrupt(C).in_jail(A, 0).turn_of(B).play("1+2; pass");
    auction.assert_told("B passed; auction of 3");
    for (asked, answer) in [
        ("D", "bid 1"),
        ("A", "bid 2"),
        ("B", "bid 3"),
        ("D", "pass"),
        ("A", "bid 70"),
        ("B", "pass"),
    ] {
        assert_eq!(auction.due(), format!("{asked} auction"));
        auction = auction.play(answer);
    }
    auction.assert_told("B passed; A bought 3 for 70");
    assert_eq!((auction.cash(A), auction.due()), (1_430, "B end".into()));
    auction.assert_refuses("bid 80", "Nothing is on offer");
}

#[test]
fn rule_9_a_bid_beats_the_high_bid_and_may_be_all_of_the_cash() {
    let auction = table(2).cash(A, 30).play("1+2; pass");
    auction.assert_refuses("bid 0", "more than 0");
    auction.assert_refuses("roll", "first bid on Baltic Avenue or pass");
    let auction = auction.play("bid 10");
    auction.assert_refuses("bid 10", "more than 10");
    auction.assert_refuses("bid 31", "you have 30");
    assert_eq!(auction.play("bid 30; pass").purses(), [0, 1_500]);
}

#[test]
fn rule_9_the_last_bidder_left_is_still_asked_and_with_no_bid_the_bank_keeps_it() {
    let last = || table(3).play("1+2; pass; pass; pass");
    last().play("bid 1").assert_told("A bid 1; A bought 3 for 1");
    let unsold = last().play("pass");
    assert_eq!((unsold.owner(3), unsold.due()), (None, "A end".into()));
}

#[test]
fn rule_9_a_bidder_may_raise_cash_but_not_manage() {
    let auction =
        table(2).cash(B, 100).owns(B, &BROWN).pawned(B, &[12]).play("1+4; pass; mortgage 1");
    assert_eq!((auction.due(), auction.cash(B)), ("B auction".into(), 130));
    auction.assert_refuses("redeem 12", "first bid");
    auction.assert_refuses("trade 0 give 3", "first bid");
}

#[test]
fn three_bids_are_listed_each_once_and_only_if_legal() {
    assert_eq!(table(2).play("1+4; pass; bid 7").listed(), "pass; bid 8; bid 27; bid 107");
    assert_eq!(table(2).cash(B, 99).play("1+4; pass").listed(), "pass; bid 1; bid 20");
    let cheap = |price| table_with(2, |it| it.replace(5, Block::railroad("Halt", price, &[1])));
    assert_eq!(cheap(19).play("1+4; pass").listed(), "pass; bid 1; bid 9");
    assert_eq!(cheap(3).play("1+4; pass").listed(), "pass; bid 1");
}

#[test]
fn without_auctions_what_is_passed_or_left_stays_with_the_bank() {
    let quiet = || table_with(3, |it| it.auctions(false));
    assert_eq!(quiet().play("1+2; pass").due(), "A end");
    let out = quiet().cash(A, 0).owns(A, &[1]).play("1+3");
    assert_eq!((out.owner(1), out.due()), (None, "B roll".into()));
}

#[test]
fn the_bidders_are_those_who_have_not_passed() {
    let bidders = |lines| table(3).play(lines).game.bidders().collect::<Vec<_>>();
    assert_eq!(bidders("1+2"), []);
    assert_eq!(bidders("1+2; pass"), [A, B, C]);
    assert_eq!(bidders("1+2; pass; bid 5; pass"), [A, B]);
}
