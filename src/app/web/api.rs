//! The page's questions. Answers are the commands' JSON, with words for the page added.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use axum::body::{Body, to_bytes};
use axum::extract::{Path, Query, Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::guard::{json_response, refusal};
use super::workers::{Bench, Job, Workers};
use crate::app::context::{REVIEW_TIME, USUAL_TIME};
use crate::app::failure::Failure;
use crate::app::json::{self, Analyzed, Head, Moved, Reviewed, Solved};
use crate::app::setup;
use crate::app::timer::Timer;
use crate::app::wording::{Language, Words, as_good};
use crate::engine::{self, Analysis, Level, Solution};
use crate::record::{self, Format, Player, Seats};
use crate::rules::{Cell, Game, History, Position, RuleError, typed};

const LARGEST_BODY: usize = 64 << 10;
const LONGEST_ROW: usize = 1_000;
/// In milliseconds: for one position, and for a whole review.
const LONGEST_SEARCH: u64 = 10_000;
const LONGEST_REVIEW: u64 = 60_000;

/// In the address.
#[derive(Default, Deserialize)]
struct Options {
    lang: Option<String>,
    /// For `import`, whose body is the record itself.
    game: Option<String>,
}

/// In the body.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    game: String,
    position: Option<String>,
    moves: Option<String>,
    level: Option<String>,
    time: Option<u64>,
    first: Option<String>,
    format: Option<String>,
}

/// Work for an engine, which gives the answer's JSON.
type Search = Box<dyn FnOnce(&Position, &mut Bench) -> String + Send>;

/// An answer of the commands, with more keys.
#[derive(Serialize)]
struct Extended<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(flatten)]
    more: Json,
}

fn extended(answer: impl Serialize, more: Json) -> String {
    json::line(&Extended { answer, more })
}

fn bad_request(detail: impl ToString) -> Failure {
    Failure::BadRequest { detail: detail.to_string().chars().take(200).collect() }
}

pub async fn messages() -> Response {
    let all = Language::value_variants()
        .iter()
        .map(|&language| (language.to_string(), json!(Words::of(language).for_page())));
    json_response(json::line(&all.collect::<Json>()))
}

pub async fn answer(
    State(workers): State<Arc<Workers>>,
    Path(kind): Path<String>,
    request: Request,
) -> Response {
    let options =
        Query::<Options>::try_from_uri(request.uri()).map(|query| query.0).map_err(bad_request);
    let tag = options.as_ref().ok().and_then(|options| options.lang.as_deref());
    let words = Words::of(tag.and_then(Language::of_tag).unwrap_or(Language::En));
    let respond = async {
        let too_large = |_| Failure::RequestTooLarge { kibibytes: LARGEST_BODY >> 10 };
        let body = to_bytes(request.into_body(), LARGEST_BODY).await.map_err(too_large)?;
        if kind == "import" {
            return import(&body, options?.game.as_deref(), words).map(json_response);
        }
        let text = String::from_utf8_lossy(&body);
        let question: Question = serde_json::from_str(typed::trim(&text)).map_err(bad_request)?;
        question.answer(&kind, &workers, words).await
    };
    respond.await.unwrap_or_else(|failure| refusal(&failure, words))
}

fn fit_for_page(game: Game) -> Result<Game, Failure> {
    if game.width() > LONGEST_ROW {
        Err(Failure::TooLongForPage { most: LONGEST_ROW })
    } else {
        Ok(game)
    }
}

fn import(body: &[u8], game: Option<&str>, words: &Words) -> Result<String, Failure> {
    let record = record::read(body, game.map(str::parse).transpose()?)?;
    fit_for_page(record.history.game())?;
    let notes: Vec<String> = record.notes.iter().map(|note| words.data("note", note)).collect();
    let (first, level) = record.seats.map(|seats| (seats.first.to_string(), seats.level)).unzip();
    let more =
        json!({ "played": record.history.moves(), "first": first, "level": level, "text": notes });
    Ok(extended(Head::of(record.history.position()), more))
}

/// All that the page needs to draw a position without knowing the rules.
fn describe(position: &Position, played: &[Cell], words: &Words) -> String {
    let game = position.game();
    let more = json!({
        "played": played,
        "width": game.width(),
        "height": game.height(),
        "run": game.run(),
        "cells": game.cells().collect::<Vec<Cell>>(),
        "mover": position.mover(),
        "levels": Level::all_for(game).collect::<Vec<Level>>(),
        "formats": Format::all_for(game).collect::<Vec<Format>>(),
        "rule": words.rule(game),
    });
    extended(Head::of(position), more)
}

/// The conclusion, the `reasons` and the theory behind them.
fn why(position: &Position, solution: &Solution, reasons: Vec<String>, words: &Words) -> Json {
    let text = [vec![words.conclusion(position, solution)], reasons].concat();
    json!({ "text": text, "theory": words.theory(solution) })
}

fn analyzed(position: &Position, analysis: &Analysis, words: &Words) -> String {
    let mut more = why(position, &analysis.solution, words.analysis(position, analysis), words);
    more["verdicts"] = analysis.moves.iter().map(|found| words.verdict(found.verdict)).collect();
    more["as_good"] = json!(as_good(analysis));
    more["misleading_rating"] = json!(words.misleading_rating(position, analysis));
    extended(Analyzed::of(position, analysis), more)
}

impl Question {
    fn game(&self) -> Result<Game, Failure> {
        match self.game.parse() {
            Err(RuleError::RowLength { least, .. }) => {
                Err(RuleError::RowLength { least, most: LONGEST_ROW }.into())
            }
            other => fit_for_page(other?),
        }
    }

    fn history(&self) -> Result<History, Failure> {
        if self.position.is_some() {
            return Err(bad_request("position: moves are needed here"));
        }
        Ok(History::from_move_list(self.game()?, self.moves.as_deref().unwrap_or_default())?)
    }

    fn position(&self) -> Result<Position, Failure> {
        if self.position.is_some() && self.moves.is_some() {
            return Err(bad_request("give either position or moves"));
        }
        self.game()?;
        let position =
            setup::position(self.game.parse()?, self.position.as_deref(), self.moves.as_deref())?;
        fit_for_page(position.game()).map(|_| position)
    }

    fn time(&self, usual: u64) -> u64 {
        Some(self.time.unwrap_or(usual))
            .filter(|&time| time > 0)
            .unwrap_or(LONGEST_SEARCH)
            .min(LONGEST_SEARCH)
    }

    async fn answer(
        self,
        kind: &str,
        workers: &Workers,
        words: &'static Words,
    ) -> Result<Response, Failure> {
        let time = self.time(workers.usual_time.unwrap_or(USUAL_TIME));
        let timer =
            move |bench: &Bench| Timer::start(time).cancelled_by(Arc::clone(&bench.cancelled));
        let position = self.position()?;
        let level = setup::level(self.level.as_deref(), position.game())?;
        let search: Search = match kind {
            "position" => {
                return Ok(json_response(describe(
                    &position,
                    self.history().as_ref().map_or(&[], History::moves),
                    words,
                )));
            }
            "export" => return self.export(level),
            "review" => return self.review(workers, words).await,
            "ratings" => Box::new(|position, _| {
                extended(
                    Head::of(position),
                    json!({ "lines": engine::rated_lines(position), "ratings": engine::ratings(position) }),
                )
            }),
            "move" => Box::new(move |position, bench| {
                json::line(&Moved::of(
                    position,
                    bench.engine.choose(position, level, &timer(bench)),
                ))
            }),
            "solve" => Box::new(move |position, bench| {
                let solution = bench.engine.solve(position, &timer(bench));
                let more = why(position, &solution, words.explanation(position, &solution), words);
                extended(Solved::of(position, &solution), more)
            }),
            "analyze" => Box::new(move |position, bench| {
                analyzed(position, &bench.engine.analyze(position, &timer(bench)), words)
            }),
            _ => return Err(Failure::NoSuchPage),
        };
        let searched = position.clone();
        let work = move |mut bench: Bench| _ = bench.lines.send(search(&searched, &mut bench));
        let mut job = workers.start(&position, work).await?;
        job.lines.recv().await.map(json_response).ok_or(Failure::ServerBusy)
    }

    fn first(&self) -> Result<Option<Player>, Failure> {
        let first = self.first.as_deref().map(|name| typed::trim(name).parse());
        first.transpose().map_err(|_| bad_request("first: human or computer"))
    }

    fn export(&self, level: Level) -> Result<Response, Failure> {
        let first = self.first()?.unwrap_or(Player::Human);
        let format = self
            .format
            .as_deref()
            .map_or(Ok(Format::Save), |name| typed::trim(name).parse())
            .map_err(|_| bad_request("format: save, psq or sgf"))?;
        let text = record::write(&self.history()?, Seats { first, level }, format)?;
        Ok(json_response(json::line(&json!({ "text": text }))))
    }

    /// Streams a `{"done", "total"}` line for each position, then the review.
    async fn review(self, workers: &Workers, words: &'static Words) -> Result<Response, Failure> {
        let history = self.history()?;
        let total = history.moves().len() + 1;
        let time = self.time(REVIEW_TIME).min(LONGEST_REVIEW / total as u64);
        let sides = words.sides(history.game(), self.first()?);
        let start = Position::new(history.game());
        let work = move |bench: Bench| {
            let mut done = 0;
            let review = bench.engine.review(&history, || {
                let _ = bench.lines.send(json::line(&json!({ "done": done, "total": total })));
                done += 1;
                Timer::start(time).cancelled_by(Arc::clone(&bench.cancelled))
            });
            let comments: Vec<Option<String>> =
                review.moves.iter().map(|played| words.mistake(history.game(), played)).collect();
            let more = json!({ "text": words.review_summary(&review, &sides), "comments": comments, "sides": sides });
            let _ = bench.lines.send(extended(Reviewed::of(history.position(), &review), more));
        };
        let job = workers.start(&start, work).await?;
        Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(job))
            .into_response())
    }
}

impl tokio_stream::Stream for Job {
    type Item = Result<String, Infallible>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.lines.poll_recv(context).map(|line| line.map(|line| Ok(line + "\n")))
    }
}
