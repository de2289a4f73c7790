//! What other programs' records have in common: a board, perhaps a rule, and points in order.

use super::draft::Draft;
use super::result::{Stated, Winner};
use super::{Ending, Format, GameResult, Illegality, Names, Note, Record, RecordError};
use crate::players::Players;
use crate::rules::{
    Cell, Family, Game, GameName, History, Layout, Mark, Rule, RuleError, Seat, Step, typed,
};

/// A cell as a file gives it.
#[derive(PartialEq)]
pub(super) enum Place {
    /// From 0 at the top left.
    At {
        x: usize,
        y: usize,
        text: String,
    },
    Named(Cell),
}

impl Place {
    pub(super) fn at(x: usize, y: usize, text: &str) -> Place {
        Place::At { x, y, text: typed::excerpt(text) }
    }
}

pub(super) enum Move {
    Stone { place: Place, line: usize },
    Step(Step),
}

impl Move {
    pub(super) fn place(&self) -> Option<&Place> {
        match self {
            Move::Stone { place, .. } => Some(place),
            Move::Step(_) => None,
        }
    }
}

pub(super) struct Import {
    pub(super) format: Format,
    /// Width and height, with the line that gives them.
    pub(super) size: Option<(usize, usize, usize)>,
    /// If the file names one.
    pub(super) rule: Option<Rule>,
    /// If it names one that is not played.
    pub(super) unknown_rule: Option<String>,
    /// Whether that name leaves open if an overline wins.
    pub(super) is_rule_vague: bool,
    /// What to assume otherwise.
    pub(super) usual_rule: Rule,
    pub(super) moves: Vec<Move>,
    pub(super) names: Names,
    /// Whether those are black's and white's, and not the seats'.
    pub(super) names_colours: bool,
    pub(super) stated: Option<Stated>,
    /// The variations and comments.
    pub(super) draft: Option<Draft>,
    pub(super) notes: Vec<Note>,
}

/// More moves than any board has cells. Readers stop here, as one of them is bound to be illegal.
pub(super) const TOO_MANY_STONES: usize = 26 * 26 + 1;

/// The rule that a league, an SGF's `RU` or an opening rule stands for.
fn rule_named(name: &str) -> Option<Rule> {
    const NUMBERS: [(&str, Rule); 4] =
        [("0", Rule::Freestyle), ("1", Rule::Exact), ("4", Rule::Renju), ("9", Rule::Caro)];
    // The first that fits counts, as in "Standard renju" or "Freestyle gomoku".
    const WORDS: [(&[&str], Rule); 4] = [
        (
            &["renju", "rif", "yamaguchi", "soosyrv", "taraguchi", "tarannikov", "sakata"],
            Rule::Renju,
        ),
        (&["caro"], Rule::Caro),
        (&["freestyle", "free-style", "fastgame"], Rule::Freestyle),
        (&["standard", "exact", "swap2", "experimental"], Rule::Exact),
    ];
    let name = typed::trim(name).to_lowercase();
    let numbered = NUMBERS.iter().find(|(number, _)| *number == name).map(|&(_, rule)| rule);
    numbered.or_else(|| {
        WORDS
            .iter()
            .find(|(words, _)| words.iter().any(|word| name.contains(word)))
            .map(|&(_, rule)| rule)
    })
}

/// A file's moves under one rule.
struct Replay {
    history: History,
    /// About a last move that the rule refuses.
    forfeit: Option<Note>,
}

impl Replay {
    fn result(&self) -> Option<GameResult> {
        if self.forfeit.is_some() {
            return Some(
                Stated { winner: Winner::LastMover, ending: Ending::Forfeit }.of(&self.history),
            );
        }
        GameResult::on_board(&self.history)
    }
}

/// What the moves say of the result that the file states.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    Contradicts,
    Allows,
    Confirms,
}

impl Import {
    pub(super) fn new(format: Format) -> Import {
        Import {
            format,
            size: None,
            rule: None,
            unknown_rule: None,
            is_rule_vague: false,
            usual_rule: Rule::Freestyle,
            moves: Vec::new(),
            names: Names::default(),
            names_colours: false,
            stated: None,
            draft: None,
            notes: Vec::new(),
        }
    }

    /// Takes the rule that the file calls `name`.
    pub(super) fn name_rule(&mut self, name: &str) {
        self.rule = rule_named(name);
        self.is_rule_vague = self.rule.is_none() && name.to_lowercase().contains("gomoku");
        if self.is_rule_vague {
            self.rule = Some(Rule::Exact);
        }
        let name = typed::excerpt(name);
        self.unknown_rule = (self.rule.is_none() && !name.is_empty()).then_some(name);
    }

    pub(super) fn stones(&self) -> usize {
        self.moves.iter().filter_map(Move::place).count()
    }

    /// The refusal of a list's next word.
    pub(super) fn bad_word(&self, game: Game, cause: RuleError) -> RecordError {
        RecordError::InMoveList {
            game,
            cause: RuleError::BadMove { number: self.stones() + 1, cause: Box::new(cause) },
        }
    }

    fn game_under(&self, rule: Rule) -> Result<Game, RecordError> {
        let (width, height, line) =
            self.size.unwrap_or((Game::GOMOKU.width(), Game::GOMOKU.height(), 1));
        Game::five_in_a_row(width, height, rule)
            .map_err(|cause| RecordError::AtLine { line, cause })
    }

    pub(super) fn game(&self, chosen: Option<GameName>) -> Result<Game, RecordError> {
        match chosen {
            Some(name) if name.has_size() || name.game().layout() == Layout::Row => Ok(name.game()),
            Some(name) => self.game_under(name.game().rule()),
            None => self.game_under(self.rule.unwrap_or(self.usual_rule)),
        }
    }

    pub(super) fn into_record(mut self, chosen: Option<GameName>) -> Result<Record, RecordError> {
        let expected = self.game(chosen)?;
        if expected.layout() == Layout::Row {
            return Err(RecordError::CannotHold { game: expected, format: self.format });
        }
        if expected.family() != Family::Gomoku {
            self.moves.retain(|entry| !matches!(entry, Move::Step(Step::Start)));
        }
        // A pass at the end changes nothing, and would hide whose turn it was.
        while self.moves.pop_if(|entry| matches!(entry, Move::Step(Step::Skip))).is_some() {}
        let is_rule_open = chosen.is_none() && (self.rule.is_none() || self.is_rule_vague);
        let replay =
            if is_rule_open { self.best_replay(expected)? } else { self.replay(expected)? };
        let game = replay.history.game();
        let mut notes = Vec::new();
        match self.unknown_rule.take() {
            _ if chosen.is_some() => {}
            Some(rule) => notes.push(Note::UnknownRule { rule, game }),
            None if self.rule != Some(game.rule()) => notes.push(Note::AssumedGame { game }),
            None => {}
        }
        if self.fit(&replay) == Fit::Contradicts {
            notes.push(Note::ResultDiffers);
        }
        let shown = replay.result();
        let Replay { history, forfeit } = replay;
        notes.extend(self.notes.into_iter().chain(forfeit));
        if self.names_colours && history.seat_of_mark(Mark::X) == Seat::Second {
            self.names.reverse();
        }
        let (tree, count) = self.draft.map(|draft| draft.into_tree(&history)).unwrap_or_default();
        if tree.has_variations(&history) {
            notes.push(Note::Variations);
        }
        if count > 0 {
            notes.push(Note::VariationsLeftOut { count });
        }
        let result = shown.or(self.stated.map(|stated| stated.of(&history)));
        let plain = Record::new(history, Players::Others);
        Ok(Record { format: self.format, notes, names: self.names, result, tree, ..plain })
    }

    fn fit(&self, replay: &Replay) -> Fit {
        match self.stated.zip(replay.result()) {
            // Such a file says only that the game was broken off.
            Some((Stated { winner: Winner::LastMover, .. }, _)) | None => Fit::Allows,
            Some((stated, shown)) if stated.of(&replay.history).outcome == shown.outcome => {
                Fit::Confirms
            }
            Some(_) => Fit::Contradicts,
        }
    }

    /// Under the rule that was expected, unless the stated result fits another one better.
    fn best_replay(&self, expected: Game) -> Result<Replay, RecordError> {
        let mut best = self.replay(expected);
        let mut best_fit = best.as_ref().map_or(Fit::Contradicts, |replay| self.fit(replay));
        let is_in_doubt = match (best_fit, self.stated) {
            // RenLib's users keep games of every rule.
            (Fit::Contradicts, stated) => stated.is_some() || expected.rule() == Rule::Renju,
            (Fit::Allows, Some(stated)) => {
                matches!(stated.ending, Ending::Stated | Ending::Forfeit)
            }
            (Fit::Allows | Fit::Confirms, _) => false,
        };
        if !is_in_doubt {
            return best;
        }
        for rule in [Rule::Freestyle, Rule::Exact, Rule::Renju, Rule::Caro] {
            let Ok(replay) = self.game_under(rule).and_then(|game| self.replay(game)) else {
                continue;
            };
            let fit = self.fit(&replay);
            // Caro is too rare to be assumed only because it lets play go on after a five.
            if fit > best_fit && (rule != Rule::Caro || fit == Fit::Confirms) {
                best = Ok(replay);
                best_fit = fit;
            }
        }
        best
    }

    fn replay(&self, game: Game) -> Result<Replay, RecordError> {
        let step = |entry: &Move| match entry {
            Move::Step(step) => Ok(*step),
            Move::Stone { place: Place::Named(cell), .. } => Ok(Step::Stone(*cell)),
            Move::Stone { place: Place::At { x, y, text }, .. } => game
                .cell_at(*x, *y)
                .map(Step::Stone)
                .ok_or_else(|| RuleError::NotACell { text: text.clone() }),
        };
        let mut history = History::new(game);
        let Err(refusal) = history.take_all(&self.moves.iter().map(step).collect::<Vec<_>>())
        else {
            return Ok(Replay { history, forfeit: None });
        };
        let index = history.steps().len();
        let forfeit = forfeit(&history, &refusal).filter(|_| index + 1 == self.moves.len());
        // Only a referee writes down a move on a taken cell. In a list that people type, it is a slip.
        let is_typed = matches!(self.moves[index].place(), Some(Place::Named(_)));
        if forfeit.as_ref().is_some_and(|note| !is_typed || matches!(note, Note::Foul { .. })) {
            return Ok(Replay { history, forfeit });
        }
        Err(likely_exact(&history).unwrap_or(match &self.moves[index] {
            Move::Stone { place: Place::At { x, y, text }, line }
                if game.cell_at(*x, *y).is_none() =>
            {
                RecordError::BadPoint { line: *line, text: text.clone(), game }
            }
            Move::Stone { place: Place::At { .. }, line } => {
                RecordError::AtLine { line: *line, cause: refusal }
            }
            Move::Stone { place: Place::Named(_), .. } | Move::Step(_) => {
                RecordError::InMoveList { game, cause: refusal }
            }
        }))
    }
}

/// The note for a game of five in a row whose last move is refused.
fn forfeit(history: &History, refusal: &RuleError) -> Option<Note> {
    let RuleError::BadMove { number, cause } = refusal else { return None };
    let why = match **cause {
        RuleError::Occupied { .. } => Illegality::Taken,
        RuleError::OffBoard { .. } | RuleError::NotACell { .. } => Illegality::OffBoard,
        RuleError::Forbidden { cell, foul } => {
            return Some(Note::Foul { number: *number, cell, foul });
        }
        _ => return None,
    };
    let is_under_way =
        history.game().family() == Family::Gomoku && *number > 1 && history.turn().is_some();
    is_under_way.then_some(Note::Forfeit { number: *number, mark: history.position().mover(), why })
}

/// For a game that a record goes on with: the hint, if it ended in an overline.
fn likely_exact(history: &History) -> Option<RecordError> {
    let game = history.game();
    let run = history.position().winning_run()?;
    let is_overline = game.family() == Family::Gomoku && run.len() > game.run();
    is_overline.then_some(RecordError::LikelyExact { number: history.moves().len() })
}

/// The names of X's player and O's.
pub(crate) fn by_mark<'a>(history: &History, names: &'a Names) -> [&'a str; 2] {
    [Mark::X, Mark::O].map(|mark| names[history.seat_of_mark(mark)].as_str())
}

/// The moves of a game on one row, as `--moves` takes them.
pub(super) fn read_plain_list(text: &str, chosen: Option<GameName>) -> Result<Record, RecordError> {
    let game = chosen.map_or(Game::GOMOKU, GameName::game);
    match History::from_move_list(game, text) {
        Ok(history) => {
            Ok(Record { format: Format::MoveList, ..Record::new(history, Players::Others) })
        }
        Err(RuleError::BadMove { number: 1, cause })
            if matches!(*cause, RuleError::NotACell { .. }) =>
        {
            Err(RecordError::Unrecognised {
                text: typed::excerpt(typed::trim(text).lines().next().unwrap_or(text)),
            })
        }
        Err(cause) => Err(RecordError::InMoveList { game, cause }),
    }
}
