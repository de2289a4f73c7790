//! A certificate's four lines of text.

use std::fmt;
use std::io::{BufRead, Read};

use super::Flaw;
use super::board::Board;
use super::state::Task;
use crate::rules::{Game, Position, Value};

pub(crate) const HEADING: &str = "piskvorky-proof ";
const VERSION: &str = "2";
/// Its steps are not compressed.
const FIRST_VERSION: &str = "1";
/// The largest grid's picture fits.
const LONGEST_LINE: u64 = 800;

/// What a certificate proves. It displays as the certificate's first lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// Of any game but Treblecross.
    pub position: Position,
    /// For the side to move.
    pub value: Value,
}

/// The rest of a line that starts so.
fn field(input: &mut impl BufRead, start: &str, flaw: Flaw) -> Result<String, Flaw> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    let text =
        str::from_utf8(&line).ok().and_then(|line| line.strip_prefix(start)?.strip_suffix('\n'));
    text.map(str::to_owned).ok_or(flaw)
}

impl Claim {
    /// With whether the steps that follow are compressed.
    pub(crate) fn read(input: &mut impl BufRead) -> Result<(Claim, bool), Flaw> {
        let version = field(input, HEADING, Flaw::NoCertificate)?;
        Flaw::LineEnds.unless(!version.ends_with('\r'))?;
        Flaw::OtherVersion.unless(version == VERSION || version == FIRST_VERSION)?;
        let game: Game = field(input, "game: ", Flaw::Heading)?.parse()?;
        Flaw::Treblecross.unless(!game.is_treblecross())?;
        let position = Position::from_picture(game, &field(input, "position: ", Flaw::Heading)?)?;
        let value = field(input, "value: ", Flaw::Heading)?.parse().or(Err(Flaw::Heading))?;
        Ok((Claim { position, value }, version == VERSION))
    }

    /// The strategies that prove it, in the certificate's order; none if the game is over.
    pub(crate) fn tasks<'a, const N: usize>(&self, board: &'a Board<N>) -> Vec<Task<'a, N>> {
        let mover = self.position.mover();
        let opponent = self.position.opponent();
        let task = |marks, must_win| Task { board, marks, must_win, overlines_of: None };
        match self.value {
            _ if self.position.is_over() => Vec::new(),
            Value::Win => vec![task([mover, opponent], true)],
            Value::Loss => vec![task([opponent, mover], true)],
            Value::Draw => vec![task([mover, opponent], false), task([opponent, mover], false)],
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Claim { position, value } = self;
        let game = position.game();
        writeln!(
            formatter,
            "{HEADING}{VERSION}\ngame: {game}\nposition: {position}\nvalue: {value}"
        )
    }
}
