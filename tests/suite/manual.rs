//! Runs the examples of the README and the docs: each `console` block's `$` lines, in one folder.
//! A line `...` stands for any lines. `echo "a" | ` and `printf "a\n" | ` supply input.

use std::fs;

use crate::support::run_in;

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => {
            actual.first().is_some_and(|first| first.trim_end() == *line)
                && matches(rest, &actual[1..])
        }
    }
}

#[test]
fn every_example_prints_what_the_manual_shows() {
    let pages = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain(["README.md".into()]);
    let mut examples = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap().replace('\r', "");
        let folder = tempfile::tempdir().unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let lines: Vec<&str> = example.trim_end().lines().collect();
            let (source, arguments) = lines[0].split_once("piskvorky ").unwrap();
            let input = source.split('"').nth(1).unwrap_or_default().replace("\\n", "\n");
            let ran = run_in(folder.path(), arguments, input);
            let printed = ran.out + &ran.err;
            assert!(
                matches(&lines[1..], &printed.trim_end().lines().collect::<Vec<_>>()),
                "{}: {}\n{printed}",
                page.display(),
                lines[0]
            );
            examples += 1;
        }
    }
    assert!(examples >= 10, "{examples}");
}

#[test]
fn the_manual_lists_every_kind_of_reason() {
    let page = fs::read_to_string("docs/json.md").unwrap();
    for kind in <piskvorky::engine::Reason as strum::VariantNames>::VARIANTS {
        assert!(page.contains(&format!("`{kind}`")), "{kind}");
    }
}
