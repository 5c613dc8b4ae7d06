//! Board files and saves.

mod mangled;
mod saves;
mod tables;
mod toml;
pub mod workbook;
mod xlsx;
