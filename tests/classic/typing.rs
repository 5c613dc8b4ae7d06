use monopoly_core::{Action, Block, BlockId, Board, Seat, Trade};

use crate::support::assert_has;

fn parse(text: &str) -> Result<Action, String> {
    Action::parse(text, &Board::classic()).map_err(|error| error.to_string())
}

#[test]
fn each_action_reads_back_as_it_is_shown() {
    let all = "roll; pay; card; buy; pass; bid 120; accept; end; build 39; sell-house 39; mortgage 5; redeem 5; \
               trade 2 give 11,$150 take 19; trade 0 take 1,3,card,card,$9; trade 7 give card";
    for text in all.split("; ") {
        assert_eq!(parse(text).unwrap().to_string(), text);
    }
}

#[test]
fn names_stand_for_ids_and_an_amount_may_have_commas() {
    let trade = Trade::with(Seat(1)).give(BlockId(25)).pay(1_500).take(BlockId(39)).take_card();
    assert_eq!(
        parse(" Trade 1 TAKE boardwalk, Card give $1,500, B. & O. Railroad"),
        Ok(trade.into())
    );
    assert_eq!(parse("bid $1,500"), Ok(Action::Bid(1_500)));
    assert_eq!(parse("trade 1 give $150,11").unwrap().to_string(), "trade 1 give 11,$150");
}

#[test]
fn a_name_may_hold_a_comma_or_the_word_take() {
    let board = Board::classic()
        .edit()
        .replace(5, Block::railroad("Give, and Take Halt", 2, &[1]))
        .build()
        .unwrap();
    let trade = Action::parse("trade 1 give Give, and Take Halt take 39", &board).unwrap();
    assert_eq!(trade.to_string(), "trade 1 give 5 take 39");
}

#[test]
fn a_wrong_line_says_what_was_expected() {
    let cases = [
        ("bid", "such as 1500"),
        ("bid -5", "such as 1500"),
        ("bid 1,50", "such as 1500"),
        ("build", "a property after it"),
        ("sell 5", "sell-house"),
        ("trade", "trade SEAT give"),
        ("trade 1 give", "commas"),
        ("trade 1 give $5 take $6", "one sum"),
        ("trade 1 give 5,,15", "commas"),
        ("mortgage Mayfair", "no block"),
    ];
    for (text, words) in cases {
        assert_has(parse(text).unwrap_err(), &[words]);
    }
}
