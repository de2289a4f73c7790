//! Every language has every message, with the same arguments and all of its plural forms.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use clap::ValueEnum;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use strum::VariantNames;

use crate::app::classroom::ClassError;
use crate::app::commands::certificate::ProofError;
use crate::app::commands::contest::MatchError;
use crate::app::commands::grundy::GrundyError;
use crate::app::dialogue::PlayError;
use crate::app::failure::{Failure, Misuse, Trouble};
use crate::app::system::FileError;
use crate::app::web::ServerError;
use crate::certificate::Flaw;
use crate::engine::Reason;
use crate::engine::puzzle::Theme;
use crate::grading::calling::Calling;
use crate::grading::fault::Forfeit;
use crate::record::{Note, RecordError};
use crate::rules::RuleError;
use crate::service::Refusal;
use crate::service::words::{Language, Words, args};

/// The arguments that a message prints, and the keys of each of its choices.
fn inspect(
    pattern: &Pattern<&str>,
    printed: &mut BTreeSet<String>,
    choices: &mut Vec<BTreeSet<String>>,
) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => {
                printed.insert(id.name.to_owned());
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                let name = |key: &VariantKey<&str>| match key {
                    VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => {
                        (*name).to_owned()
                    }
                };
                choices.push(variants.iter().map(|variant| name(&variant.key)).collect());
                variants.iter().for_each(|variant| inspect(&variant.value, printed, choices));
            }
            _ => {}
        }
    }
}

fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(language.messages()).expect("valid Fluent");
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut printed = BTreeSet::new();
        let mut choices = Vec::new();
        inspect(&message.value.unwrap(), &mut printed, &mut choices);
        for keys in choices.iter().filter(|keys| keys.contains("one") && language != Language::En) {
            assert!(
                keys.contains("few"),
                "{} in {language} lacks the plural for 2 to 4",
                message.id.name
            );
        }
        assert!(
            messages.insert(message.id.name.to_owned(), printed).is_none(),
            "{} twice",
            message.id.name
        );
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(Language::En);
    for &language in Language::value_variants() {
        let translated = messages(language);
        for key in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(key), english.get(key), "{key} in {language}");
        }
        // Building the help asks for every command's and option's text.
        crate::app::cli::usage::command(Words::of(language)).debug_assert();
    }
}

#[test]
fn every_error_and_reason_has_a_message() {
    let errors = [
        Failure::VARIANTS,
        Misuse::VARIANTS,
        FileError::VARIANTS,
        ClassError::VARIANTS,
        MatchError::VARIANTS,
        PlayError::VARIANTS,
        ProofError::VARIANTS,
        GrundyError::VARIANTS,
        ServerError::VARIANTS,
        Refusal::VARIANTS,
        Trouble::VARIANTS,
        RuleError::VARIANTS,
        RecordError::VARIANTS,
    ]
    .concat();
    let has_its_own = |kind: &&str| !["rule", "unreadable", "treblecross"].contains(kind);
    let flaws: Vec<&str> = Flaw::VARIANTS.iter().copied().filter(has_its_own).collect();
    let families = [
        ("flaw", &flaws[..]),
        ("error", &errors[..]),
        ("reason", Reason::VARIANTS),
        ("note", Note::VARIANTS),
        ("forfeit", Forfeit::VARIANTS),
        ("calling", Calling::VARIANTS),
    ];
    let english = messages(Language::En);
    for theme in Theme::VARIANTS {
        for key in [format!("page-theme-{theme}"), format!("puzzle-idea-{theme}")] {
            assert!(english.contains_key(&key), "{key} is missing");
        }
    }
    for (family, kinds) in families {
        for kind in kinds
            .iter()
            .filter(|kind| !["output-closed", "already-reported", "interrupted"].contains(kind))
        {
            let key = format!("{family}-{}", kind.replace('_', "-"));
            assert!(english.contains_key(&key), "{key} is missing");
        }
    }
}

fn sources(folder: &Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = entry.unwrap().path();
        if path.is_dir() {
            sources(&path)
        } else {
            std::fs::read_to_string(path).unwrap_or_default()
        }
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_key_that_the_code_quotes_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = sources(&root.join("src/app"))
        + &sources(&root.join("src/grading"))
        + &sources(&root.join("src/service"))
        + &sources(&root.join("web"))
        + &sources(&root.join("workshop"));
    let english = messages(Language::En);
    let families: BTreeSet<&str> =
        english.keys().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let is_key = |text: &&str| {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
            && !text.ends_with('-');
        is_plain && text.split_once('-').is_some_and(|(family, _)| families.contains(family))
    };
    let quoted: Vec<&str> = code.split('"').filter(is_key).collect();
    assert!(quoted.len() > 50);
    for key in quoted {
        // These look like keys.
        let is_element = code.contains(&format!("id=\"{key}\""));
        let is_lessons_step = english.contains_key(&format!("lesson-{key}-title"));
        assert!(english.contains_key(key) || is_element || is_lessons_step, "{key} is missing");
    }
}

#[test]
fn plurals_follow_the_language() {
    let win_in =
        |language: Language, moves: u32| Words::of(language).format("verdict-win-in", args!(moves));
    assert_eq!(
        [2, 5].map(|moves| win_in(Language::Cs, moves)),
        ["výhra za 2 tahy", "výhra za 5 tahů"]
    );
    assert_eq!(
        [3, 11, 21].map(|moves| win_in(Language::Ru, moves)),
        ["выигрыш в 3 хода", "выигрыш в 11 ходов", "выигрыш в 21 ход"]
    );
}
