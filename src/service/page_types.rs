//! Checks that `web/wire.d.ts`, which the page's type checker reads, says what the types here say.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::Reply;
use super::question::Question;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/wire.d.ts");
const HEADING: &str =
    "// Written from the Rust types by `UPDATE_TYPES=1 cargo test --lib page_types`.\n";

/// Gathers a type's declaration, and those of all that it uses.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        let is_named = T::output_path().is_some();
        if is_named && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_page_is_checked_against_the_types_that_are_sent() {
    let mut found = Declarations(BTreeMap::new());
    found.visit::<Question>();
    found.visit::<Reply>();
    let declarations = found.0.values().map(|declaration| format!("\nexport {declaration}\n"));
    let expected = HEADING.to_owned() + &declarations.collect::<String>().replace(" \n", "\n");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &expected).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == expected, "out of date:\n{HEADING}");
}
