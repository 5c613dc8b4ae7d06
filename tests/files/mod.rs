//! Board files and saves.

mod classic;
mod classic_tables;
mod formats;
mod mangled;
mod misreads;
mod reports;
mod saves;
mod tables;
mod toml;
pub mod workbook;
mod xlsx;
