//! `grundy`: published checksums, and tables in files.

use std::fs;

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::{as_saved, run, run_in};

#[test]
fn every_path_gives_the_published_tables() {
    let checksum = |line: &str| format!("{:x}", Sha256::digest(run(line).out));
    // The b-file of OEIS A071426, by Eric M. Schmidt.
    assert_eq!(
        checksum("grundy 10000"),
        "084327fed75e9f99d5eafacbad61a766e9ffc111582e10d0ae0a5287aed83097"
    );
    // From ogsolve.
    for path in ["--threads 1", "--threads 2", "--threads 1 --portable", "--threads 2 --portable"] {
        assert_eq!(
            checksum(&format!("grundy 65536 {path}")),
            "5b045bc6c7a2a0286dad2e2ee09a934f08738da7c40cde7909618e859309c456"
        );
    }
}

#[test]
fn the_summary_has_the_published_figures() {
    let summary = run("grundy 20000 --summary --json").json();
    let lost = summary["lost"].as_array().unwrap();
    assert_eq!((lost.len(), &lost[33], &summary["period"]), (34, &json!(16_168), &json!(null)));
    assert!(run("grundy 10000 --summary").out.contains("262, first at board 9913"));
}

#[test]
fn a_table_goes_on_from_wherever_it_was_cut_and_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("table");
    run_in(folder.path(), "grundy 3000 --output table", "");
    let whole = fs::read_to_string(&file).unwrap();
    assert_eq!(whole.split_once("# crc32 up to 3000: ").unwrap().0, run("grundy 3000").out);
    let start = run("grundy 2000").out;
    assert!(start.starts_with(include_str!("../data/grundy-version-1.txt")));
    let cuts = (0..12).map(|missing| start.as_bytes()[..start.len() - missing].to_vec());
    let summed = include_str!("../data/grundy-version-2.txt");
    let cut_sums = (0..28).map(|missing| summed.as_bytes()[..summed.len() - missing].to_vec());
    for content in cuts
        .chain(cut_sums)
        .chain(as_saved(&start))
        .chain(as_saved(summed))
        .chain([Vec::new(), whole.clone().into_bytes()])
    {
        fs::write(&file, content).unwrap();
        let ran = run_in(folder.path(), "grundy 3000 --output table", "");
        assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, "", ""));
        assert_eq!(fs::read_to_string(&file).unwrap(), whole);
    }
    run_in(folder.path(), "grundy 10 --output table", "");
    assert_eq!(fs::read_to_string(&file).unwrap(), whole, "a longer table is not cut");
}

#[test]
fn one_changed_value_is_found_anywhere_and_a_run_that_adds_nothing_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("table");
    run_in(folder.path(), "grundy 30000 --output table", "");
    for table in [fs::read_to_string(&file).unwrap(), run("grundy 30000").out] {
        let edited = table.replace('\n', "\r\n");
        fs::write(&file, &edited).unwrap();
        assert_eq!(run_in(folder.path(), "grundy 30000 --output table", "").status, 0);
        assert_eq!(fs::read_to_string(&file).unwrap(), edited);
        fs::write(&file, table.replace("\n23456 ", "\n23456 1")).unwrap();
        run_in(folder.path(), "grundy 31000 --output table", "").fails(1, "board 23456");
    }
}

#[test]
fn any_other_file_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let table = run("grundy 100").out;
    let cases = [
        ("my notes".to_owned(), "line 1"),
        (table.replace("\n50 ", "\n51 "), "line 50"),
        (table.replace("\n6 0", "\n6 4"), "board 6"),
    ];
    for (content, cause) in cases {
        fs::write(folder.path().join("table"), &content).unwrap();
        run_in(folder.path(), "grundy 200 --output table", "").fails(1, cause);
        run_in(folder.path(), "grundy 200 --plot table", "").fails(1, "no SVG");
        assert_eq!(fs::read_to_string(folder.path().join("table")).unwrap(), content);
    }
}

#[test]
fn the_plot_has_a_dot_for_each_value() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "grundy 6 --plot plot.svg", "");
    let plot = fs::read_to_string(folder.path().join("plot.svg")).unwrap();
    assert!(plot.contains("M600 0h0M750 0h0M150 225h0M300 225h0M450 225h0M900 450h0"), "{plot}");
}

#[test]
fn too_many_values_are_refused_before_any_work() {
    run("grundy 99999999999999").fails(1, "MB of memory");
    run("grundy 10000000 --memory 5").fails(1, "5 MB are available");
    run("grundy 0").fails(2, "no valid value");
}
