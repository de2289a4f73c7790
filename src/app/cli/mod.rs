//! The command line: its grammar, its help, and the options that all front ends share.

pub mod arguments;
pub mod context;
pub mod usage;
