//! Titles, currencies, colours and cards' texts, and the London board.

use monopoly_core::{
    Action, Block, BlockId, Board, Effect, FortuneCard, Game, Narrator, Pile, Trade,
};
use serde_json::{from_value, json};

use crate::support::{assert_has, classic::*, scene::*};

fn themed() -> Board {
    let card = |pile| FortuneCard::in_pile(pile, "Storm", Effect::GoToJail).with_text("A storm!");
    let board = Board::classic().edit().title("Islands").currency("kr");
    let board = board.colour("Orange", [0x12, 0xab, 0xff]).replace(10, Block::jail("The Reef"));
    board.deck([Pile::Chance, Pile::Chest].map(card)).build().unwrap()
}

#[test]
fn a_theme_reads_back_from_toml_and_json() {
    let (board, toml) = (themed(), themed().to_toml());
    assert_has(
        &toml,
        &["version = 4", "title = \"Islands\"", "currency = \"kr\"", "\"#12abff\"", "A storm!"],
    );
    assert_eq!(Board::from_toml(&toml).unwrap(), board);
    assert_eq!(from_value::<Board>(json!(board)).unwrap(), board);
    assert_eq!(board.group_of(BlockId(16)).unwrap().colour(), [0x12, 0xab, 0xff]);
}

#[test]
fn each_defect_of_a_theme_is_named() {
    let toml = themed().to_toml();
    for (good, bad, words) in [
        ("\"kr\"", "\"1,0\"", "no digit, comma or space"),
        ("\"kr\"", "\"crowns\"", "1 to 4 characters"),
        ("\"Islands\"", "\"\"", "title"),
        ("\"#12abff\"", "\"12abff\"", "a colour such as"),
        ("\"#12abff\"", "\"#+2abff\"", "a colour such as"),
        ("Orange =", "Oranje =", "a group of this board"),
        ("A storm!", &"x".repeat(201), "200"),
        ("A storm!", "\\u001b[2J", "text"),
    ] {
        assert_has(Board::from_toml(toml.replace(good, bad)).unwrap_err(), &[words]);
    }
    assert!(Board::from_toml(toml.replace("A storm!", &"é".repeat(200))).is_ok());
}

#[test]
fn what_is_said_of_a_game_uses_the_boards_own_words() {
    let (board, drawn) = (themed(), Game::builder(&themed(), 2).play("3+4; Storm"));
    let narrator = Narrator::new(&board, ["Ada", "Bo"]);
    let told: String = drawn.events.iter().map(|&event| narrator.tell(event)).collect();
    assert_has(&told, &["A storm!", "The Reef"]);
    assert!(!told.to_lowercase().contains("jail"), "{told}");
    let bought = Game::builder(&board, 2).play("1+2; buy");
    assert_has(narrator.tell(bought.events[0]), &["kr60"]);
}

#[test]
fn a_boards_currency_is_accepted_wherever_the_dollar_is() {
    let london = Board::london();
    let trade = Action::Trade(Trade::with(B).take(BlockId(39)).pay(1_200));
    for line in ["trade 1 give £1200 take mayfair", "trade 1 give $1200 take 39"] {
        assert_eq!(Action::parse(line, &london), Ok(trade));
    }
    assert_eq!(Action::parse("bid £70", &london), Ok(Action::Bid(70)));
    assert!(Action::parse("bid €70", &london).is_err());
}

#[test]
fn london_has_the_classic_figures_and_deck_under_its_own_names() {
    let (london, classic) = (Board::london(), Board::classic());
    for ((_, ours), (_, theirs)) in london.blocks().zip(classic.blocks()) {
        let figures = |block: &Block| {
            (block.block_type(), block.deed().copied(), block.tax_amount(), block.pile())
        };
        assert_eq!((figures(ours), ours.group()), (figures(theirs), theirs.group()));
    }
    let effects = |board: &Board| -> Vec<_> {
        board.deck().iter().map(|card| (card.pile(), card.effect())).collect()
    };
    assert_eq!((effects(&london), london.rules()), (effects(&classic), classic.rules()));
    let names: Vec<_> = london.properties().map(|id| london.block(id).unwrap().name()).collect();
    assert_eq!(
        names.join(", "),
        "Old Kent Road, Whitechapel Road, King's Cross Station, The Angel Islington, Euston Road, \
         Pentonville Road, Pall Mall, Electric Company, Whitehall, Northumberland Avenue, \
         Marylebone Station, Bow Street, Marlborough Street, Vine Street, Strand, Fleet Street, \
         Trafalgar Square, Fenchurch Street Station, Leicester Square, Coventry Street, Water Works, \
         Piccadilly, Regent Street, Oxford Street, Bond Street, Liverpool Street Station, Park Lane, \
         Mayfair"
    );
    assert_eq!(
        (london.block(BlockId(38)).unwrap().name(), london.currency()),
        ("Super Tax", Some("£"))
    );
}
