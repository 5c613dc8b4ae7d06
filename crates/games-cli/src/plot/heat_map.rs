//! A board as a ring of tiles, each shaded by its value.

use plotters::{prelude::*, style::text_anchor::HPos};

use super::panels::{Area, Drawn, FONT, anchored};
use crate::{colours, term::text};

const COLD: [f64; 3] = [255.0, 250.0, 225.0];
const HOT: [f64; 3] = [190.0, 30.0, 20.0];

pub struct Tile {
    pub name: String,
    pub percent: f64,
    /// The colour of its group.
    pub band: Option<[u8; 3]>,
}

/// The first tile is at the top left, and the rest follow clockwise. The `note` goes below.
pub fn heat_map(area: &Area<'_>, title: &str, tiles: &[Tile], note: &str) -> Drawn {
    let area = area.margin(10, 10, 10, 10).titled(title, (FONT, 19))?;
    let across = tiles.len().div_ceil(4) as i32 + 1;
    let down = (tiles.len().div_ceil(2) as i32 + 2 - across).max(2);
    let (width, height) = area.dim_in_pixel();
    // Below the ring is room for the scale.
    let (wide, tall) = (width as i32 / across, (height as i32 - 70) / down);

    // The scale spans the blocks that are reached, so that small differences show.
    let reached = || tiles.iter().map(|tile| tile.percent).filter(|&percent| percent > 0.0);
    let low = reached().fold(100.0, f64::min);
    let high = reached().fold(low + 0.1, f64::max);
    // Most blocks lie near the top of it, so that end gets most of the shades.
    let shade = |share: f64| {
        [0, 1, 2].map(|part| (COLD[part] + share.max(0.0).powi(3) * (HOT[part] - COLD[part])) as u8)
    };
    let rgb = |[red, green, blue]: [u8; 3]| RGBColor(red, green, blue);

    for (index, tile) in (0..).zip(tiles) {
        let (right, bottom) = (across - 1, down - 1);
        let (column, row) = match index {
            _ if index <= right + bottom => (index.min(right), (index - right).max(0)),
            _ => ((2 * right + bottom - index).max(0), bottom.min(2 * (right + bottom) - index)),
        };
        let (left, top, fill) =
            (column * wide, 6 + row * tall, shade((tile.percent - low) / (high - low)));
        let corners = |height| [(left, top), (left + wide, top + height)];
        area.draw(&Rectangle::new(corners(tall), rgb(fill).filled()))?;
        if let Some(band) = tile.band {
            area.draw(&Rectangle::new(corners(7), rgb(band).filled()))?;
        }
        area.draw(&Rectangle::new(corners(tall), RGBColor(90, 90, 90)))?;

        let ink = if colours::is_light(fill) { BLACK } else { WHITE };
        let size = (wide / 5).clamp(8, 15);
        let write = |words: &str, size: i32, y| {
            area.draw_text(
                words,
                &anchored(size as u32, HPos::Center).color(&ink),
                (left + wide / 2, y),
            )
        };
        // Small enough that the longest word isn't broken.
        let longest = tile.name.split(' ').map(text::width).max().unwrap_or(1).max(1) as i32;
        let small = (wide * 2 / longest).clamp(8, size);
        for (line, words) in (0..).zip(text::wrap(&tile.name, (wide * 2 / small) as usize, 2)) {
            write(&words, small, top + 9 + size / 2 + line * (size - 1))?;
        }
        write(&format!("{:.2}", tile.percent), size + 3, top + tall - size / 2 - 3)?;
    }

    let (middle, base) = (across * wide / 2, down * tall + 22);
    for (step, x) in (0..60).map(|step| (step, middle - 120 + 4 * step)) {
        area.draw(&Rectangle::new(
            [(x, base), (x + 5, base + 14)],
            rgb(shade(f64::from(step) / 59.0)).filled(),
        ))?;
    }
    area.draw_text(&format!("{low:.2}%"), &anchored(15, HPos::Right), (middle - 128, base + 7))?;
    area.draw_text(&format!("{high:.2}%"), &anchored(15, HPos::Left), (middle + 128, base + 7))?;
    area.draw_text(note, &anchored(15, HPos::Center), (middle, base + 34))?;
    Ok(())
}
