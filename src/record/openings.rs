//! Lists of openings for a match: one a line, as offsets from the centre or as cells.

use super::{RecordError, text};
use crate::rules::{Game, History, Step, typed};

/// The lines that are not blank, without comments.
fn lines(content: &str) -> impl Iterator<Item = (usize, &str)> {
    let bare = text::lines(content).map(|(number, line)| {
        let end = ["#", "//"].iter().filter_map(|start| line.find(start)).min();
        (number, typed::trim(&line[..end.unwrap_or(line.len())]))
    });
    bare.filter(|(_, line)| line.contains(char::is_alphanumeric))
}

fn offsets(line: &str) -> Option<Vec<[isize; 2]>> {
    let parts = line.split(|one: char| typed::is_blank(one) || ",;\"".contains(one));
    let numbers = parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok());
    let numbers: Vec<isize> = numbers.collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    Some(pairs.to_vec())
}

/// How many openings the text has, if it is a list of offsets and cannot be one of cells in a row.
pub(super) fn count(content: &str) -> Option<usize> {
    let count = lines(content).try_fold(0, |count, (_, line)| offsets(line).map(|_| count + 1))?;
    (count > 1 || count == 1 && content.contains('-')).then_some(count)
}

/// Reads a list of openings for five in a row. Their stones count as prescribed.
///
/// # Errors
/// If there is none, or one does not fit the game or ends it.
pub fn read_openings(bytes: &[u8], game: Game) -> Result<Vec<History>, RecordError> {
    let (content, _) = text::decode(bytes, None);
    let opening = |(line, text): (usize, &str)| {
        let cell = |[right, down]: [isize; 2]| {
            let cell = (game.width() / 2)
                .checked_add_signed(right)
                .zip((game.height() / 2).checked_add_signed(down));
            cell.and_then(|(x, y)| game.cell_at(x, y)).ok_or_else(|| RecordError::BadPoint {
                line,
                text: format!("{right},{down}"),
                game,
            })
        };
        let cells = offsets(text)
            .map(|pairs| pairs.into_iter().map(cell).collect::<Result<Vec<_>, _>>())
            .transpose()?;
        let list = cells.map_or_else(|| text.replace('"', " "), |cells| text::move_list(&cells));
        let history = History::from_move_list(game, &format!("{list} {}", Step::Start))
            .map_err(|cause| RecordError::AtLine { line, cause })?;
        history
            .turn()
            .map(|_| history)
            .ok_or_else(|| RecordError::BadLine { line, text: typed::excerpt(text) })
    };
    let openings: Vec<History> = lines(&content).map(opening).collect::<Result<_, _>>()?;
    if openings.is_empty() { Err(RecordError::Empty) } else { Ok(openings) }
}
