//! Bytes as text, and text as lines.

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8};

use crate::rules::{Cell, typed};

/// The text in a file, and its encoding. This is the one place where a file's bytes become text.
///
/// What the file has `declared` is obeyed unless it is UTF-8 after all, since editors convert a
/// file without changing its declaration.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    declared: Option<&'static Encoding>,
) -> (Cow<'a, str>, &'static Encoding) {
    /// More bytes would only take time.
    const SAMPLE: usize = 1 << 18;
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new();
    detector.feed(&bytes[..end], end == bytes.len());
    let guess = detector.guess(None, true);
    let encoding = declared.filter(|_| guess != UTF_8).unwrap_or(guess);
    let (text, encoding, _) = encoding.decode(bytes);
    (text, encoding)
}

/// The character set whose name follows `start`, near the beginning of a file.
pub(super) fn declared_after(start: &str, bytes: &[u8]) -> Option<&'static Encoding> {
    const BEGINNING: usize = 1 << 16;
    let bytes = &bytes[..bytes.len().min(BEGINNING)];
    let at = bytes.windows(start.len()).position(|at| at.eq_ignore_ascii_case(start.as_bytes()))?;
    let mut parts = bytes[at + start.len()..].split(|byte| b"]\"'".contains(byte));
    let label = parts.find(|part| !part.is_empty())?;
    // A name that could be read here is not in UTF-16.
    Encoding::for_label(label).map(Encoding::output_encoding)
}

/// A part of a file.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    /// The number of its first line.
    pub(super) line: usize,
}

impl<'a> Span<'a> {
    pub(super) fn whole(text: &'a str) -> Span<'a> {
        Span { text, line: 1 }
    }

    /// Every line with its number and its offset, trimmed. They end in LF, CR LF or CR.
    pub(super) fn all_lines(self) -> impl Iterator<Item = (usize, usize, &'a str)> {
        let ended = self.text.split_inclusive('\n');
        let lines = ended.flat_map(|line| line.trim_end_matches(['\r', '\n']).split('\r'));
        let offset = move |line: &str| line.as_ptr().addr() - self.text.as_ptr().addr();
        (self.line..)
            .zip(lines)
            .map(move |(number, line)| (number, offset(line), typed::trim(line)))
    }

    /// The lines that are not blank, with their numbers.
    pub(super) fn lines(self) -> impl Iterator<Item = (usize, &'a str)> {
        let lines = self.all_lines().map(|(number, _, line)| (number, line));
        lines.filter(|(_, line)| !line.is_empty())
    }

    /// What is left after so many bytes.
    pub(super) fn after(self, bytes: usize) -> Span<'a> {
        let all = self.text.as_bytes();
        let ends_line =
            |&at: &usize| all[at] == b'\n' || all[at] == b'\r' && all.get(at + 1) != Some(&b'\n');
        Span { text: &self.text[bytes..], line: self.line + (0..bytes).filter(ends_line).count() }
    }
}

/// The lines of a whole file that are not blank, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    Span::whole(text).lines()
}

/// Whatever the case of its ASCII letters.
pub(super) fn starts_with(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|found| found.eq_ignore_ascii_case(start))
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
