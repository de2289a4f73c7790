//! Piskvork's `.psq`: a header with the size, a line `x,y,ms` for each move, and a loose footer.

use super::import::{Import, Move, Place, TOO_MANY_STONES, by_mark, rule_named};
use super::{Format, Names, RecordError, text};
use crate::rules::{History, Rule, Step, typed};

const HEADER: &str = "Piskvorky";
/// Piskvork takes any other name for that of an engine, which it then looks for.
const PEOPLE: [&str; 2] = ["homo-1", "homo-2"];
/// A tournament's prescribed stones take at most so many milliseconds.
const INSTANT: usize = 5;

pub(super) fn is_header(line: &str) -> bool {
    line.get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub(super) fn write(history: &History, names: &Names) -> String {
    let game = history.game();
    let mut text = format!("{HEADER} {}x{}, 0:0, 0\r\n", game.width(), game.height());
    for (x, y) in history.moves().iter().filter_map(|&cell| game.coordinates(cell)) {
        text += &format!("{},{},0\r\n", x + 1, y + 1);
    }
    for (name, person) in by_mark(history, names).into_iter().zip(PEOPLE) {
        let is_engine = [".zip", ".exe"].iter().any(|ending| name.to_lowercase().ends_with(ending))
            && !name.contains(',');
        text += &format!("{}\r\n", if is_engine { name } else { person });
    }
    // Gomocup's files give their league here, after a result.
    let league = match game.rule() {
        Rule::Exact => "Standard",
        Rule::Renju => "Renju",
        Rule::Caro => "Caro",
        Rule::Freestyle | Rule::Treblecross | Rule::Row => "Freestyle",
    };
    format!("{text}-1\r\n0,{league}\r\n")
}

fn size(header: &str) -> Option<(usize, usize)> {
    let (width, height) = header.get(HEADER.len()..)?.split(',').next()?.split_once(['x', 'X'])?;
    Some((typed::number(width)?, typed::number(height)?))
}

/// A line's place, and its milliseconds. A number below 1 is off the board.
fn stone(text: &str) -> Option<(Place, Option<usize>)> {
    let number = |part: &str| {
        typed::number(part)
            .or_else(|| typed::trim(part).strip_prefix('-').and_then(typed::number).map(|_| 0))
    };
    let numbers: Vec<usize> = text.splitn(3, ',').map(number).collect::<Option<_>>()?;
    let [x, y, ..] = numbers[..] else { return None };
    Some((Place::at(x.wrapping_sub(1), y.wrapping_sub(1), text), numbers.get(2).copied()))
}

pub(super) fn read(content: &str) -> Result<Import, RecordError> {
    let bad_line =
        |(line, text): (usize, &str)| RecordError::BadLine { line, text: typed::excerpt(text) };
    let mut lines = text::lines(content).peekable();
    let header = lines.next().ok_or(RecordError::Empty)?;
    let (width, height) = size(header.1).ok_or_else(|| bad_line(header))?;
    let mut import = Import { size: Some((width, height, header.0)), ..Import::new(Format::Psq) };
    let mut times = Vec::new();
    let mut is_forfeited = false;
    while let Some((line, text, (place, time))) =
        lines.peek().and_then(|&(line, text)| Some((line, text, stone(text)?)))
    {
        // A referee has been seen to go on after the forfeit `-1,0`.
        if !is_forfeited && import.moves.len() < TOO_MANY_STONES {
            import.moves.push(Move::Stone { place, line });
            times.push(time);
        }
        is_forfeited |= text.starts_with('-');
        lines.next();
    }
    let footer_start = lines.peek().copied().unwrap_or(header);
    let mut names = Vec::new();
    for (_, text) in lines {
        match text.split_once(',').filter(|(first, _)| typed::number(first).is_some()) {
            // A number and a comma begin either `result,league` or a move. After a move in the
            // footer, what looked like its start was a damaged move.
            Some((_, league))
                if !typed::trim(league).starts_with(char::is_alphabetic)
                    || league.contains(',') =>
            {
                return Err(bad_line(footer_start));
            }
            Some((_, league)) => import.name_rule(league, rule_named(league)),
            None if text.parse::<i64>().is_err() && names.len() < 2 => names.push(text),
            None => {}
        }
    }
    if let [first, second] = names[..] {
        let is_person = |name: &str| PEOPLE.iter().any(|person| person.eq_ignore_ascii_case(name));
        import.names = [first, second]
            .map(|name| if is_person(name) { String::new() } else { text::name(name) });
        let has_second_started = header.1.split(',').nth(2).and_then(typed::number) == Some(1);
        import.names.swap(0, usize::from(has_second_started));
        // An engine's own first move is instant too, so one such stone says nothing.
        if let Some(prescribed @ 2..) =
            times.iter().position(|time| time.is_none_or(|time| time > INSTANT))
        {
            import.moves.insert(prescribed, Move::Step(Step::Start));
        }
    }
    Ok(import)
}
