//! Proves a position's value, and writes the certificate.

mod writer;

use std::io::{self, Write};

pub(super) use self::writer::Guide;
use self::writer::Writer;
use super::clock::{Budget, Clock, Positions, Stopped};
use super::prover::Prover;
use super::{Engine, Method, Solution, Value};
use crate::proof::board::{Board, with_words};
use crate::proof::state::Task;
use crate::proof::{Claim, Flaw};
use crate::rules::Position;

/// Each round of the two searches has twice the positions of the one before.
const FIRST_ROUND: u64 = 4_000;
/// The prover gets so many positions for each of the threat search's, which cannot prove a draw.
const PROVERS_LEAD: u64 = 4;

/// Why there is no certificate.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unproven {
    /// Its values follow from Grundy's, not from a strategy.
    #[error("Treblecross has no certificates")]
    Treblecross,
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
    /// Proves the position's value, and writes a certificate that [`crate::proof::verify`] accepts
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
        if position.game().is_treblecross() {
            return Err(Unproven::Treblecross);
        }
        let (value, mut prover) = self.decide(position, clock)?;
        let claim = Claim { position: position.clone(), value };
        write!(output, "{claim}")?;
        with_words!(position.game(), N => {
            claim.tasks(&Board::<N>::new(position.game())).iter().try_for_each(|task| {
                self.write_strategy(task, position, prover.as_mut(), &mut output, clock)
            })
        })?;
        output.flush()?;
        Ok(claim)
    }

    /// The value, and the prover if the proof is its own. Either search may be far the quicker.
    fn decide(
        &mut self,
        position: &Position,
        clock: &dyn Clock,
    ) -> Result<(Value, Option<Prover>), Unproven> {
        if let Some(value) = Solution::of_finished(position).and_then(|end| end.verdict.value()) {
            return Ok((value, None));
        } else if !position.winning_moves(position.mover()).is_empty() {
            return Ok((Value::Win, None));
        }
        let mut prover = Prover::new(position, self.prover_bytes(position, 1) / 4 * 3);
        let mut positions = FIRST_ROUND;
        while clock.spent() < 1.0 {
            let budget = &mut Budget::new(clock, PROVERS_LEAD.saturating_mul(positions));
            if let Some(Ok(value)) = prover.as_mut().map(|prover| prover.root_value(budget)) {
                return Ok((value, prover));
            }
            let round = Round(clock, Positions::up_to(positions));
            if Method::of(position) == Method::Search
                && let Some(value) = self.searcher(position).solve(&round).verdict.value()
            {
                return Ok((value, None));
            }
            positions = positions.checked_mul(2).ok_or(Unproven::Undecided)?;
        }
        Err(Unproven::Stopped)
    }

    fn write_strategy<const N: usize>(
        &mut self,
        task: &Task<N>,
        position: &Position,
        prover: Option<&mut Prover>,
        output: &mut impl Write,
        clock: &dyn Clock,
    ) -> Result<(), Unproven> {
        let bytes = self.memory / 4;
        match prover {
            Some(prover) => {
                Writer::write(task, position, &mut prover.guide(task, clock)?, bytes, output)
            }
            None => Writer::write(
                task,
                position,
                &mut self.searcher(position).guide(clock),
                bytes,
                output,
            ),
        }
    }
}
