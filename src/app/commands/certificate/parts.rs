//! The folder of a long proof, with a file for each job that is done.
//!
//! A file has five lines of text, the job's compressed steps, and a checksum of both.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Take, Write};
use std::path::{Path, PathBuf};

use bzip2::bufread::BzDecoder;
use crc32fast::Hasher;

use super::ProofError;
use crate::app::failure::Failure;
use crate::app::system::locked_file::LockedFile;
use crate::app::system::warn;
use crate::engine::certify::{Job, Results, packed};
use crate::rules::Position;
use crate::service::words::Words;

const ENDING: &str = ".part";
const CHECKSUM_BYTES: u64 = 4;
const VERSION: u8 = 2;
/// Its steps are not compressed.
const FIRST_VERSION: u8 = 1;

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
    version: u8,
    steps: Take<BufReader<File>>,
}

/// Whether a file ends in the checksum of all before it.
fn is_whole(file: &mut BufReader<File>, length: u64) -> io::Result<bool> {
    let mut sink = io::sink();
    let mut summing = Summing(&mut sink, Hasher::new());
    io::copy(&mut file.take(length.saturating_sub(CHECKSUM_BYTES)), &mut summing)?;
    let mut sum = Vec::new();
    file.read_to_end(&mut sum)?;
    Ok(sum == summing.1.finalize().to_le_bytes())
}

impl Parts<'_> {
    fn path(&self, job: &Job) -> PathBuf {
        self.folder.join(format!("{job}{ENDING}"))
    }

    fn heading(&self, job: &Job, version: u8, wins: bool) -> String {
        let position = self.position;
        let game = self.position.game();
        let result = if wins { "wins" } else { "fails" };
        format!(
            "piskvorky-job {version}\ngame: {game}\nposition: {position}\njob: {job}\nattacker: {result}\n"
        )
    }

    /// The version and the result of a file of this job that starts so. One that is cut off within
    /// its heading counts too.
    fn kind(&self, job: &Job, start: &[u8]) -> Option<(u8, bool)> {
        let kinds = [VERSION, FIRST_VERSION].map(|version| [(version, true), (version, false)]);
        kinds.into_iter().flatten().find(|&(version, wins)| {
            let heading = self.heading(job, version, wins);
            start.starts_with(heading.as_bytes()) || heading.as_bytes().starts_with(start)
        })
    }

    /// `None` if the file is damaged.
    fn open(&self, job: &Job) -> Result<Option<Part>, Failure> {
        let file = File::open(self.path(job)).map_err(Failure::reading)?;
        let length = file.metadata().map_err(Failure::reading)?.len();
        let mut file = BufReader::new(file);
        // Any heading fits in the first buffer.
        let start = file.fill_buf().map_err(Failure::reading)?;
        let (version, wins) = self.kind(job, start).ok_or(ProofError::ForeignPart)?;
        let heading = self.heading(job, version, wins).len() as u64;
        if length < heading + CHECKSUM_BYTES
            || !is_whole(&mut file, length).map_err(Failure::reading)?
        {
            return Ok(None);
        }
        file.seek(SeekFrom::Start(heading)).map_err(Failure::reading)?;
        Ok(Some(Part { wins, version, steps: file.take(length - heading - CHECKSUM_BYTES) }))
    }

    /// Whether the attacker wins, if the job is done. One whose file is damaged is not.
    pub fn result(&self, job: &Job) -> Result<Option<bool>, Failure> {
        let path = self.path(job);
        if !path.exists() {
            return Ok(None);
        }
        let part = self.open(job).map_err(|failure| failure.in_file(&path))?;
        Ok(part.map(|part| part.wins))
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

    /// It warns of each file that is damaged.
    pub fn results(&self, words: &Words) -> Result<Results, Failure> {
        let mut results = Results::new();
        for job in self.jobs()? {
            let job = job?;
            match self.result(&job)? {
                Some(wins) => _ = results.insert(job, wins),
                None => warn(&words.failure(&self.damaged(&job))),
            }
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
        let is_own = |start: &str| self.kind(job, start.as_bytes()).is_some();
        file.expect(is_own, ProofError::ForeignPart)?;
        file.replace_unless_failed(|output| {
            let mut summing = Summing(output, Hasher::new());
            summing.write_all(self.heading(job, VERSION, wins).as_bytes())?;
            packed(&mut summing, wins, steps)?;
            let Summing(output, sum) = summing;
            Ok(output.write_all(&sum.finalize().to_le_bytes())?)
        })
    }

    fn damaged(&self, job: &Job) -> Failure {
        Failure::from(ProofError::DamagedPart).in_file(&self.path(job))
    }

    /// Unpacked.
    pub fn copy_steps(&self, job: &Job, output: &mut dyn Write) -> Result<(), Failure> {
        let part = self.open(job).map_err(|failure| failure.in_file(&self.path(job)))?;
        let Part { version, mut steps, .. } = part.ok_or_else(|| self.damaged(job))?;
        match version {
            FIRST_VERSION => io::copy(&mut steps, output)?,
            _ => io::copy(&mut BzDecoder::new(steps), output)?,
        };
        Ok(())
    }

    /// Once the certificate holds them. Any other file stays, and the folder with it.
    pub fn remove(&self, results: &Results) {
        for job in results.keys() {
            let _ = fs::remove_file(self.path(job));
        }
        let _ = fs::remove_dir(&self.folder);
    }
}
