//! Which of a student's files are the program, and which are its helpers or old copies.

use std::cmp::Reverse;

use super::files::{File, Language, file_name};
use super::patterns::patterns;

patterns! {
    ASSIGNED_FUNCTION = r"(?m)^(def\s+(strategie|strategy|tah_pocitace)\s*\(|(strategie|strategy|tah_pocitace)\s*=)";
    MOVE_FUNCTION = r"(?m)^\s*def\s+\w*(comp|ai_|_ai\b|bot|cpu|pc_|pocitac|best|minimax)\w*\s*\(";
    PYTHON_IMPORT = r"(?m)^\s*(?:from\s+([^\s;]+)\s+)?import\s+([^#;\n]+)";
    INCLUDE = r#"(?m)^\s*#\s*include\s*"([^"]+)""#;
    SCRIPT_IMPORT = r#"(?:require\(|from\s+)['"]\./([^'"]+)['"]"#;
    C_MAIN = r"\b(_t)?main\s*\([^;]*?\)\s*(//[^\n]*\s*)*\{";
    JAVA_MAIN = r"\bvoid\s+main\s*\(";
    CLASS = r"\b(?:class|interface|enum)\s+(\w+)";
    PASCAL_UNIT = r"(?m)^\s*unit\s+\w+\s*;";
    PYTHON_2_SYNTAX = r#"(?m)^[^#"'\n]*(\bprint\s+["'a-z_]|\bexcept\s+\w+\s*,\s*\w+\s*:|\bimport\s+(?-i:T)kinter|\bfrom\s+(?-i:T)kinter)"#;
    PYTHON_2_NAME = r#"(?m)^[^#"'\n]*\b(raw_input|xrange)\s*\("#;
    PYTHON_2_NAME_SET = r"\b(raw_input|xrange)\s*=|def\s+(raw_input|xrange)";
    QUOTED = r#"(?s)""".*?"""|'''.*?'''"#;
    LITERAL = r#""((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'"#;
    COMPUTER = r"comput|\bai(\b|_|turn|move|step)|_ai\b|bot\b|cpu|minimax|компьют|бот|pocitac|počítač";
    READS_INPUT = r"input\s*\(|stdin";
    WINDOW = r"tkinter|pygame|turtle|PyQt|PySide|kivy|arcade|pyglet|swing|javafx|keyboard|pynput|msvcrt";
    pub ARGUMENTS = r"\bargv\b|\bargs\s*\[|argparse";
    CONDITIONAL = r"(?s)#\s*if.*#\s*endif";
    NO_CODE = r#"(?s)//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"#;
    UNDEFINED = r"undefined reference to .(\w+)\(";
    DEFINITION = r"(\w+)\s*\([^;{}()]*\)\s*\{";
    LOTS = r"rand|shuffle|choice|secrets|uuid";
    UNSEEDED_LOTS = r"secrets|SystemRandom|urandom|uuid|default_rng|random\.(?-i:R)andom\(";
}

/// A file with its code read.
pub struct Source<'a> {
    pub file: &'a File,
    pub language: Language,
    pub code: String,
}

impl<'a> Source<'a> {
    /// Those of the files that can run, or be compiled.
    pub fn all(files: impl IntoIterator<Item = &'a File>) -> Vec<Source<'a>> {
        let read =
            |file: &'a File| Some(Source { file, language: file.language()?, code: file.code() });
        files.into_iter().filter_map(read).collect()
    }

    /// Whether it has the function that one of the Czech assignments asks for.
    pub fn has_assigned_function(&self) -> bool {
        self.language.is_python() && ASSIGNED_FUNCTION.is_match(&self.code)
    }

    /// Whether both have the same one of those, as two students would. One student may have a
    /// helper that happens to bear another assignment's name.
    pub fn is_rival_of(&self, other: &Source) -> bool {
        let names = |source: &Source| -> Vec<String> {
            let found = ASSIGNED_FUNCTION.captures_iter(&source.code);
            found
                .filter_map(|found| Some(found.get(2).or(found.get(3))?.as_str().to_owned()))
                .collect()
        };
        let others = names(other);
        self.file.name != other.file.name && names(self).iter().any(|name| others.contains(name))
    }

    /// Whether it is by all signs a player of its own, and no helper.
    pub fn is_player(&self) -> bool {
        if self.language.is_python() {
            return self.has_assigned_function() || MOVE_FUNCTION.is_match(&self.code);
        }
        self.can_start()
    }

    pub fn can_start(&self) -> bool {
        match self.language {
            Language::C | Language::Cpp => C_MAIN.is_match(&self.code),
            Language::Java => JAVA_MAIN.is_match(&self.code),
            Language::Pascal => !PASCAL_UNIT.is_match(&self.code),
            Language::Python | Language::Python2 | Language::JavaScript => true,
            Language::Jar | Language::Script | Language::Executable => true,
        }
    }

    /// Whether it names the other file in an import or an `#include`.
    pub fn imports(&self, other: &File) -> bool {
        let is_named =
            |path: &str| [file_name(&other.name), other.stem()].contains(&file_name(path));
        match self.language {
            _ if self.file.name == other.name => false,
            Language::Python | Language::Python2 => {
                let is_module = other.language() == Some(Language::Python);
                is_module
                    && PYTHON_IMPORT.captures_iter(&self.code).any(|found| {
                        let mut words = found[0].split([' ', '\t', '\n', '.', ',', '(', ')']);
                        words.any(|word| word.to_lowercase() == other.stem().to_lowercase())
                    })
            }
            Language::C | Language::Cpp => {
                INCLUDE.captures_iter(&self.code).any(|found| is_named(&found[1]))
            }
            Language::JavaScript => {
                SCRIPT_IMPORT.captures_iter(&self.code).any(|found| is_named(&found[1]))
            }
            Language::Java
            | Language::Pascal
            | Language::Jar
            | Language::Script
            | Language::Executable => false,
        }
    }

    /// Whether it names a Java class that the other file declares, and that it does not.
    pub fn uses_class(&self, other: &Source) -> bool {
        let [own, others] = [self, other].map(|source| NO_CODE.replace_all(&source.code, " "));
        let words: Vec<&str> = own.split(|one: char| !one.is_alphanumeric()).collect();
        CLASS.captures_iter(&others).any(|class| {
            let name = &class[1];
            words.contains(&name) && CLASS.captures_iter(&own).all(|own| &own[1] != name)
        })
    }

    /// Whether it is Java that names its folder as its package.
    pub fn is_in_its_package(&self) -> bool {
        let declaration = format!("package {};", self.file.folder().replace('/', "."));
        self.language == Language::Java && self.code.contains(&declaration)
    }

    fn needs_python_2(&self) -> bool {
        let code = QUOTED.replace_all(&self.code, "\"\"");
        PYTHON_2_SYNTAX.is_match(&code)
            || PYTHON_2_NAME.is_match(&code) && !PYTHON_2_NAME_SET.is_match(&code)
    }

    /// The source and all that it imports, however indirectly.
    pub fn with_imports<'s>(&'s self, all: &'s [Source<'a>]) -> Vec<&'s Source<'a>> {
        let mut members = vec![self];
        let mut done = 0;
        while let Some(&importer) = members.get(done) {
            for other in all {
                let is_new = members.iter().all(|member| member.file.name != other.file.name);
                if is_new
                    && importer.imports(other.file)
                    && (self.file.is_old_copy() || !other.file.is_old_copy())
                {
                    members.push(other);
                }
            }
            done += 1;
        }
        members
    }
}

/// One program among a student's files, with all that a machine needs to run it.
#[derive(Clone)]
pub struct Program {
    pub language: Language,
    /// The file to start.
    pub main: String,
    /// The main file first, then the others that are compiled with it or that it imports.
    pub members: Vec<String>,
    /// All the student's files. Python's and Java's are in UTF-8, and a notebook is a script.
    pub files: Vec<File>,
    /// The members' code.
    pub code: String,
    pub has_assigned_function: bool,
}

impl Program {
    fn starting_at(main: &Source, sources: &[Source], files: &[File]) -> Program {
        let mut members = main.with_imports(sources);
        let is_compiled = matches!(
            main.language,
            Language::C | Language::Cpp | Language::Java | Language::Pascal
        );
        let mut code: Vec<String> = members.iter().map(|member| member.code.clone()).collect();
        if is_compiled {
            // What another file includes must not be compiled a second time.
            members.truncate(1);
            for other in sources.iter().filter(|other| other.language == main.language) {
                let is_part = !other.can_start()
                    || main.language == Language::Java && other.file.stem() != main.file.stem();
                let is_included = sources.iter().any(|source| source.imports(other.file));
                if is_part
                    && !is_included
                    && !other.file.is_test()
                    && other.file.is_old_copy() == main.file.is_old_copy()
                {
                    members.push(other);
                    code.push(other.code.clone());
                }
            }
            code.extend(files.iter().filter(|file| file.is_header()).map(File::code));
        }
        let is_python_2 =
            main.language.is_python() && members.iter().any(|member| member.needs_python_2());
        let prepared = |file: &File| match file.language() {
            Some(Language::Python | Language::Java) => {
                File { name: file.name.clone(), bytes: file.code().into_bytes() }
            }
            _ => file.clone(),
        };
        Program {
            language: if is_python_2 { Language::Python2 } else { main.language },
            main: main.file.name.clone(),
            members: members.iter().map(|member| member.file.name.clone()).collect(),
            files: files.iter().map(prepared).collect(),
            code: code.join("\n"),
            has_assigned_function: main.has_assigned_function(),
        }
    }

    /// The programs among the files, the likeliest first. `wanted` is the teacher's choice.
    pub fn all(files: &[File], wanted: Option<&str>) -> Vec<Program> {
        const MOST: usize = 4;
        let sources = Source::all(files);
        let mut mains: Vec<&Source> = sources.iter().filter(|source| source.can_start()).collect();
        if let Some(wanted) = wanted {
            mains.retain(|main| {
                main.file.name == wanted || main.file.name.ends_with(&format!("/{wanted}"))
            });
        }
        // An old copy or a test is never graded in place of the real thing.
        let is_spare = |source: &Source| source.file.is_old_copy() || source.file.is_test();
        if mains.iter().any(|main| !is_spare(main)) {
            mains.retain(|main| !is_spare(main));
        }
        mains.sort_by_cached_key(|main| {
            let is_imported =
                sources.iter().any(|other| !is_spare(other) && other.imports(main.file));
            let members = main.with_imports(&sources);
            let mentions = |pattern: &regex_lite::Regex| {
                members.iter().any(|member| pattern.is_match(&member.code.to_lowercase()))
            };
            let size: usize = members.iter().map(|member| member.code.len()).sum();
            let is_assigned = main.has_assigned_function();
            let merits = [
                is_assigned,
                is_assigned && main.file.stem() == "ai",
                main.file.is_source() && main.language != Language::Script,
                !is_imported,
                mentions(&COMPUTER),
                mentions(&READS_INPUT),
            ];
            (Reverse(merits), main.file.name.matches('/').count(), Reverse(size))
        });
        mains.iter().take(MOST).map(|main| Program::starting_at(main, &sources, files)).collect()
    }

    /// The texts between quotes in its code, each once, in their order.
    pub fn literals(&self) -> Vec<String> {
        const MOST: usize = 2_000;
        let mut literals: Vec<String> = Vec::new();
        for found in LITERAL.captures_iter(&self.code).take(MOST) {
            let literal = found.get(1).or(found.get(2)).map_or("", |text| text.as_str());
            if !literals.iter().any(|known| known == literal) {
                literals.push(literal.to_owned());
            }
        }
        literals
    }

    /// False where the preprocessor or a raw string could even them out.
    pub fn has_unmatched_braces(&self) -> bool {
        let code = NO_CODE.replace_all(&self.code, "");
        let has_raw_string = ["R\"", "\"\"\""].iter().any(|sign| self.code.contains(sign));
        let has_conditional_brace =
            CONDITIONAL.find_iter(&code).any(|part| part.as_str().contains(['{', '}']));
        let is_plain = !has_raw_string && !has_conditional_brace;
        self.language != Language::Pascal
            && is_plain
            && code.matches('{').count() != code.matches('}').count()
    }

    /// Whether a linker's complaint is about a function that the program's only file defines, but
    /// with other parameters.
    pub fn misdeclares(&self, complaint: &str) -> bool {
        let Some(missed) = UNDEFINED.captures(complaint) else { return false };
        let code = NO_CODE.replace_all(&self.code, "");
        self.members.len() == 1
            && DEFINITION.captures_iter(&code).any(|defined| defined[1] == missed[1])
    }

    pub fn reads_its_command_line(&self) -> bool {
        ARGUMENTS.is_match(&self.code)
    }

    pub fn mentions_a_computer(&self) -> bool {
        COMPUTER.is_match(&self.code.to_lowercase())
    }

    /// Whether it may wait for a person in some other way than by reading a line.
    pub fn has_window(&self) -> bool {
        WINDOW.is_match(&self.code)
    }

    /// False only if its code shows that it makes no random choice.
    pub fn may_draw_lots(&self) -> bool {
        self.code.is_empty() || LOTS.is_match(&self.code)
    }

    /// Whether it may draw lots in a way that the Python harness does not notice.
    pub fn may_draw_unseeded_lots(&self) -> bool {
        UNSEEDED_LOTS.is_match(&self.code)
    }
}
