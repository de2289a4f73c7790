//! Move lists as people type and paste them, the links that hold one, and PlayOK's text, which is a
//! list under tags as in chess.

mod ending;
mod games;
mod links;
mod moves;
mod tokens;

pub(super) use self::games::slots;
pub(super) use self::links::with_links_unpacked;
use self::moves::Moves;
use self::tokens::{Line, Token};
use super::import::{Import, Move, TOO_MANY_STONES};
use super::result::{SEATS, Stated, Winner, score};
use super::text::{self, Span};
use super::{Format, Note, RecordError};
use crate::rules::{Choice, Game, GameName, Mark, Opening, Rule, Step, typed};

/// Its name in lower case, and its value.
fn tag(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(typed::is_blank)?;
    Some((name.to_lowercase(), typed::trim(value).strip_prefix('"')?.strip_suffix('"')?))
}

pub(super) fn is_tag(line: &str) -> bool {
    tag(line).is_some()
}

fn take_tag(import: &mut Import, name: &str, value: &str, line: usize) {
    import.format = Format::PlayOk;
    import.usual_rule = Rule::Exact;
    match name {
        "black" => import.names[0] = text::name(value),
        "white" => import.names[1] = text::name(value),
        "result" => import.stated = score(value, SEATS).map(Stated::without_cause),
        "gametype" => {
            let side = value.split(',').nth(1).and_then(typed::number);
            import.size = side.map(|side| (side, side, line));
        }
        _ => {}
    }
}

/// Whether it is the heading of two columns, with white's first.
fn is_reversed_heading(line: &Line) -> bool {
    let sides: Vec<Mark> = line.words().filter_map(ending::side).collect();
    line.tokens.len() <= 3 && sides == [Mark::O, Mark::X]
}

fn swap_stones(line: &mut Line) {
    let is_stone = |&index: &usize| matches!(line.tokens[index], Token::Stone(_));
    if let [one, other] = (0..line.tokens.len()).filter(is_stone).collect::<Vec<usize>>()[..] {
        line.tokens.swap(one, other);
    }
}

/// Reads one game.
pub(super) fn read(span: Span, chosen: Option<GameName>) -> Result<Import, RecordError> {
    let mut import = Import::new(Format::MoveList);
    for (number, whole) in span.lines() {
        if let Some((name, value)) = tag(whole) {
            take_tag(&mut import, &name, value, number);
        } else if links::is_playoks(whole) {
            import.usual_rule = Rule::Exact;
        }
    }
    let lines = || {
        let untagged = span.lines().filter(|(_, whole)| !is_tag(whole));
        untagged.map(|(number, whole)| (number, whole, Line::read(whole)))
    };
    let numbered = lines().position(|(.., line)| line.is_numbered_start());
    let start = numbered.or_else(|| lines().position(|(.., line)| !line.is_title()));
    let titles = start.unwrap_or(usize::MAX);
    let mut is_reversed = false;
    for (_, whole, line) in lines().take(titles) {
        is_reversed |= is_reversed_heading(&line);
        if line.stones().next().is_some() && import.notes.len() < TOO_MANY_STONES {
            import.notes.push(Note::Title { text: typed::excerpt(whole) });
        }
    }
    let game = import.game(chosen).unwrap_or(Game::GOMOKU);
    let is_playoks = import.format == Format::PlayOk;
    let mut moves = Moves::new(&mut import, game, is_playoks);
    for (number, _, mut line) in lines().skip(titles) {
        if is_reversed {
            swap_stones(&mut line);
        }
        line.tokens.into_iter().try_for_each(|token| moves.take(token, number))?;
    }
    let is_swapped = moves.finish()?;
    if is_playoks {
        drop_offers(&mut import);
    }
    settle_choices(&mut import, is_swapped);
    Ok(import)
}

/// For a list that has no title.
pub(super) fn read_bare_moves(
    span: Span,
    game: Game,
    import: &mut Import,
) -> Result<(), RecordError> {
    let mut moves = Moves::new(import, game, true);
    for (number, whole) in span.lines() {
        Line::read(whole).tokens.into_iter().try_for_each(|token| moves.take(token, number))?;
    }
    moves.finish().map(drop)
}

fn is_choice(entry: &Move) -> bool {
    matches!(entry, Move::Step(Step::Choice(_)))
}

/// Old renju games list the fifth moves that were offered, and then again the one that was kept.
fn drop_offers(import: &mut Import) {
    const MOST_OFFERS: usize = 8;
    let stones: Vec<&Move> = import.moves.iter().filter(|entry| entry.place().is_some()).collect();
    let repeats = |&index: &usize| {
        stones[4..index].iter().any(|offer| offer.place() == stones[index].place())
    };
    let kept = (6..stones.len().min(5 + MOST_OFFERS)).find(repeats);
    let Some(kept) = kept.filter(|kept| kept + 1 < stones.len()) else { return };
    import.moves.retain(|entry| !is_choice(entry));
    import.moves.drain(4..kept);
    import.moves.insert(5, Move::Step(Step::Start));
    import.usual_rule = Rule::Renju;
}

/// Makes whole a Swap2 opening of which a list gives only the choice of colour, as PlayOK's do.
/// The choices of other opening rules are dropped, and the seats then follow the colours.
fn settle_choices(import: &mut Import, is_swapped: bool) {
    let moves = &mut import.moves;
    if matches!(moves.first(), Some(Move::Step(Step::Opening(_)))) {
        return;
    }
    let places: Vec<usize> = (0..moves.len()).filter(|&index| is_choice(&moves[index])).collect();
    if places == [5] {
        moves.insert(3, Move::Step(Step::Choice(Choice::Two)));
    }
    if places == [3] || places == [5] {
        moves.insert(0, Move::Step(Step::Opening(Opening::Swap2)));
        import.usual_rule = Rule::Exact;
        return;
    }
    moves.retain(|entry| !is_choice(entry));
    if is_swapped {
        import.names.reverse();
        if let Some(Stated { winner: Winner::Seat(seat), .. }) = &mut import.stated {
            *seat = seat.other();
        }
    }
}
