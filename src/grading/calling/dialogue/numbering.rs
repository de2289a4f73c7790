//! The ways in which programs ask for a cell.

use std::collections::HashSet;

use crate::grading::patterns::patterns;

patterns! {
    LETTERS = r"(^|[^a-zа-я])([bwб]|[a-cа-в][0-3]|[0-3][a-cа-в]|a ?- ?[ci]|abc|letter|move|ход|top|букв[а-я]*)([^a-zа-я]|$)";
    BETWEEN_NUMBERS = r"^(?:([;:.*-])|\s*%d([^%\s]{1,2})%d\s*)$";
    CELL_NAME = r"^(top|upper|up|middle|mid|center|centre|lower|low|bottom|bot|[tumcbl])[-_ ]?([lmrc]|left|middle|mid|center|centre|right)?$";
}

/// What to type for each cell, in the picture's order. A line end parts two questions.
#[derive(Clone, Debug)]
pub enum Keys {
    Table(Vec<String>),
    /// Numbers, for a row of any length.
    From(usize),
}

impl Keys {
    pub fn for_cell(&self, index: usize) -> String {
        match self {
            Keys::Table(keys) => keys[index].clone(),
            Keys::From(first) => (first + index).to_string(),
        }
    }
}

/// Names such as "top-L", if the program quotes one for each cell.
fn named_cells(literals: &[String]) -> Option<Vec<String>> {
    let cell_of = |name: &str| {
        let lower = name.to_lowercase();
        let found = CELL_NAME.captures(&lower).filter(|_| name.len() > 1)?;
        let row = ["tu", "mc", "bl"].iter().position(|starts| starts.contains(&found[1][..1]))?;
        let side = found.get(2).map_or("m", |side| &side.as_str()[..1]);
        Some(3 * row + ["l", "mc", "r"].iter().position(|starts| starts.contains(side))?)
    };
    let for_cell = |cell: usize| {
        let names = literals.iter().filter(|name| cell_of(name) == Some(cell));
        // A bare "top" counts only where there is no "top-M".
        names
            .min_by_key(|name| CELL_NAME.captures(name).is_some_and(|found| found.get(2).is_none()))
            .cloned()
    };
    (0..9).map(for_cell).collect()
}

/// Nine words that follow one another in the code, and that the screen offers too.
fn listed_cells(screen: &str, literals: &[String]) -> Vec<Vec<String>> {
    const MOST: usize = 3;
    let shown: Vec<&str> = screen.split(|one: char| !one.is_alphanumeric()).collect();
    let is_offered =
        |text: &&String| text.contains(char::is_alphabetic) && shown.contains(&text.as_str());
    let offered: Vec<String> = literals.iter().filter(is_offered).cloned().collect();
    offered.windows(9).take(MOST).map(<[String]>::to_vec).collect()
}

/// A word for the row and then one for the column, if the program quotes all six.
fn named_rows_and_columns(literals: &[String], between: &str) -> Option<Vec<String>> {
    const MIDDLE: &[&str] = &["middle", "mid", "center", "centre"];
    let rows = [&["top", "upper", "up"], MIDDLE, &["bottom", "lower", "low", "down"]];
    let columns = [&["left"], &["center", "centre", "middle", "mid"][..], &["right"]];
    let quoted = |names: &[&str]| {
        names.iter().find_map(|name| literals.iter().find(|text| text.eq_ignore_ascii_case(name)))
    };
    let key = |cell: usize| {
        Some(format!("{}{between}{}", quoted(rows[cell / 3])?, quoted(columns[cell % 3])?))
    };
    (0..9).map(key).collect()
}

/// What the code splits a line by, or expects between two numbers.
fn separators(literals: &[String]) -> impl Iterator<Item = &str> {
    const MOST: usize = 3;
    let found = literals.iter().filter_map(|text| BETWEEN_NUMBERS.captures(text));
    found.filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str())).take(MOST)
}

/// The last three rows of three labels on the screen that have no mark, and no two labels alike.
fn printed_cells(screen: &str) -> Option<Vec<String>> {
    let labels = |line: &str| -> Vec<String> {
        let words = line.split(|one: char| !one.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_owned).collect()
    };
    let is_row = |row: &Vec<String>| row.len() == 3 && row.iter().all(|label| label.len() <= 2);
    let rows: Vec<Vec<String>> = screen.lines().map(labels).filter(is_row).collect();
    let is_key = |cells: &Vec<String>| {
        let marks = cells.iter().filter(|label| ["X", "O", "x", "o"].contains(&label.as_str()));
        let has_only_letters = cells.iter().all(|label| label.chars().all(char::is_alphabetic));
        cells.iter().collect::<HashSet<&String>>().len() == 9
            && (has_only_letters || marks.count() == 0)
    };
    rows.rchunks_exact(3).map(<[Vec<String>]>::concat).find(is_key)
}

fn singles(keys: &str) -> Vec<String> {
    keys.chars().map(String::from).collect()
}

fn pairs(firsts: &str, between: &str, seconds: &str) -> Vec<String> {
    let row = |first: char| seconds.chars().map(move |second| format!("{first}{between}{second}"));
    firsts.chars().flat_map(row).collect()
}

/// For tic-tac-toe, up to turning and mirroring the board. The likeliest come first, and counting
/// from 1 before counting from 0, since Python takes 0 − 1 for the last cell without complaint.
pub fn tables(screen: &str, literals: &[String]) -> Vec<Vec<String>> {
    let mut tables = vec![singles("123456789"), singles("012345678")];
    for between in [" ", "\n", ",", "", ", ", "/"] {
        tables.extend(["123", "012"].map(|digits| pairs(digits, between, digits)));
    }
    tables.extend(named_cells(literals));
    tables.extend(
        [" ", "\n"].into_iter().filter_map(|between| named_rows_and_columns(literals, between)),
    );
    tables.extend(listed_cells(screen, literals));
    tables.extend(printed_cells(screen).filter(|table| !tables.contains(table)));
    if LETTERS.is_match(&screen.to_lowercase()) {
        tables.extend(lettered());
    }
    for between in separators(literals).filter(|&between| between != ",") {
        tables.extend(["123", "012"].map(|digits| pairs(digits, between, digits)));
    }
    tables
}

fn lettered() -> Vec<Vec<String>> {
    let mut tables = ["abcdefghi", "ABCDEFGHI", "qweasdzxc"].map(singles).to_vec();
    for between in ["", "\n", " "] {
        // Top, middle or bottom, and then left, middle or right.
        tables.extend([pairs("tmb", between, "lmr"), pairs("TMB", between, "LMR")]);
        for letters in ["abc", "ABC", "абв", "АБВ"] {
            tables.extend([pairs(letters, between, "123"), pairs("123", between, letters)]);
        }
    }
    tables.extend([pairs("abc", "", "012"), pairs("ABC", "", "012")]);
    tables
}
