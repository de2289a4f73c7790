//! A program's output as a person sees it.

use crate::grading::patterns::patterns;

patterns! {
    NEW_PLACE = r"(?-i)\x1b\[[0-9;]*[HJf]|\x1bc|\x0c";
    ESCAPE = r"\x1b\[[0-9;?]*[a-z]|\x1b[c78]";
    PAUSE = r"(press|hit|push|нажм|жми|stiskn|zmáčkn).{0,25}(enter|return|key|клавиш|кнопк|ввод|klávesu)|^enter to |any key";
    pub RESULT = r"vyhr|v\S{1,2}hr|prohr|v\S{1,2}t\S{1,2}z|konec|\bwins?\b|winner|\bwon\b|\blos[te]|\bover\b|draw|\btie|побед|выигр|проигр|ничья|оконч|конец";
    UNWRITTEN = r"under (develop|construc)|coming soon|not (yet )?(implemented|available|ready|finished)|in progress|в разработке|не (реализован|готов|доступ)|недоступ";
    NO_PAUSE = r"\d|and press|then press|и нажм|number|name|номер|цифр|имя|\b[a-z]\b.*\bor\b|your move|ваш ход";
}

/// Only so many are looked at, since a search may print thousands of boards.
const MOST_LINES: usize = 150;
const LONGEST_LINE: usize = 300;

/// Without colours, and without the marks that only change how a character is drawn.
pub fn plain(text: &str) -> String {
    let is_shown = |one: &char| {
        !matches!(one, '\r' | '\0' | '\u{7}' | '\u{8}' | '\u{fe0f}' | '\u{20e3}' | '\u{332}')
    };
    let text = match text.contains(['\x1b', '\x0c']) {
        true => ESCAPE.replace_all(&NEW_PLACE.replace_all(text, "\n"), "").into_owned(),
        false => text.to_owned(),
    };
    text.chars().filter(is_shown).map(|one| if one == '\t' { ' ' } else { one }).collect()
}

/// As `plain`, but only the end, where boards are looked for. So a flood costs no more to read.
pub fn plain_end(text: &str) -> String {
    let bytes: usize = text.split_inclusive('\n').rev().take(MOST_LINES).map(str::len).sum();
    let start = text.len() - bytes.min(MOST_LINES * LONGEST_LINE);
    plain(&text[text.floor_char_boundary(start)..])
}

/// The last lines of a plain text.
pub fn last_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().rev().take(MOST_LINES).collect();
    lines.iter_mut().for_each(|line| *line = &line[..line.floor_char_boundary(LONGEST_LINE)]);
    lines.reverse();
    lines
}

/// The last so many lines that have a letter or a digit, in lower case.
pub fn tail(text: &str, count: usize) -> String {
    let mut lines: Vec<&str> = text
        .lines()
        .rev()
        .map(str::trim)
        .filter(|line| line.chars().any(char::is_alphanumeric))
        .take(count)
        .collect();
    lines.reverse();
    plain(&lines.join("\n")).to_lowercase()
}

/// The last line, without what changes from move to move.
pub fn prompt(text: &str) -> String {
    let last = plain(text.trim_end().lines().next_back().unwrap_or_default()).to_lowercase();
    last.chars().filter(|&one| one.is_alphabetic() && !"xoхо".contains(one)).collect()
}

/// Whether an exception says that what was typed could not be read.
pub fn is_about_input(exception: &str) -> bool {
    const SIGNS: [&str; 5] = [
        "invalid literal",
        "could not convert",
        "values to unpack",
        "InputMismatch",
        "NumberFormat",
    ];
    SIGNS.iter().any(|sign| exception.contains(sign))
}

/// Whether an exception tells of a mistake in the code, whatever was typed.
pub fn is_about_code(exception: &str) -> bool {
    const SIGNS: [&str; 6] = [
        "positional argument",
        "is not defined",
        "is not callable",
        "has no attribute",
        "can only concatenate",
        "indices must be integers",
    ];
    // An answer that a function does not expect often makes it return nothing.
    SIGNS.iter().any(|sign| exception.contains(sign)) && !exception.contains("None")
}

pub fn is_about_unwritten_part(text: &str) -> bool {
    UNWRITTEN.is_match(&plain(text).to_lowercase())
}

/// Whether the program only waits for a key.
pub fn is_pause(text: &str) -> bool {
    let last = tail(text, 1);
    PAUSE.is_match(&last) && !NO_PAUSE.is_match(&last)
}

#[test]
fn of_a_flood_only_the_end_is_read() {
    let flood = "\x1b[2J\x1b[91mX\x1b[0m|O\n".repeat(100_000);
    assert_eq!(plain_end(&flood), "\nX|O\n".repeat(MOST_LINES));
    assert!(plain_end(&"ž".repeat(1 << 20)).len() <= MOST_LINES * LONGEST_LINE);
}
