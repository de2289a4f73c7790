//! Turns data into sentences, in Czech, Russian or English. All the words are in `locales/`.

mod nim;
mod opening;
mod page;
mod puzzle;
mod reasons;
mod records;
mod review;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::Serialize;
use serde_json::Value as Json;
use strum::VariantArray;

pub use self::page::{messages_with, page_messages};
pub use self::puzzle::Hint;
pub use self::reasons::{as_good, span};

/// A message's arguments, each named after the variable that holds it.
macro_rules! args {
    ($($name:ident),*) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $name);)*
        arguments
    }};
}
pub(crate) use args;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    Cs,
    Ru,
    En,
}

impl Language {
    pub(crate) fn messages(self) -> &'static str {
        match self {
            Language::Cs => include_str!("../../../locales/cs.ftl"),
            Language::Ru => include_str!("../../../locales/ru.ftl"),
            Language::En => include_str!("../../../locales/en.ftl"),
        }
    }

    /// The language of a tag such as `cs-CZ` or `ru_RU.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Language> {
        tag.trim().split(['-', '_', '.']).next()?.parse().ok()
    }
}

pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn of(language: Language) -> &'static Words {
        const LANGUAGES: usize = Language::VARIANTS.len();
        static LOADED: [OnceLock<Words>; LANGUAGES] = [const { OnceLock::new() }; LANGUAGES];
        LOADED[language as usize].get_or_init(|| Words::load(language))
    }

    /// Something worded in each language, by the language's tag.
    pub fn in_every_language<T>(word: impl Fn(&Words) -> T) -> BTreeMap<String, T> {
        Language::VARIANTS
            .iter()
            .map(|&language| (language.to_string(), word(Words::of(language))))
            .collect()
    }

    fn load(language: Language) -> Words {
        let resource = FluentResource::try_new(language.messages().to_owned())
            .unwrap_or_else(|(usable, _)| usable);
        let mut bundle =
            FluentBundle::new_concurrent(language.to_string().parse().into_iter().collect());
        // The marks would show in terminals, and no language here is written right to left.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Words { language, bundle }
    }

    pub fn say(&self, key: &str) -> String {
        self.format(key, FluentArgs::new())
    }

    pub fn format(&self, key: &str, arguments: FluentArgs) -> String {
        let (text, is_whole) = self.attempt(key, &arguments);
        debug_assert!(is_whole, "{key} in {}: {text}", self.language);
        text
    }

    /// The message, with `{$name}` for each argument that is missing, and whether none is.
    fn attempt(&self, key: &str, arguments: &FluentArgs) -> (String, bool) {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            return (key.to_owned(), false);
        };
        let mut errors = Vec::new();
        (
            self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned(),
            errors.is_empty(),
        )
    }

    /// Words an enum that serialises with a `kind`, by the message `family-kind`. Its fields are
    /// the arguments; a list also gives `name_count`, and a nested `cause` is worded in turn.
    pub fn data(&self, family: &str, data: &impl Serialize) -> String {
        self.json(family, &serde_json::to_value(data).unwrap_or_default(), "")
    }

    /// Where there is a message with this `ending` to its key, that one is preferred.
    fn json(&self, family: &str, data: &Json, ending: &str) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in data.as_object().into_iter().flatten() {
            match value {
                Json::String(text) => arguments.set(name, text),
                Json::Number(number) => arguments.set(name, number.as_f64()),
                Json::Object(_) => arguments.set(name, self.json(family, value, ending)),
                Json::Array(items) => {
                    arguments.set(format!("{name}_count"), items.len());
                    let shown =
                        |item: &Json| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
                    arguments
                        .set(name, items.iter().map(shown).collect::<Vec<String>>().join(", "));
                }
                Json::Null | Json::Bool(_) => {}
            }
        }
        let key =
            format!("{family}-{}", data["kind"].as_str().unwrap_or_default().replace('_', "-"));
        let preferred = Some(format!("{key}{ending}")).filter(|key| self.bundle.has_message(key));
        self.format(&preferred.unwrap_or(key), arguments)
    }

    pub fn failure(&self, failure: &impl Serialize) -> String {
        self.data("error", failure)
    }

    /// As `failure`, for someone in a browser, who has no command line.
    pub fn failure_in_page(&self, failure: &impl Serialize) -> String {
        self.json("error", &serde_json::to_value(failure).unwrap_or_default(), "-in-page")
    }

    pub fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.say("decimal-separator"))
    }
}
