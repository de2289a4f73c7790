//! What a search may use: time, memory and threads.

pub mod clock;
pub mod memory;
pub mod threads;
