//! Board files. Each reader fills a `Draft`, which builds the board and places its defects.

#[cfg(any(feature = "csv", feature = "xlsx"))]
mod amount;
#[cfg(any(feature = "csv", feature = "xlsx"))]
mod columns;
#[cfg(feature = "csv")]
mod csv;
mod draft;
mod load;
#[cfg(any(feature = "csv", feature = "xlsx"))]
mod table;
#[cfg(feature = "toml")]
mod toml;
#[cfg(feature = "toml")]
mod toml_table;
#[cfg(feature = "xlsx")]
mod unzip;
#[cfg(feature = "xlsx")]
mod xlsx;
