//! Proves a position's value, and writes the certificate.

mod decision;
mod deep_guide;
#[cfg(feature = "app")]
mod hopes;
mod job;
#[cfg(feature = "app")]
mod outline;
mod prover_guide;
#[cfg(feature = "app")]
mod sample;
mod steps;
mod worker;
mod writer;

use std::io::{self, Write};

use bzip2::Compression;
use bzip2::write::BzEncoder;

use self::decision::Decision;
pub(crate) use self::job::Job;
#[cfg(feature = "app")]
pub(crate) use self::outline::{Plan, Results, plan};
#[cfg(feature = "app")]
pub(crate) use self::sample::Sample;
#[cfg(feature = "app")]
pub(crate) use self::worker::Worker;
use self::writer::Guide;
use super::Engine;
use crate::certificate::board::{Board, with_words};
use crate::certificate::state::Party::{Them, Us};
use crate::certificate::step::Step;
use crate::certificate::{Claim, Flaw};
use crate::rules::{Position, Value};
use crate::search::Clock;
use crate::search::limits::clock::Stopped;

/// Of bzip2, in 100 kB. The largest would save only 2% of a draw's bytes, and take a sixth longer.
const BLOCK_OF_A_DRAW: u32 = 3;

/// Why there is no certificate.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unproven {
    /// Its values follow from Grundy's, not from a strategy.
    #[error("Treblecross has no certificates")]
    Treblecross,
    /// A picture could not say who is to move.
    #[error("a certificate holds only a position that was played in turns")]
    Uneven,
    /// The clock ran out.
    #[error("the search was stopped before it had a proof")]
    Stopped,
    /// The searches have found all that they can.
    #[error("no proof was found")]
    Undecided,
    /// The checker's rules refuse what the search found.
    #[error("the proof cannot be written down: {0}")]
    Flawed(#[from] Flaw),
    /// The output failed.
    #[error(transparent)]
    Unwritable(#[from] io::Error),
}

impl From<Stopped> for Unproven {
    fn from(_: Stopped) -> Unproven {
        Unproven::Stopped
    }
}

/// Writes some steps as one compressed stream.
pub(crate) fn packed<E: From<io::Error>>(
    output: &mut dyn Write,
    is_win: bool,
    steps: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let level = if is_win { Compression::best() } else { Compression::new(BLOCK_OF_A_DRAW) };
    let mut encoder = BzEncoder::new(output, level);
    steps(&mut encoder)?;
    encoder.finish()?;
    Ok(())
}

/// Whether a certificate can name the position.
pub(crate) fn expect_provable(position: &Position) -> Result<(), Unproven> {
    let game = position.game();
    if game.is_treblecross() {
        return Err(Unproven::Treblecross);
    }
    let pictured = Position::from_picture(game, &position.to_string());
    if pictured.as_ref() == Ok(position) { Ok(()) } else { Err(Unproven::Uneven) }
}

impl Engine {
    /// Proves the position's value, and writes a certificate that [`crate::certificate::verify`] accepts
    /// with a quarter of this engine's memory.
    ///
    /// # Errors
    /// If no proof is found in time, or it cannot be written. What was written is then of no use.
    pub fn prove(
        &mut self,
        position: &Position,
        mut output: impl Write,
        clock: &dyn Clock,
    ) -> Result<Claim, Unproven> {
        self.prove_whole(position, true, &mut output, clock)?.ok_or(Unproven::Undecided)
    }

    /// As `prove`. Unless it `is_patient`, it writes nothing and gives `None` where jobs are better.
    pub(crate) fn prove_whole(
        &mut self,
        position: &Position,
        is_patient: bool,
        output: &mut dyn Write,
        clock: &dyn Clock,
    ) -> Result<Option<Claim>, Unproven> {
        expect_provable(position)?;
        let mut prover = self.prover_of_jobs(position);
        let Some(decision) = self.decide(position, &mut prover, is_patient, clock)? else {
            return Ok(None);
        };
        let (Decision::Proven(value) | Decision::Likely(value)) = decision;
        let claim = Claim { position: position.clone(), value };
        let mut worker = match prover {
            Some(prover) => self.exact_worker(position, prover),
            None => self.worker_for_a_win(position, decision, clock),
        };
        if matches!(decision, Decision::Likely(_)) && !worker.confirms(value, is_patient, clock)? {
            return Ok(None);
        }
        write!(output, "{claim}")?;
        packed(output, value != Value::Draw, |mut output| {
            if worker.counts_overlines() {
                Step::CountOverlines.write(&mut output, position.game())?;
            }
            with_words!(position.game(), N => {
                claim.tasks(&Board::<N>::new(position.game())).iter().try_for_each(|task| {
                    let job = Job::whole(task.marks[if task.must_win { Us } else { Them }]);
                    worker.write(&job, task.must_win, output, clock)
                })
            })
        })?;
        output.flush()?;
        Ok(Some(claim))
    }
}
