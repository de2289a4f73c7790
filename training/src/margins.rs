//! The search's margins as text, in the form in which the source has them.

use std::path::Path;

use piskvorky::fit::{Margins, Network, Weights};

use crate::Outcome;

/// The built-in margins, with those that a file names as `futility: 20, razor: -5`.
pub fn read(path: Option<&Path>) -> Outcome<Margins> {
    let built_in = *Margins::of(Network::Deep(Weights::trained()));
    let Some(path) = path else { return Ok(built_in) };
    let read = || changed(built_in, &std::fs::read_to_string(path)?);
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}

fn changed(mut margins: Margins, text: &str) -> Outcome<Margins> {
    for field in text.split(',').map(str::trim).filter(|field| !field.is_empty()) {
        let (name, value) = field.split_once(':').ok_or(format!("{field:?} has no colon"))?;
        let figure = margins.figures().into_iter().find(|figure| figure.name == name);
        *figure.ok_or(format!("there is no margin {name}"))?.value = value.trim().parse()?;
    }
    Ok(margins)
}

pub fn text(mut margins: Margins) -> String {
    margins.figures().map(|figure| format!("{}: {},", figure.name, figure.value)).join(" ")
}

#[test]
fn margins_come_back_from_their_text_and_a_wrong_name_is_refused() {
    let deep = read(None).unwrap();
    let simple = *Margins::of(Network::Simple);
    assert_eq!(changed(deep, &text(simple)).unwrap().razor_per_ply_squared, 60);
    assert_eq!(text(changed(deep, &text(simple)).unwrap()), text(simple));
    assert!(changed(deep, "rasor: 1").is_err());
}
