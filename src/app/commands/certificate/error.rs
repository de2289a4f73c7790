//! What can go wrong with writing or checking a certificate.

use serde::Serialize;

use crate::app::failure::Cause;

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ProofError {
    NoCertificates,
    ProofUnfinished,
    NoProof,
    NoJobs,
    NoEstimate,
    UnknownJob { text: String },
    JobsUnfinished { done: u64, all: usize },
    ForeignPart,
    DamagedPart,
    OtherCertificate,
    UnevenPosition,
    TooFewSamples,
    FlawAtByte { byte: u64, reason: String },
    FlawAfterMoves { byte: u64, moves: String, reason: String },
}

impl Cause for ProofError {}
