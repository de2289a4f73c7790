//! What a running program is doing: computing, waiting for input, or nothing at all.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

use super::launch::TAG;

pub struct Activity {
    /// The processor time of the process and its descendants.
    pub time: Duration,
    /// Whether any of them runs, or is waiting only for a processor.
    pub is_busy: bool,
    pub members: Vec<u32>,
}

/// The processor time of one process. This is quick.
pub fn own_time(id: u32) -> Duration {
    let mut system = System::new();
    let id = Pid::from_u32(id);
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[id]),
        true,
        ProcessRefreshKind::nothing().without_tasks().with_cpu(),
    );
    Duration::from_millis(system.process(id).map_or(0, sysinfo::Process::accumulated_cpu_time))
}

/// This looks at every process on the system.
pub fn of_family(id: u32) -> Activity {
    let mut system = System::new();
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().with_cpu(),
    );
    let descends = |process: &&sysinfo::Process| {
        let ancestors =
            std::iter::successors(Some(*process), |process| system.process(process.parent()?));
        ancestors.take(100).any(|ancestor| ancestor.pid().as_u32() == id)
    };
    let family: Vec<&sysinfo::Process> = system.processes().values().filter(descends).collect();
    let processes = family.iter().filter(|process| process.thread_kind().is_none());
    // Elsewhere a process counts as running for as long as it lives.
    let is_running = |process: &&sysinfo::Process| {
        cfg!(target_os = "linux")
            && matches!(
                process.status(),
                ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep
            )
    };
    Activity {
        time: Duration::from_millis(processes.map(|process| process.accumulated_cpu_time()).sum()),
        is_busy: family.iter().any(is_running),
        members: family.iter().map(|process| process.pid().as_u32()).collect(),
    }
}

/// The number and the first argument of the system call in which a thread is blocked.
#[cfg(target_os = "linux")]
fn blocking_call(id: u32) -> Option<(i64, String)> {
    let call = std::fs::read_to_string(format!("/proc/{id}/syscall")).ok()?;
    let mut words = call.split(' ');
    Some((words.next()?.parse().ok()?, words.next()?.to_owned()))
}

#[cfg(target_os = "linux")]
pub fn reads_input(id: u32) -> bool {
    blocking_call(id).is_some_and(|(call, file)| {
        [libc::SYS_read, libc::SYS_readv].contains(&call) && file == "0x0"
    })
}

#[cfg(target_os = "linux")]
pub fn sleeps(id: u32) -> bool {
    blocking_call(id)
        .is_some_and(|(call, _)| [libc::SYS_nanosleep, libc::SYS_clock_nanosleep].contains(&call))
}

#[cfg(not(target_os = "linux"))]
pub fn reads_input(_id: u32) -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub fn sleeps(_id: u32) -> bool {
    false
}

/// Ends the processes of a copy that have left their group, as an unconfined one can.
pub fn end_strays(copy: &Path) {
    let tag: OsString = [OsStr::new(TAG), OsStr::new("="), copy.as_os_str()].into_iter().collect();
    let mut system = System::new();
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().with_environ(UpdateKind::Always),
    );
    for process in system.processes().values().filter(|process| process.environ().contains(&tag)) {
        process.kill();
    }
}
