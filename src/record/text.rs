//! Text as editors save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::rules::{Cell, typed};

/// The kind of UTF-16 that text starting with these bytes is in, if any. Everything that we read
/// starts in Latin or Cyrillic letters, so every other byte is then tiny, with a byte-order mark or not.
pub(crate) fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, rest @ ..] if rest.contains(&0) || rest.contains(&4) => Some(UTF_16LE),
        [0xfe, 0xff, rest @ ..] if rest.contains(&0) || rest.contains(&4) => Some(UTF_16BE),
        [1..=255, 0..=4, 1..=255, 0..=4, ..] => Some(UTF_16LE),
        [0..=4, 1..=255, 0..=4, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Turns UTF-16 into UTF-8 and drops a byte-order mark. Other encodings stay as they are.
pub(super) fn without_utf16_or_bom(bytes: &[u8]) -> Cow<'_, [u8]> {
    match utf16_of(bytes) {
        Some(encoding) => {
            Cow::Owned(encoding.decode_with_bom_removal(bytes).0.into_owned().into_bytes())
        }
        None => Cow::Borrowed(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    }
}

/// The lines that are not blank, trimmed, with their numbers. They end in LF, CR LF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(all.map(typed::trim)).filter(|(_, line)| !line.is_empty())
}

/// The cells' names with spaces between.
pub(crate) fn move_list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<String>>().join(" ")
}

/// A player's name or a result, fit to show and to write on one line.
pub(crate) fn name(text: &str) -> String {
    const LONGEST: usize = 80;
    let shown = typed::trim(text).chars().take(LONGEST);
    typed::trim(
        &shown
            .map(|character| if character.is_control() { ' ' } else { character })
            .collect::<String>(),
    )
    .to_owned()
}
