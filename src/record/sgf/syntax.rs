//! SGF's grammar.

use crate::record::RecordError;
use crate::record::text::Span;
use crate::rules::typed;

pub(super) enum Item<'a> {
    Open,
    Close,
    Node,
    /// One value of the property that the reader names, with its escapes.
    Value(&'a str),
}

pub(super) struct Reader<'a> {
    span: Span<'a>,
    pub(super) at: usize,
    pub(super) line: usize,
    line_start: usize,
    /// Of the latest property, in upper case once it has a value.
    pub(super) name: String,
    has_value: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(span: Span<'a>) -> Reader<'a> {
        Reader { span, at: 0, line: span.line, line_start: 0, name: String::new(), has_value: true }
    }

    fn byte(&mut self) -> Result<u8, RecordError> {
        let bytes = self.span.text.as_bytes();
        let byte = *bytes.get(self.at).ok_or(RecordError::Truncated { line: self.line })?;
        self.at += 1;
        let is_last = self.at == bytes.len();
        if !is_last && (byte == b'\n' || byte == b'\r' && bytes[self.at] != b'\n') {
            self.line += 1;
            self.line_start = self.at;
        }
        Ok(byte)
    }

    /// Goes on to just after the byte at this offset.
    pub(super) fn skip_past(&mut self, offset: usize) {
        while self.at <= offset && self.byte().is_ok() {}
    }

    /// The refusal of the latest byte.
    pub(super) fn unexpected(&self) -> RecordError {
        let all = self.span.text;
        let start = all.floor_char_boundary(self.at - 1);
        let shown: String = all[start..].chars().take(12).take_while(|one| *one >= ' ').collect();
        let column = all.get(self.line_start..start).map_or(0, |before| before.chars().count()) + 1;
        RecordError::SgfSyntax { line: self.line, column, text: typed::excerpt(&shown) }
    }

    /// `None` for a byte that is against the grammar. Reading can go on after it.
    pub(super) fn item(&mut self) -> Result<Option<Item<'a>>, RecordError> {
        loop {
            let byte = self.byte()?;
            let item = match byte {
                _ if byte.is_ascii_whitespace() => continue,
                _ if byte.is_ascii_alphanumeric() => {
                    if std::mem::take(&mut self.has_value) {
                        self.name.clear();
                    }
                    self.name.push(byte.into());
                    continue;
                }
                b'[' if !self.name.is_empty() => return self.value().map(Some),
                b'(' => Item::Open,
                b')' => Item::Close,
                b';' => Item::Node,
                _ => return Ok(None),
            };
            let lacks_value = !std::mem::replace(&mut self.has_value, true);
            self.name.clear();
            return Ok((!lacks_value).then_some(item));
        }
    }

    fn value(&mut self) -> Result<Item<'a>, RecordError> {
        // Old files pad names with lower-case letters (`AddBlack`); a few are all in lower case.
        if self.name.len() > 2 && self.name.contains(|letter: char| letter.is_ascii_uppercase()) {
            self.name.retain(|letter| !letter.is_ascii_lowercase());
        }
        self.name.make_ascii_uppercase();
        self.has_value = true;
        let start = self.at;
        loop {
            match self.byte()? {
                b']' => return Ok(Item::Value(&self.span.text[start..self.at - 1])),
                b'\\' => _ = self.byte()?,
                _ => {}
            }
        }
    }
}

/// Without its escapes, its soft line breaks and its carriage returns.
pub(super) fn unescaped(value: &str) -> String {
    let value = value.replace("\r\n", "\n").replace('\r', "\n");
    let mut characters = value.chars();
    let mut text = String::new();
    while let Some(next) = characters.next() {
        if next != '\\' {
            text.push(next);
        } else if let Some(escaped) = characters.next().filter(|&escaped| escaped != '\n') {
            text.push(escaped);
        }
    }
    text
}
