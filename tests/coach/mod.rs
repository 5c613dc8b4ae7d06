//! The network, and what is built on it: chances, hints, reviews, position files and the expert.

mod chances;
mod expert;
mod hints;
mod positions;
mod reviews;
