//! All of one player's games in a collection, summed up as a coach would.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Refusal;
use super::words::{Words, args};
use crate::engine::Review;
use crate::engine::coaching::{Digest, Slip, SlipKind};
use crate::record::{Collection, Note, Record};
use crate::rules::{History, Mark, Seat, Step, typed};

/// Of the names that fit a search, so many are listed.
const MOST_NAMES: usize = 8;
/// The last move of the opening, and of the middle game.
const PHASES: [usize; 2] = [15, 35];

/// Without accents or capitals, for searching.
pub(super) fn plain(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}

/// The one name that is the search, or else that holds all of its words; and that player's games.
pub fn games_of(collection: &Collection, search: &str) -> Result<(String, Vec<usize>), Refusal> {
    let wanted = plain(search);
    let words: Vec<&str> = wanted.split_whitespace().collect();
    let all: BTreeSet<&String> = collection.entries().flat_map(|entry| &entry.names).collect();
    let holds_all =
        |name: &&String| !name.is_empty() && words.iter().all(|word| plain(name).contains(word));
    let mut names: Vec<&String> = all.into_iter().filter(holds_all).collect();
    let is_spelt_so = |name: &&String| name.as_str() == typed::trim(search);
    let is_whole =
        |name: &&String| plain(name).split_whitespace().all(|word| words.contains(&word));
    for is_closer in [&is_whole as &dyn Fn(&&String) -> bool, &is_spelt_so] {
        if names.iter().any(is_closer) {
            names.retain(is_closer);
        }
    }
    let text = typed::excerpt(search);
    match names[..] {
        [] => Err(Refusal::NoSuchPlayer { text }),
        [name] => {
            let own =
                (1..).zip(collection.entries()).filter(|(_, entry)| entry.names.contains(name));
            Ok((name.clone(), own.map(|(number, _)| number).collect()))
        }
        _ => Err(Refusal::SeveralPlayers {
            text,
            names: names.into_iter().take(MOST_NAMES).cloned().collect(),
        }),
    }
}

/// A player's part in one game.
#[derive(Clone, Copy)]
pub struct Pupil {
    seat: Seat,
    points: Option<f64>,
    has_fouled: bool,
}

impl Pupil {
    pub fn in_record(record: &Record, name: &str) -> Result<Pupil, Refusal> {
        let seat = Seat::BOTH.into_iter().find(|&seat| record.names[seat] == name);
        let seat = seat.ok_or_else(|| Refusal::NoSuchPlayer { text: typed::excerpt(name) })?;
        let points = record.result.map(|result| match result.outcome.winner() {
            Some(mark) => f64::from(u8::from(record.history.seat_of_mark(mark) == seat)),
            None => 0.5,
        });
        Ok(Pupil {
            seat,
            points,
            has_fouled: record.notes.iter().any(|note| matches!(note, Note::Foul { .. })),
        })
    }

    /// All that its digest depends on, so that no game is reviewed twice.
    pub fn key(self, history: &History) -> String {
        let points = self.points.map(|points| points.to_string()).unwrap_or_default();
        format!("{};{};{points};{}", history.game(), self.seat as u8 + 1, history.step_list())
    }

    pub fn digest(self, history: &History, review: &Review) -> Digest {
        Digest::of(history, review, self.seat, self.points, self.has_fouled)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayersGame {
    number: usize,
    key: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerReply {
    name: String,
    games: Vec<PlayersGame>,
    /// Why each of the others cannot be read.
    errors: Vec<String>,
}

impl PlayerReply {
    pub(super) fn of(
        collection: &Collection,
        search: &str,
        words: &Words,
    ) -> Result<PlayerReply, Refusal> {
        let (name, numbers) = games_of(collection, search)?;
        let mut games = Vec::new();
        let mut errors = Vec::new();
        for number in numbers {
            match collection.game(number) {
                Ok(record) => games.push(PlayersGame {
                    number,
                    key: Pupil::in_record(&record, &name)?.key(&record.history),
                }),
                Err(error) => errors.push(format!("{number}. {}", words.failure_in_page(&error))),
            }
        }
        Ok(PlayerReply { name, games, errors })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NumberedDigest {
    /// The game's, in its collection.
    pub number: usize,
    pub digest: Digest,
}

/// Of the games that have a result.
#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    wins: usize,
    draws: usize,
    losses: usize,
}

impl Tally {
    fn add(&mut self, points: Option<f64>) {
        match points {
            Some(1.0..) => self.wins += 1,
            Some(..=0.0) => self.losses += 1,
            Some(_) => self.draws += 1,
            None => {}
        }
    }

    fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    fn describe(self, what: &str, words: &Words) -> String {
        let Tally { wins, draws, losses } = self;
        let percent = (50.0 * (2 * wins + draws) as f64 / self.games() as f64).round();
        words.format("coach-score", args!(what, wins, draws, losses, percent))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Example {
    /// The game's number, and the move's.
    number: usize,
    r#move: usize,
    pub text: String,
    /// The page's address from its question mark on. That of a missed win sets it as a puzzle.
    pub link: String,
}

/// A kind of mistake, with all of its cases.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Habit {
    kind: SlipKind,
    pub text: String,
    pub examples: Vec<Example>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    games: usize,
    by_colour: BTreeMap<String, Tally>,
    by_opening: BTreeMap<String, Tally>,
    /// The numbers of the moves at which games turned, in rising order.
    won_at: Vec<usize>,
    lost_at: Vec<usize>,
    /// The commonest first.
    pub mistakes: Vec<Habit>,
    /// All but the mistakes, as sentences.
    pub text: Vec<String>,
}

fn example(number: usize, game: &str, slip: &Slip, words: &Words) -> Example {
    let steps = Vec::from_iter(slip.steps.iter().map(Step::to_string)).join(",");
    let place = match slip.kind {
        SlipKind::MissedFours | SlipKind::MissedWin => "mode=puzzles&puzzle",
        SlipKind::UnansweredThree | SlipKind::ForbiddenPoint => "mode=analysis&moves",
    };
    let stone = slip.number;
    let text = words.format("coach-example", args!(number, stone));
    Example {
        number,
        r#move: stone,
        text,
        link: format!("?game={game}&lang={}&{place}={steps}", words.language),
    }
}

/// `moves` are in rising order.
fn turns(key: &str, moves: &[usize], words: &Words) -> Option<String> {
    let median = *moves.get(moves.len() / 2)?;
    let [first, second] = PHASES;
    let early = moves.partition_point(|&number| number <= first);
    let middle = moves.partition_point(|&number| number <= second) - early;
    let late = moves.len() - early - middle;
    Some(words.format(key, args!(median, first, second, early, middle, late)))
}

impl Summary {
    pub fn of(digests: &[NumberedDigest], words: &Words) -> Summary {
        let mut by_colour: BTreeMap<String, Tally> = BTreeMap::new();
        let mut by_opening: BTreeMap<String, Tally> = BTreeMap::new();
        let mut won_at = Vec::new();
        let mut lost_at = Vec::new();
        let mut examples: BTreeMap<SlipKind, Vec<Example>> = BTreeMap::new();
        for NumberedDigest { number, digest } in digests {
            let Digest { game, mark, opening, points, turned_at, slips } = digest;
            by_colour.entry(mark.to_string()).or_default().add(*points);
            if let Some(opening) = opening {
                by_opening.entry(format!("{opening}, {mark}")).or_default().add(*points);
            }
            match points {
                Some(1.0..) => won_at.extend(turned_at),
                Some(..=0.0) => lost_at.extend(turned_at),
                _ => {}
            }
            for slip in slips {
                examples.entry(slip.kind).or_default().push(example(*number, game, slip, words));
            }
        }
        won_at.sort_unstable();
        lost_at.sort_unstable();
        let habit = |(kind, examples): (SlipKind, Vec<Example>)| {
            let times = examples.len();
            let games = examples.chunk_by(|one, next| one.number == next.number).count();
            let what = words.say(&format!("coach-{kind}"));
            Habit { kind, text: words.format("coach-habit", args!(what, times, games)), examples }
        };
        let mut mistakes: Vec<Habit> = examples.into_iter().map(habit).collect();
        mistakes.sort_by_key(|habit| std::cmp::Reverse(habit.examples.len()));

        let games = digests.len();
        let mut text = vec![words.format("coach-games", args!(games))];
        let mut scores: Vec<(String, Tally)> = Vec::new();
        for (mark, key) in [(Mark::X, "coach-as-black"), (Mark::O, "coach-as-white")] {
            scores.extend(by_colour.get(&mark.to_string()).map(|&tally| (words.say(key), tally)));
        }
        let colours = scores.len();
        scores.extend(by_opening.clone());
        scores[colours..].sort_by_key(|(_, tally)| std::cmp::Reverse(tally.games()));
        scores.retain(|(_, tally)| tally.games() > 0);
        text.extend(scores.iter().map(|(what, tally)| tally.describe(what, words)));
        text.extend(turns("coach-lost-at", &lost_at, words));
        text.extend(turns("coach-won-at", &won_at, words));
        if mistakes.is_empty() && games > 0 {
            text.push(words.say("coach-no-habits"));
        }
        Summary { games, by_colour, by_opening, won_at, lost_at, mistakes, text }
    }
}
