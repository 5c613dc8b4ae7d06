//! A board as a ring of tiles, each shaded by its value.

use monopoly_core::{
    Board,
    picture::{Colour, Picture, Shape},
};
use plotters::{prelude::*, style::text_anchor::HPos};

use super::panels::{Area, Drawn, FONT, anchored};

const COLD: [f64; 3] = [255.0, 250.0, 225.0];
const HOT: [f64; 3] = [190.0, 30.0, 20.0];

/// There is a percentage for each block. The `note` goes below.
pub fn heat_map(
    area: &Area<'_>,
    title: &str,
    board: &Board,
    percents: &[f64],
    note: &str,
) -> Drawn {
    let area = area.margin(10, 10, 10, 10).titled(title, (FONT, 19))?.margin(6, 0, 0, 0);

    // The scale spans the blocks that are reached, so that small differences show.
    let reached = || percents.iter().copied().filter(|&percent| percent > 0.0);
    let low = reached().fold(100.0, f64::min);
    let high = reached().fold(low + 0.1, f64::max);
    // Most blocks lie near the top of it, so that end gets most of the shades.
    let shade = |share: f64| {
        [0, 1, 2].map(|part| (COLD[part] + share.max(0.0).powi(3) * (HOT[part] - COLD[part])) as u8)
    };

    // Below the ring is room for the scale.
    let (width, height) = area.dim_in_pixel();
    let ring = Picture::of_board(board, (width as u16 - 1, height as u16 - 64), |block| {
        let percent = percents[block.index()];
        (shade((percent - low) / (high - low)), format!("{percent:.2}"))
    });
    ring.shapes.iter().try_for_each(|shape| draw(&area, shape))?;

    let (middle, base) = (ring.width / 2, ring.height + 16);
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

fn draw(area: &Area<'_>, shape: &Shape) -> Drawn {
    Ok(match *shape {
        Shape::Rectangle { at, size, colour } => {
            area.draw(&Rectangle::new([at, (at.0 + size.0, at.1 + size.1)], rgb(colour).filled()))
        }
        Shape::Circle { at, radius, colour } => {
            area.draw(&Circle::new(at, radius, rgb(colour).filled()))
        }
        // Plotters takes the height of a line for the size of a font.
        Shape::Text { at, size, colour, ref text } => area.draw_text(
            text,
            &anchored(size as u32 * 5 / 4, HPos::Center).color(&rgb(colour)),
            at,
        ),
    }?)
}

const fn rgb([red, green, blue]: Colour) -> RGBColor {
    RGBColor(red, green, blue)
}
