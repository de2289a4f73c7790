//! What can go wrong with a table of Grundy values.

use serde::Serialize;

use crate::app::failure::Cause;

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GrundyError {
    NotAPlot,
    NoGrundyTable { line: usize },
    WrongGrundyValue { cells: usize },
    NotEnoughMemory { needed: u64, available: u64 },
    MemoryRefused { needed: u64 },
    TooManyValues { most: usize },
}

impl Cause for GrundyError {}
