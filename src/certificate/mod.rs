//! Certificates: strategies that prove a position's value, and their checker.
//!
//! The checker trusts nothing in a file, does not search, and uses nothing of the engine.
//! `docs/certificates.md` has the format, and the lemmas that it rests on.
//!
//! ```
//! use piskvorky::rules::Value;
//!
//! // X plays a3 and has three in a row.
//! let certificate = b"piskvorky-proof 1\ngame: tictactoe\nposition: .XX/OO./...\nvalue: win\nx\0";
//! assert_eq!(piskvorky::certificate::verify(&certificate[..], 1 << 20)?.value, Value::Win);
//! # Ok::<(), piskvorky::certificate::Refusal>(())
//! ```

pub(crate) mod board;
pub(crate) mod check;
mod claim;
pub(crate) mod memory;
pub(crate) mod partners;
#[cfg(test)]
mod random_prover;
pub(crate) mod set;
pub(crate) mod state;
pub(crate) mod step;
pub(crate) mod turn;
pub(crate) mod zone;

use std::io;

pub use self::check::verify;
pub use self::claim::Claim;
#[cfg(feature = "app")]
pub(crate) use self::claim::HEADING;
use crate::rules::{Cell, RuleError};

/// Why a certificate proves nothing, and where.
#[derive(Debug, thiserror::Error)]
#[error("at byte {byte}: {flaw}")]
#[non_exhaustive]
pub struct Refusal {
    /// What is wrong.
    pub flaw: Flaw,
    /// How many bytes had been read, with the steps unpacked.
    pub byte: u64,
    /// The play that leads there from the position; `None` is a pass.
    pub moves: Vec<Option<Cell>>,
}

/// What is wrong with a certificate.
#[derive(Debug, strum::IntoStaticStr, strum::VariantNames, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Flaw {
    #[error("it is no certificate")]
    NoCertificate,
    #[error("it is of another version")]
    OtherVersion,
    #[error("its line ends were changed, as if it were text")]
    LineEnds,
    #[error("its first four lines are damaged")]
    Heading,
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("Treblecross has no certificates")]
    Treblecross,
    #[error("the game is over, with another result")]
    OtherResult,
    #[error("it is cut off")]
    CutOff,
    #[error("its compressed stream is damaged")]
    Damaged,
    #[error(transparent)]
    Unreadable(io::Error),
    #[error("this is no step that can stand here")]
    Misplaced,
    #[error("it goes on after the proof")]
    LeftOver,
    #[error("the cell is not free, or forbidden")]
    Illegal,
    #[error("the opponent completes a line")]
    TheyWin,
    #[error("this does not win")]
    NoWin,
    #[error("the move {0} has no answer")]
    Unanswered(Cell),
    #[error("this step does not hold where a mark can hurt its owner")]
    NotMonotone,
    #[error("the cell cannot stand in for that pair")]
    NoStandIn,
    #[error("the potential is too high")]
    Potential,
    #[error("the move is not dominated by one that is answered")]
    NotDominated,
    #[error("the move is no mirror image of one that is answered")]
    NotMirrored,
    #[error("it recalls a position that is not proven yet")]
    Unproven,
    #[error("its play is too long")]
    TooDeep,
    #[error("it needs more memory")]
    Memory,
}

impl Flaw {
    #[inline(always)]
    pub(crate) fn unless(self, is_sound: bool) -> Result<(), Flaw> {
        if is_sound { Ok(()) } else { Err(self) }
    }
}

impl From<io::Error> for Flaw {
    fn from(error: io::Error) -> Flaw {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Flaw::CutOff,
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => Flaw::Damaged,
            _ => Flaw::Unreadable(error),
        }
    }
}
