use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Style};
use monopoly_core::{Seat, picture::ink_on};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const BAR: Style = AnsiColor::Cyan.on_default();

pub fn of_seat(seat: Seat) -> Style {
    use AnsiColor::{Blue, BrightBlue, BrightRed, Cyan, Green, Magenta, Red, Yellow};
    let colours = [Cyan, Yellow, Green, Magenta, Red, Blue, BrightRed, BrightBlue];
    colours[seat.index() % colours.len()].on_default()
}

/// Text on the nearest of the 216 colours that nearly every terminal has.
pub fn on_colour(rgb: [u8; 3]) -> Style {
    let cube = rgb.iter().fold(0, |index, &part| 6 * index + part.saturating_sub(35) / 40);
    Ansi256Color(if ink_on(rgb) == [0; 3] { 16 } else { 231 }).on(Ansi256Color(16 + cube))
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
