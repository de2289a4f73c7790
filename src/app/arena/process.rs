//! A child process that cannot outlast, outwait or drown its owner.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::Builder;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::fault::{Forfeit, tame};
use crate::app::system::interrupt;

/// The most output between two questions.
const MOST_BYTES: usize = 4 << 20;
const POLL: Duration = Duration::from_millis(25);

/// When an answer is due.
#[derive(Clone, Copy)]
pub struct Deadline {
    start: Instant,
    limit: Duration,
}

impl Deadline {
    pub fn after(limit: Duration) -> Deadline {
        Deadline { start: Instant::now(), limit }
    }
}

/// What becomes of the program's standard error.
#[derive(Clone, Copy)]
pub enum Errors {
    Shown,
    /// The end of it is kept, to explain a crash.
    Kept,
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// Through a thread, since a program that does not read would block a write.
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    bytes_since_question: usize,
    errors: Arc<Mutex<Vec<u8>>>,
}

fn pump(
    mut source: impl Read + Send + 'static,
    mut take: impl FnMut(&[u8]) -> bool + Send + 'static,
) -> io::Result<()> {
    let pump = move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = source.read(&mut buffer)
            && take(&buffer[..length])
        {}
    };
    Builder::new().spawn(pump).map(drop)
}

impl Process {
    /// Starts a program in a group of its own, so that its children end with it.
    pub fn start(mut command: Command, errors: Errors) -> io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        if let Errors::Kept = errors {
            command.stderr(Stdio::piped());
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let ((input, typed), (chunks, output)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(16));
        let mut process = Process {
            child: command.spawn()?,
            input: Some(input),
            output,
            unread: Vec::new(),
            bytes_since_question: 0,
            errors: Arc::default(),
        };
        let (child, errors) = (&mut process.child, Arc::clone(&process.errors));
        let (mut stdin, stdout) =
            child.stdin().take().zip(child.stdout().take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Builder::new()
            .spawn(move || typed.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        pump(stdout, move |bytes| chunks.send(bytes.to_vec()).is_ok())?;
        if let Some(stderr) = child.stderr().take() {
            pump(stderr, move |bytes| {
                let mut kept = errors.lock().unwrap_or_else(PoisonError::into_inner);
                *kept = [&kept[kept.len().saturating_sub(1024)..], bytes].concat();
                true
            })?;
        }
        Ok(process)
    }

    /// Caps its memory, the size of its files, and its processor time should it be orphaned.
    #[cfg(target_os = "linux")]
    pub fn limit(&self, memory: u64) {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};
        let limits = [
            (Resource::Data, memory),
            (Resource::Fsize, 64 << 20),
            (Resource::Cpu, 3_600),
            (Resource::Core, 0),
        ];
        for (resource, most) in limits {
            // This fails only if the program has ended, or has a lower limit already.
            let _ = prlimit(
                Pid::from_raw(self.child.id() as i32),
                resource,
                Rlimit { current: Some(most), maximum: Some(most) },
            );
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn limit(&self, _memory: u64) {}

    /// If the program has ended, that shows when its answer is due.
    pub fn send(&mut self, text: String) {
        self.bytes_since_question = 0;
        self.input.as_ref().map(|input| input.send(text));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    fn wait_for_more(&mut self, deadline: Deadline) -> Result<(), Forfeit> {
        loop {
            let late = Forfeit::TimedOut { milliseconds: deadline.limit.as_millis() as u64 };
            let left = deadline.limit.checked_sub(deadline.start.elapsed()).ok_or(late)?;
            match self.output.recv_timeout(left.min(POLL)) {
                _ if interrupt::is_requested() => return Err(Forfeit::Stopped),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed),
                Ok(bytes) => {
                    self.bytes_since_question += bytes.len();
                    self.unread.extend(bytes);
                    return if self.bytes_since_question > MOST_BYTES {
                        Err(Forfeit::Flooded)
                    } else {
                        Ok(())
                    };
                }
            }
        }
    }

    /// Whatever it has written, also a prompt without a line end.
    pub fn bytes(&mut self, deadline: Deadline) -> Result<Vec<u8>, Forfeit> {
        if self.unread.is_empty() {
            self.wait_for_more(deadline)?;
        }
        Ok(std::mem::take(&mut self.unread))
    }

    /// Its next line, which may be blank.
    pub fn line(&mut self, deadline: Deadline) -> Result<String, Forfeit> {
        let mut searched = 0;
        loop {
            if let Some(offset) =
                self.unread[searched..].iter().position(|byte| b"\r\n".contains(byte))
            {
                let line: Vec<u8> = self.unread.drain(..=searched + offset).collect();
                return Ok(String::from_utf8_lossy(&line).trim().to_owned());
            }
            searched = self.unread.len();
            match self.wait_for_more(deadline) {
                Err(Forfeit::Crashed) if searched > 0 => self.unread.push(b'\n'),
                waited => waited?,
            }
        }
    }

    /// Adds what the program wrote to standard error to a crash.
    pub fn explain(&self, forfeit: Forfeit) -> Forfeit {
        if !matches!(forfeit, Forfeit::Crashed) {
            return forfeit;
        }
        // The end of its output may overtake its last error.
        std::thread::sleep(POLL);
        let errors = self.errors.lock().unwrap_or_else(PoisonError::into_inner);
        let errors = String::from_utf8_lossy(&errors);
        let names_error = |line: &&str| line.contains("Error") || line.contains("Exception");
        let line = errors.lines().rfind(names_error).or(errors.trim().lines().next_back());
        line.map_or(forfeit, |line| Forfeit::Raised { text: tame(line) })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
