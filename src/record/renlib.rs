//! RenLib's binary files: a library of lines (`.lib`) and one position (`.pos`). Both are 15×15.

use super::draft::{Draft, Play};
use super::import::{Import, Move, Place, TOO_MANY_STONES};
use super::{Format, RecordError, text};
use crate::rules::{Rule, Step};

const HEADER: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
const SIDE: u8 = 15;
const PASS_IN_POS: u8 = 0xf0;

// A node's flags.
const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second byte of those.
const HAS_LABEL: u8 = 0x01;
/// Between a comment's title and its body.
const END_OF_TITLE: char = '\u{8}';

pub(super) fn is_library(bytes: &[u8]) -> bool {
    bytes.starts_with(HEADER)
}

/// A count and that many different points, which a text hardly ever is.
pub(super) fn is_position(bytes: &[u8]) -> bool {
    let [count, points @ ..] = bytes else { return false };
    let is_text = bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    let is_new_point = |(index, point): (usize, &u8)| {
        *point == PASS_IN_POS || *point < SIDE * SIDE && !points[..index].contains(point)
    };
    usize::from(*count) == points.len()
        && !(is_text && count.is_ascii_whitespace())
        && points.iter().enumerate().all(is_new_point)
}

fn import(format: Format, plays: impl Iterator<Item = Play>) -> Import {
    let mut moves = Vec::new();
    for play in plays.take(TOO_MANY_STONES) {
        moves.push(match play {
            Play::Stone(_, (x, y)) => {
                let place = Place::at(x.into(), y.into(), &format!("{x},{y}"));
                Move::Stone { place, line: 1 }
            }
            _ => Move::Step(Step::Skip),
        });
    }
    Import { moves, usual_rule: Rule::Renju, ..Import::new(format) }
}

pub(super) fn read_position(bytes: &[u8]) -> Import {
    let play = |&point: &u8| match point {
        PASS_IN_POS => Play::Pass(None),
        _ => Play::Stone(None, (point % SIDE, point / SIDE)),
    };
    import(Format::Pos, bytes.iter().skip(1).map(play))
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
    /// Every text so far, each ended by a line feed and a zero byte. The file names no character
    /// set, and one text is too short to show it.
    texts: Vec<u8>,
}

impl Reader<'_> {
    fn pair(&mut self) -> Result<[u8; 2], RecordError> {
        let pair = self.bytes.get(self.at..).and_then(<[u8]>::first_chunk);
        let pair = pair.ok_or(RecordError::CutOff { byte: self.bytes.len() })?;
        self.at += 2;
        Ok(*pair)
    }

    /// It ends with a zero byte, and is padded to an even length.
    fn text(&mut self) -> Result<(), RecordError> {
        loop {
            let pair = self.pair()?;
            self.texts.extend(pair.iter().take_while(|&&byte| byte != 0));
            if pair.contains(&0) {
                self.texts.extend(b"\n\0");
                return Ok(());
            }
        }
    }
}

pub(super) fn read_library(bytes: &[u8]) -> Result<Import, RecordError> {
    if bytes.len() < HEADER_LENGTH {
        return Err(RecordError::CutOff { byte: bytes.len() });
    }
    let mut reader = Reader { bytes, at: HEADER_LENGTH, texts: Vec::new() };
    let mut draft = Draft::new();
    // Each text's node and, for a label, its point.
    let mut owners = Vec::new();
    let mut forks = Vec::new();
    let mut parent = 0;
    while reader.at < bytes.len() {
        let is_first = reader.at == HEADER_LENGTH;
        let [code, flags] = reader.pair()?;
        let [_, more_flags] = if flags & HAS_MORE_FLAGS != 0 { reader.pair()? } else { [0, 0] };
        // Columns count from 1.
        let point = ((code % 16).wrapping_sub(1), code / 16);
        let node = match code {
            _ if flags & IS_NO_MOVE != 0 => parent,
            0 if is_first => parent,
            0 => draft.add(parent, Play::Pass(None))?,
            _ => draft.add(parent, Play::Stone(None, point))?,
        };
        if flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0 {
            reader.text()?;
            owners.push((node, None));
        }
        if more_flags & HAS_LABEL != 0 {
            reader.text()?;
            // A move's label is shown in the position before it.
            owners.push((parent, Some(point)));
        }
        if flags & HAS_SIBLING != 0 {
            forks.push(parent);
        }
        parent = if flags & IS_LEAF != 0 { forks.pop().unwrap_or(0) } else { node };
    }
    let (texts, _) = text::decode(&reader.texts, None);
    for ((node, point), text) in owners.into_iter().zip(texts.split('\0')) {
        let text = text.replace("\r\n", "\n").replace(END_OF_TITLE, "\n");
        let jotting = draft.jotting(node)?;
        match point {
            Some(point) => jotting.labels.push((point, text.trim().to_owned())),
            None => jotting.remark.add_comment(&text),
        }
    }
    let import = import(Format::Lib, draft.main_line());
    Ok(Import { draft: Some(draft), ..import })
}
