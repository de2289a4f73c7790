//! The score of a match, or the cross-table of a tournament.

use serde::Serialize;

use crate::app::arena::fault::{Fault, tame};
use crate::app::cli::context::Context;
use crate::rules::Game;
use crate::service::answers;
use crate::service::words::{Words, args};

#[derive(Serialize)]
pub struct Forfeited<'a> {
    /// The game's number, from 1.
    pub number: usize,
    pub player: &'a str,
    #[serde(flatten)]
    pub fault: Fault,
}

impl Forfeited<'_> {
    pub fn describe(&self, words: &Words) -> String {
        let (number, player, command) = (self.number, tame(self.player), &self.fault.command);
        let why = self.fault.describe(words);
        let key = if command.is_empty() { "match-forfeit-at-start" } else { "match-forfeit" };
        words.format(key, args!(number, player, command, why))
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
struct Tally<'a> {
    #[serde(skip)]
    entrants: [usize; 2],
    game: Game,
    players: [&'a str; 2],
    #[serde(flatten)]
    score: Score,
    forfeits: Vec<Forfeited<'a>>,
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
    players: &'a [&'a str],
    standings: Vec<Standing<'a>>,
    pairs: &'a [Tally<'a>],
}

pub struct Results<'a> {
    game: Game,
    names: &'a [&'a str],
    tallies: Vec<Tally<'a>>,
}

impl<'a> Results<'a> {
    pub fn new(game: Game, names: &'a [&'a str]) -> Results<'a> {
        let pairs =
            (0..names.len()).flat_map(|one| (one + 1..names.len()).map(move |other| [one, other]));
        let tally = |entrants: [usize; 2]| Tally {
            entrants,
            game,
            players: entrants.map(|entrant| names[entrant]),
            score: Score::default(),
            forfeits: Vec::new(),
        };
        Results { game, names, tallies: pairs.map(tally).collect() }
    }

    pub fn pairs(&self) -> Vec<[usize; 2]> {
        self.tallies.iter().map(|tally| tally.entrants).collect()
    }

    /// `is_won` is for the pair's first entrant, and `None` in a draw.
    pub fn add(&mut self, pair: usize, is_won: Option<bool>, forfeited: Option<Forfeited<'a>>) {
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
        let tally = self
            .tallies
            .iter()
            .find(|tally| tally.entrants == [entrant.min(against), entrant.max(against)])?;
        let Score { wins, losses, .. } = tally.score;
        Some(if entrant < against {
            tally.score
        } else {
            Score { wins: losses, losses: wins, ..tally.score }
        })
    }

    /// The best first.
    fn standings(&self) -> Vec<Standing<'a>> {
        let standing = |(entrant, &player): (usize, &&'a str)| {
            let scores = (0..self.names.len()).filter_map(|against| self.score(entrant, against));
            let score = scores.fold(Score::default(), Score::plus);
            Standing { entrant, player, points: score.points(), score }
        };
        let mut standings: Vec<Standing> = self.names.iter().enumerate().map(standing).collect();
        standings.sort_by(|one, other| other.points.total_cmp(&one.points));
        standings
    }

    pub fn report(&self, context: &Context) -> String {
        let text = match (&self.tallies[..], context.common.json) {
            ([tally], true) => return answers::line(tally),
            (pairs, true) => {
                return answers::line(&Tournament {
                    game: self.game,
                    players: self.names,
                    standings: self.standings(),
                    pairs,
                });
            }
            ([tally], false) => describe(tally, context.words),
            (_, false) => self.cross_table(context),
        };
        match self.tallies.iter().map(|tally| tally.forfeits.len()).sum::<usize>() {
            0 => text,
            count => format!("{text} {}", context.words.format("match-forfeits", args!(count))),
        }
    }

    fn cross_table(&self, context: &Context) -> String {
        let (words, standings) = (context.words, self.standings());
        let points = |score: Score| words.decimal(score.points(), 1);
        let places = (1..=standings.len()).map(|place| place.to_string());
        let headings = [String::new(), words.say("table-entrant"), words.say("table-points")];
        let row = |(place, standing): (String, &Standing)| {
            let against = |other: &Standing| {
                self.score(standing.entrant, other.entrant).map_or_else(|| "·".to_owned(), points)
            };
            [place, tame(standing.player), points(standing.score)]
                .into_iter()
                .chain(standings.iter().map(against))
                .collect()
        };
        let rows = places.clone().zip(&standings).map(row).collect();
        let table = context
            .printout()
            .unwrapped()
            .headed_table(headings.into_iter().chain(places).collect(), rows);
        format!("{table}\n{}", words.say("match-legend"))
    }
}

fn describe(tally: &Tally, words: &Words) -> String {
    let ([player, opponent], Score { games, wins, draws, losses }) =
        (tally.players.map(tame), tally.score);
    let score = words.decimal(100.0 * tally.score.points() / games.max(1) as f64, 1);
    words.format("match-result", args!(player, opponent, games, wins, draws, losses, score))
}
