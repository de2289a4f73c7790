//! The page's messages. Fluent formats them here; the page only fills in `{$name}`.

use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, Words, args};

/// A whole number of each plural form in the three languages.
const SAMPLE_COUNTS: [u32; 3] = [1, 2, 5];

/// Every language's messages by their keys. One that has a `$count` also stands under `key:1`,
/// `key:2` and `key:5`, and the page takes the one whose plural form is that of its own count.
pub fn page_messages() -> BTreeMap<String, BTreeMap<String, String>> {
    messages_with(&["page-", "level-", "value-", "lesson-"])
}

/// The same for the keys with these beginnings.
pub fn messages_with(prefixes: &[&str]) -> BTreeMap<String, BTreeMap<String, String>> {
    Words::in_every_language(|words| messages(words.language, prefixes))
}

fn messages(language: Language, prefixes: &[&str]) -> BTreeMap<String, String> {
    let mut words = Words::load(language);
    // The sample chooses the form, but must not be printed.
    words.bundle.set_formatter(Some(|value, _| {
        matches!(value, FluentValue::Number(_)).then(|| "{$count}".to_owned())
    }));
    let keys = language.messages().lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let is_for_page = |key: &&str| prefixes.iter().any(|prefix| key.starts_with(prefix));
    let mut messages = BTreeMap::new();
    for key in keys.filter(is_for_page) {
        let (text, _) = words.attempt(key, &FluentArgs::new());
        if text.contains("{$count}") {
            let form = |count: u32| (format!("{key}:{count}"), words.attempt(key, &args!(count)).0);
            messages.extend(SAMPLE_COUNTS.map(form));
        }
        messages.insert(key.to_owned(), text);
    }
    messages
}
