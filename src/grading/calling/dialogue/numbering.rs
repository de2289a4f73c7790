//! The ways in which programs ask for a cell.

use std::collections::HashSet;

use crate::grading::patterns::patterns;

patterns! {
    LETTERS = r"(^|[^a-zа-я])([bwб]|[a-cа-в][0-3]|[0-3][a-cа-в]|a ?- ?[ci]|abc|letter|move|ход|top|букв[а-я]*)([^a-zа-я]|$)";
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

/// The last three rows of three labels on the screen, if no two labels are alike.
fn printed_cells(screen: &str) -> Option<Vec<String>> {
    let labels = |line: &str| -> Vec<String> {
        let words = line.split(|one: char| !one.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_owned).collect()
    };
    let is_row = |row: &Vec<String>| row.len() == 3 && row.iter().all(|label| label.len() <= 2);
    let rows: Vec<Vec<String>> = screen.lines().map(labels).filter(is_row).collect();
    let cells = rows.last_chunk::<3>()?.concat();
    (cells.iter().collect::<HashSet<&String>>().len() == 9).then_some(cells)
}

/// For tic-tac-toe, up to turning and mirroring the board. The likeliest come first, and counting
/// from 1 before counting from 0, since Python takes 0 − 1 for the last cell without complaint.
pub fn tables(screen: &str, literals: &[String]) -> Vec<Vec<String>> {
    let singles = |keys: &str| keys.chars().map(String::from).collect::<Vec<String>>();
    let pairs = |firsts: &str, between: &str, seconds: &str| {
        let keys = firsts.chars().flat_map(|first| {
            seconds.chars().map(move |second| format!("{first}{between}{second}"))
        });
        keys.collect::<Vec<String>>()
    };
    let mut tables = vec![singles("123456789"), singles("012345678")];
    for between in [" ", "\n", ",", "", ", ", "/"] {
        tables.extend(["123", "012"].map(|digits| pairs(digits, between, digits)));
    }
    tables.extend(named_cells(literals));
    tables.extend(listed_cells(screen, literals));
    tables.extend(printed_cells(screen).filter(|table| !tables.contains(table)));
    if !LETTERS.is_match(&screen.to_lowercase()) {
        return tables;
    }
    tables.extend(["abcdefghi", "ABCDEFGHI", "qweasdzxc"].map(singles));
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
