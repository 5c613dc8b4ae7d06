//! `--plot`: a few panels side by side in one SVG file.

mod panels;

use std::{fs, path::PathBuf};

use plotters::prelude::*;

pub use panels::{Area, Drawn, PALETTE, Row, Series, histogram, rows};

use crate::{
    failure::{Failure, Result},
    term::text,
};

#[derive(clap::Args)]
pub struct PlotArg {
    /// Also draw the results into an SVG file
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<PathBuf>,
}

/// A plot replaces its file, so a slip mustn't be able to name a save or a board.
fn svg_path(text: &str) -> std::result::Result<PathBuf, &'static str> {
    let is_svg = text.to_ascii_lowercase().ends_with(".svg");
    is_svg.then(|| text.into()).ok_or("the name must end in .svg")
}

impl PlotArg {
    /// If a plot was asked for, has `draw` fill its `N` panels, and writes it.
    pub fn write<const N: usize>(
        &self,
        title: &str,
        height: u32,
        draw: impl FnOnce(&[Area<'_>; N]) -> Drawn,
    ) -> Result {
        let Some(path) = &self.plot else { return Ok(()) };
        let render = || {
            let mut svg = String::new();
            {
                let root = SVGBackend::with_string(&mut svg, (1_000, height)).into_drawing_area();
                root.fill(&WHITE)?;
                let body = root.margin(12, 4, 4, 4).titled(title, (panels::FONT, 24))?;
                let panels = body.split_evenly((1, N));
                draw(&std::array::from_fn(|index| panels[index].clone()))?;
                root.present()?;
            }
            Drawn::Ok(fs::write(path, svg)?)
        };
        render().map_err(|error| {
            Failure::failed(format_args!(
                "{}: can't write the plot: {error}",
                text::safe(path.display())
            ))
        })
    }
}
