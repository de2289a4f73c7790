//! Confines a submission, or its compiler, on Linux.
//!
//! The program starts itself with `ARGUMENT` and a `Cell`. That process gives up its rights for good
//! and then becomes the submission, so none of this needs `unsafe` code between fork and exec.

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, Signal, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::launch::{ARGUMENT, Cell, FAILURE};

/// Linux 6.2's. Before that, a file that may not be written could still be truncated.
const NEEDED: ABI = ABI::V3;
const NEWEST: ABI = ABI::V9;
/// Beyond those that the system has now.
const MOST_NEW_THREADS: u64 = 1_000;

/// The system's programs and libraries, and what they read to start. Of `/proc`, only the process's own.
pub const SYSTEM: [&str; 29] = [
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/nix/store",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/fpc.cfg",
    "/etc/ssl/openssl.cnf",
    "/etc/crypto-policies",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
];

/// The calls that reach past Landlock: the network, other processes, and files' owners, modes and times.
const DENIED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_unshare,
    libc::SYS_tkill,
    libc::SYS_pidfd_send_signal,
    libc::SYS_ptrace,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setparam,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr, which have one number everywhere.
    452,
    463,
    466,
    469,
];
#[cfg(target_arch = "x86_64")]
const DENIED_OLD: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const DENIED_OLD: &[i64] = &[];
/// These may name only the process itself, or 0 for that.
const ONLY_ON_ITSELF: [i64; 6] = [
    libc::SYS_kill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
];

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Debian keeps Java's and Pascal's settings under names with their versions.
fn toolchain_settings() -> impl Iterator<Item = PathBuf> {
    let is_toolchains = |name: OsString| {
        ["java", "fpc", "python"].iter().any(|start| name.to_string_lossy().starts_with(start))
    };
    let entries = std::fs::read_dir("/etc").into_iter().flatten().flatten();
    entries.filter(move |entry| is_toolchains(entry.file_name())).map(|entry| entry.path())
}

fn restrict_files(cell: &Cell) -> Outcome<()> {
    let readable = SYSTEM
        .iter()
        .map(PathBuf::from)
        .chain(toolchain_settings())
        .chain(cell.readable.iter().cloned());
    // Through a link or a device of its making, it could lead the grader's own writes astray.
    let traps = AccessFs::MakeSym
        | AccessFs::MakeChar
        | AccessFs::MakeBlock
        | AccessFs::MakeFifo
        | AccessFs::MakeSock;
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(NEEDED))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(
            ["/dev/null"],
            AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate,
        ))?
        .add_rules(path_beneath_rules([&cell.writable], AccessFs::from_all(NEWEST) & !traps))?
        .restrict_self()?;
    Ok(())
}

fn restrict_calls() -> Outcome<()> {
    let argument = |index: u8, comparison: SeccompCmpOp, value: u64| {
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value)
    };
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> =
        DENIED.iter().chain(DENIED_OLD).map(|&call| (call, Vec::new())).collect();
    let own = u64::from(std::process::id());
    let of_another = SeccompRule::new(vec![
        argument(0, SeccompCmpOp::Ne, own)?,
        argument(0, SeccompCmpOp::Ne, 0)?,
    ])?;
    rules.extend(ONLY_ON_ITSELF.map(|call| (call, vec![of_another.clone()])));
    // F_SETOWN and F_SETOWN_EX send a file's signals to another process.
    let sets_owner = |command: u64| SeccompRule::new(vec![argument(1, SeccompCmpOp::Eq, command)?]);
    rules.insert(libc::SYS_fcntl, vec![sets_owner(8)?, sets_owner(15)?]);
    // A pair of datagram sockets can still send to a named one.
    let is_datagram = argument(1, SeccompCmpOp::MaskedEq(0xe), libc::SOCK_DGRAM as u64)?;
    rules.insert(libc::SYS_socketpair, vec![SeccompRule::new(vec![is_datagram])?]);
    // x86-64 has each call a second time, for its x32 programs.
    if cfg!(target_arch = "x86_64") {
        const X32: i64 = 0x4000_0000;
        let twins: Vec<i64> = rules.keys().copied().chain(512..548).collect();
        rules.extend(twins.into_iter().map(|call| (call | X32, Vec::new())));
    }
    let denial = SeccompAction::Errno(libc::EPERM as u32);
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        denial,
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// These hold for an unconfined program too.
fn limit_resources(cell: &Cell) {
    // Its fourth field ends in the number of threads on the system.
    let load = std::fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let threads = load.split([' ', '/']).nth(4).and_then(|count| count.parse::<u64>().ok());
    let limits = [
        (Resource::Data, cell.memory),
        (Resource::Fsize, Some(64 << 20)),
        (Resource::Cpu, Some(3_600)),
        (Resource::Core, Some(0)),
        (Resource::Nproc, threads.map(|threads| threads + MOST_NEW_THREADS)),
    ];
    for (resource, most) in limits.into_iter().filter(|(_, most)| most.is_some()) {
        // This fails only where the limit is lower already.
        let _ = setrlimit(resource, Rlimit { current: most, maximum: most });
    }
}

fn enter(cell: &Cell) -> Outcome<()> {
    limit_resources(cell);
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    if cell.is_confined {
        restrict_files(cell)?;
        restrict_calls()?;
        let none = CapabilitySet::empty();
        rustix::thread::set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
    }
    Ok(())
}

/// If this process was started to become a submission, does so and never returns. Without a
/// command, it only tries whether the system can confine.
pub fn serve(arguments: &[OsString]) {
    let [_, first, cell, command @ ..] = arguments else { return };
    if first != ARGUMENT {
        return;
    }
    let run = || -> Outcome<()> {
        let cell: Cell = serde_json::from_slice(cell.as_encoded_bytes())?;
        enter(&cell)?;
        let Some((program, arguments)) = command.split_first() else { std::process::exit(0) };
        if cell.restarts {
            return Ok(super::restarter::serve(program, arguments)?);
        }
        Err(format!("{}: {}", program.display(), Command::new(program).args(arguments).exec())
            .into())
    };
    if let Err(error) = run() {
        eprintln!("{FAILURE}{error}");
    }
    std::process::exit(1);
}
