//! Compiles a Java program so that `support/Host.java` can run it again and again.

use std::ffi::OsString;

use encoding_rs::UTF_8;

use super::Computer;
use super::building::{Build, as_argument, rewritten, support, words};
use super::launch::Launch;
use super::workspace::Workspace;
use crate::grading::fault::Forfeit;
use crate::grading::files::{File, file_name};
use crate::grading::patterns::patterns;
use crate::grading::program::Program;

const QUICK_JAVA: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"];

patterns! {
    JAVA_PACKAGE = r"(?m)^\s*package\s+([\w.]+)\s*;";
    JAVA_CLASS = r"(?-i)(?m)^[ \t]*(public\s+)?(?:final\s+|abstract\s+)*(?:class|interface|enum|record)\s+([^\s{<(]+)";
    JAVA_MAIN = r"\bvoid\s+main\s*\(";
    JAVA_EXIT = r"\bSystem\s*\.\s*exit\b";
    JAVA_SLEEP = r"\b(Thread|TimeUnit\.\w+)\s*\.\s*sleep\b";
    JAVA_RANDOM = r"\bMath\s*\.\s*random\b";
    JAVA_NEW_RANDOM = r"\bnew\s+((?:java\.util\.)?Random)\s*\(\s*(?:System\.\w+\(\))?\s*\)";
}

/// The declarations that stand outside all braces.
fn outer_classes(code: &str) -> impl Iterator<Item = regex_lite::Captures<'_>> {
    JAVA_CLASS.captures_iter(code).filter(|class| {
        let before = &code[..class.get(0).map_or(0, |whole| whole.start())];
        before.matches('{').count() <= before.matches('}').count()
    })
}

/// The class that has `main`, with its package.
fn main_class(code: &str) -> Option<String> {
    let main = JAVA_MAIN.find(code)?.start();
    let class = outer_classes(&code[..main]).last()?;
    let package =
        JAVA_PACKAGE.captures(code).map(|found| format!("{}.", &found[1])).unwrap_or_default();
    Some(package + &class[2])
}

impl Computer {
    pub(super) fn java_options(&self) -> Vec<OsString> {
        let heap = format!("-Xmx{}m", (self.launcher.memory / 1_000_000).max(16));
        words(QUICK_JAVA.into_iter().chain([
            &heap[..],
            "-Dfile.encoding=UTF-8",
            "-Djava.awt.headless=true",
            "-Djava.io.tmpdir=.",
        ]))
    }

    pub(super) fn build_java(&self, program: &Program, main: &File) -> Result<Build, Forfeit> {
        let compiler = self.tools.named(&["javac"])?;
        let java = self.tools.named(&["java"])?;
        let main_class = main_class(&main.code()).ok_or(Forfeit::NoProgram)?;
        let mut files = rewritten(&program.files, |code| {
            let code = JAVA_EXIT.replace_all(code, "piskvorky.Host.exit");
            let code = JAVA_SLEEP.replace_all(&code, "piskvorky.Host.sleep");
            let code = JAVA_RANDOM.replace_all(&code, "piskvorky.Host.random");
            JAVA_NEW_RANDOM.replace_all(&code, "new $1(piskvorky.Host.seed())").into_owned()
        });
        // A course's system may have renamed the file, which must be named after its public class.
        let mut sources = Vec::new();
        for member in &program.members {
            let Some(file) = files.iter_mut().find(|file| file.name == *member) else { continue };
            if let Some(class) = outer_classes(&file.code()).find(|class| class.get(1).is_some()) {
                let class: String =
                    class[2].chars().filter(|one| one.is_alphanumeric() || *one == '_').collect();
                file.name =
                    format!("{}{class}.java", &member[..member.len() - file_name(member).len()]);
            }
            sources.push(as_argument(&file.name));
        }
        files.push(support("host/piskvorky/Host.java", include_str!("support/Host.java")));
        let workspace = Workspace::holding(&files)?;
        let classes = workspace.path().join(".piskvorky/classes");
        std::fs::create_dir(&classes)?;
        let attempt = |sources: &[String]| {
            let options = [
                "-J-Xmx512m",
                "-nowarn",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                ".piskvorky/classes",
                ".piskvorky/host/piskvorky/Host.java",
            ];
            let arguments = [
                words(QUICK_JAVA.map(|option| format!("-J{option}"))),
                words(options),
                words(sources),
            ]
            .concat();
            Launch { limits_memory: false, ..Launch::of(&compiler, arguments) }
        };
        let mut attempts = vec![attempt(&sources)];
        if sources.len() > 1 {
            attempts.push(attempt(&sources[..1]));
        }
        self.compile(&workspace, &attempts)?;
        // Apart from the student's classes, which are loaded afresh for each game.
        let host = workspace.path().join(".piskvorky/host/piskvorky");
        for entry in classes.join("piskvorky").read_dir()?.flatten() {
            if entry.file_name().to_string_lossy().starts_with("Host") {
                std::fs::rename(entry.path(), host.join(entry.file_name()))?;
            }
        }
        let start = ["-cp", ".piskvorky/host", "piskvorky.Host", ".piskvorky/classes", &main_class];
        let arguments =
            [self.java_options(), words(start), words(sources.iter().map(|source| &source[2..]))]
                .concat();
        Ok(Build {
            workspace,
            launch: Launch { limits_memory: false, ..Launch::of(&java, arguments) },
            encoding: UTF_8,
        })
    }
}
