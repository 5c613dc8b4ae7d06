//! Panels of bars: a histogram, and labelled rows.

use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use crate::{histogram::Bin, term::text};

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub type Drawn = Result<(), Box<dyn std::error::Error>>;

pub const FONT: &str = "sans-serif";

/// Blue, orange, green and grey, which stay apart for colour-blind readers.
pub const PALETTE: [RGBColor; 4] =
    [RGBColor(0, 114, 178), RGBColor(230, 159, 0), RGBColor(0, 158, 115), RGBColor(130, 130, 130)];
pub const GRID: RGBColor = RGBColor(228, 228, 228);

/// Draws shares in percent. Each of `groups` is a name for the legend and the bins that it has.
pub fn histogram(
    area: &Area<'_>,
    title: &str,
    axes: [&str; 2],
    groups: &[(&str, &[Bin])],
) -> Drawn {
    let bins = || groups.iter().flat_map(|(_, bins)| *bins);
    let width = bins().map(|bin| bin.high - bin.low + 1).max().unwrap_or(1) as f64;
    let span = |bin: &Bin| match bin.low.signum() {
        0 => (-width / 8.0, width / 8.0),
        1 => (bin.high as f64 - width, bin.high as f64),
        _ => (bin.low as f64, bin.low as f64 + width),
    };
    let low = bins().map(|bin| span(bin).0).fold(f64::MAX, f64::min);
    let high = bins().map(|bin| span(bin).1).fold(f64::MIN, f64::max);
    // The legend gets a strip at the top, where it can hide nothing.
    let top = if groups.len() > 1 { 135.0 } else { 115.0 }
        * bins().map(|bin| bin.share).fold(0.0, f64::max);
    let margin = width.max(high.abs() * 1e-9);

    let mut chart =
        frame(area, title, 62).build_cartesian_2d(low - margin..high + margin, 0.0..top)?;
    let mut mesh = chart.configure_mesh();
    mesh.disable_x_mesh().max_light_lines(0).bold_line_style(GRID).x_labels(8).y_labels(6);
    mesh.x_label_formatter(&number).y_label_formatter(&number).x_desc(axes[0]).y_desc(axes[1]);
    mesh.label_style((FONT, 15)).draw()?;
    for (&(name, bins), colour) in groups.iter().zip(PALETTE) {
        let bars = bins.iter().map(|bin| {
            let (left, right) = span(bin);
            let mut bar =
                Rectangle::new([(left, 0.0), (right, 100.0 * bin.share)], colour.filled());
            bar.set_margin(0, 0, 0, u32::from(bin.low != 0));
            bar
        });
        let key = move |(x, y)| Rectangle::new([(x, y - 5), (x + 12, y + 5)], colour.filled());
        chart.draw_series(bars)?.label(name).legend(key);
    }
    if groups.len() > 1 {
        let mut legend = chart.configure_series_labels();
        legend.position(SeriesLabelPosition::UpperRight).label_font((FONT, 15));
        legend.background_style(WHITE).draw()?;
    }
    Ok(())
}

/// One labelled row of a panel.
pub struct Row {
    pub label: String,
    pub colour: RGBColor,
    pub value: f64,
    pub interval: (f64, f64),
}

/// Draws rows from the top down, each a bar with its interval.
pub fn rows(area: &Area<'_>, title: &str, axes: [&str; 2], rows: &[Row]) -> Drawn {
    let end = 1.18 * rows.iter().map(|row| row.interval.1).fold(0.01, f64::max);
    let mut chart = frame(area, title, 150).build_cartesian_2d(0.0..end, 0.0..rows.len() as f64)?;
    let mut mesh = chart.configure_mesh();
    mesh.disable_y_mesh().max_light_lines(0).bold_line_style(GRID).x_labels(6).y_labels(0);
    mesh.x_label_formatter(&number)
        .x_desc(axes[0])
        .y_desc(axes[1])
        .label_style((FONT, 15))
        .draw()?;

    for (index, &Row { ref label, colour, value, interval: (low, high) }) in rows.iter().enumerate()
    {
        let y = (rows.len() - index) as f64 - 0.5;
        row_label(area, label, chart.backend_coord(&(0.0, y)))?;
        chart
            .draw_series([Rectangle::new([(0.0, y - 0.35), (value, y + 0.35)], colour.filled())])?;
        let cap = |x| PathElement::new([(x, y - 0.1), (x, y + 0.1)], BLACK);
        chart.draw_series([PathElement::new([(low, y), (high, y)], BLACK), cap(low), cap(high)])?;
        chart.draw_series([Text::new(
            format!("{value:.1}"),
            (high + end / 70.0, y),
            anchored(15, HPos::Left),
        )])?;
    }
    Ok(())
}

pub fn anchored(size: u32, side: HPos) -> TextStyle<'static> {
    TextStyle::from((FONT, size)).pos(Pos::new(side, VPos::Center))
}

/// Names the row that begins at this point of the whole picture.
pub fn row_label(area: &Area<'_>, label: &str, (left, top): (i32, i32)) -> Drawn {
    let origin = area.get_base_pixel();
    Ok(area.draw_text(
        &text::cut(label, 16),
        &anchored(15, HPos::Right),
        (left - origin.0 - 8, top - origin.1),
    )?)
}

pub fn frame<'a, 'b>(
    area: &'a Area<'b>,
    title: &str,
    left: u32,
) -> ChartBuilder<'a, 'a, SVGBackend<'b>> {
    let mut frame = ChartBuilder::on(area);
    frame.caption(title, (FONT, 19)).margin(14).x_label_area_size(46).y_label_area_size(left);
    frame
}

/// An axis label, without the noise of binary fractions.
pub fn number(value: &f64) -> String {
    match (value * 1e4).round() / 1e4 + 0.0 {
        large if large.abs() >= 1e7 => format!("{large:.2e}"),
        small => small.to_string(),
    }
}
