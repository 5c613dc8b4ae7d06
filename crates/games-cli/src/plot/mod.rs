//! `--plot`: a few panels side by side in one SVG file.

mod curves;
mod dots;
mod heat_map;
mod panels;

use std::{
    fmt::Display,
    fs,
    path::{Path, PathBuf},
};

use monopoly_core::files;
use plotters::prelude::*;

pub use curves::{Curve, curves};
pub use dots::dots;
pub use heat_map::heat_map;
pub use panels::{Area, Drawn, PALETTE, Row, histogram, rows};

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
    /// Finds out before the work whether there is a folder for the plot.
    pub fn check(&self) -> Result {
        match &self.plot {
            Some(path) if !folder(path).is_dir() => Err(failure(path, "its folder is missing")),
            _ => Ok(()),
        }
    }

    /// If a plot was asked for, has `draw` fill its `N` panels, and writes it.
    pub fn write<const N: usize>(
        &self,
        title: &str,
        size: (u32, u32),
        draw: impl FnOnce(&[Area<'_>; N]) -> Drawn,
    ) -> Result {
        let Some(path) = &self.plot else { return Ok(()) };
        let render = || {
            let mut svg = String::new();
            {
                let root = SVGBackend::with_string(&mut svg, size).into_drawing_area();
                root.fill(&WHITE)?;
                let body = root.margin(12, 4, 4, 4).titled(title, (panels::FONT, 24))?;
                let panels = body.split_evenly((1, N));
                draw(&std::array::from_fn(|index| panels[index].clone()))?;
                root.present()?;
            }
            write_file(path, &svg)
        };
        render().map_err(|error| failure(path, error))
    }
}

fn failure(path: &Path, why: impl Display) -> Failure {
    Failure::failed(format_args!("{}: can't write the plot: {why}", text::safe(path.display())))
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A failure leaves the old picture. A pipe or a device has none to keep.
fn write_file(path: &Path, svg: &str) -> Drawn {
    if path.exists() && !path.is_file() {
        return Ok(fs::write(path, svg)?);
    }
    files::write_atomically(path, svg, files::Readers::Usual)
        .map_err(|error| error.problems()[0].to_string().into())
}
