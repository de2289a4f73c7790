//! Piskvork's `.psq`: a header with the size, a line `x,y,ms` for each move, and a loose footer.

use super::import::{Import, Stone, TOO_MANY_STONES};
use super::{Format, RecordError, text};
use crate::rules::{History, Rule, typed};

const HEADER: &str = "Piskvorky";
/// Gomocup's name for its exactly-five league, which its footers give after the result.
const EXACT_LEAGUE: &str = "standard";

pub(super) fn is_header(line: &str) -> bool {
    line.get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub(super) fn write(history: &History) -> String {
    let game = history.game();
    let mut text = format!("{HEADER} {}x{}, 0:0, 0\r\n", game.width(), game.height());
    for (x, y) in history.moves().iter().filter_map(|&cell| game.coordinates(cell)) {
        text += &format!("{},{},0\r\n", x + 1, y + 1);
    }
    text += "-1\r\n";
    match game.rule() {
        Rule::Exact => text += &format!("0,{EXACT_LEAGUE}\r\n"),
        Rule::Freestyle | Rule::Treblecross | Rule::Row => {}
    }
    text
}

fn size(header: &str) -> Option<(usize, usize)> {
    let (width, height) = header.get(HEADER.len()..)?.split(',').next()?.split_once(['x', 'X'])?;
    Some((typed::number(width)?, typed::number(height)?))
}

fn stone(line: usize, text: &str) -> Option<Stone> {
    let numbers: Vec<usize> = text.splitn(3, ',').map(typed::number).collect::<Option<_>>()?;
    let [x, y, ..] = numbers[..] else { return None };
    Some(Stone { x: x.wrapping_sub(1), y: y.wrapping_sub(1), line, text: typed::excerpt(text) })
}

pub(super) fn read(content: &str) -> Result<Import, RecordError> {
    let bad_line =
        |(line, text): (usize, &str)| RecordError::BadLine { line, text: typed::excerpt(text) };
    let mut lines = text::lines(content).peekable();
    let header = lines.next().ok_or(RecordError::Empty)?;
    let (width, height) = size(header.1).ok_or_else(|| bad_line(header))?;
    let size = Some((width, height, header.0));
    let mut import =
        Import { format: Format::Psq, size, rule: None, stones: Vec::new(), notes: Vec::new() };
    while let Some(stone) = lines.peek().and_then(|&(line, text)| stone(line, text)) {
        import.stones.push(stone);
        if import.stones.len() == TOO_MANY_STONES {
            return Ok(import);
        }
        lines.next();
    }
    let Some(&footer_start) = lines.peek() else { return Ok(import) };
    for (_, text) in lines {
        let Some((_, rest)) =
            text.split_once(',').filter(|(first, _)| typed::number(first).is_some())
        else {
            continue;
        };
        // A number and a comma begin either `result,league` or a move. After a move in the
        // footer, what looked like its start was a damaged move.
        let league = typed::trim(rest).to_ascii_lowercase();
        if !league.starts_with(char::is_alphabetic) || league.contains(',') {
            return Err(bad_line(footer_start));
        }
        import.rule = league.starts_with(EXACT_LEAGUE).then_some(Rule::Exact);
    }
    Ok(import)
}
