//! The folder of a long proof, with a file for each job that is done.
//!
//! A file has five lines of text, the job's steps, and a checksum of both.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crc32fast::Hasher;

use super::ProofError;
use crate::app::failure::Failure;
use crate::app::system::locked_file::LockedFile;
use crate::engine::certify::{Job, Results};
use crate::rules::Position;

const ENDING: &str = ".part";
const CHECKSUM_BYTES: u64 = 4;

pub fn folder(certificate: &Path) -> PathBuf {
    certificate.with_added_extension("parts")
}

/// Passes bytes on, and sums them.
struct Summing<'a>(&'a mut dyn Write, Hasher);

impl Write for Summing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.0.write(bytes)?;
        self.1.update(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub struct Parts<'a> {
    pub folder: PathBuf,
    pub position: &'a Position,
}

/// A job's file, read as far as its steps.
struct Part {
    wins: bool,
    steps: BufReader<File>,
}

impl Parts<'_> {
    fn path(&self, job: &Job) -> PathBuf {
        self.folder.join(format!("{job}{ENDING}"))
    }

    fn heading(&self, job: &Job, wins: bool) -> String {
        let position = self.position;
        let game = self.position.game();
        let result = if wins { "wins" } else { "fails" };
        format!(
            "piskvorky-job 1\ngame: {game}\nposition: {position}\njob: {job}\nattacker: {result}\n"
        )
    }

    fn open(&self, job: &Job) -> Result<Part, Failure> {
        let mut steps = BufReader::new(File::open(self.path(job)).map_err(Failure::reading)?);
        // Any heading fits in the first buffer.
        let start = steps.fill_buf().map_err(Failure::reading)?;
        let fits = |&wins: &bool| start.starts_with(self.heading(job, wins).as_bytes());
        let wins = [true, false].into_iter().find(fits).ok_or(ProofError::ForeignPart)?;
        steps.consume(self.heading(job, wins).len());
        Ok(Part { wins, steps })
    }

    /// Whether the attacker wins, if the job is done.
    pub fn result(&self, job: &Job) -> Result<Option<bool>, Failure> {
        let path = self.path(job);
        if !path.exists() {
            return Ok(None);
        }
        let part = self.open(job).map_err(|failure| failure.in_file(&path))?;
        Ok(Some(part.wins))
    }

    /// The jobs that have a file. Each is an error unless it is one of this position's.
    fn jobs(&self) -> Result<impl Iterator<Item = Result<Job, Failure>>, Failure> {
        let entries: Vec<fs::DirEntry> =
            match fs::read_dir(&self.folder).and_then(Iterator::collect) {
                Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
                listed => listed.map_err(|error| Failure::reading(error).in_file(&self.folder))?,
            };
        Ok(entries.into_iter().filter_map(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            // Hidden files are drafts, or some system's notes.
            let name = name.strip_suffix(ENDING).filter(|name| !name.starts_with('.'))?;
            let foreign = || Failure::from(ProofError::ForeignPart).in_file(&entry.path());
            Some(Job::named(name, self.position).ok_or_else(foreign))
        }))
    }

    pub fn results(&self) -> Result<Results, Failure> {
        let mut results = Results::new();
        for job in self.jobs()? {
            let job = job?;
            results.extend(self.result(&job)?.map(|wins| (job, wins)));
        }
        Ok(results)
    }

    /// Makes the folder, and so shows before any long work whether that is allowed, and whether
    /// it is another position's.
    pub fn prepare(&self) -> Result<(), Failure> {
        if let Err(error) = fs::create_dir(&self.folder)
            && !self.folder.is_dir()
        {
            return Err(Failure::from(error).in_file(&self.folder));
        }
        match self.jobs()?.next() {
            Some(job) => self.result(&job?).map(drop),
            None => Ok(()),
        }
    }

    /// The file appears only once it is whole.
    pub fn store(
        &self,
        job: &Job,
        wins: bool,
        steps: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut file = LockedFile::take(&self.path(job))?;
        let is_own = |start: &str| start.starts_with(&self.heading(job, wins));
        file.expect(is_own, ProofError::ForeignPart)?;
        file.replace_unless_failed(|output| {
            let mut summing = Summing(output, Hasher::new());
            summing.write_all(self.heading(job, wins).as_bytes())?;
            steps(&mut summing)?;
            let Summing(output, sum) = summing;
            Ok(output.write_all(&sum.finalize().to_le_bytes())?)
        })
    }

    pub fn copy_steps(&self, job: &Job, output: &mut dyn Write) -> Result<(), Failure> {
        let in_part = |failure: Failure| failure.in_file(&self.path(job));
        let Part { wins, mut steps } = self.open(job).map_err(in_part)?;
        let heading = self.heading(job, wins);
        let mut summing = Summing(output, Hasher::new());
        summing.1.update(heading.as_bytes());
        let length = steps.get_ref().metadata()?.len();
        let length = length.saturating_sub(heading.len() as u64 + CHECKSUM_BYTES);
        io::copy(&mut steps.by_ref().take(length), &mut summing)?;
        let mut sum = Vec::new();
        steps.read_to_end(&mut sum)?;
        let is_whole = sum == summing.1.finalize().to_le_bytes();
        if is_whole { Ok(()) } else { Err(in_part(ProofError::DamagedPart.into())) }
    }

    /// Once the certificate holds them. Any other file stays, and the folder with it.
    pub fn remove(&self, results: &Results) {
        for job in results.keys() {
            let _ = fs::remove_file(self.path(job));
        }
        let _ = fs::remove_dir(&self.folder);
    }
}
