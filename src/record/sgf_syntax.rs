//! SGF's grammar, on bytes, since real files often misstate their character set.

use super::RecordError;
use crate::rules::typed;

const DEEPEST: usize = 1_000;

/// One value of a property on a game's main line.
pub(super) struct Property<'a> {
    /// In upper case.
    pub(super) name: &'a [u8],
    pub(super) value: &'a [u8],
    pub(super) line: usize,
}

/// What lies beside the main line.
pub(super) struct Rest {
    /// In the game that is wanted.
    pub(super) has_variations: bool,
    pub(super) games: usize,
}

/// Where the next `(;` is, from `start` on.
pub(super) fn find_tree(bytes: &[u8], start: usize) -> Option<usize> {
    (start..bytes.len())
        .find(|&at| bytes[at] == b'(' && bytes[at + 1..].trim_ascii_start().starts_with(b";"))
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
    line: usize,
    line_start: usize,
    /// In GBK, Big5 and Shift JIS, a character's second byte can be that of `]` or `\`.
    double_byte: bool,
}

/// Hands each property of each game's main line to `visit`, with the game's index. Damage in a
/// game after the `wanted` one is no obstacle, but ends the reading.
pub(super) fn read(
    bytes: &[u8],
    double_byte: bool,
    wanted: usize,
    mut visit: impl FnMut(usize, Property) -> Result<(), RecordError>,
) -> Result<Rest, RecordError> {
    let mut reader = Reader { bytes, at: 0, line: 1, line_start: 0, double_byte };
    let mut rest = Rest { has_variations: false, games: 0 };
    let mut next = find_tree(bytes, 0).or(bytes.iter().position(|&byte| byte == b'(')).or(Some(0));
    while let Some(start) = next {
        while reader.at < start {
            reader.next()?;
        }
        let game = rest.games;
        rest.games += 1;
        match reader.tree(&mut |property| visit(game, property)) {
            Ok(has_variations) => rest.has_variations |= has_variations && game == wanted,
            Err(damage) if game <= wanted => return Err(damage),
            Err(_) => break,
        }
        next = find_tree(bytes, reader.at);
    }
    Ok(rest)
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<u8, RecordError> {
        let byte = *self.bytes.get(self.at).ok_or(RecordError::Truncated { line: self.line })?;
        self.at += 1;
        let is_last = self.at == self.bytes.len();
        if !is_last && (byte == b'\n' || byte == b'\r' && self.bytes[self.at] != b'\n') {
            (self.line, self.line_start) = (self.line + 1, self.at);
        }
        Ok(byte)
    }

    fn unexpected(&self) -> RecordError {
        let rest = &self.bytes[self.at - 1..];
        let shown = rest.iter().take(12).take_while(|byte| !byte.is_ascii_control()).count().max(1);
        let text = typed::excerpt(&String::from_utf8_lossy(&rest[..shown]));
        RecordError::SgfSyntax { line: self.line, column: self.at - self.line_start, text }
    }

    /// Reads one game, and says whether it has variations.
    fn tree(
        &mut self,
        visit: &mut dyn FnMut(Property) -> Result<(), RecordError>,
    ) -> Result<bool, RecordError> {
        let (mut depth, mut on_main_line, mut has_variations) = (0, true, false);
        let (mut name, mut has_value): (Vec<u8>, bool) = (Vec::new(), true);
        loop {
            let byte = self.next()?;
            match byte {
                _ if byte.is_ascii_whitespace() => {}
                b'(' if has_value && depth == DEEPEST => {
                    return Err(RecordError::SgfTooDeep { most: DEEPEST });
                }
                b'(' | b')' | b';' if has_value => {
                    name.clear();
                    has_variations |= byte == b'(' && !on_main_line;
                    // The main line takes every first child, so it ends at the first `)`.
                    on_main_line &= byte != b')';
                    depth =
                        depth + usize::from(byte == b'(') - usize::from(byte == b')' && depth > 0);
                    if depth == 0 {
                        return Ok(has_variations);
                    }
                }
                b'[' if !name.is_empty() => {
                    let (line, value) = (self.line, self.value()?);
                    if !has_value {
                        normalise(&mut name);
                    }
                    has_value = true;
                    if on_main_line {
                        visit(Property { name: &name, value, line })?;
                    }
                }
                _ if byte.is_ascii_alphanumeric() => {
                    if std::mem::take(&mut has_value) {
                        name.clear();
                    }
                    name.push(byte);
                }
                _ => return Err(self.unexpected()),
            }
        }
    }

    /// The bytes up to the closing bracket, with their escapes.
    fn value(&mut self) -> Result<&'a [u8], RecordError> {
        let start = self.at;
        loop {
            match self.next()? {
                b']' => return Ok(&self.bytes[start..self.at - 1]),
                byte if byte == b'\\' || self.double_byte && byte >= 0x81 => _ = self.next()?,
                _ => {}
            }
        }
    }
}

/// Old files pad names with lower-case letters (`AddBlack`); a few are all in lower case.
fn normalise(name: &mut Vec<u8>) {
    if name.iter().any(u8::is_ascii_uppercase) && name.len() > 2 {
        name.retain(|byte| !byte.is_ascii_lowercase());
    }
    name.make_ascii_uppercase();
}
