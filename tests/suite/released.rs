//! A client of every public item of the library as released. It must compile and pass unchanged.
//!
//! Matches have no `_` and structs are built by literals wherever the released types allow that.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use piskvorky::engine::{
    Analysis, Certainty, Clock, Engine, Estimate, Grundy, Level, Mistake, MoveValue, RatedLine,
    Reason, Review, ReviewedMove, Segment, Solution, Summary, ThreatName, Unlimited, Value,
    Verdict, rated_lines, ratings,
};
use piskvorky::record::{self, Format, LARGEST_RECORD, Note, Player, Record, RecordError, Seats};
use piskvorky::rules::{Cell, Game, GameName, History, Mark, Position, RuleError, Status};
use serde::Serialize;
use strum::{ParseError, VariantArray, VariantNames};

type Outcome = Result<(), Box<dyn Error>>;

fn is_data<T: Clone + Debug + PartialEq + Send + Sync>() {}
fn is_small<T: Copy + Debug + Eq + Send + Sync>() {}
fn is_key<T: Copy + Debug + Eq + Hash + Serialize>() {}
fn is_named<T: Display + Serialize>() {}
fn is_error<T: Error + Clone + Eq + Serialize + VariantNames + Send + Sync + 'static>() {}
fn is_shareable<T: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}

const _: [fn(); 34] = [
    is_key::<Cell>,
    is_key::<Game>,
    is_key::<Mark>,
    is_key::<Status>,
    is_key::<Level>,
    is_key::<Value>,
    is_named::<Cell>,
    is_named::<Game>,
    is_named::<Mark>,
    is_named::<Level>,
    is_named::<Value>,
    is_named::<Certainty>,
    is_named::<ThreatName>,
    is_small::<GameName>,
    is_small::<Estimate>,
    is_small::<Verdict>,
    is_small::<Segment>,
    is_small::<Format>,
    is_small::<Player>,
    is_small::<Seats>,
    is_small::<Note>,
    is_data::<Position>,
    is_data::<History>,
    is_data::<Analysis>,
    is_data::<Review>,
    is_data::<Record>,
    is_data::<Reason>,
    is_data::<RatedLine>,
    is_data::<Summary>,
    is_data::<Mistake>,
    is_error::<RuleError>,
    is_error::<RecordError>,
    is_shareable::<Engine>,
    is_shareable::<Grundy>,
];

#[test]
fn games_positions_and_histories() -> Outcome {
    let (row, grid) = (Game::treblecross(5)?, Game::grid(3, 3, 3)?);
    assert_eq!((grid, Game::gomoku(15, 15, false)?), (Game::TICTACTOE, Game::GOMOKU));
    assert!(row.is_treblecross() && Game::gomoku(9, 9, true)?.is_exact() && !grid.is_exact());
    assert_eq!([row.width(), row.height(), row.run(), row.size()], [5, 1, 3, 5]);
    let corner: Cell = "a3".parse()?;
    assert_eq!((grid.cell_at(0, 0), grid.coordinates(corner)), (Some(corner), Some((0, 0))));
    assert_eq!((grid.cells().max(), grid.lines().count()), (Some("c3".parse()?), 8));
    let name: GameName = "gomoku".parse()?;
    assert_eq!((name.game(), name.has_size()), (Game::GOMOKU, false));

    let mut position = Position::new(grid);
    position.play(corner)?;
    assert_eq!(position, Position::from_picture(position.game(), "X../.../...")?);
    assert_eq!((position.mark(corner), position.free_count()), (Some(Mark::X), 8));
    let letter = |mark: Mark| match mark {
        Mark::X => 'x',
        Mark::O => 'o',
    };
    assert_eq!([position.mover(), position.opponent().other()].map(letter), ['o', 'o']);
    let pair = Position::from_treblecross_picture("XX..")?;
    let won = pair.after(pair.winning_moves(Mark::X)[0])?;
    let is_won = match won.status() {
        Status::Won => true,
        Status::Playing | Status::Drawn => false,
    };
    assert!(is_won && won.is_over() && won.legal_moves().next().is_none());
    assert_eq!(won.winning_run().map(|run: Vec<Cell>| run.len()), Some(3));
    assert_eq!(HashSet::from([won.to_string()]).len(), HashSet::from([won]).len());

    let mut history = History::new(grid);
    history.play(corner)?;
    assert_eq!(history, History::from_move_list(history.game(), "a3 b2")?.up_to(1));
    assert_eq!((history.moves(), history.position()), (&[corner][..], &position));
    assert_eq!(history.undo(), Some(corner));
    Ok(())
}

struct Endless;

impl Clock for Endless {
    fn spent(&self) -> f64 {
        Unlimited.spent()
    }

    fn searched(&self, positions: u64) {
        Unlimited.searched(positions);
    }
}

#[test]
fn the_engine_and_its_answers() -> Outcome {
    let mut engine = Engine::new(1).with_threads(1).with_memory(1 << 20);
    let history = History::from_move_list(Game::TICTACTOE, "a3 b2 c1 a1")?;
    let position = history.position();
    let solution = engine.solve(position, &Endless);
    let Solution { verdict, line, reason, notes, grundy, .. } = solution.clone();
    let guess = |verdict: Verdict| match verdict {
        Verdict::Proven { value: Value::Win | Value::Draw | Value::Loss, plies: _ } => None,
        Verdict::Estimated(estimate) => Some(Estimate::score(estimate)),
    };
    assert_eq!(verdict, Verdict::Proven { value: -Value::Loss, plies: Some(3) });
    assert_eq!((verdict.value(), verdict.plies()), (Some(Value::Win.max(Value::Draw)), Some(3)));
    assert_eq!((verdict.score(), guess(verdict), grundy), (1.0, None, None::<u16>));
    assert!(matches!((reason, &notes[0]), (Reason::MustBlock { .. }, Reason::Fork { .. })));
    assert_eq!(engine.choose(position, Level::default(), &Unlimited), solution.best_move());
    let Analysis { solution: same, moves, .. } = engine.analyze(position, &Unlimited);
    let MoveValue { cell, verdict: of_move, line: of_line, .. } = moves[1].clone();
    assert_eq!((same.line, cell, of_move, of_line), (line.clone(), line[0], verdict, line));

    let review = engine.review(&history, || Unlimited);
    assert_eq!((review.turning_point(), review.likely_losing_move()), (Some(3), None));
    let Review { moves, losing_move, refutation, .. } = review;
    assert_eq!((losing_move, refutation.len(), moves[3].hastens_loss()), (Some(3), 3, false));
    let ReviewedMove { cell, before, after, mistake, missed_win, .. } = moves[3].clone();
    let Mistake { certainty, better, .. } = mistake.ok_or("no mistake")?;
    let is_proven = match certainty {
        Certainty::Proven => true,
        Certainty::Likely => false,
    };
    assert!(is_proven && better != cell && before != after && missed_win.is_empty());

    let empty = Position::new(Game::TICTACTOE);
    let RatedLine { cells, sum, rating, .. } = rated_lines(&empty).remove(0);
    assert_eq!((sum, rating, ratings(&empty)[0]), (3u32, 7u32, (cells[0], 21u32)));
    Ok(())
}

#[test]
fn levels_and_grundy_values() -> Outcome {
    use Level::{Best, Casual, Club, Expert, Random, Rating, Sensible};
    assert!(Level::VARIANTS.starts_with(&[Random, Sensible, Rating, Casual, Club, Expert, Best]));
    let row = Game::treblecross(5)?;
    assert!(Level::all_for(row).eq([Random, Sensible, Best]) && !Rating.plays(row));
    assert_eq!("nobody".parse::<Level>(), Err(ParseError::VariantNotFound));
    assert_eq!(Level::try_from("BEST"), Ok::<Level, ParseError>(Best));

    let mut grundy = Grundy::new(1).portable();
    assert!(grundy.reserve(6) && grundy.bytes_for(6) == 12);
    grundy.push_saved(1);
    grundy.extend_to(6);
    assert_eq!(
        (grundy.values(), grundy.by_definition(7)),
        (&[0u16, 1, 1, 1, 2, 2, 0][..], Some(3))
    );
    let Summary { boards, largest, largest_at, lost, rare_count, last_rare, period, .. } =
        grundy.summary(6);
    assert_eq!((boards, largest, largest_at, lost), (6, 2u16, 4, vec![6]));
    assert_eq!((rare_count, last_rare, period), (6, Some(6), None::<usize>));
    Ok(())
}

#[test]
fn records() -> Outcome {
    let history = History::from_move_list(Game::GOMOKU, "h8")?;
    let seats = Seats { first: Player::starter_for_human_after(1).other(), level: Level::Club };
    let is_human = match seats.first {
        Player::Human => true,
        Player::Computer => false,
    };
    assert!(is_human && seats.first.to_string().parse() == Ok::<Player, ParseError>(Player::Human));
    assert!(Format::all_for(Game::GOMOKU).eq([Format::Save, Format::Psq, Format::Sgf]));
    assert_eq!("movelist".parse(), Ok::<Format, ParseError>(Format::MoveList));
    let text: String = record::write(&history, seats, Format::Save)?;
    let Record { history: read, format, seats: kept, notes, .. } =
        record::read(text.as_bytes(), None::<GameName>)?;
    assert_eq!((read, format, kept, notes), (history, Format::Save, Some(seats), Vec::new()));
    assert!(text.len() < LARGEST_RECORD);
    Ok(())
}

/// Each variant's `kind`, which scripts see in JSON.
fn kinds<T: Serialize + VariantNames>(variants: &[T]) -> usize {
    let kind = |variant: &T| serde_json::to_value(variant).unwrap()["kind"].clone();
    variants.iter().filter(|variant| T::VARIANTS.iter().any(|name| kind(variant) == *name)).count()
}

#[test]
fn every_variant_keeps_its_fields() -> Outcome {
    let (cell, game): (Cell, Game) = ("a1".parse()?, Game::GOMOKU);
    let (cells, text, line) = (|| vec![cell], String::new, 1usize);
    let row = Position::from_treblecross_picture(".....")?;
    let Reason::NimSum { split, .. } = Engine::new(1).solve(&row, &Unlimited).reason else {
        panic!()
    };
    let Segment { first, last, length, grundy, .. } = split;
    assert_eq!((first < last, length, grundy), (true, 5usize, 2u16));
    let reasons = [
        Reason::Won { cells: cells() },
        Reason::BoardFull,
        Reason::WinsNow { cell, cells: cells() },
        Reason::MustBlock { cell, cells: cells() },
        Reason::CannotBlock { cells: cells() },
        Reason::Fork { cell, cells: cells() },
        Reason::AllowsFork { cells: cells(), at: cell },
        Reason::AllLinesDead,
        Reason::Pairing { attacker: Mark::X, pairs: vec![[cell, cell]], after: Some(cell) },
        Reason::ForcedWin { cells: cells() },
        Reason::ForcedLoss { cells: cells() },
        Reason::Balanced { cell },
        Reason::Unproven { cell },
        Reason::CannotWin { attacker: Mark::O },
        Reason::Threatens { cell, threat: ThreatName::OpenThree, cells: cells() },
        Reason::Threatens { cell, threat: ThreatName::DoubleThree, cells: cells() },
        Reason::Faces { threat: ThreatName::Four, cells: cells() },
        Reason::Looms { threat: ThreatName::FourThree, cells: cells() },
        Reason::Looms { threat: ThreatName::OpenFour, cells: cells() },
        Reason::NoSafeCell { poisoned: cells() },
        Reason::NimSum {
            poisoned: cells(),
            segments: vec![split],
            nim_sum: 0u16,
            cell,
            split,
            left: vec![split],
        },
    ];
    let rule_errors = [
        RuleError::UnknownGame { text: text() },
        RuleError::RowLength { least: line, most: line },
        RuleError::SideLength { most: line },
        RuleError::RunLength { least: line, most: line },
        RuleError::RunDoesNotFit { run: line, side: line },
        RuleError::NotACell { text: text() },
        RuleError::OffBoard { cell, game },
        RuleError::Occupied { cell },
        RuleError::GameOver { cell },
        RuleError::BadMove { number: line, cause: Box::new(RuleError::BothWon) },
        RuleError::BadSymbol { symbol: text() },
        RuleError::RowCount { found: line, expected: line },
        RuleError::RowWidth { row: line, found: line, expected: line },
        RuleError::MarkCounts { crosses: line, noughts: line },
        RuleError::BothWon,
        RuleError::PlayedOn,
    ];
    let record_errors = [
        RecordError::TooLarge { mebibytes: line },
        RecordError::Empty,
        RecordError::Unrecognised { text: text() },
        RecordError::NewerVersion { found: line, known: line },
        RecordError::BadLine { line, text: text() },
        RecordError::MissingField { field: text() },
        RecordError::Truncated { line },
        RecordError::AtLine { line, cause: RuleError::BothWon },
        RecordError::InMoveList { game, cause: RuleError::BothWon },
        RecordError::LikelyExact { number: line },
        RecordError::OtherGame { game },
        RecordError::BadPoint { line, text: text(), game },
        RecordError::SgfSyntax { line, column: line, text: text() },
        RecordError::SgfTooDeep { most: line },
        RecordError::OutOfTurn { line },
        RecordError::BadSetup { line },
        RecordError::CannotHold { game, format: Format::Psq },
    ];
    let notes = [Note::AssumedGame { game }, Note::MoreGames { count: line }, Note::Variations];
    assert_eq!(
        [kinds(&reasons), kinds(&rule_errors), kinds(&record_errors), kinds(&notes)],
        [21, 16, 17, 3]
    );
    Ok(())
}
