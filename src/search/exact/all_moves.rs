//! Proves the value of every move, on several threads.

use std::sync::OnceLock;

use super::layout::symmetries;
use super::{PathPosition, Prover};
use crate::rules::{Cell, Value};
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::limits::threads::start_helper;
use crate::search::{Clock, Verdict};

/// A move that stands for its mirror images too.
struct Task {
    at: PathPosition,
    value: OnceLock<Value>,
    verdict: OnceLock<Verdict>,
}

impl Prover {
    /// The verdict on each legal move in the picture's order, where the clock allows a proof.
    /// No move is better than `ceiling`.
    pub fn all_moves(&mut self, ceiling: Value, clock: &dyn Clock) -> Vec<Option<Verdict>> {
        let position = self.root.position.clone();
        let game = position.game();
        let symmetries = symmetries(&position);
        let representative = |cell: Cell| {
            let images =
                symmetries.iter().filter_map(|images| Some(game.cell(images[game.index(cell)?])));
            images.fold(cell, Cell::min)
        };
        let distinct: Vec<Cell> =
            position.legal_moves().filter(|&cell| representative(cell) == cell).collect();
        let task = |&cell: &Cell| Task {
            at: self.after(&self.root, cell),
            value: OnceLock::new(),
            verdict: OnceLock::new(),
        };
        let tasks: Vec<Task> = distinct.iter().map(task).collect();
        let threads = if position.free_count() > 14 { self.threads.min(tasks.len()) } else { 1 };
        let share =
            |thread: usize| -> Vec<&Task> { tasks.iter().skip(thread).step_by(threads).collect() };
        std::thread::scope(|scope| {
            for helper in 1..threads {
                let mut prover = self.fork();
                let tasks = &tasks;
                let share = &share;
                start_helper(scope, move || prover.work(&share(helper), tasks, -ceiling, clock));
            }
            self.work(&share(0), &tasks, -ceiling, clock);
        });
        let verdict = |cell: Cell| {
            let task = &tasks[distinct.iter().position(|&kept| kept == representative(cell))?];
            let verdict =
                task.verdict.get().copied().or(task.value.get().copied().map(Verdict::proven));
            verdict.map(Verdict::one_ply_earlier)
        };
        position.legal_moves().map(verdict).collect()
    }

    /// Settles its own tasks, then helps with the others' from the far end.
    fn work(&mut self, own: &[&Task], all: &[Task], floor: Value, clock: &dyn Clock) {
        let budget = &mut Budget::new(clock, u64::MAX);
        let everyones: Vec<&Task> = all.iter().rev().collect();
        if self
            .settle(own, floor, budget)
            .and_then(|()| self.settle(&everyones, floor, budget))
            .is_err()
        {
            return;
        }
        for task in own.iter().chain(&everyones) {
            if let Some(&value) = task.value.get() {
                task.verdict.get_or_init(|| self.measure(&task.at, value, budget));
            }
        }
    }

    /// Goes round with ever more nodes, so that one hard move does not starve the easy ones.
    fn settle(
        &mut self,
        tasks: &[&Task],
        floor: Value,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let mut nodes: u64 = 4_000;
        while tasks.iter().any(|task| task.value.get().is_none()) {
            for task in tasks.iter().filter(|task| task.value.get().is_none()) {
                if let Some(value) =
                    budget.within(nodes, |budget| self.value(&task.at, floor, budget))?
                {
                    task.value.get_or_init(|| value);
                }
            }
            nodes = nodes.saturating_mul(2);
        }
        Ok(())
    }
}
