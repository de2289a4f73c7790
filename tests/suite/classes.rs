//! A class's files as a course's system hands them over, and the reports that go back.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::grading::pyladies;
use crate::students::{FIRST_FREE, STRATEGY, class, expect_all, graded, reports_in, sensible};
use crate::support::run_in;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

#[test]
fn a_moodle_zip_gives_each_student_with_name_number_points_and_a_page() {
    let program = FIRST_FREE.as_bytes();
    let inner = zipped(&[
        ("du/ukol.py", sensible('X', STRATEGY).as_bytes()),
        ("__MACOSX/du/._ukol.py", b"\0"),
    ]);
    let zip = zipped(&[
        ("Jan Dvo##k_101_assignsubmission_file/ukol.zip", &inner),
        ("Eva Nová_007_assignsubmission_file_/a.py", program),
        ("Eva Nová_007_assignsubmission_file_/../../../escaped.txt", b"x"),
        ("Petr Malý_103_assignsubmission_file/ukol.zip", b"no zip"),
    ]);
    // In code page 852.
    let folder = class(&[("all.zip", replaced(&zip, b"##k_", b"\xfd\xa0k_"))]);
    let line = "grade treblecross:14 class/all.zip --lang cs --points legal=3.5 --csv a.csv --feedback pages --json";
    let reports: Vec<_> = reports_in(&run_in(folder.path(), line, "")).into_values().collect();
    let found: Vec<_> = reports
        .iter()
        .map(|one| {
            json!([one["student"]["name"], one["student"]["number"], one["grade"], one["points"]])
        })
        .collect();
    assert_eq!(
        json!(found),
        json!([
            ["Eva Nová", "007", "legal", 3.5],
            ["Jan Dvořák", "101", "sensible", 5],
            ["Petr Malý", "103", "ungraded", null]
        ])
    );
    let sheet = fs::read_to_string(folder.path().join("a.csv")).unwrap();
    for row_end in [";Eva Nová;'007;3,5;", ";Jan Dvořák;101;5;", ";Petr Malý;103;;"] {
        assert!(sheet.contains(row_end), "{sheet}");
    }
    let page = fs::read_to_string(folder.path().join("pages/Jan_Dvořák_101.html")).unwrap();
    assert!(page.contains("strategie([") && !page.contains("Eva") && !page.contains("127.0.0.1"));
    assert_eq!(folder.path().join("pages").read_dir().unwrap().count(), 3);
    assert!(!std::env::temp_dir().join("escaped.txt").exists());
}

#[test]
fn an_archive_past_the_limits_costs_only_its_owner() {
    let program = FIRST_FREE.as_bytes();
    let deep =
        (0..5).fold(zipped(&[("a.py", program)]), |inner, _| zipped(&[("inner.zip", &inner)]));
    let honest = zipped(&[("a.py", &[b'#'; 0x12345])]);
    let [huge, lying] = [0x7fff_ffff_u32, 10]
        .map(|size| replaced(&honest, &0x12345_u32.to_le_bytes(), &size.to_le_bytes()));
    let folder = class(&[
        ("deep.zip", deep),
        ("huge.zip", huge),
        ("lying.zip", lying),
        ("anna.py", program.to_vec()),
    ]);
    let mut reports = graded(&folder, "treblecross:5");
    assert_eq!(reports.remove("anna.py").unwrap()["grade"], "legal");
    expect_all(&reports, 3, "ungraded");
    assert_eq!(
        reports["huge.zip"]["fault"]["reason"],
        json!({"kind": "too_large", "megabytes": 100})
    );
    fs::write(folder.path().join("bad.zip"), "no zip").unwrap();
    run_in(folder.path(), "grade row bad.zip", "").fails(1, "cannot be unpacked");
}

#[test]
fn flat_files_are_sorted_by_their_students_prefixes() {
    let main = "from pomoc import strategie as moje\ndef strategie(plan):\n    return moje(plan)";
    let helper = FIRST_FREE.replace("def ", "strategie = None\ndef ");
    let folder = class(&[
        ("456789-Novak_Jan-ai.py", main),
        ("456789-Novak_Jan-pomoc.py", &helper),
        ("123456_Mala_Eva_ukol.py", FIRST_FREE),
        ("svobodapetr_4711_998877_ukol.py", FIRST_FREE),
        ("20240101-anna.py", FIRST_FREE),
        ("20240101-bara.py", FIRST_FREE),
    ]);
    let reports = graded(&folder, "treblecross:5");
    expect_all(&reports, 5, "legal");
    let students: Vec<_> = reports
        .values()
        .map(|report| json!([report["student"]["name"], report["student"]["number"]]))
        .collect();
    assert_eq!(
        json!(students),
        json!([
            ["Mala Eva", "123456"],
            ["20240101-anna", null],
            ["20240101-bara", null],
            ["Novak Jan", "456789"],
            ["svobodapetr", "4711"]
        ])
    );
}

#[test]
fn a_file_named_alone_gets_the_modules_that_it_imports() {
    let folder = class(&[
        ("main.py", format!("from brain import choose\n{STRATEGY}")),
        ("brain.py", sensible('X', "")),
    ]);
    expect_all(
        &reports_in(&run_in(folder.path(), "grade treblecross:14 class/main.py --json", "")),
        1,
        "sensible",
    );
}

#[test]
fn names_and_output_stay_text() {
    let folder =
        class(&[("=1+1;<b>.py", "raise Exception('<script>\\x1b[2J')\ndef strategie(plan): pass")]);
    let ran = run_in(
        folder.path(),
        "grade treblecross class --csv a.csv --html a.html --feedback pages --lang cs",
        "",
    );
    assert!(ran.status == 0 && !ran.out.contains('\x1b'), "{ran:?}");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(
        read("a.csv").starts_with('\u{feff}') && read("a.csv").contains("\r\n\"'=1+1;<b>.py\";")
    );
    for page in ["a.html", "pages/_1_1__b_.html"].map(read) {
        assert!(
            page.contains("=1+1;&lt;b&gt;")
                && page.contains("&lt;script&gt;")
                && !page.contains("<script")
        );
    }
    run_in(folder.path(), "grade treblecross class --python no-such-python", "")
        .fails(1, "--python");
    run_in(folder.path(), "grade treblecross class --points best=1", "").fails(2, "--points");
    run_in(folder.path(), "grade treblecross nowhere", "").fails(1, "nowhere");
    run_in(folder.path(), "grade gomoku class", "").fails(2, "gomoku");
}

#[test]
fn only_a_report_that_is_as_we_wrote_it_is_replaced() {
    let folder = class(&[("anna.py", FIRST_FREE)]);
    let line =
        "grade treblecross:5 class --csv class/a.csv --html a.html --feedback class/pages --json";
    for name in ["class/a.csv", "a.html", "class/pages/anna.html"] {
        expect_all(&reports_in(&run_in(folder.path(), line, "")), 1, "legal");
        let path = folder.path().join(name);
        let edited = fs::read_to_string(&path).unwrap().replace("legal", "perfect");
        fs::write(&path, &edited).unwrap();
        let ran = run_in(folder.path(), line, "");
        ran.fails(1, name);
        assert!(ran.out.is_empty() && fs::read_to_string(&path).unwrap() == edited);
        fs::remove_file(path).unwrap();
    }
    run_in(folder.path(), "grade treblecross:5 class --html nowhere/a.html", "")
        .fails(1, "nowhere");
    run_in(folder.path(), "grade treblecross:5 class --html a --csv a", "").fails(1, "--csv");
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_that_fails_late_costs_no_other_output() {
    let folder = class(&[("anna.py", FIRST_FREE)]);
    let ran = run_in(folder.path(), "grade treblecross:5 class --csv /dev/full --html a.html", "");
    ran.fails(1, "/dev/full");
    assert!(ran.out.contains("anna.py: legal") && folder.path().join("a.html").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_of_the_grader_is_an_error_and_replaces_no_report() {
    let folder = class(&[("anna.py", FIRST_FREE)]);
    assert_eq!(run_in(folder.path(), "grade treblecross:5 class --csv a.csv", "").status, 0);
    let before = fs::read(folder.path().join("a.csv")).unwrap();
    // It describes itself as a Python, and cannot run the harness.
    let mut grading = crate::support::command(
        crate::support::PISKVORKY,
        folder.path(),
        "grade treblecross:5 class --csv a.csv --python",
    );
    grading.arg(r#"sh -c '[ "$0" = -c ] && exec python3 -c "$1"; exit 1'"#);
    crate::support::finish(grading, "").fails(1, "the grader itself failed");
    assert_eq!(fs::read(folder.path().join("a.csv")).unwrap(), before);
}

#[test]
fn a_tournament_takes_a_class_and_drops_a_broken_entrant_once() {
    let folder = pyladies();
    let ran = run_in(
        folder.path(),
        "match row class best --games 4 --seed 1 --csv t.csv --html t.html --json",
        "",
    );
    let tournament = ran.json();
    let standings = tournament["standings"].as_array().unwrap();
    assert_eq!(standings.iter().map(|one| one["points"].as_f64().unwrap()).sum::<f64>(), 24.0);
    assert_eq!((&standings[0]["player"], &standings[0]["losses"]), (&json!("best"), &json!(0)));
    assert_eq!(
        [&tournament["dropped"][0]["player"], &tournament["dropped"][0]["grade"]],
        ["class/eva.py", "broken"]
    );
    assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
    for table in
        ["t.csv", "t.html"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
    {
        assert!(table.contains("class/bara") && table.contains("class/eva.py"));
    }
    let pair =
        run_in(folder.path(), "match row class/eva.py class/bara --games 2 --json", "").json();
    assert_eq!((&pair["losses"], pair["forfeits"].as_array().unwrap().len()), (&json!(2), 2));
    run_in(folder.path(), "match row class/bara", "").fails(2, "<B>");
}

#[test]
fn a_project_with_a_stray_script_is_still_one_students_folder() {
    let folder = class(&[
        ("ai.py", "import one, two\ndef strategie(plan):\n    return plan.index('_')"),
        ("one.py", ""),
        ("two.py", ""),
        ("notes.py", "print(1)"),
    ]);
    expect_all(&graded(&folder, "treblecross"), 1, "legal");
}

#[test]
fn a_package_that_a_program_imports_is_no_classmates_folder() {
    let folder = class(&[
        ("ai.py", "from cells.free import first\ndef strategie(plan):\n    return first(plan)"),
        ("cells/__init__.py", ""),
        ("cells/free.py", "def first(plan):\n    return plan.index('_')"),
    ]);
    expect_all(&graded(&folder, "treblecross"), 1, "legal");
}

#[test]
fn a_variant_of_the_file_that_the_game_imports_is_no_classmates() {
    let folder = class(&[("ai.py", FIRST_FREE), ("ai_2.py", FIRST_FREE), ("game.py", "import ai")]);
    expect_all(&graded(&folder, "treblecross"), 1, "legal");
}

#[test]
fn the_packages_of_a_java_program_are_no_classmates_folders() {
    let main = "package start;\nimport cells.Free;\npublic class Main { public static void main(String[] a) {\n\
        for (var in = new java.util.Scanner(System.in); in.hasNext();) System.out.println(Free.first(in.next())); } }";
    let free = "package cells;\npublic class Free { public static int first(String row) { return row.indexOf('.'); } }";
    let folder = class(&[("start/Main.java", main), ("cells/Free.java", free)]);
    expect_all(&graded(&folder, "treblecross:5"), 1, "legal");
}

#[test]
fn a_helper_with_another_assignments_name_is_no_classmate() {
    let ai = "import util\ndef tah_pocitace(pole):\n    i = util.strategie(pole, 0)\n    \
        return pole[:i] + 'o' + pole[i + 1:]\n";
    let util = "def strategie(pole, start):\n    return pole.index('-', start)\n";
    let folder = class(&[("ai.py", ai.to_owned()), ("util.py", util.to_owned())]);
    expect_all(&graded(&folder, "row"), 1, "legal");
}
