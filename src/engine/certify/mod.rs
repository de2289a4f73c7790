//! Proves a position's value, and writes the certificate.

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

pub(crate) use self::job::Job;
#[cfg(feature = "app")]
pub(crate) use self::outline::{Plan, Results, plan};
#[cfg(feature = "app")]
pub(crate) use self::sample::Sample;
#[cfg(feature = "app")]
pub(crate) use self::worker::Worker;
use self::writer::Guide;
use super::{Engine, Solution};
use crate::certificate::board::{Board, with_words};
use crate::certificate::state::Party::{Them, Us};
use crate::certificate::{Claim, Flaw};
use crate::rules::{Position, Value};
use crate::search::deep_wins::winner;
use crate::search::exact::Prover;
use crate::search::heuristic::likely_value;
use crate::search::limits::clock::{Budget, Positions, Stopped};
use crate::search::{Clock, Method};

/// Each round of the two searches has twice the positions of the one before.
const FIRST_ROUND: u64 = 4_000;
/// The prover gets so many positions for each of the other searches', which cannot prove a draw.
const PROVERS_LEAD: u64 = 4;
/// A proof that is not found by a round of so many positions is worth splitting into jobs.
const LAST_ROUND_ALONE: u64 = 256_000;
/// After such a round, and while they see no lead, the other searches get so many times fewer
/// positions.
const LAST_FULL_ROUND: u64 = 16_000;
const QUIET_DIVISOR: u64 = 16;
/// Where a win is likely, since one search finds that far sooner than jobs do.
const LAST_ROUND_FOR_A_WIN: u64 = 32_000_000;
/// Of bzip2, in 100 kB. The largest saves 2% of a draw's bytes, and takes a sixth longer.
const BLOCK_SIZE: u32 = 3;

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
    steps: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let mut encoder = BzEncoder::new(output, Compression::new(BLOCK_SIZE));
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

#[derive(Clone, Copy)]
enum Decision {
    Proven(Value),
    /// A win or a loss that the search for deep wins has yet to prove.
    Likely(Value),
}

/// Runs out with another clock, or after some positions.
struct Round<'a>(&'a dyn Clock, Positions);

impl Clock for Round<'_> {
    fn spent(&self) -> f64 {
        if self.0.spent() >= 1.0 { 1.0 } else { self.1.spent() }
    }

    fn searched(&self, positions: u64) {
        self.0.searched(positions);
        self.1.searched(positions);
    }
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
            None => self.deep_worker(position, value),
        };
        if let Decision::Likely(_) = decision {
            let job = Job::whole(winner(position, value));
            let most = if is_patient { u64::MAX } else { LAST_ROUND_FOR_A_WIN };
            match worker.attacker_wins(&job, &Round(clock, Positions::up_to(most))) {
                Err(Unproven::Stopped) if clock.spent() < 1.0 => return Ok(None),
                outcome => _ = outcome?,
            }
        }
        write!(output, "{claim}")?;
        packed(output, |output| {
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

    /// The value. Either search may be far the quicker; the prover stays if the proof is its own.
    fn decide(
        &mut self,
        position: &Position,
        prover: &mut Option<Prover>,
        is_patient: bool,
        clock: &dyn Clock,
    ) -> Result<Option<Decision>, Unproven> {
        if let Some(end) = Solution::of_finished(position) {
            return Ok(end.verdict.value().map(Decision::Proven));
        } else if !position.winning_moves(position.mover()).is_empty() {
            *prover = None;
            return Ok(Some(Decision::Proven(Value::Win)));
        }
        let mut positions = FIRST_ROUND;
        let mut has_lead = false;
        while clock.spent() < 1.0 {
            let round = Round(clock, Positions::up_to(PROVERS_LEAD.saturating_mul(positions)));
            let budget = &mut Budget::new(&round, u64::MAX);
            if let Some(Ok(value)) = prover.as_mut().map(|prover| prover.root_value(budget)) {
                return Ok(Some(Decision::Proven(value)));
            }
            if Method::of(position).uses_heuristics() {
                let is_quiet = prover.is_some() && !has_lead && positions > LAST_FULL_ROUND;
                let share = if is_quiet { positions / QUIET_DIVISOR } else { positions };
                let round = Round(clock, Positions::up_to(share));
                let verdict = self.searcher(position).solve(&round).verdict;
                if verdict.value().is_some() {
                    *prover = None;
                    return Ok(verdict.value().map(Decision::Proven));
                }
                let likely = likely_value(verdict.score());
                if prover.is_none() && positions >= LAST_ROUND_ALONE && likely.is_some() {
                    return Ok(likely.map(Decision::Likely));
                }
                has_lead = likely.is_some();
            }
            if let Some(prover) = prover.as_mut().filter(|_| !is_patient) {
                let is_sharp = has_lead || prover.has_makers_win();
                if positions >= if is_sharp { LAST_ROUND_FOR_A_WIN } else { LAST_ROUND_ALONE } {
                    return Ok(None);
                }
            }
            positions = positions.checked_mul(2).ok_or(Unproven::Undecided)?;
        }
        Err(Unproven::Stopped)
    }
}
