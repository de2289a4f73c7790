//! A long proof as jobs: listing them, doing one or all, and merging their files.

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::Builder;

use indicatif::{FormattedDuration, ProgressBar};
use serde_json::json;

use super::ProofError;
use super::parts::{self, Parts};
use crate::app::cli::context::Context;
use crate::app::commands::print;
use crate::app::failure::Failure;
use crate::app::system::locked_file::LockedFile;
use crate::app::system::timer::{Timer, counting_bar};
use crate::app::system::{interrupt, warn};
use crate::certificate::Claim;
use crate::engine::certify::{Job, Plan, Results, Worker, plan};
use crate::rules::Position;
use crate::service::answers;
use crate::service::words::args;

pub struct Jobs<'a> {
    parts: Parts<'a>,
    split: usize,
    worker: Worker,
    timer: &'a Timer,
    context: &'a Context,
}

/// Whether the attacker wins. A job that is done is not done again.
fn run(job: &Job, worker: &mut Worker, parts: &Parts, timer: &Timer) -> Result<bool, Failure> {
    if let Some(wins) = parts.result(job)? {
        return Ok(wins);
    }
    let wins = worker.attacker_wins(job, timer)?;
    parts.store(job, wins, |output| Ok(worker.write(job, wins, output, timer)?))?;
    Ok(wins)
}

impl<'a> Jobs<'a> {
    pub fn of(
        position: &'a Position,
        certificate: &Path,
        split: usize,
        timer: &'a Timer,
        context: &'a Context,
    ) -> Result<Jobs<'a>, Failure> {
        let worker = context.engine().worker(position).ok_or(ProofError::NoJobs)?;
        let parts = Parts { folder: parts::folder(certificate), position };
        Ok(Jobs { parts, split, worker, timer, context })
    }

    /// Prints the names of those that are still needed.
    pub fn list(self) -> Result<(), Failure> {
        let names: Vec<String> = match plan(
            self.parts.position,
            self.split,
            &self.parts.results(self.context.words)?,
        )? {
            Plan::Open(jobs) => jobs.iter().map(Job::to_string).collect(),
            Plan::Whole(_) => Vec::new(),
        };
        if self.context.common.json {
            return print(&answers::line(&json!({ "jobs": names })));
        }
        names.iter().try_for_each(|name| print(name))
    }

    pub fn run_one(mut self, name: &str) -> Result<(), Failure> {
        let unknown = || ProofError::UnknownJob { text: name.to_owned() };
        let job = Job::named(name, self.parts.position).ok_or_else(unknown)?;
        self.parts.prepare()?;
        let timer = self.timer.clone().with_progress(self.context.words.say("progress-positions"));
        let wins = run(&job, &mut self.worker, &self.parts, &timer)?;
        drop(timer);
        let job = job.to_string();
        if self.context.common.json {
            return print(&answers::line(&json!({ "job": job, "attacker_wins": wins })));
        }
        print(&self.context.words.format(if wins { "job-won" } else { "job-held" }, args!(job)))
    }

    /// Does the jobs that are left, and merges them all into the certificate.
    pub fn finish(self, file: &mut LockedFile) -> Result<Claim, Failure> {
        let words = self.context.words;
        interrupt::deferred(|| {
            self.run_and_merge(file).inspect_err(|failure| {
                // After Ctrl-C, the program ends with this deferral.
                if interrupt::is_requested() {
                    warn(&words.failure(failure));
                }
            })
        })
    }

    fn run_and_merge(self, file: &mut LockedFile) -> Result<Claim, Failure> {
        let Jobs { parts, split, worker, timer, context } = self;
        let mut workers = worker.divided(context.threads);
        parts.prepare()?;
        loop {
            let results = parts.results(context.words)?;
            match plan(parts.position, split, &results)? {
                Plan::Open(jobs) => {
                    Batch::new(&jobs, &results, &parts, timer, context).run(&mut workers)?
                }
                Plan::Whole(script) => {
                    file.replace_unless_failed(|output| {
                        script.write(output, |job, output| {
                            if interrupt::is_requested() {
                                let done = results.len() as u64;
                                let all = results.len();
                                return Err(Failure::from(ProofError::JobsUnfinished {
                                    done,
                                    all,
                                })
                                .in_file(&parts.folder));
                            }
                            parts.copy_steps(job, output)
                        })
                    })?;
                    parts.remove(&results);
                    return Ok(script.claim);
                }
            }
        }
    }
}

/// The jobs of one plan, as threads share them out.
struct Batch<'a> {
    jobs: &'a [Job],
    parts: &'a Parts<'a>,
    timer: &'a Timer,
    context: &'a Context,
    done_before: usize,
    bar: ProgressBar,
    next: AtomicUsize,
    /// Where a draw is hoped for, an attacker's win changes which jobs are needed.
    is_outdated: AtomicBool,
    failure: OnceLock<Failure>,
}

impl<'a> Batch<'a> {
    fn new(
        jobs: &'a [Job],
        done: &Results,
        parts: &'a Parts,
        timer: &'a Timer,
        context: &'a Context,
    ) -> Batch<'a> {
        let bar = counting_bar(done.len(), done.len() + jobs.len());
        bar.set_message(context.words.say("progress-jobs"));
        let (next, is_outdated, failure) = Default::default();
        Batch {
            jobs,
            parts,
            timer,
            context,
            done_before: done.len(),
            bar,
            next,
            is_outdated,
            failure,
        }
    }

    fn run(self, workers: &mut [Worker]) -> Result<(), Failure> {
        std::thread::scope(|scope| {
            let batch = &self;
            let mut workers = workers.iter_mut();
            let own = workers.next();
            for worker in workers {
                // Without helpers, this thread does it all.
                let _ = Builder::new().spawn_scoped(scope, move || batch.work(worker));
            }
            own.into_iter().for_each(|worker| batch.work(worker));
        });
        match self.failure.into_inner() {
            Some(_) if self.timer.has_run_out() => Err(Failure::from(ProofError::JobsUnfinished {
                done: self.bar.position(),
                all: self.done_before + self.jobs.len(),
            })
            .in_file(&self.parts.folder)),
            failure => failure.map_or(Ok(()), Err),
        }
    }

    fn work(&self, worker: &mut Worker) {
        while !self.is_outdated.load(Relaxed)
            && self.failure.get().is_none()
            && let Some(job) = self.jobs.get(self.next.fetch_add(1, Relaxed))
        {
            match run(job, worker, self.parts, self.timer) {
                Ok(true) if worker.is_exact() => self.is_outdated.store(true, Relaxed),
                Ok(_) => {}
                Err(failure) => {
                    self.failure.get_or_init(|| failure);
                    return;
                }
            }
            self.bar.inc(1);
            self.show_estimate();
        }
    }

    /// The jobs come in a random order, so those done stand for the rest.
    fn show_estimate(&self) {
        let done = self.bar.position() as f64 - self.done_before as f64;
        let whole = self.bar.elapsed().mul_f64(self.jobs.len() as f64 / done);
        let time = FormattedDuration(whole).to_string();
        self.bar.set_message(self.context.words.format("progress-jobs-estimate", args!(time)));
    }
}
