//! The Gomocup protocol, from both ends.

pub mod brain;
pub mod guest;

use crate::rules::typed;

/// Reads exactly `N` numbers with commas between, as in `X,Y` and `X,Y,F`.
fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    text.splitn(N, ',').map(typed::number).collect::<Option<Vec<usize>>>()?.try_into().ok()
}

/// A line's first word in upper case, and the rest.
fn keyword(line: &str) -> (String, &str) {
    let line = typed::trim(line);
    let (word, rest) = line.split_once(typed::is_blank).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), typed::trim(rest))
}
