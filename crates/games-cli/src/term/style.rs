use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use monopoly_core::Seat;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const BAR: Style = AnsiColor::Cyan.on_default();

pub fn of_seat(seat: Seat) -> Style {
    use AnsiColor::{Blue, BrightBlue, BrightRed, Cyan, Green, Magenta, Red, Yellow};
    let colours = [Cyan, Yellow, Green, Magenta, Red, Blue, BrightRed, BrightBlue];
    colours[seat.index() % colours.len()].on_default()
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
