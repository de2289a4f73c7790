//! The score of a match, or the cross-table of a tournament.

use maud::html;
use serde::Serialize;

use crate::app::cli::context::Context;
use crate::grading::Grade;
use crate::grading::fault::{Fault, tame};
use crate::grading::report::{html::page, sheet};
use crate::rules::Game;
use crate::service::answers;
use crate::service::words::{Words, args};

#[derive(Serialize)]
pub struct Forfeited {
    /// The game's number, from 1.
    pub number: usize,
    pub player: String,
    #[serde(flatten)]
    pub fault: Fault,
}

impl Forfeited {
    pub fn describe(&self, words: &Words) -> String {
        let number = self.number;
        let player = tame(&self.player);
        let command = &self.fault.command;
        let why = self.fault.describe(words);
        let key = if command.is_empty() { "match-forfeit-at-start" } else { "match-forfeit" };
        words.format(key, args!(number, player, command, why))
    }
}

/// A submission that takes no part in a tournament.
#[derive(Serialize)]
pub struct Dropped {
    pub player: String,
    pub grade: Grade,
    #[serde(flatten)]
    pub fault: Fault,
}

impl Dropped {
    pub fn describe(&self, words: &Words) -> String {
        let player = tame(&self.player);
        let grade = words.say(&format!("grade-{}", self.grade));
        let why = self.fault.describe(words);
        words.format("match-dropped", args!(player, grade, why))
    }
}

#[derive(Clone, Copy, Default, Serialize)]
struct Score {
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
}

impl Score {
    fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    fn plus(self, other: Score) -> Score {
        Score {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}

/// The games of one pair, counted for the first of them.
#[derive(Serialize)]
struct Tally {
    #[serde(skip)]
    entrants: [usize; 2],
    game: Game,
    players: [String; 2],
    #[serde(flatten)]
    score: Score,
    forfeits: Vec<Forfeited>,
}

#[derive(Serialize)]
struct Standing<'a> {
    #[serde(skip)]
    entrant: usize,
    player: &'a str,
    points: f64,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct Tournament<'a> {
    game: Game,
    players: &'a [String],
    standings: Vec<Standing<'a>>,
    pairs: &'a [Tally],
    dropped: &'a [Dropped],
}

pub struct Results {
    game: Game,
    names: Vec<String>,
    dropped: Vec<Dropped>,
    tallies: Vec<Tally>,
}

impl Results {
    pub fn new(game: Game, names: Vec<String>, dropped: Vec<Dropped>) -> Results {
        let count = names.len();
        let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other]));
        let tally = |entrants: [usize; 2]| Tally {
            entrants,
            game,
            players: entrants.map(|entrant| names[entrant].clone()),
            score: Score::default(),
            forfeits: Vec::new(),
        };
        Results { game, tallies: pairs.map(tally).collect(), names, dropped }
    }

    pub fn pairs(&self) -> Vec<[usize; 2]> {
        self.tallies.iter().map(|tally| tally.entrants).collect()
    }

    /// `is_won` is for the pair's first entrant, and `None` in a draw.
    pub fn add(&mut self, pair: usize, is_won: Option<bool>, forfeited: Option<Forfeited>) {
        let Tally { score, forfeits, .. } = &mut self.tallies[pair];
        match is_won {
            Some(true) => score.wins += 1,
            Some(false) => score.losses += 1,
            None => score.draws += 1,
        }
        score.games += 1;
        forfeits.extend(forfeited);
    }

    fn score(&self, entrant: usize, against: usize) -> Option<Score> {
        let pair = [entrant.min(against), entrant.max(against)];
        let tally =
            &self.tallies[self.tallies.binary_search_by_key(&pair, |tally| tally.entrants).ok()?];
        let Score { wins, losses, .. } = tally.score;
        Some(if entrant < against {
            tally.score
        } else {
            Score { wins: losses, losses: wins, ..tally.score }
        })
    }

    /// The best first.
    fn standings(&self) -> Vec<Standing<'_>> {
        let standing = |entrant: usize| {
            let scores = (0..self.names.len()).filter_map(|against| self.score(entrant, against));
            let score = scores.fold(Score::default(), Score::plus);
            Standing { entrant, player: &self.names[entrant], points: score.points(), score }
        };
        let mut standings: Vec<Standing> = (0..self.names.len()).map(standing).collect();
        standings.sort_by(|one, other| other.points.total_cmp(&one.points));
        standings
    }

    pub fn report(&self, context: &Context) -> String {
        let text = match (&self.tallies[..], context.common.json) {
            ([tally], true) if self.dropped.is_empty() => return answers::line(tally),
            (pairs, true) => {
                return answers::line(&Tournament {
                    game: self.game,
                    players: &self.names,
                    standings: self.standings(),
                    pairs,
                    dropped: &self.dropped,
                });
            }
            ([tally], false) if self.dropped.is_empty() => describe(tally, context.words),
            (_, false) => self.cross_table(context),
        };
        match self.tallies.iter().map(|tally| tally.forfeits.len()).sum::<usize>() {
            0 => text,
            count => format!("{text} {}", context.words.format("match-forfeits", args!(count))),
        }
    }

    /// The cross-table's headings and rows. `as_name` makes a name safe for where it goes.
    fn table(&self, words: &Words, as_name: fn(&str) -> String) -> (Vec<String>, Vec<Vec<String>>) {
        let standings = self.standings();
        let points = |score: Score| words.decimal(score.points(), 1);
        let places = (1..=standings.len()).map(|place| place.to_string());
        let headings = [String::new(), words.say("table-entrant"), words.say("table-points")];
        let row = |(place, standing): (String, &Standing)| {
            let against = |other: &Standing| {
                let score =
                    self.score(standing.entrant, other.entrant).filter(|score| score.games > 0);
                score.map_or_else(|| "·".to_owned(), points)
            };
            let start = [place, as_name(&tame(standing.player)), points(standing.score)];
            start.into_iter().chain(standings.iter().map(against)).collect()
        };
        let rows = places.clone().zip(&standings).map(row).collect();
        (headings.into_iter().chain(places).collect(), rows)
    }

    fn cross_table(&self, context: &Context) -> String {
        let (headings, rows) = self.table(context.words, str::to_owned);
        let table = context.printout().unwrapped().headed_table(headings, rows);
        format!("{table}\n{}", context.words.say("match-legend"))
    }

    pub fn sheet(&self, words: &Words) -> String {
        let (headings, mut rows) = self.table(words, sheet::as_text);
        for dropped in &self.dropped {
            rows.push(vec![
                words.say(&format!("grade-{}", dropped.grade)),
                sheet::as_text(&tame(&dropped.player)),
            ]);
        }
        sheet::table(headings, rows)
    }

    pub fn page(&self, words: &Words) -> String {
        let (headings, rows) = self.table(words, str::to_owned);
        let game = self.game.to_string();
        let title = words.format("match-title", args!(game));
        let content = html! {
            h1 { (title) }
            div.scrolls { table {
                tr { @for heading in headings { th { (heading) } } }
                @for row in rows { tr { @for text in row { td { (text) } } } }
            } }
            p.aside { (words.say("match-legend")) }
            @for dropped in &self.dropped { p { (dropped.describe(words)) } }
        };
        page(&title, words, content)
    }
}

fn describe(tally: &Tally, words: &Words) -> String {
    let [player, opponent] = tally.players.each_ref().map(|player| tame(player));
    let Score { games, wins, draws, losses } = tally.score;
    let score = words.decimal(100.0 * tally.score.points() / games.max(1) as f64, 1);
    words.format("match-result", args!(player, opponent, games, wins, draws, losses, score))
}
