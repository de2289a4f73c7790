//! Games of k in a row.
pub mod rules;
