//! Board files. Each reader fills a `Draft`, which builds the board and places its defects.

#[cfg(feature = "csv")]
mod csv;
#[cfg(feature = "csv")]
mod csv_export;
pub(super) mod draft;
mod load;
#[cfg(any(feature = "csv", feature = "xlsx"))]
mod table;
#[cfg(feature = "toml")]
mod toml;
#[cfg(feature = "toml")]
pub(super) mod toml_table;
#[cfg(feature = "xlsx")]
mod workbook;
