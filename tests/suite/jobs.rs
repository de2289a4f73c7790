//! Long proofs as jobs, which any scheduler can run in any order.

use std::fs;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::certificates::{plain_value, quiet_position};
use crate::support::run_in;

fn open_jobs(folder: &Path, prove: &str) -> Vec<String> {
    let listed = run_in(folder, &format!("{prove} --list-jobs"), "");
    assert_eq!(listed.status, 0, "{listed:?}");
    listed.out.lines().map(str::to_owned).collect()
}

#[test]
fn a_split_proof_has_the_plain_searchs_value() {
    let folder = tempfile::tempdir().unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut values = std::collections::HashSet::new();
    for (game, free) in
        [("mnk:4,3,3", 11), ("mnk:5,5,4", 14), ("gomoku-exact:7", 11), ("row:14", 11)]
    {
        for split in [1, 2, 3, 4, 1, 2, 3, 4] {
            let position = quiet_position(game, free, &mut random);
            let run = |line: &str| run_in(folder.path(), line, "").json();
            let proven = run(&format!("prove {game} {position} --output p --split {split} --json"));
            assert_eq!(proven["value"], plain_value(&position).to_string(), "{game} {position}");
            assert_eq!(run("verify p --json"), proven);
            fs::rename(folder.path().join("p"), folder.path().join("last")).unwrap();
            values.insert(proven["value"].to_string());
        }
    }
    assert_eq!((values.len(), fs::read_dir(folder.path()).unwrap().count()), (3, 1));
}

#[test]
fn jobs_that_are_run_one_by_one_merge_into_a_certificate() {
    for (board, value) in [("5,5,4", "draw"), ("4,3,3", "win")] {
        let folder = tempfile::tempdir().unwrap();
        let run = |line: &str| run_in(folder.path(), line, "");
        let prove = format!("prove mnk:{board} --output p");
        while let jobs = open_jobs(folder.path(), &format!("{prove} --split 2"))
            && !jobs.is_empty()
        {
            for job in jobs.iter().rev() {
                assert_eq!(run(&format!("{prove} --job {job} --json")).json()["job"], **job);
            }
        }
        // There is no time to search in.
        assert_eq!(run(&format!("{prove} --split 2 --time 1 --json")).json()["value"], value);
        assert_eq!(run("verify p --json").json()["value"], value);
    }
}

#[test]
fn a_proof_goes_on_from_its_whole_files_and_names_a_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line, "");
    let prove = "prove mnk:5,5,4 --output p";
    let jobs = open_jobs(folder.path(), prove);
    assert_eq!(run(&format!("{prove} --job {}", jobs[0])).status, 0);
    assert_eq!(open_jobs(folder.path(), prove).len(), jobs.len() - 1);
    run(&format!("{prove} --job X-c3-c3")).fails(1, "no job of this position");
    run("prove mnk:6,5,4 --output p").fails(1, "no job's file of this game");
    run("prove caro --moves h8,i9,j8,g9,i8,k8,h10,j10 --output q --list-jobs").fails(1, "no jobs");
    run("prove gomoku --estimate").fails(1, "no estimate");
    assert_eq!(
        run(&format!("{prove} --job {} --json", jobs[0].to_lowercase())).json()["job"],
        jobs[0]
    );
    fs::write(folder.path().join("notes"), "mine").unwrap();
    run("prove mnk:5,5,4 --output notes --list-jobs").fails(1, "exists");
    run("prove mnk:5,5,4 --output notes --job X-c3").fails(1, "exists");

    let part = folder.path().join(format!("p.parts/{}.part", jobs[0]));
    let bytes = fs::read(&part).unwrap();
    let mut changed = bytes.clone();
    changed[bytes.len() - 9] ^= 1;
    for damaged in [&bytes[..bytes.len() - 1], &bytes[..20], &changed] {
        fs::write(&part, damaged).unwrap();
        let listed = run(&format!("{prove} --list-jobs"));
        assert!(listed.err.contains(&format!("{}.part: this job's file is damaged", jobs[0])));
        assert_eq!(listed.out.lines().collect::<Vec<_>>(), jobs);
    }
    assert_eq!(run(prove).status, 0);
    assert_eq!(run("verify p --json").json()["value"], "draw");
}

#[test]
fn the_jobs_of_every_version_are_merged() {
    let samples: [&[u8]; 2] = [
        include_bytes!("../data/job-version-1.part"),
        include_bytes!("../data/job-version-2.part"),
    ];
    for part in samples {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("p.parts")).unwrap();
        fs::write(folder.path().join("p.parts/X-c2.part"), part).unwrap();
        let prove = "prove mnk:5,4,4 --output p --split 1";
        assert!(!open_jobs(folder.path(), prove).contains(&"X-c2".to_owned()));
        assert_eq!(run_in(folder.path(), prove, "").status, 0);
        assert_eq!(run_in(folder.path(), "verify p --json", "").json()["value"], "draw");
    }
}

#[test]
fn the_estimate_of_a_small_proof_is_its_size() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line, "").json();
    let estimate = run("prove mnk:6,6,5 --estimate --time 1000 --json");
    run("prove mnk:6,6,5 --output p --json");
    let size = fs::metadata(folder.path().join("p")).unwrap().len() as f64;
    assert!(
        (0.7..1.3).contains(&(estimate["bytes"].as_f64().unwrap() / size)),
        "{estimate} {size}"
    );
    assert_eq!(estimate["upsets"], 0);
}

#[test]
fn a_job_is_not_written_among_another_positions() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line, "");
    assert_eq!(run("prove mnk:5,5,4 --output p --job X-c3").status, 0);
    run("prove mnk:5,4,4 --output p --job X-b2").fails(1, "no job's file of this game");
    assert_eq!(fs::read_dir(folder.path().join("p.parts")).unwrap().count(), 1);
}

#[test]
fn a_deep_win_and_a_deep_loss_split_into_jobs_too() {
    let cases = [
        ("gomoku", "h8,a1,i9,a3,i7,a15", "win"),
        ("gomoku", "h8,a1,i9,a15,i7", "loss"),
        ("gomoku-exact", "h8,a1,i9,a15,i7", "loss"),
    ];
    for (game, moves, value) in cases {
        let folder = tempfile::tempdir().unwrap();
        let run = |line: &str| run_in(folder.path(), line, "");
        let prove = format!("prove {game} --moves {moves} --output p --split 2");
        let jobs = open_jobs(folder.path(), &prove);
        assert!(jobs.len() > 100 && jobs.iter().all(|job| job.starts_with("X-")), "{jobs:?}");
        assert_eq!(run(&format!("{prove} --job {} --json", jobs[0])).json()["attacker_wins"], true);
        assert_eq!(open_jobs(folder.path(), &prove).len(), jobs.len() - 1);
        assert_eq!(run(&format!("{prove} --json")).json()["value"], value);
        assert_eq!(run("verify p --json").json()["value"], value);
    }
}
