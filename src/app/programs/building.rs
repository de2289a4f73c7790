//! Turns a program's files into a command that runs it, with the compilers on the PATH.

use std::ffi::OsString;
use std::time::Duration;

use encoding_rs::{Encoding, UTF_8};

use super::Computer;
use super::launch::Launch;
use super::listening::Listener;
use super::tools::Tool;
use super::workspace::Workspace;
use crate::grading::fault::{Forfeit, tame};
use crate::grading::files::{File, Language, file_name};
use crate::grading::patterns::patterns;
use crate::grading::program::Program;
use crate::grading::python::HARNESS;
use crate::grading::runner::{Allowance, RunState, Until};
use crate::record::text::decode;

const TIME_TO_COMPILE: Duration = Duration::from_secs(60);
const OUTPUT: &str = if cfg!(windows) { ".piskvorky/program.exe" } else { ".piskvorky/program" };
const WINDOWS_H: &str = include_str!("support/windows.h");
const CONIO_H: &str = include_str!("support/conio.h");
/// Headers of Visual Studio's and Turbo C's that need to give nothing.
const EMPTY_HEADERS: [&str; 7] =
    ["stdafx.h", "pch.h", "tchar.h", "dos.h", "process.h", "io.h", "direct.h"];

patterns! {
    VOID_MAIN = r"(?-i)\bvoid(\s+main\s*\()";
    INCLUDE = r#"(?m)^\s*#\s*include\s*["<]([^">]+)[">]"#;
    OTHER_CRT = r"\b(wincrt|crt32)\b";
    COMPILER_ERROR = r"error|fatal|undefined reference|multiple definition";
}

/// A program that is ready to run.
pub struct Build {
    pub workspace: Workspace,
    pub launch: Launch,
    /// Of what it prints and reads.
    pub encoding: &'static Encoding,
}

pub fn support(name: &str, text: &str) -> File {
    File { name: format!(".piskvorky/{name}"), bytes: text.into() }
}

pub fn words<S: AsRef<str>>(texts: impl IntoIterator<Item = S>) -> Vec<OsString> {
    texts.into_iter().map(|text| text.as_ref().into()).collect()
}

/// A student's file as an argument, which no name can turn into an option.
pub fn as_argument(name: &str) -> String {
    format!("./{name}")
}

/// The sources after a change to their text, each in its own encoding, so that a letter stays one `char`.
pub fn rewritten(files: &[File], change: impl Fn(&str) -> String) -> Vec<File> {
    let rewrite = |file: &File| {
        let (text, encoding) = decode(&file.bytes, None);
        File { name: file.name.clone(), bytes: encoding.encode(&change(&text)).0.into_owned() }
    };
    files.iter().map(|file| if file.is_source() { rewrite(file) } else { file.clone() }).collect()
}

impl Build {
    /// `main` is the file that it comes from.
    fn of_binary(workspace: Workspace, binary: &str, main: &File) -> Result<Build, Forfeit> {
        workspace.make_executable(binary)?;
        let mut launch = Launch::of(&Tool::default(), vec![workspace.path().join(binary).into()]);
        main.folder().clone_into(&mut launch.folder);
        launch.restarts = cfg!(target_os = "linux");
        let encoding =
            if main.is_source() { decode(&main.bytes, None).1.output_encoding() } else { UTF_8 };
        Ok(Build { workspace, launch, encoding })
    }
}

impl Computer {
    pub(super) fn build(&self, program: &Program) -> Result<Build, Forfeit> {
        let main = program
            .files
            .iter()
            .find(|file| file.name == program.main)
            .ok_or(Forfeit::NoProgram)?;
        let own_name = format!("./{}", file_name(&main.name));
        let heap = self.launcher.memory / 1_000_000;
        let mut launch = match program.language {
            Language::C | Language::Cpp => return self.build_c(program, main),
            Language::Pascal => return self.build_pascal(program, main),
            Language::Java => return self.build_java(program, main),
            Language::Executable => return self.executable(program, main),
            // By a relative path, which also holds inside a container.
            Language::Python => Launch::of(&self.tools.python(3)?, words([HARNESS])),
            Language::Python2 => Launch::of(&self.tools.python(2)?, words([HARNESS])),
            Language::JavaScript => {
                let arguments = words([format!("--max-old-space-size={heap}"), own_name]);
                Launch {
                    limits_memory: false,
                    ..Launch::of(&self.tools.named(&["node", "nodejs"])?, arguments)
                }
            }
            Language::Jar => {
                let arguments = [self.java_options(), words(["-jar", &own_name])].concat();
                Launch {
                    limits_memory: false,
                    ..Launch::of(&self.tools.named(&["java"])?, arguments)
                }
            }
            Language::Script => Launch::of(
                &self.tools.interpreter(&main.interpreter().unwrap_or_default())?,
                words([own_name]),
            ),
        };
        if !program.language.is_python() {
            main.folder().clone_into(&mut launch.folder);
        }
        Ok(Build { workspace: Workspace::holding(&program.files)?, launch, encoding: UTF_8 })
    }

    fn executable(&self, program: &Program, main: &File) -> Result<Build, Forfeit> {
        if main.bytes.starts_with(b"MZ") != cfg!(windows) {
            return Err(Forfeit::NoProgram);
        }
        let mut build = Build::of_binary(Workspace::holding(&program.files)?, &main.name, main)?;
        // Into a pipe, C's library would hold a question back.
        build.launch.tool =
            self.tools.interpreter(&["stdbuf".to_owned(), "-o0".to_owned()]).unwrap_or_default();
        Ok(build)
    }

    /// Tries each list of arguments in turn. If none compiles, gives the first error of the one that had fewest.
    pub(super) fn compile(
        &self,
        workspace: &Workspace,
        attempts: &[Launch],
    ) -> Result<(), Forfeit> {
        let mut errors = Vec::new();
        for attempt in attempts {
            let mut process = self.launcher.start(attempt, workspace.path(), 0)?;
            process.close_input();
            let mut listener = Listener::default();
            let mut printed = Vec::new();
            let state = loop {
                let (bytes, state, _) =
                    listener.listen(&mut process, Until::Line, Allowance::of(TIME_TO_COMPILE));
                printed.extend(bytes);
                if state != RunState::Running {
                    break state;
                }
            };
            match state {
                RunState::Failed(reason) if !reason.blames_program() => return Err(reason),
                RunState::Ended if process.has_succeeded() => return Ok(()),
                _ => {}
            }
            let text = process.errors() + &String::from_utf8_lossy(&printed);
            let lines: Vec<&str> =
                text.lines().filter(|line| COMPILER_ERROR.is_match(line)).collect();
            let first = lines.first().unwrap_or(&&*text).trim_start_matches("./");
            errors.push((lines.len(), tame(first)));
        }
        let (_, text) = errors.into_iter().min_by_key(|(count, _)| *count).unwrap_or_default();
        Err(Forfeit::NotCompiled { text })
    }

    fn build_c(&self, program: &Program, main: &File) -> Result<Build, Forfeit> {
        let mut files =
            rewritten(&program.files, |code| VOID_MAIN.replace(code, "int$1").into_owned());
        files.extend([
            support("prelude.h", include_str!("support/prelude.h")),
            support("generous.h", include_str!("support/generous.h")),
            support("stand_ins.c", include_str!("support/stand_ins.c")),
            support("console.h", &[WINDOWS_H, CONIO_H].concat()),
        ]);
        // Windows ignores the case of a header's name.
        for wanted in INCLUDE.captures_iter(&program.code).map(|found| found[1].to_owned()) {
            let lower = wanted.to_lowercase();
            let own = files.iter().find(|file| {
                file_name(&file.name).to_lowercase() == lower && !file.name.starts_with('.')
            });
            let text = match (own, lower.as_str()) {
                (Some(own), _) => format!("#include \"../../{}\"\n", own.name),
                (None, "conio.h") => CONIO_H.to_owned(),
                (None, "windows.h") if !cfg!(windows) => WINDOWS_H.to_owned(),
                (None, name) if EMPTY_HEADERS.contains(&name) && !cfg!(windows) => String::new(),
                (None, _) => continue,
            };
            files.push(support(&format!("include/{wanted}"), &text));
        }
        let workspace = Workspace::holding(&files)?;
        let command = |options: &[&str], sources: &[String]| {
            let common = [
                "-w",
                "-O0",
                "-include",
                ".piskvorky/prelude.h",
                "-idirafter",
                ".piskvorky/include",
                "-I.",
                "-o",
                OUTPUT,
            ];
            let sources = sources.iter().map(|name| as_argument(name));
            let last = ["-x", "c", ".piskvorky/stand_ins.c", "-lm"];
            [words(options), words(common), words(sources), words(last)].concat()
        };
        let c = self.tools.named(&["gcc", "cc", "clang"]);
        let cpp = self.tools.named(&["g++", "c++", "clang++"]);
        let mut attempts = Vec::new();
        if program.language == Language::C {
            let c = c.as_ref().map_err(Forfeit::clone)?;
            attempts.push(Launch::of(
                c,
                command(
                    &["-std=gnu17", "-fcommon", "-fpermissive", "-fgnu89-inline", "-x", "c"],
                    &program.members,
                ),
            ));
        }
        // Many a .c file was compiled as C++, and many a C++ file counts on what other headers bring in.
        let generous =
            ["-std=gnu++17", "-fpermissive", "-include", ".piskvorky/generous.h", "-x", "c++"];
        match (&cpp, program.language) {
            (Err(missing), Language::Cpp) => return Err(missing.clone()),
            (Err(_), _) => {}
            (Ok(cpp), _) => {
                attempts.push(Launch::of(
                    cpp,
                    command(&["-std=gnu++14", "-fpermissive", "-x", "c++"], &program.members),
                ));
                attempts.push(Launch::of(cpp, command(&generous, &program.members)));
                attempts.push(Launch::of(
                    cpp,
                    command(&["-std=gnu++20", "-fpermissive", "-x", "c++"], &program.members),
                ));
            }
        }
        // On Windows, C finds `Sleep` and `getch` without their headers.
        let mut with_console = attempts[0].clone();
        with_console.arguments.extend(words(["-include", ".piskvorky/console.h"]));
        attempts.push(with_console);
        if program.code.contains("intrin.h") {
            let mut native = attempts[0].clone();
            native.arguments.push("-march=native".into());
            attempts.push(native);
        }
        // The other files may be the student's notes.
        if program.members.len() > 1 {
            let others: Vec<OsString> =
                words(program.members[1..].iter().map(|name| as_argument(name)));
            let mut alone = attempts[0].clone();
            alone.arguments.retain(|word| !others.contains(word));
            attempts.push(alone);
        }
        self.compile(&workspace, &attempts)?;
        Build::of_binary(workspace, OUTPUT, main)
    }

    fn build_pascal(&self, program: &Program, main: &File) -> Result<Build, Forfeit> {
        let compiler = self.tools.named(&["fpc"])?;
        let mut files =
            rewritten(&program.files, |code| OTHER_CRT.replace_all(code, "crt").into_owned());
        files.extend([
            support("piskvorky.pas", include_str!("support/piskvorky.pas")),
            support("crt.pas", include_str!("support/crt.pas")),
            support("winprocs.pas", include_str!("support/winprocs.pas")),
        ]);
        let workspace = Workspace::holding(&files)?;
        let attempt = |dialect: &str| {
            let options = [
                dialect,
                "-Sgc",
                "-Fu.piskvorky",
                "-FU.piskvorky",
                "-Fapiskvorky",
                &format!("-o{OUTPUT}"),
                &as_argument(&main.name),
            ];
            Launch::of(&compiler, words(options))
        };
        self.compile(&workspace, &["-Mfpc", "-Mdelphi", "-Mtp"].map(attempt))?;
        Build::of_binary(workspace, OUTPUT, main)
    }
}
