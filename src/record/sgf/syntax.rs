//! SGF's grammar, on bytes, since real files often misstate their character set.

use crate::record::RecordError;
use crate::rules::typed;

const DEEPEST: usize = 1_000;

/// So many nodes of a game are kept with their variations and comments.
pub(super) const MOST_NODES: usize = 10_000;

/// One value of a property.
pub(super) struct Property<'a> {
    /// In upper case.
    pub(super) name: &'a [u8],
    pub(super) value: &'a [u8],
    pub(super) line: usize,
    /// From 0 in its game, in the file's order.
    pub(super) node: usize,
    pub(super) is_on_main_line: bool,
}

/// What lies beside the main line.
pub(super) struct Rest {
    /// In the game that is wanted.
    pub(super) has_variations: bool,
    /// The parent of each of its nodes, up to one past the most that are kept.
    pub(super) parents: Vec<Option<usize>>,
    pub(super) games: usize,
}

/// Where the next `(;` is, from `start` on.
pub(in crate::record) fn find_tree(bytes: &[u8], start: usize) -> Option<usize> {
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

/// Hands each property of each game to `visit`, with the game's index. Damage in a
/// game after the `wanted` one is no obstacle, but ends the reading.
pub(super) fn read(
    bytes: &[u8],
    double_byte: bool,
    wanted: usize,
    mut visit: impl FnMut(usize, Property) -> Result<(), RecordError>,
) -> Result<Rest, RecordError> {
    let mut reader = Reader { bytes, at: 0, line: 1, line_start: 0, double_byte };
    let mut rest = Rest { has_variations: false, parents: Vec::new(), games: 0 };
    let mut next = find_tree(bytes, 0).or(bytes.iter().position(|&byte| byte == b'(')).or(Some(0));
    while let Some(start) = next {
        while reader.at < start {
            reader.next()?;
        }
        let game = rest.games;
        rest.games += 1;
        let mut parents = Vec::new();
        match reader.tree(&mut parents, &mut |property| visit(game, property)) {
            Ok(has_variations) if game == wanted => rest = Rest { has_variations, parents, ..rest },
            Ok(_) => {}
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
            self.line = self.line + 1;
            self.line_start = self.at;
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
        parents: &mut Vec<Option<usize>>,
        visit: &mut dyn FnMut(Property) -> Result<(), RecordError>,
    ) -> Result<bool, RecordError> {
        let mut is_on_main_line = true;
        let mut has_variations = false;
        // The node that is being read, and the one before each open bracket.
        let mut nodes = 0;
        let mut node = None;
        let mut forks = Vec::new();
        let (mut name, mut has_value): (Vec<u8>, bool) = (Vec::new(), true);
        loop {
            let byte = self.next()?;
            match byte {
                _ if byte.is_ascii_whitespace() => {}
                b'(' if has_value && forks.len() == DEEPEST => {
                    return Err(RecordError::SgfTooDeep { most: DEEPEST });
                }
                b'(' | b')' | b';' if has_value => {
                    name.clear();
                    has_variations |= byte == b'(' && !is_on_main_line;
                    // The main line takes every first child, so it ends at the first `)`.
                    is_on_main_line &= byte != b')';
                    match byte {
                        b'(' => forks.push(node),
                        b')' => node = forks.pop().flatten(),
                        _ => {
                            if nodes <= MOST_NODES {
                                parents.push(node);
                            }
                            node = Some(nodes);
                            nodes = nodes + 1;
                        }
                    }
                    if forks.is_empty() {
                        return Ok(has_variations);
                    }
                }
                b'[' if !name.is_empty() => {
                    let line = self.line;
                    let value = self.value()?;
                    if !has_value {
                        normalise(&mut name);
                    }
                    has_value = true;
                    visit(Property {
                        name: &name,
                        value,
                        line,
                        node: node.unwrap_or(0),
                        is_on_main_line,
                    })?;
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
