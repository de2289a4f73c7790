//! Paragraphs and tables that fit the window. A pipe has no width, and gets them unwrapped.

use super::Printout;

/// Longer lines of prose are hard to read.
const WIDEST_PARAGRAPH: usize = 88;
const NARROWEST_TEXT: usize = 20;

fn wrap(text: &str, width: usize) -> String {
    textwrap::fill(text, textwrap::Options::new(width.max(NARROWEST_TEXT)).break_words(false))
}

impl Printout {
    /// Breaks only the lines that the window would break, but between words.
    pub fn fitted(&self, text: &str) -> String {
        self.columns.map_or_else(|| text.to_owned(), |columns| wrap(text, columns))
    }

    pub fn paragraph(&self, text: &str) -> String {
        let columns = self.columns.map(|columns| columns.min(WIDEST_PARAGRAPH));
        Printout { columns, ..*self }.fitted(text)
    }

    /// Aligned columns under their headings. A last one that is too long goes below its row.
    pub fn table(&self, heading_keys: &[&str], rows: Vec<Vec<String>>) -> String {
        self.headed_table(heading_keys.iter().map(|key| self.words.say(key)).collect(), rows)
    }

    pub fn unwrapped(self) -> Printout {
        Printout { columns: None, ..self }
    }

    pub fn headed_table(&self, headings: Vec<String>, rows: Vec<Vec<String>>) -> String {
        let rows = [vec![headings], rows].concat();
        let width = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(|text| text.chars().count()).max()
        };
        let widths: Vec<usize> = (0..).map_while(width).collect();
        let aligned = |row: &[String]| {
            let padded = row.iter().zip(&widths).map(|(text, width)| format!("{text:<width$}  "));
            padded.collect::<String>().trim_end().to_owned()
        };
        let line = |row: &Vec<String>| match (aligned(row), self.columns, row.split_last()) {
            (whole, Some(columns), Some((last, rest)))
                if whole.chars().count() > columns && !last.is_empty() =>
            {
                let below = textwrap::indent(&wrap(last, columns.saturating_sub(4)), "    ");
                format!("{}\n{below}", aligned(rest))
            }
            (whole, ..) => whole,
        };
        rows.iter().map(line).collect::<Vec<String>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::words::{Language, Words};

    #[test]
    fn a_long_last_column_goes_below_its_row_in_a_narrow_window_only() {
        let table = |columns| {
            let rows =
                [["h8", "a short one"], ["j10", "a remark that is too long for this window"]];
            let rows = rows.map(|row| row.map(String::from).to_vec()).to_vec();
            Printout { words: Words::of(Language::En), columns, colour: false }
                .table(&["table-cell"], rows)
        };
        assert_eq!(
            table(None),
            "cell\nh8    a short one\nj10   a remark that is too long for this window"
        );
        assert_eq!(
            table(Some(30)),
            "cell\nh8    a short one\nj10\n    a remark that is too long\n    for this window"
        );
    }
}
