//! What other programs' records have in common: a board, perhaps a rule, and points in order.

use super::{Format, Illegality, Names, Note, Record, RecordError};
use crate::players::Players;
use crate::rules::{
    Cell, Family, Game, GameName, History, Layout, Mark, Rule, RuleError, Step, typed,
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
    /// What to assume otherwise.
    pub(super) usual_rule: Rule,
    pub(super) moves: Vec<Move>,
    pub(super) names: Names,
    pub(super) notes: Vec<Note>,
}

/// More moves than any board has cells. Readers stop here, as one of them is bound to be illegal.
pub(super) const TOO_MANY_STONES: usize = 26 * 26 + 1;

/// The rule that a league, an SGF's `RU` or an opening rule stands for.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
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
        (&["standard", "exact", "swap2", "experimental", "gomoku"], Rule::Exact),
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

impl Import {
    pub(super) fn new(format: Format) -> Import {
        Import {
            format,
            size: None,
            rule: None,
            unknown_rule: None,
            usual_rule: Rule::Freestyle,
            moves: Vec::new(),
            names: Names::default(),
            notes: Vec::new(),
        }
    }

    /// Takes the rule that the file calls `name`, which is `None` if it is not played.
    pub(super) fn name_rule(&mut self, name: &str, rule: Option<Rule>) {
        let name = typed::excerpt(name);
        self.rule = rule;
        self.unknown_rule = (rule.is_none() && !name.is_empty()).then_some(name);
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

    pub(super) fn game(&self, chosen: Option<GameName>) -> Result<Game, RecordError> {
        if let Some(name) =
            chosen.filter(|name| name.has_size() || name.game().layout() == Layout::Row)
        {
            return Ok(name.game());
        }
        let rule = chosen.map(|name| name.game().rule()).or(self.rule).unwrap_or(self.usual_rule);
        let (width, height, line) =
            self.size.unwrap_or((Game::GOMOKU.width(), Game::GOMOKU.height(), 1));
        Game::five_in_a_row(width, height, rule)
            .map_err(|cause| RecordError::AtLine { line, cause })
    }

    pub(super) fn into_record(mut self, chosen: Option<GameName>) -> Result<Record, RecordError> {
        let game = self.game(chosen)?;
        if game.layout() == Layout::Row {
            return Err(RecordError::CannotHold { game, format: self.format });
        }
        let unknown_rule = self.unknown_rule.take().filter(|_| chosen.is_none());
        if chosen.is_none() && self.rule.is_none() && unknown_rule.is_none() {
            self.notes.insert(0, Note::AssumedGame { game });
        }
        if game.family() != Family::Gomoku {
            self.moves.retain(|entry| !matches!(entry, Move::Step(Step::Start)));
        }
        let history = self.replay(game)?;
        let plain = Record::of(history, self.format, Players::Others);
        Ok(Record { notes: self.notes, names: self.names, unknown_rule, ..plain })
    }

    fn replay(&mut self, game: Game) -> Result<History, RecordError> {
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
            return Ok(history);
        };
        let index = history.steps().len();
        if let Some(note) = forfeit(&history, &refusal).filter(|_| index + 1 == self.moves.len()) {
            self.notes.push(note);
            return Ok(history);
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

/// A list of nothing but moves, as `--moves` takes it.
pub(super) fn read_plain_list(text: &str, chosen: Option<GameName>) -> Result<Record, RecordError> {
    let game = chosen.map_or(Game::GOMOKU, GameName::game);
    match History::from_move_list(game, text) {
        Ok(history) => {
            let notes =
                chosen.is_none().then_some(Note::AssumedGame { game }).into_iter().collect();
            Ok(Record { notes, ..Record::of(history, Format::MoveList, Players::Others) })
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
