//! What a proof would cost, by Knuth's method: a random job, weighted by how unlikely it was.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::RngExt;

use super::decision::Round;
use super::job::Job;
use super::outline::Outline;
use super::worker::{Search, Worker};
use super::{Unproven, packed};
use crate::certificate::board::{Board, with_words};
use crate::certificate::state::Party::Them;
use crate::engine::Engine;
use crate::rules::{Mark, Position};
use crate::search::Clock;
use crate::search::exact::Prover;
use crate::search::limits::clock::Positions;

/// A job that takes more is split once more.
const LARGEST_JOB: u64 = 30_000;
const TABLE_BYTES: usize = 16 << 20;

/// One guess at the whole proof of a draw. The mean of many is an estimate.
#[derive(Default)]
pub(crate) struct Sample {
    pub(crate) positions: f64,
    pub(crate) bytes: f64,
    /// Whether the attacker won a job, so that the real proof needs another defence or is a win's.
    pub(crate) is_upset: bool,
}

/// Counts the positions searched and the bytes written.
struct Meter<'a> {
    clock: &'a dyn Clock,
    positions: AtomicU64,
    bytes: AtomicU64,
}

impl Clock for Meter<'_> {
    fn spent(&self) -> f64 {
        self.clock.spent()
    }

    fn searched(&self, positions: u64) {
        self.clock.searched(positions);
        self.positions.fetch_add(positions, Relaxed);
    }
}

impl Write for &Meter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.fetch_add(bytes.len() as u64, Relaxed);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A job's cost, or `None` if it is too large. A fresh table keeps samples independent.
fn try_job(position: &Position, job: &Job, clock: &dyn Clock) -> Result<Option<Sample>, Unproven> {
    let prover = Prover::new(position, TABLE_BYTES).ok_or(Unproven::Undecided)?;
    let search = Search::Exact(Box::new(prover));
    let mut worker = Worker { position: position.clone(), search, bytes: TABLE_BYTES };
    let meter = Meter { clock, positions: AtomicU64::new(0), bytes: AtomicU64::new(0) };
    let Ok(wins) = worker.attacker_wins(job, &Round(&meter, Positions::up_to(LARGEST_JOB))) else {
        return if clock.spent() < 1.0 { Ok(None) } else { Err(Unproven::Stopped) };
    };
    packed(&mut &meter, wins, |output| worker.write(job, wins, output, &meter))?;
    let [positions, bytes] = [meter.positions, meter.bytes].map(|count| count.into_inner() as f64);
    Ok(Some(Sample { positions, bytes, is_upset: wins }))
}

impl Engine {
    /// On one thread.
    pub(crate) fn sample(
        &mut self,
        position: &Position,
        clock: &dyn Clock,
    ) -> Result<Sample, Unproven> {
        let mut sum = Sample::default();
        for attacker in [Mark::X, Mark::O] {
            let (weight, job) =
                with_words!(position.game(), N => self.descend::<N>(position, attacker, clock))?;
            sum.positions += weight * job.positions;
            sum.bytes += weight * job.bytes;
            sum.is_upset |= job.is_upset;
        }
        Ok(sum)
    }

    /// Follows the likeliest defences and random attacks to a small job. Gives its weight too.
    fn descend<const N: usize>(
        &mut self,
        position: &Position,
        attacker: Mark,
        clock: &dyn Clock,
    ) -> Result<(f64, Sample), Unproven> {
        let board = Board::<N>::new(position.game());
        let mut outline = Outline::new(&board, position, attacker)?;
        let mut job = Job::whole(attacker);
        let mut weight = 1.0;
        loop {
            let start = job.start(&outline.task, position).ok_or(Unproven::Undecided)?;
            let may_be_job = start.mover != Them || job.moves.is_empty();
            if may_be_job && let Some(cost) = try_job(position, &job, clock)? {
                return Ok((weight, cost));
            }
            let cells = outline.choice(&job, &start).cells;
            let (rank, chance) = match start.mover {
                Them => self.random_rank(cells.len()),
                _ => (0, 1.0),
            };
            let &cell = cells.get(rank).ok_or(Unproven::Undecided)?;
            job = job.then(position.game().cell(cell));
            weight /= chance;
        }
    }

    /// With its chance. The first attacks cost the most by far, so they are drawn the most.
    fn random_rank(&mut self, count: usize) -> (usize, f64) {
        // So many of the draws fall below a rank.
        let below = |rank: usize| (rank as f64 / 4.0).ln_1p() / (count as f64 / 4.0).ln_1p();
        let draw: f64 = self.random.random();
        let rank = (1..count).take_while(|&rank| below(rank) <= draw).count();
        (rank, below(rank + 1) - below(rank))
    }
}
