//! Piskvork's `.psq`: a header with the size, a line `x,y,ms` for each move, and a loose footer.

use super::import::{Import, Move, Place, TOO_MANY_STONES, by_mark};
use super::result::{Stated, Winner};
use super::{Ending, Format, Names, Record, RecordError, text};
use crate::rules::{Rule, Step, typed};

const HEADER: &str = "Piskvorky";
/// Piskvork takes any other name for that of an engine, which it then looks for.
const PEOPLE: [&str; 2] = ["homo-1", "homo-2"];
/// A tournament's prescribed stones take at most so many milliseconds.
const INSTANT: usize = 5;
/// Piskvork's codes for a game that the side to move has lost without a move.
const CODES: [(&str, Ending); 2] = [("15", Ending::Time), ("-2", Ending::Forfeit)];
const NO_CODE: &str = "-1";

pub(super) fn is_header(line: &str) -> bool {
    text::starts_with(line, HEADER)
}

pub(super) fn write(record: &Record, names: &Names) -> String {
    let history = &record.history;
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
    let fits = |&&(_, ending): &&(&str, Ending)| {
        record.result == Some(Stated { winner: Winner::LastMover, ending }.of(history))
    };
    let code = CODES.iter().find(fits).map_or(NO_CODE, |(code, _)| code);
    format!("{text}{code}\r\n0,{league}\r\n")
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

fn is_like_a_move(line: &str) -> bool {
    let digits = line.chars().filter(char::is_ascii_digit).count();
    digits >= 2 && line.chars().filter(|one| one.is_alphabetic()).count() <= 1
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
    let broken_off = |ending: Ending| Some(Stated { winner: Winner::LastMover, ending });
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
            Some((winner, league)) => {
                import.name_rule(league);
                // That number is no colour. But Gomocup's referee only ever ends a game without
                // a five against the side that failed to move.
                if typed::number(winner) != Some(0) {
                    import.stated = import.stated.or(broken_off(Ending::Forfeit));
                }
            }
            None if text.parse::<i64>().is_ok() => {
                let known = CODES.iter().find(|(code, _)| *code == text);
                import.stated = known.and_then(|&(_, ending)| broken_off(ending));
            }
            // A damaged last move must not pass for a name.
            None if is_like_a_move(text) => return Err(bad_line(footer_start)),
            None if names.len() < 2 => names.push(text),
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
