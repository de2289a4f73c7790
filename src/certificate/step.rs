//! A certificate's steps as bytes: a letter, and then its numbers.

use std::io::{self, Read};

use crate::rules::Game;

/// `docs/certificates.md` has their grammar and their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    CountOverlines,
    Play(usize),
    Rest,
    Forget,
    Block,
    Pair(usize, usize),
    Unpair(usize),
    Again,
    StandIn(usize, usize),
    AllStandIns,
    Potential,
    Recall,
    Move(usize),
    Pass,
    Narrow,
    Wide,
    Like(usize, usize),
    Mirror(usize, usize),
    End,
    Keep,
    Note,
    Use(usize),
}

/// From this letter up, a step is a pair whose second cell is so much above the first.
pub(crate) const NEAR_PAIR: u8 = 128;

/// The bytes of a number, of which the low one comes first.
pub(crate) fn width(game: Game) -> usize {
    if game.size() <= 256 { 1 } else { 2 }
}

impl Step {
    /// `None` for a letter that is no step's.
    pub(crate) fn read(input: &mut impl Read, game: Game) -> io::Result<Option<Step>> {
        let mut letter = [0];
        input.read_exact(&mut letter)?;
        let mut number = || {
            let mut bytes = [0; 2];
            input.read_exact(&mut bytes[..width(game)]).map(|()| u16::from_le_bytes(bytes).into())
        };
        Ok(Some(match &letter {
            b"v" => Step::CountOverlines,
            b"x" => Step::Play(number()?),
            b"r" => Step::Rest,
            b"f" => Step::Forget,
            b"b" => Step::Block,
            b"p" => Step::Pair(number()?, number()?),
            b"d" => Step::Unpair(number()?),
            b"a" => Step::Again,
            b"z" => Step::AllStandIns,
            b"s" => Step::StandIn(number()?, number()?),
            b"e" => Step::Potential,
            b"c" => Step::Recall,
            b"o" => Step::Move(number()?),
            b"-" => Step::Pass,
            b"n" => Step::Narrow,
            b"w" => Step::Wide,
            b"l" => Step::Like(number()?, number()?),
            b"y" => Step::Mirror(number()?, number()?),
            b"." => Step::End,
            b"k" => Step::Keep,
            b"m" => Step::Note,
            b"u" => Step::Use(number()?),
            &[near @ NEAR_PAIR..=u8::MAX] => {
                let cell = number()?;
                Step::Pair(cell, cell + usize::from(near - NEAR_PAIR))
            }
            _ => return Ok(None),
        }))
    }
}
