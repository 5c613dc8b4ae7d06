//! Labelled rows of dots, on a logarithmic scale.

use plotters::{prelude::*, style::text_anchor::HPos};

use super::panels::{Area, Drawn, FONT, GRID, anchored, frame, number, row_label};

/// For a rising number of houses. They stay apart for colour-blind readers.
const SHADES: [RGBColor; 6] = [
    RGBColor(175, 175, 175),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 158, 115),
    RGBColor(0, 84, 160),
    RGBColor(170, 30, 30),
];

/// Each row has a label, and for each of `series` perhaps a value. The legend is below the axis.
pub fn dots(
    area: &Area<'_>,
    title: &str,
    axis: &str,
    series: &[&str],
    rows: &[(String, Vec<Option<f64>>)],
) -> Drawn {
    let (area, legend) = area.split_vertically(area.dim_in_pixel().1 - 34);
    let values =
        || rows.iter().flat_map(|(_, values)| values.iter().flatten().map(|value| value.max(1.0)));
    let (low, high) =
        (values().reduce(f64::min).unwrap_or(1.0) / 1.3, 1.3 * values().fold(10.0, f64::max));
    let round = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let ticks: Vec<_> = round.filter(|tick| (low..high).contains(tick)).collect();
    let ticks = ticks.iter().step_by(ticks.len().div_ceil(8).max(1)).copied().collect();

    let scale = (low..high).log_scale().with_key_points(ticks);
    let mut chart =
        frame(&area, title, 130).build_cartesian_2d(scale, 0.0..rows.len().max(1) as f64)?;
    let mut mesh = chart.configure_mesh();
    mesh.disable_y_mesh().max_light_lines(0).bold_line_style(GRID).y_labels(0);
    mesh.x_label_formatter(&number).x_desc(axis).label_style((FONT, 15)).draw()?;
    for (index, (label, values)) in rows.iter().enumerate() {
        let y = (rows.len() - index) as f64 - 0.5;
        row_label(&area, label, chart.backend_coord(&(low, y)))?;
        chart.draw_series([PathElement::new([(low, y), (high, y)], GRID)])?;
        // Each a little lower than the last, so that equal values stay in sight.
        let at = |level: usize| y + 0.3 * (0.5 - level as f64 / (series.len() - 1) as f64);
        let points = values.iter().zip(SHADES).enumerate().filter_map(|(level, (value, shade))| {
            Some(Circle::new(((*value)?.max(1.0), at(level)), 5, shade.filled()))
        });
        chart.draw_series(points)?;
    }

    let step = (legend.dim_in_pixel().0 as i32 - 40) / series.len() as i32;
    for ((x, name), shade) in (0..).map(|index| 40 + index * step).zip(series).zip(SHADES) {
        legend.draw(&Circle::new((x, 12), 5, shade.filled()))?;
        legend.draw_text(name, &anchored(15, HPos::Left), (x + 10, 12))?;
    }
    Ok(())
}
