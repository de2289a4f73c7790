//! Saving, resuming and reviewing files.

use std::fs;

use serde_json::json;

use crate::support::{feed, run_in};

#[test]
fn a_game_is_saved_resumed_and_kept_up_to_date() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    run_in(here, "play tictactoe --level rating --first human --save game.txt", "a3\n");
    let saved = read("game.txt");
    assert_eq!(
        saved,
        "piskvorky-save 3\ngame: tictactoe\nlevel: rating\nfirst: human\nmoves: a3 b2\nend\n"
    );

    run_in(here, "play tictactoe --save game.txt", "b2\n").fails(1, "the file exists");
    assert_eq!(read("game.txt"), saved);

    fs::write(here.join("game-2.txt"), "mine").unwrap();
    run_in(here, "play --resume game.txt", "b3\nnew\n");
    assert_eq!(read("game.txt"), saved.replace("a3 b2", "a3 b2 b3 c3"));
    assert_eq!(read("game-2.txt"), "mine");
    assert!(read("game-3.txt").contains("level: rating"));
    assert_eq!(fs::read_dir(here).unwrap().count(), 3, "no draft is left behind");
}

#[test]
fn an_imported_game_gives_the_player_the_move_and_is_never_written() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("misnamed.psq");
    let sgf = "(;SZ[9];B[ee])";
    fs::write(&file, sgf).unwrap();
    let ran =
        run_in(folder.path(), "play --resume misnamed.psq --level casual --save on.sgf", "a9\n");
    assert!(ran.err.contains("assuming gomoku:9"));
    assert!(ran.out.lines().nth(10).unwrap().starts_with("Turn: player"));
    assert!(fs::read_to_string(folder.path().join("on.sgf")).unwrap().contains(";B[ee];W[aa];B["));
    run_in(folder.path(), "play --resume misnamed.psq --level casual", "a9\n");
    assert_eq!(fs::read_to_string(file).unwrap(), sgf);
}

#[test]
fn a_file_that_cannot_be_kept_is_refused_before_the_game() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "play tictactoe --save game.PSQ", "").fails(1, "cannot hold tictactoe");
    run_in(folder.path(), "--save nowhere/game.txt", "").fails(1, "cannot write");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_last_save_whole_and_the_game_goes_on() {
    use crate::support::{PISKVORKY, command, finish};
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "play tictactoe --first human --save game", "a1\n");
    let saved = fs::read(folder.path().join("game")).unwrap();
    let mut no_room = command("sh", folder.path(), "-c");
    no_room.args(["trap '' XFSZ; ulimit -f 0; exec \"$0\" play --resume game", PISKVORKY]);
    let ran = finish(no_room, "c3\n");
    ran.fails(1, "cannot write");
    assert!(ran.out.contains("Played at"));
    assert_eq!(
        (
            fs::read(folder.path().join("game")).unwrap(),
            fs::read_dir(folder.path()).unwrap().count()
        ),
        (saved, 1)
    );
}

#[test]
fn a_review_marks_each_move_that_drops_the_value() {
    let review = feed("review - --game tictactoe --json", "a3 b2 c1 a1 b3").json();
    assert_eq!(review["moves"][2], json!({"cell": "c1", "before": "draw", "after": "draw"}));
    assert_eq!(
        review["moves"][3],
        json!({"cell": "a1", "before": "draw", "after": "loss", "mistake": "proven", "better": "b3",
 "better_line": ["b3", "b1", "a1", "c3", "c2", "a2"]})
    );
    assert_eq!(
        [&review["moves"][4]["before"], &review["moves"][4]["better"], &review["position"]],
        ["win", "c3", "XX./.O./O.X"]
    );
}

#[test]
fn a_match_saves_each_game_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let line = "match mnk:4,4,3 best best --games 3 --save game.txt";
    assert_eq!(run_in(folder.path(), line, "").status, 0);
    for (name, first) in
        [("game.txt", "human"), ("game-2.txt", "computer"), ("game-3.txt", "human")]
    {
        let saved = std::fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(saved.contains(&format!("first: {first}")), "{saved}");
        let review = run_in(folder.path(), &format!("review {name} --json"), "").json();
        assert_eq!(review["status"], "won");
    }
    run_in(folder.path(), line, "").fails(1, "the file exists");
}

#[test]
fn a_game_of_two_people_goes_on_without_the_computer() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    fs::write(&file, include_str!("../data/save-version-2.txt")).unwrap();
    let out = run_in(folder.path(), "play --resume game", "d4\nundo\nd1\na2\n").out;
    assert!(
        out.contains("O to move") && out.contains("X to move") && !out.contains("Played at"),
        "{out}"
    );
    assert!(
        fs::read_to_string(&file).unwrap().contains("players: people\nmoves: b2 c3 a1 d1 a2\n")
    );
}

/// As on NFS, an exclusive lock fails on a file that is open only for reading.
#[cfg(target_os = "linux")]
const LIKE_NFS: &str = "#include <errno.h>\n#include <fcntl.h>\n#include <sys/file.h>
#include <sys/syscall.h>\n#include <unistd.h>
int flock(int file, int how) {
  if ((how & LOCK_EX) && (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY) { errno = EBADF; return -1; }
  return syscall(SYS_flock, file, how);
}";

#[test]
#[cfg(target_os = "linux")]
fn another_runs_draft_is_left_alone_on_nfs() {
    use crate::support::{PISKVORKY, command, finish};
    let folder = tempfile::tempdir().unwrap();
    let built = finish(command("cc", folder.path(), "-shared -fPIC -x c - -o nfs.so"), LIKE_NFS);
    assert_eq!(built.status, 0, "{built:?}");
    let draft = folder.path().join(".p.piskvorky");
    let held = fs::File::create(&draft).unwrap();
    held.lock().unwrap();
    let mut second = command(PISKVORKY, folder.path(), "prove tictactoe --output p");
    second.env("LD_PRELOAD", folder.path().join("nfs.so"));
    finish(second, "").fails(1, "another run");
    assert!(draft.exists());
}
