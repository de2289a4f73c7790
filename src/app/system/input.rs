//! Lines from a person, a pipe or a file, however they are encoded and ended.

use std::io::{BufRead, ErrorKind};

use encoding_rs::{Decoder, UTF_8};

use super::FileError;
use crate::app::failure::Failure;

const LONGEST_LINE: usize = 4 << 20;

pub enum Line {
    /// Without its line end. Bytes that are no text have become U+FFFD.
    Text(String),
    /// The line was skipped.
    TooLong,
}

impl Line {
    pub fn text(self) -> Result<String, Failure> {
        match self {
            Line::Text(text) => Ok(text),
            Line::TooLong => Err(FileError::LineTooLong { mebibytes: LONGEST_LINE >> 20 }.into()),
        }
    }
}

/// Never waits for more input than the line that it returns, so it suits a dialogue.
pub struct Lines<R> {
    source: R,
    /// UTF-8, unless a byte-order mark says otherwise.
    decoder: Decoder,
    decoded: String,
    /// How much of `decoded` has been handed out.
    taken: usize,
    after_carriage_return: bool,
    is_finished: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines {
            source,
            decoder: UTF_8.new_decoder(),
            decoded: String::new(),
            taken: 0,
            after_carriage_return: false,
            is_finished: false,
        }
    }

    /// Whether the input ended in the line last returned, before any line end.
    pub fn is_finished(&self) -> bool {
        self.is_finished && self.taken == self.decoded.len()
    }

    /// The next line, ended by LF, CR LF, CR or the end of input.
    pub fn read(&mut self) -> Result<Option<Line>, Failure> {
        let mut text = String::new();
        let mut is_too_long = false;
        loop {
            let mut rest = &self.decoded[self.taken..];
            if !rest.is_empty()
                && std::mem::take(&mut self.after_carriage_return)
                && rest.starts_with('\n')
            {
                rest = &rest[1..];
                self.taken += 1;
            }
            let end = rest.find(['\n', '\r']);
            let piece = &rest[..end.unwrap_or(rest.len())];
            is_too_long |= text.len() + piece.len() > LONGEST_LINE;
            if !is_too_long {
                text += piece;
            }
            self.taken += piece.len() + usize::from(end.is_some());
            self.after_carriage_return |= rest[piece.len()..].starts_with('\r');
            if end.is_some() || self.is_finished {
                let exists = end.is_some() || !text.is_empty() || is_too_long;
                return Ok(exists.then_some(if is_too_long {
                    Line::TooLong
                } else {
                    Line::Text(text)
                }));
            }
            self.refill()?;
        }
    }

    fn refill(&mut self) -> Result<(), Failure> {
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            other => other.map_err(Failure::reading)?,
        };
        self.is_finished = bytes.is_empty();
        self.decoded.clear();
        self.decoded.reserve(3 * bytes.len() + 16);
        self.taken = 0;
        let (_, used, _) =
            self.decoder.decode_to_string(bytes, &mut self.decoded, self.is_finished);
        self.source.consume(used);
        Ok(())
    }
}
