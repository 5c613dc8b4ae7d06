//! A panel of the players' chances through a game.

use plotters::{prelude::*, style::text_anchor::HPos};

use super::panels::{Area, Drawn, FONT, GRID, PALETTE, anchored, number};
use crate::term::text;

/// With the palette, the eight colours of Okabe and Ito's set for colour-blind readers, but with grey
/// for its yellow.
const MORE_COLOURS: [RGBColor; 4] =
    [RGBColor(204, 121, 167), RGBColor(213, 94, 0), RGBColor(86, 180, 233), BLACK];
const LEGEND_WIDTH: u32 = 190;

/// One player's turns and percentages.
pub struct Curve {
    pub name: String,
    pub points: Vec<(f64, f64)>,
    /// The points to ring as mistakes.
    pub marks: Vec<(f64, f64)>,
}

/// Draws the curves, with their legend beside them, where it can hide nothing.
pub fn curves(area: &Area<'_>, curves: &[Curve]) -> Drawn {
    let (graph, legend) = area.split_horizontally(area.dim_in_pixel().0 - LEGEND_WIDTH);
    let turns = || curves.iter().flat_map(|curve| &curve.points).map(|&(turn, _)| turn);
    let first = turns().fold(f64::MAX, f64::min);
    let mut frame = ChartBuilder::on(&graph);
    frame.margin(14).x_label_area_size(46).y_label_area_size(62);
    let mut chart =
        frame.build_cartesian_2d(first..turns().fold(first + 8.0, f64::max), 0.0..100.0)?;
    let mut mesh = chart.configure_mesh();
    mesh.disable_x_mesh().max_light_lines(0).bold_line_style(GRID).x_labels(9).y_labels(6);
    mesh.x_label_formatter(&number)
        .y_label_formatter(&number)
        .x_desc("turns played")
        .y_desc("chance (%)");
    mesh.label_style((FONT, 15)).draw()?;

    let label = |row: usize, text: &str| {
        legend.draw_text(text, &anchored(15, HPos::Left), (34, row_height(row)))
    };
    for (row, (curve, colour)) in
        curves.iter().zip(PALETTE.into_iter().chain(MORE_COLOURS)).enumerate()
    {
        let pen = colour.stroke_width(2);
        chart.draw_series([PathElement::new(curve.points.clone(), pen)])?;
        chart.draw_series(curve.marks.iter().map(|&point| Circle::new(point, 6, pen)))?;
        legend.draw(&PathElement::new([(4, row_height(row)), (26, row_height(row))], pen))?;
        label(row, &text::cut(&curve.name, 16))?;
    }
    if curves.iter().any(|curve| !curve.marks.is_empty()) {
        legend.draw(&Circle::new((15, row_height(curves.len())), 6, BLACK.stroke_width(2)))?;
        label(curves.len(), "a mistake")?;
    }
    Ok(())
}

fn row_height(row: usize) -> i32 {
    24 + 26 * row as i32
}
