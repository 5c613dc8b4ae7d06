use monopoly_core::{Block, board::BoardBuilder};
use unicode_width::UnicodeWidthStr;

use super::run::{Folder, out};
use crate::support::assert_has;

/// The lines of the drawn board, which must be equally wide and fit 80 columns.
fn frame(text: &str) -> Vec<&str> {
    let lines: Vec<_> =
        text.lines().filter(|line| line.starts_with(['┌', '│', '├', '└'])).collect();
    assert!(
        lines[0].width() <= 80 && lines.iter().all(|line| line.width() == lines[0].width()),
        "{text}"
    );
    lines
}

#[test]
fn the_standard_board_runs_clockwise_from_start_at_the_top_left() {
    let text = out("monopoly board", "");
    let rows: Vec<Vec<_>> =
        frame(&text).iter().map(|line| line.split('│').map(str::trim).collect()).collect();
    assert_eq!(rows[1][1..4], ["Start", "Esenyurt", "Car Park"]);
    assert_eq!((rows[5][1], rows[5][3]), ("Bebek", "Çatalca"));
    assert_eq!(rows[25][6..8], ["Şişli", "Bills"]);
}

#[test]
fn a_cell_shows_its_owner_houses_and_tokens() {
    let text = out("monopoly --seed 42", "1\ny\ny\ny\nn\n");
    let last = &text[text.rfind('┌').unwrap()..];
    assert_has(last, &["│16,000 car│", "│⌂2    @car│", "@car You         64,000"]);
}

#[test]
fn a_board_of_any_length_and_any_names_stays_aligned_and_whole() {
    let folder = Folder::new();
    let names = [
        "東京都渋谷区神宮前一丁目",
        "👨\u{200d}🎨 ✅ studio",
        &"long".repeat(16),
        "a 語語語語語語",
    ];
    for length in [2, 3, 5, 7, 13, 25, 64] {
        let block =
            |id: usize| Block::property(names[id % 4], 999_000_000 * (id % 2) as i64, &[0; 4], 0);
        let board =
            BoardBuilder::new([Block::start("S")].into_iter().chain((1..length).map(block)));
        folder.write("b.toml", &board.build().unwrap().to_toml());
        let text = folder.out(
            &format!("monopoly --seed 1 --board b.toml --players human{}", ",greedy".repeat(7)),
            "",
        );
        assert_eq!(frame(&text).concat().matches("999.0M").count(), length / 2);
        assert_eq!(text.matches("@fox").count(), 2);
    }
}
