//! Text as people type it.

/// Whether a character shows nothing: white space, a byte-order mark or a zero-width space.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// Strips what shows nothing from both ends.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Lowers a letter's case, and turns the Cyrillic letters that look Latin into Latin ones.
/// `б` only sounds like b, but without it a Russian keyboard could not name that column.
pub(crate) fn latin(character: char) -> char {
    match character {
        'х' | 'Х' => 'x',
        'о' | 'О' => 'o',
        'а' | 'А' => 'a',
        'б' | 'Б' | 'В' => 'b',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        other => other.to_ascii_lowercase(),
    }
}

/// Reads plain digits. Too large a number saturates, so that it meets the limit that it breaks.
pub(crate) fn number(text: &str) -> Option<usize> {
    let digits = trim(text);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The start of a user's text, safe to quote in a message: short, and without control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = trim(text).chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut start: String = shown.by_ref().take(LONGEST).collect();
    if shown.next().is_some() {
        start.push('…');
    }
    start
}
