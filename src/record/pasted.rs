//! Move lists as people type and paste them, and the links that hold one.

use super::import::{Import, Move, Place, TOO_MANY_STONES};
use super::{Format, Note, RecordError, text};
use crate::rules::{Cell, Choice, Game, Mark, Rule, Step, step_names, typed};

const RESULTS: [&str; 10] =
    ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "1:0", "0:1", "½:½", "1–0", "0–1"];
/// How the words begin, in English, Czech and Russian.
const RESIGNING: [&str; 3] = ["resign", "vzd", "сда"];
const BLACK: [&str; 4] = ["black", "čern", "черн", "чёрн"];
const WHITE: [&str; 3] = ["white", "bíl", "бел"];
const OTHER_ENDINGS: [&str; 13] = [
    "win",
    "won",
    "lose",
    "lost",
    "draw",
    "time",
    "vyhr",
    "výhr",
    "prohr",
    "remíz",
    "выигр",
    "побед",
    "ничь",
];

fn is_any(word: &str, beginnings: &[&str]) -> bool {
    beginnings.iter().any(|beginning| word.starts_with(beginning))
}

/// The moves in a link, and the rule that its site plays by if it has just one.
fn linked(line: &str) -> Option<(&str, Option<Rule>)> {
    let until = |moves: &'_ str| moves.find(['#', '&']).unwrap_or(moves.len());
    if let Some((_, moves)) =
        line.split_once("playok.com/").and_then(|(_, rest)| rest.split_once("g=gm"))
    {
        let moves = moves.trim_start_matches("%2b").trim_start_matches("%20");
        return Some((&moves[..until(moves)], Some(Rule::Exact)));
    }
    let (_, moves) = line.split_once("gomocalc.com/")?.1.split_once("#/")?;
    Some((&moves[..until(moves)], None))
}

/// A line's words, without numbers, results and signs.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |character: char| typed::is_blank(character) || ",;\"'|".contains(character);
    let is_sign = |character: char| ".:()[]_-–—?!+*#→>`".contains(character);
    let parts = line
        .split(is_gap)
        .filter(|word| !RESULTS.contains(word))
        .flat_map(move |word| word.split(is_sign));
    let names = parts.flat_map(|part| step_names(part, Game::GOMOKU));
    names.filter(|name| typed::number(name).is_none())
}

/// Reads the lines of a list into `import`. Lines above the first cell of `game` are a title.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    game: Game,
    import: &mut Import,
) -> Result<(), RecordError> {
    let is_on_board =
        |word: &str| word.parse::<Cell>().is_ok_and(|cell| game.coordinates(cell).is_some());
    // The words since the last stone, which are an ending if no stone follows.
    let mut pending: Vec<String> = Vec::new();
    // Whether a heading puts white's column before black's.
    let mut is_reversed = false;
    for (line, whole) in lines {
        let lower = whole.to_lowercase();
        let (moves, rule) = linked(&lower).unwrap_or((&lower, None));
        import.usual_rule = rule.unwrap_or(import.usual_rule);
        let mut in_line: Vec<&str> = words(moves).take(2 * TOO_MANY_STONES).collect();
        if import.moves.is_empty() && !words(moves).any(is_on_board) {
            is_reversed |= matches!(in_line[..], [first, second] if is_any(first, &WHITE) && is_any(second, &BLACK));
            continue;
        }
        if is_reversed && in_line.len() == 2 {
            in_line.reverse();
        }
        for word in in_line {
            if import.moves.len() + pending.len() > TOO_MANY_STONES {
                break;
            }
            let Ok(cell) = word.parse::<Cell>() else {
                pending.push(word.to_owned());
                continue;
            };
            for word in pending.drain(..) {
                import
                    .moves
                    .push(Move::Step(word.parse().map_err(|cause| import.bad_word(game, cause))?));
            }
            import.moves.push(Move::Stone { place: Place::Named(cell), line });
        }
    }
    read_ending(&pending, game, import)
}

fn read_ending(words: &[String], game: Game, import: &mut Import) -> Result<(), RecordError> {
    if let [word] = words
        && let Ok(step) = word.parse::<Step>()
    {
        import.moves.push(Move::Step(step));
        return Ok(());
    }
    let has = |beginnings: &[&str]| words.iter().any(|word| is_any(word, beginnings));
    let known = [&RESIGNING[..], &BLACK, &WHITE, &OTHER_ENDINGS].concat();
    let is_filler = |word: &str| ["x", "o", "on", "by", "a", "se", "na", "čas"].contains(&word);
    for word in words.iter().filter(|word| !is_any(word, &known) && !is_filler(word)) {
        word.parse::<Cell>().map_err(|cause| import.bad_word(game, cause))?;
    }
    if has(&RESIGNING) && !has(&OTHER_ENDINGS) {
        let is_crosses_turn = import.stones().is_multiple_of(2);
        let mark = if has(&BLACK) || !has(&WHITE) && is_crosses_turn { Mark::X } else { Mark::O };
        import.notes.push(Note::Resigned { mark });
    }
    Ok(())
}

/// Makes whole an opening of which a list gives only the choice of colour. Any other choice is
/// dropped, as other opening rules have them too.
pub(super) fn complete_swap2(moves: &mut Vec<Move>) {
    if matches!(moves.first(), Some(Move::Step(Step::Swap2))) {
        return;
    }
    let is_choice = |entry: &Move| matches!(entry, Move::Step(Step::Choice(_)));
    let places: Vec<usize> = (0..moves.len()).filter(|&index| is_choice(&moves[index])).collect();
    match places[..] {
        [] => return,
        [3] => {}
        [5] => moves.insert(3, Move::Step(Step::Choice(Choice::Two))),
        _ => return moves.retain(|entry| !is_choice(entry)),
    }
    moves.insert(0, Move::Step(Step::Swap2));
}

/// A list for a grid; `None` if the text names no cell of it.
pub(super) fn read_text(content: &str, game: Game) -> Result<Option<Import>, RecordError> {
    let mut import = Import::new(Format::MoveList);
    read(text::lines(content), game, &mut import)?;
    complete_swap2(&mut import.moves);
    // Only PlayOK lists the choice without naming the opening.
    if matches!(import.moves.first(), Some(Move::Step(Step::Swap2)))
        && !content.to_lowercase().contains("swap2")
    {
        import.usual_rule = Rule::Exact;
    }
    Ok((import.stones() > 0).then_some(import))
}
