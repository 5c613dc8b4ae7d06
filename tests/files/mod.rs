//! Board files and saves.

mod classic;
mod classic_tables;
mod formats;
mod mangled;
mod misreads;
mod no_board;
mod reports;
mod saves;
mod tables;
mod themes;
mod toml;
pub mod warnings;
mod workbook;
mod xlsx;
