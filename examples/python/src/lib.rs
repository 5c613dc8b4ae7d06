//! The native part of the Python package in `python/`. It only translates: every rule is the library's.

mod arguments;
mod batch;
mod callable;
mod convert;
mod environment;
mod game;
mod simulation;
mod watch;

#[pyo3::pymodule]
mod _native {
    use monopoly_core::{Batch, Environment};

    #[pymodule_export]
    use super::{
        arguments::whole,
        batch::Tables,
        environment::Table,
        game::{Game, new_game_with_chance},
        simulation::simulate,
    };

    /// DejaVu Sans Condensed, since Pillow's own font has no accents and no currency signs.
    #[pyo3::pyfunction]
    fn font() -> &'static [u8] {
        dejavu::sans_condensed::regular()
    }

    #[pymodule_export]
    const VERSION: u32 = Environment::VERSION;
    #[pymodule_export]
    const MAX_SIZE: usize = Batch::MAX_SIZE;
}
