//! PlayOK's text: tags as in chess, and then a move list. A file can hold many games.

use super::import::{Import, Move};
use super::{Entry, Format, RecordError, pasted, text};
use crate::rules::{Game, Rule, Step, typed};

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(typed::is_blank)?;
    Some((name, typed::trim(value).strip_prefix('"')?.strip_suffix('"')?))
}

pub(super) fn is_header(line: &str) -> bool {
    tag(line).is_some()
}

/// Each line with the number of its game, from 0. A game begins with a tag after moves, or with
/// a second `Event`.
fn lines(content: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    let mut game = 0;
    let mut has_moves = false;
    let mut has_event = false;
    text::lines(content).map(move |(line, text)| {
        let name = tag(text).map(|(name, _)| name);
        let is_event = name.is_some_and(|name| name.eq_ignore_ascii_case("event"));
        if name.is_some() && has_moves || is_event && has_event {
            game = game + 1;
            has_event = false;
        }
        has_moves = name.is_none();
        has_event = has_event || is_event;
        (game, line, text)
    })
}

pub(super) fn entries(content: &str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for (game, _, text) in lines(content) {
        entries.resize_with(game + 1, Entry::default);
        let Some((name, value)) = tag(text) else { continue };
        let entry = &mut entries[game];
        if let Some(seat) = ["black", "white"].iter().position(|key| name.eq_ignore_ascii_case(key))
        {
            entry.names[seat] = text::name(value);
        } else if name.eq_ignore_ascii_case("result") {
            entry.result = text::name(value);
        }
    }
    entries
}

/// Old renju games list the fifth moves that were offered, and then again the one that was kept.
fn drop_offers(import: &mut Import) {
    const MOST_OFFERS: usize = 8;
    let stones: Vec<&Move> = import.moves.iter().filter(|entry| entry.place().is_some()).collect();
    let repeats = |&index: &usize| {
        stones[4..index].iter().any(|offer| offer.place() == stones[index].place())
    };
    let Some(kept) =
        (6..stones.len().min(5 + MOST_OFFERS)).find(repeats).filter(|kept| kept + 1 < stones.len())
    else {
        return;
    };
    import.moves.retain(|entry| entry.place().is_some());
    import.moves.drain(4..kept);
    import.moves.insert(5, Move::Step(Step::Start));
    import.usual_rule = Rule::Renju;
}

pub(super) fn read(content: &str, index: usize) -> Result<Import, RecordError> {
    let own = || {
        lines(content)
            .skip_while(|&(game, ..)| game < index)
            .take_while(|&(game, ..)| game == index)
    };
    let mut import = Import { usual_rule: Rule::Exact, ..Import::new(Format::PlayOk) };
    for (line, (name, value)) in own().filter_map(|(_, line, text)| Some((line, tag(text)?))) {
        if name.eq_ignore_ascii_case("gametype") {
            let side = value.split(',').nth(1).and_then(typed::number);
            import.size = side.map(|side| (side, side, line));
        }
    }
    let moves = own().filter(|(.., text)| tag(text).is_none()).map(|(_, line, text)| (line, text));
    pasted::read(moves, import.game(None).unwrap_or(Game::GOMOKU), &mut import)?;
    drop_offers(&mut import);
    pasted::complete_swap2(&mut import.moves);
    Ok(import)
}
