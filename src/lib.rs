#![doc = include_str!("../docs/library.md")]

/// The two programs. This is public only for their sake and the fuzzers', and is no API.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
pub mod certificate;
pub mod engine;
/// The grader. This is public only for the front ends' sake, and is no API.
#[cfg(feature = "grading")]
#[doc(hidden)]
pub mod grading;
pub mod players;
pub mod record;
pub mod rules;
mod search;
/// What the trainer in `training/` needs of the searches. It is no API.
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use search::fit;
/// What the front ends share. This is public only for their sake, and is no API.
#[cfg(feature = "service")]
#[doc(hidden)]
pub mod service;
