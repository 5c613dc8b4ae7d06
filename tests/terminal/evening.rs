//! Playing at a terminal, small and large.

use std::collections::BTreeSet;

use monopoly_core::{Block, Board, Game, Session};

use super::{run::Folder, screen::Screen};
use crate::support::{assert_has, classic::*, read, scene::*};

const SMALL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (130, 70);

fn resume(game: Game, seats: &str, size: (u16, u16)) -> (Screen, Folder) {
    let folder = Folder::new();
    folder.save("g.json", game, seats);
    (Screen::open(&folder, "monopoly --resume g.json --pace 0", size), folder)
}

/// Buys what it can, and else goes on.
fn simple_answer(panel: &str) -> &'static str {
    let answers =
        [("[Enter]", ""), ("buy (", "y"), ("pass", "n"), ("raise (", "raise"), ("roll", "roll")];
    answers.into_iter().find(|(sign, _)| panel.contains(sign)).unwrap().1
}

#[test]
fn every_prompt_of_a_classic_game_has_the_news_all_cash_the_question_and_its_answers() {
    for size in [SMALL, LARGE] {
        let folder = Folder::new();
        let mut screen = Screen::open(
            &folder,
            "monopoly --board classic --seed 3 --pace 0 --players human,computer,computer,computer --names Ada,Bo,Cy,Di",
            size,
        );
        let mut text = screen.text();
        for _ in 0..60 {
            let panel = &text[text.rfind("#0 Ada").unwrap()..];
            assert_has(panel, &["#1 Bo", "#2 Cy", "#3 Di", "Ada (car) on ", "help"]);
            let was_last = panel.contains("end [Enter]");
            text = screen.answer(simple_answer(panel));
            if was_last && text.contains("roll [Enter]") {
                assert_has(&text, &["Di "]);
                assert!(text.contains("Turn "), "{text}");
            }
        }
    }
}

#[test]
fn board_shows_any_board_whole_on_one_screen_and_a_square_where_that_fits() {
    let long = (0..24)
        .fold(Board::classic().edit(), |it, _| it.insert(1, Block::parking("Rest")))
        .build()
        .unwrap();
    for (board, size) in [Board::course(), Board::classic(), long]
        .iter()
        .flat_map(|board| [(board, SMALL), (board, LARGE)])
    {
        let (mut screen, _folder) =
            resume(Game::new(board, 4).unwrap(), "human,computer,computer,computer", size);
        let text = screen.answer("board");
        let last = board.blocks().last().unwrap();
        if size == SMALL {
            assert_has(
                &text,
                &[
                    " 0   ",
                    &format!("{} ", last.0),
                    &last.1.name()[..5],
                    "@0@1@2@3",
                    "#3 Computer 3",
                ],
            );
        } else if board.blocks().len() == 64 {
            // The square would be too tall, so every block has a row of a list.
            let rows = board.blocks().map(|(id, block)| (format!("{id:>2} "), block.name()));
            for (id, name) in rows {
                assert!(
                    text.lines().any(|line| line.contains(&id) && line.contains(name)),
                    "{name}:\n{text}"
                );
            }
            assert_has(&text, &["@0@1@2@3", "#3 Computer 3"]);
        } else {
            let square = &text[text.rfind('┌').unwrap()..];
            assert_has(square, &["──┘", last.1.name(), "Computer 3"]);
            for (id, _) in board.blocks() {
                assert_has(square, &[&format!("── {id} ──")]);
            }
        }
    }
}

#[test]
fn each_decision_comes_with_what_is_needed_to_make_it() {
    let held = || table(3).owns(A, &[6, 37]).owns(B, &[1, 39]);
    let cases: [(Scene, &[&str]); 4] = [
        (
            held().play("1+2"),
            &["4 / 20 / 60 / 180 / 320 / 450", "Mediterranean Avenue (Computer 1)", "buy (-60)"],
        ),
        (
            held().play("1+2; pass; bid 9; pass"),
            &["high bid is 9", "price is 60", "Still in: You, Computer 1.", "10 to 1,500"],
        ),
        (
            held().turn_of(B).play("trade 0 give $500 take 37"),
            &[
                "You get:  500 in cash",
                "Park Place (dark blue, 350)",
                "completes dark blue for Computer 1",
            ],
        ),
        (
            held().cash(A, 20).play("1+3"),
            &["180 short", "6 Oriental Avenue (+50)", "37 Park Place (+175)"],
        ),
    ];
    for (scene, words) in cases {
        assert_has(resume(scene.game, "human,computer,computer", SMALL).0.text(), words);
    }
}

#[test]
fn enter_only_asks_again_at_a_question_and_the_panel_is_not_repeated() {
    let (mut screen, _folder) =
        resume(table(2).cash(A, 20).owns(A, &[6, 37]).play("1+3").game, "human,computer", LARGE);
    screen.answer("");
    assert_eq!(screen.answer("deeds").matches("180 short").count(), 1);
    assert_has(screen.answer("raise"), &["mortgaged Oriental Avenue", "paid 200 in tax"]);
    assert_has(screen.answer("undo").split("previous decision").last().unwrap(), &["180 short"]);
}

#[test]
fn one_who_cannot_bid_is_not_asked_and_undo_steps_over_that_pass() {
    let (mut screen, _folder) =
        resume(table(3).cash(A, 0).at(A, 0).play("1+2").game, "human,computer,computer", SMALL);
    let text = screen.answer("n");
    assert!(text.matches(" bid ").count() <= 2 && !text.contains("Bid on"), "{text}");
    assert_has(
        screen.answer("undo").split("previous decision").last().unwrap(),
        &["Buy Baltic Avenue"],
    );
}

#[test]
fn tab_completes_actions_and_names_and_the_arrow_recalls_a_line() {
    let (mut screen, _folder) =
        resume(table(2).owns(A, &ORANGE).build().unwrap(), "human,computer", SMALL);
    assert_has(
        screen.answer("bui\t new y\t"),
        &["> build New York Avenue", "built house 1 on New York Avenue"],
    );
    assert_has(screen.answer("\x1b[A"), &["Build on St. James Place first"]);
}

#[test]
fn the_course_menu_takes_plain_words_and_asks_before_a_second_1_loses_a_purchase() {
    let folder = Folder::new();
    let mut screen = Screen::open(&folder, "monopoly --seed 42 --pace 0", SMALL);
    assert_has(
        screen.answer("1"),
        &["You moved to Esenyurt", "#1 Computer 100,000", "1 - End turn", "7 - Sell property"],
    );
    assert_has(screen.answer("1"), &["without buying? (y/n)"]);
    screen.answer("n");
    assert_has(screen.answer("buy"), &["You bought Esenyurt"]);
    assert!(screen.answer("no").lines().any(|line| line.starts_with("Computer rolled the dice: ")));
    assert_has(screen.answer(""), &["Turn 3: You"]);
}

#[test]
fn landing_on_what_one_cannot_afford_is_said() {
    let folder = Folder::new();
    let text = Screen::open(&folder, "monopoly --seed 42 --pace 0 --start-cash 15999", LARGE)
        .answer("roll");
    assert_has(text, &["You couldn't afford Esenyurt at 16,000, with 15,999 in cash."]);
}

#[test]
fn ctrl_c_ctrl_d_and_q_offer_to_save_ask_before_replacing_and_restore_the_terminal() {
    for quit in ["\x03", "\x04", "q\r"] {
        let folder = Folder::new();
        folder.write("game.json", "mine");
        let mut screen = Screen::open(&folder, "monopoly --seed 42 --force", SMALL);
        screen.answer("");
        assert_has(screen.press(quit), &["Save the game first?"]);
        screen.answer("y");
        assert_has(screen.answer(""), &["game.json already exists. Replace it?"]);
        screen.answer("n");
        screen.answer("other.json");
        assert!(
            screen.clean_exit() == Some(0)
                && folder.read("game.json") == "mine"
                && folder.read("other.json").contains("die 1")
        );
    }
}

#[test]
fn resigning_asks_first_and_each_person_is_addressed_by_name() {
    let folder = Folder::new();
    let mut screen = Screen::open(
        &folder,
        "monopoly --board classic --seed 1 --players human,human,human --names Ada,Bo,Cy",
        SMALL,
    );
    assert_has(screen.answer("resign"), &["Ada (car)", "Resign, and lose this game?"]);
    assert!(!screen.answer("n").contains("resigned"));
    screen.answer("resign");
    assert_has(screen.answer("y"), &["Ada resigned", "Bo (cap) on Go"]);
}

#[test]
fn the_dice_game_says_who_gained_or_lost_what() {
    let (folder, args) = (Folder::new(), "dice --rounds 1 --seed 7");
    let round: serde_json::Value =
        serde_json::from_str(folder.out(&format!("{args} --json"), "").lines().next().unwrap())
            .unwrap();
    let score = round["scores"][round["player"].as_u64().unwrap() as usize - 1].as_i64().unwrap();
    let words = format!(
        "P-{} {} {}.",
        round["player"],
        if score < 0 { "lost" } else { "gained" },
        score.abs()
    );
    assert_has(Screen::open(&folder, args, SMALL).text(), &[&words]);
}

#[test]
fn the_readmes_picture_is_of_real_play() {
    let (folder, readme) = (Folder::new(), read("README.md"));
    let picture = readme.split_once("```text\n").unwrap().1.split_once("\n```").unwrap().0;
    let mut screen = Screen::open(
        &folder,
        "monopoly --board classic --seed 7 --players human,computer --pace 0",
        SMALL,
    );
    let [.., last] = ["", "", "", "y", "", "", "y", ""].map(|line| screen.answer(line));
    assert_has(last.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"), &[picture]);
}

#[test]
fn a_screen_of_160_by_50_gets_the_square_at_every_turn() {
    let folder = Folder::new();
    let args = "monopoly --board classic --seed 3 --pace 0 --save g.json --players human,greedy,greedy,greedy";
    let mut screen = Screen::open(&folder, args, (160, 50));
    let mut text = screen.text();
    let mut turns = BTreeSet::new();
    while turns.len() < 25 {
        let panel = text.rsplit("#0 You").next().unwrap();
        let turn = Session::load(folder.path("g.json")).unwrap().game().turns_played();
        if panel.contains("roll [Enter]") && turns.insert(turn) {
            let (news, board) = text.rsplit_once('┌').expect(&text);
            assert!(turn == 0 || news.contains(&format!("Turn {turn}: ")), "{text}");
            assert!(!board.contains("Turn ") && board.contains("── 39 ─"), "{text}");
        }
        text = screen.answer(simple_answer(panel));
    }
}

#[test]
fn a_resumed_game_shows_its_board_whoever_has_the_turn() {
    let offer = table(2).owns(A, &[37]).turn_of(B).play("trade 0 give $500 take 37");
    assert_has(
        resume(offer.game, "human,computer", SMALL).0.text(),
        &["39 h Boardwalk", "You get"],
    );
}

#[test]
fn a_menu_names_every_property_however_many_one_owns() {
    let all: Vec<u8> = Board::classic().properties().map(|block| block.0).collect();
    let (screen, _folder) =
        resume(table(2).owns(A, &all).build().unwrap(), "human,computer", SMALL);
    assert_has(screen.text(), &["1 Mediterranean (-50)", "39 Boardwalk (+200)", "roll [Enter]"]);
}

#[test]
fn a_typed_offer_is_shown_in_full_and_made_only_after_a_yes() {
    let game = table(2).owns(B, &[25, 39]).build().unwrap();
    let (mut screen, folder) = resume(game, "human,computer", SMALL);
    assert_has(
        screen.answer("trade 1 give $700 take b&o"),
        &["You get:  B. & O. Railroad (200)", "You give: 700", "Make this offer to Computer?"],
    );
    screen.answer("n");
    assert!(!folder.read("g.json").contains("trade 1"));
    screen.answer("trade 1 give $700 take b and o");
    screen.answer("y");
    assert_has(folder.read("g.json"), &["trade 1 give $700 take 25"]);
}

#[test]
fn a_newcomer_is_told_who_their_opponent_is_and_that_there_are_others() {
    let folder = Folder::new();
    let first = |flags| {
        Screen::open(&folder, &format!("monopoly --board classic --seed 1 {flags}"), SMALL).text()
    };
    assert_has(first(""), &["`investor`", "human,computer", "human,expert"]);
    assert!(!first("--players human,investor").contains("expert"));
}

#[test]
fn the_end_of_a_finished_game_can_be_undone_on_a_terminal_only() {
    let folder = Folder::new();
    folder.out("monopoly --board classic --seed 1 --save g.json", "resign\n");
    assert_has(folder.out("monopoly --resume g.json", "undo\n"), &["Final standings"]);
    let mut screen = Screen::open(&folder, "monopoly --resume g.json", SMALL);
    assert_has(screen.text(), &["You resigned", "This game is over"]);
    assert_has(screen.answer(""), &["Final standings", "Review", "luck", "You: No clear mistake."]);
    let mut screen = Screen::open(&folder, "monopoly --resume g.json", SMALL);
    assert_has(screen.answer("undo"), &["roll [Enter]"]);
    assert!(!folder.read("g.json").contains("resign 0"));
}

#[test]
fn dice_rounds_are_paced_on_a_terminal() {
    let began = std::time::Instant::now();
    let screen = Screen::open(&Folder::new(), "dice --rounds 3 --seed 7 --pace 150", SMALL);
    assert!(screen.has_ended && began.elapsed().as_millis() >= 3 * 150);
}
