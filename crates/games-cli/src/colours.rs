//! The colours of a board's groups, for the terminal and for plots.

use monopoly_core::{Board, Group};

/// By the words that groups are usually called. The first that a name holds is taken.
const NAMED: [(&str, [u8; 3]); 14] = [
    ("light blue", [135, 206, 250]),
    ("lightblue", [135, 206, 250]),
    ("brown", [150, 90, 50]),
    ("pink", [240, 110, 190]),
    ("orange", [255, 150, 30]),
    ("red", [225, 40, 40]),
    ("yellow", [245, 220, 40]),
    ("green", [30, 160, 80]),
    ("blue", [40, 80, 220]),
    ("purple", [140, 70, 190]),
    ("teal", [0, 150, 150]),
    ("grey", [150, 150, 150]),
    ("gray", [150, 150, 150]),
    ("white", [235, 235, 235]),
];

/// The colour that a group's name says, or else one by its place among the groups.
pub fn of_group(board: &Board, group: &Group) -> [u8; 3] {
    let name = group.name().to_lowercase().replace(['_', '-'], " ");
    let usual = &NAMED[1 + place_of(board, group) % 11];
    NAMED.iter().find(|(word, _)| name.contains(word)).unwrap_or(usual).1
}

pub fn place_of(board: &Board, group: &Group) -> usize {
    board.groups().iter().take_while(|other| *other != group).count()
}

/// Whether black reads better than white on this.
pub fn is_light([red, green, blue]: [u8; 3]) -> bool {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1_400
}
