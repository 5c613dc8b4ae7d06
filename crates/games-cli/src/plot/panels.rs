//! The two kinds of panel: a histogram, and labelled rows of bars or dots.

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
const GRID: RGBColor = RGBColor(228, 228, 228);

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
    let top = 115.0 * bins().map(|bin| bin.share).fold(0.0, f64::max);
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
    /// A bar, with the ends of its interval if it has one.
    pub bar: Option<(f64, Option<(f64, f64)>)>,
}

/// Dots of one colour: a name for the legend, and a value for each row that has one.
pub type Series = (String, Vec<Option<f64>>);

/// Draws rows from the top down, with their bars and any series of dots.
pub fn rows(area: &Area<'_>, title: &str, axes: [&str; 2], rows: &[Row], dots: &[Series]) -> Drawn {
    let bar_ends =
        rows.iter().filter_map(|row| row.bar).map(|(value, ci)| ci.map_or(value, |ci| ci.1));
    let dot_values = dots.iter().flat_map(|(_, values)| values.iter().flatten().copied());
    let end = 1.18 * bar_ends.chain(dot_values).fold(0.01, f64::max);
    // The legend gets rows of its own at the top, where it can hide nothing.
    let height = (rows.len() + dots.len().div_ceil(2)).max(1) as f64;
    let middle = |index: usize| (rows.len() - index) as f64 - 0.5;

    let mut chart = frame(area, title, 150).build_cartesian_2d(0.0..end, 0.0..height)?;
    let mut mesh = chart.configure_mesh();
    mesh.disable_y_mesh().max_light_lines(0).bold_line_style(GRID).x_labels(6).y_labels(0);
    mesh.x_label_formatter(&number)
        .x_desc(axes[0])
        .y_desc(axes[1])
        .label_style((FONT, 15))
        .draw()?;

    let anchored = |side| TextStyle::from((FONT, 15)).pos(Pos::new(side, VPos::Center));
    let origin = area.get_base_pixel();
    for (index, row) in rows.iter().enumerate() {
        let y = middle(index);
        let (left, top) = chart.backend_coord(&(0.0, y));
        let at = (left - origin.0 - 8, top - origin.1);
        area.draw_text(&text::cut(&row.label, 16), &anchored(HPos::Right), at)?;
        let Some((value, interval)) = row.bar else {
            chart.draw_series([PathElement::new([(0.0, y), (end, y)], GRID)])?;
            continue;
        };
        chart.draw_series([Rectangle::new(
            [(0.0, y - 0.35), (value, y + 0.35)],
            row.colour.filled(),
        )])?;
        let (low, high) = interval.unwrap_or((value, value));
        if interval.is_some() {
            let cap = |x| PathElement::new([(x, y - 0.1), (x, y + 0.1)], BLACK);
            chart.draw_series([
                PathElement::new([(low, y), (high, y)], BLACK),
                cap(low),
                cap(high),
            ])?;
        }
        let label = format!("{value:.1}");
        chart.draw_series([Text::new(label, (high + end / 70.0, y), anchored(HPos::Left))])?;
    }
    for (index, ((name, values), colour)) in dots.iter().zip(PALETTE).enumerate() {
        let points =
            values.iter().enumerate().filter_map(|(row, value)| Some(((*value)?, middle(row))));
        let key =
            (end * (0.05 + 0.5 * (index % 2) as f64), height - 0.4 - 0.6 * (index / 2) as f64);
        chart.draw_series(points.chain([key]).map(|at| Circle::new(at, 5, colour.filled())))?;
        chart.draw_series([Text::new(
            name.clone(),
            (key.0 + end / 30.0, key.1),
            anchored(HPos::Left),
        )])?;
    }
    Ok(())
}

fn frame<'a, 'b>(
    area: &'a Area<'b>,
    title: &str,
    left: u32,
) -> ChartBuilder<'a, 'a, SVGBackend<'b>> {
    let mut frame = ChartBuilder::on(area);
    frame.caption(title, (FONT, 19)).margin(14).x_label_area_size(46).y_label_area_size(left);
    frame
}

/// An axis label, without the noise of binary fractions.
fn number(value: &f64) -> String {
    match (value * 1e4).round() / 1e4 + 0.0 {
        large if large.abs() >= 1e7 => format!("{large:.2e}"),
        small => small.to_string(),
    }
}
