//! Board files and saves.

mod classic;
mod mangled;
mod saves;
mod tables;
mod toml;
pub mod workbook;
mod xlsx;
