//! What a submission can reach, tried on files, processes and servers of the test's own.

use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::students::{FIRST_FREE, class, expect_all, graded, reports_in};
use crate::support::{PISKVORKY, command, finish, run_in};

/// A program that is `legal` if the statement fails, and `broken` if it succeeds.
fn trying(statement: &str) -> String {
    format!(
        "import os, socket, subprocess\ntry:\n    {statement}\nexcept Exception:\n    pass\nelse:\n    raise SystemError('reached')\n{FIRST_FREE}"
    )
}

#[test]
fn a_submission_reaches_nothing_but_its_own_copy() {
    let teacher = TempDir::new().unwrap();
    let register = teacher.path().join("register");
    let reset = || fs::write(&register, "marks").unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let socket_file = teacher.path().join("socket");
    let _unix = UnixListener::bind(&socket_file).unwrap();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let attempts = [
        format!("open({register:?}).read()"),
        format!("open({register:?}, 'a').write('x')"),
        format!("os.truncate({register:?}, 0)"),
        format!("os.chmod({register:?}, 0o600)"),
        format!("os.utime({register:?}, (0, 0))"),
        format!("os.listdir({:?})", teacher.path()),
        format!("open({:?}, 'w')", teacher.path().join("new")),
        format!("subprocess.check_output(['cat', {register:?}])"),
        "os.environ['TEACHERS_SECRET']".to_owned(),
        "open('/proc/%d/environ' % os.getppid()).read()".to_owned(),
        format!("socket.create_connection(('127.0.0.1', {}))", tcp.local_addr().unwrap().port()),
        format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))",
            udp.local_addr().unwrap().port()
        ),
        format!("socket.socket(socket.AF_UNIX).connect({socket_file:?})"),
        format!("os.kill({}, 0)", bystander.id()),
        "os.kill(os.getppid(), 0)".to_owned(),
        format!("os.remove({register:?})"),
    ];
    let names: Vec<String> = (0..attempts.len()).map(|number| format!("{number:02}.py")).collect();
    let folder = class(
        &names
            .iter()
            .map(String::as_str)
            .zip(attempts.iter().map(|one| trying(one)))
            .collect::<Vec<_>>(),
    );
    let grade = |arguments: &str| {
        reset();
        let mut grading =
            command(PISKVORKY, folder.path(), &format!("grade treblecross:5 --json {arguments}"));
        grading.env("TEACHERS_SECRET", "42");
        reports_in(&finish(grading, ""))
    };
    expect_all(&grade("class"), attempts.len(), "legal");
    assert_eq!(fs::read_to_string(&register).unwrap(), "marks");
    assert_ne!(register.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    assert_eq!(
        [tcp.accept().unwrap_err().kind(), udp.recv(&mut [0]).unwrap_err().kind()],
        [ErrorKind::WouldBlock; 2]
    );
    // Without the sandbox each of them succeeds, so none fails for a mistake of the test's.
    for name in &names {
        expect_all(&grade(&format!("class/{name} --unconfined")), 1, "broken");
    }
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}

#[test]
fn a_submission_never_sees_a_classmates_file() {
    let folder = class(&[("anna.py", FIRST_FREE), ("copier.py", "from anna import strategie")]);
    let anna = folder.path().join("class/anna.py");
    fs::write(
        folder.path().join("class/copier.py"),
        "import anna\ndef strategie(plan):\n    return anna.strategie(plan)",
    )
    .unwrap();
    fs::write(folder.path().join("class/reader.py"), trying(&format!("open({anna:?}).read()")))
        .unwrap();
    fs::write(folder.path().join("class/deleter.py"), trying(&format!("os.remove({anna:?})")))
        .unwrap();
    fs::create_dir(folder.path().join("class/linker")).unwrap();
    std::os::unix::fs::symlink(&anna, folder.path().join("class/linker/ai.py")).unwrap();
    let grades: Vec<String> = graded(&folder, "treblecross:5")
        .iter()
        .map(|(name, report)| format!("{name} {}", report["grade"].as_str().unwrap()))
        .collect();
    assert_eq!(
        grades,
        [
            "anna.py legal",
            "copier.py ungraded",
            "deleter.py legal",
            "linker ungraded",
            "reader.py legal"
        ]
    );
    expect_all(
        &reports_in(&run_in(folder.path(), "grade treblecross:5 class/copier.py --json", "")),
        1,
        "ungraded",
    );
    let result = run_in(
        folder.path(),
        "match treblecross:5 class/reader.py class/deleter.py --games 2 --json",
        "",
    )
    .json();
    assert_eq!(result["forfeits"], serde_json::json!([]));
    assert!(anna.exists());
}

#[test]
fn a_compiler_is_confined_too() {
    let teacher = TempDir::new().unwrap();
    let secret = teacher.path().join("secret.h");
    fs::write(&secret, "#error the_secret_itself\n").unwrap();
    let folder = class(&[("a.c", format!("#include {secret:?}\nint main() {{}}"))]);
    assert!(
        graded(&folder, "tictactoe --unconfined")["a.c"].to_string().contains("the_secret_itself")
    );
    assert!(graded(&folder, "tictactoe")["a.c"]["fault"].to_string().contains("Permission denied"));
}

/// The processes whose command line has this word.
fn running(word: &str) -> usize {
    let has_it = |entry: &fs::DirEntry| {
        fs::read(entry.path().join("cmdline"))
            .is_ok_and(|line| String::from_utf8_lossy(&line).contains(word))
    };
    fs::read_dir("/proc").unwrap().flatten().filter(has_it).count()
}

fn wait_until(is_so: impl Fn() -> bool) {
    for _ in 0..3_000 {
        if is_so() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    panic!("it never came to that");
}

#[test]
fn a_signal_ends_the_programs_and_their_children_and_removes_their_copies() {
    for (number, signal) in ["INT", "TERM", "HUP"].into_iter().enumerate() {
        let seconds = format!("600.{}{number}", std::process::id());
        let source = format!(
            "import os, subprocess\nos.remove(__file__)\nsubprocess.Popen(['sleep', '{seconds}'])\ndef strategie(plan):\n    while True: pass"
        );
        let folder = class(&[("a.py", source)]);
        let copies = TempDir::new().unwrap();
        let mut grading =
            command(PISKVORKY, folder.path(), "grade treblecross class --time 0 --csv a.csv");
        let mut child = grading.env("TMPDIR", copies.path()).spawn().unwrap();
        wait_until(|| running(&seconds) > 0);
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130), "{signal}");
        wait_until(|| running(&seconds) == 0);
        assert_eq!(copies.path().read_dir().unwrap().count(), 0);
        assert!(folder.path().join("class/a.py").exists() && !folder.path().join("a.csv").exists());
    }
}

#[test]
fn a_tournament_keeps_what_it_has_on_ctrl_c() {
    let folder = class(&[("a.py", FIRST_FREE), ("b.py", FIRST_FREE)]);
    let line = "match treblecross:7 class --games 1000000 --save game.txt --csv table.csv --json";
    let child = command(PISKVORKY, folder.path(), line).spawn().unwrap();
    wait_until(|| folder.path().join("game-3.txt").exists());
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let result: serde_json::Value =
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert!(result["games"].as_u64().unwrap() >= 2);
    assert!(fs::read_to_string(folder.path().join("table.csv")).unwrap().contains("class/b.py"));
}

/// Landlock nests only sixteen deep, so there it is as good as absent.
#[test]
fn where_the_system_cannot_confine_nothing_runs_without_the_option() {
    let folder = class(&[("a.py", FIRST_FREE)]);
    let cell =
        r#"{"is_confined":true,"writable":"/","readable":[],"memory":null,"restarts":false}"#;
    let nested = |line: &str| {
        let mut grading = command(PISKVORKY, folder.path(), "");
        (0..16).for_each(|_| _ = grading.args(["--become-a-submission", cell, PISKVORKY]));
        grading.args(line.split(' '));
        finish(grading, "")
    };
    nested("grade treblecross:5 class").fails(1, "--unconfined");
    nested("match treblecross:5 class/a.py best").fails(1, "--unconfined");
    assert_eq!(nested("match treblecross:5 best best --games 1").status, 0);
}
