//! A child process that cannot outlast, outwait or drown its owner.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::launch::FAILURE;
use crate::app::system::interrupt;
use crate::grading::fault::{Forfeit, tame};

/// The most output between two questions.
const MOST_BYTES: usize = 4 << 20;
const KEPT_ERRORS: usize = 4096;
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
    /// Its start and its end are kept, to explain a failure.
    Kept,
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// Through a thread, since a program that does not read would block a write.
    input: Option<Sender<Vec<u8>>>,
    /// How many texts that thread has still to write.
    unsent: Arc<AtomicUsize>,
    /// Our ends of its input and output, by which the pipes are looked into.
    #[cfg(target_os = "linux")]
    input_pipe: Option<std::os::fd::OwnedFd>,
    #[cfg(target_os = "linux")]
    output_pipe: Option<std::os::fd::OwnedFd>,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    bytes_since_question: usize,
    errors: Arc<Mutex<Vec<u8>>>,
    error_pump: Option<JoinHandle<()>>,
    status: Option<ExitStatus>,
}

fn pump(
    mut source: impl Read + Send + 'static,
    mut take: impl FnMut(&[u8]) -> bool + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    let pump = move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = source.read(&mut buffer)
            && take(&buffer[..length])
        {}
    };
    Builder::new().spawn(pump)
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
        let (input, typed) = mpsc::channel::<Vec<u8>>();
        let (chunks, output) = mpsc::sync_channel(16);
        let mut process = Process {
            child: command.spawn()?,
            input: Some(input),
            unsent: Arc::default(),
            #[cfg(target_os = "linux")]
            input_pipe: None,
            #[cfg(target_os = "linux")]
            output_pipe: None,
            output,
            unread: Vec::new(),
            bytes_since_question: 0,
            errors: Arc::default(),
            error_pump: None,
            status: None,
        };
        let mut stdin = process.child.stdin().take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stdout = process.child.stdout().take().ok_or(io::ErrorKind::BrokenPipe)?;
        #[cfg(target_os = "linux")]
        {
            process.input_pipe = Some(std::os::fd::AsFd::as_fd(&stdin).try_clone_to_owned()?);
            process.output_pipe = Some(std::os::fd::AsFd::as_fd(&stdout).try_clone_to_owned()?);
        }
        let unsent = Arc::clone(&process.unsent);
        Builder::new().spawn(move || {
            for text in typed {
                // If the program has ended, that shows when its answer is due.
                let _ = stdin.write_all(&text);
                unsent.fetch_sub(1, SeqCst);
            }
        })?;
        pump(stdout, move |bytes| chunks.send(bytes.to_vec()).is_ok())?;
        if let Some(stderr) = process.child.stderr().take() {
            let errors = Arc::clone(&process.errors);
            process.error_pump = Some(pump(stderr, move |bytes| {
                let mut kept = errors.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(bytes);
                let end = kept.len().saturating_sub(KEPT_ERRORS);
                kept.drain(KEPT_ERRORS.min(end)..end);
                true
            })?);
        }
        Ok(process)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, text: Vec<u8>) {
        self.bytes_since_question = 0;
        if let Some(input) = &self.input {
            self.unsent.fetch_add(1, SeqCst);
            let _ = input.send(text);
        }
    }

    /// A program that is just being woken still looks as if it waited, so the pipe is asked too.
    pub fn has_read_all(&self) -> bool {
        let is_sent = self.unsent.load(SeqCst) == 0;
        #[cfg(target_os = "linux")]
        if let Some(pipe) = self.input_pipe.as_ref().filter(|_| is_sent) {
            return rustix::io::ioctl_fionread(pipe).is_ok_and(|unread| unread == 0);
        }
        is_sent
    }

    /// Collects all that a waiting program has written, by sending a marker down its pipe after it.
    #[cfg(target_os = "linux")]
    pub fn drain(&mut self) -> Option<Vec<u8>> {
        use std::os::fd::AsRawFd;
        use std::os::unix::fs::OpenOptionsExt;
        const MARKER: &[u8] = b"\0\x04piskvorky\x04\0";
        // Opened anew by this name, a pipe gives its other end.
        let path = format!("/proc/self/fd/{}", self.output_pipe.as_ref()?.as_raw_fd());
        let writer = std::fs::File::options().write(true).custom_flags(libc::O_NONBLOCK).open(path);
        writer.and_then(|mut writer| writer.write_all(MARKER)).ok()?;
        let mut bytes = Vec::new();
        loop {
            bytes.extend(self.bytes(Deadline::after(Duration::MAX)).ok()?);
            if let Some(place) = bytes.windows(MARKER.len()).rposition(|window| window == MARKER) {
                bytes.drain(place..place + MARKER.len());
                return Some(bytes);
            }
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn drain(&mut self) -> Option<Vec<u8>> {
        None
    }

    #[cfg(target_os = "linux")]
    pub fn terminate_group(&self) {
        let _ = self.child.signal(libc::SIGTERM);
    }

    #[cfg(target_os = "linux")]
    pub fn forget_errors(&self) {
        self.errors.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    pub fn close_input(&mut self) {
        self.input = None;
        #[cfg(target_os = "linux")]
        self.input_pipe.take();
    }

    fn wait_for_more(&mut self, deadline: Deadline) -> Result<(), Forfeit> {
        loop {
            let late = Forfeit::TimedOut { milliseconds: deadline.limit.as_millis() as u64 };
            let left = deadline.limit.saturating_sub(deadline.start.elapsed());
            match self.output.recv_timeout(left.min(POLL)) {
                _ if interrupt::is_requested() => return Err(Forfeit::Stopped),
                Err(RecvTimeoutError::Timeout) if left <= POLL => return Err(late),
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

    /// What it has written to standard error.
    pub fn errors(&self) -> String {
        String::from_utf8_lossy(&self.errors.lock().unwrap_or_else(PoisonError::into_inner))
            .into_owned()
    }

    /// Once its output has ended, how it failed, if it did.
    pub fn ending(&mut self) -> Option<Forfeit> {
        // The end of its output comes a moment before its own.
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(5) && !interrupt::is_requested() {
            self.status = self.child.try_wait().ok().flatten();
            if self.status.is_some() && self.error_pump.as_ref().is_none_or(JoinHandle::is_finished)
            {
                break;
            }
            std::thread::sleep(Duration::from_micros(200).max(start.elapsed() / 4));
        }
        self.failure(self.status?)
    }

    /// A mere exit code is no failure, since beginners return anything from `main`.
    pub fn failure(&self, status: ExitStatus) -> Option<Forfeit> {
        if status.success() {
            return None;
        }
        let errors = self.errors();
        if let Some(cause) = errors.strip_prefix(FAILURE) {
            return Some(Forfeit::CannotStart { text: tame(cause) });
        }
        if errors.contains("error while loading shared libraries") {
            return Some(Forfeit::CannotStart { text: tame(&errors) });
        }
        let names_error = |line: &&str| line.contains("Error") || line.contains("Exception");
        let line = errors.lines().rfind(names_error).or(errors.trim().lines().next_back());
        match (line, status.code()) {
            (Some(line), _) => Some(Forfeit::Raised { text: tame(line) }),
            (None, None) => Some(Forfeit::Raised { text: status.to_string() }),
            (None, Some(_)) => None,
        }
    }

    /// After `ending`.
    pub fn has_succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
