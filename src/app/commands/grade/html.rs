//! The grades as one page that needs nothing else. In print, each student gets a sheet.

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::report::{Exhibit, Report, SUMMARY};
use crate::rules::{Cell, Layout};
use crate::service::words::Words;

const GENERATOR: &str = "piskvorky grade";

pub fn is_ours(start: &str) -> bool {
    start.contains(GENERATOR)
}

fn board(exhibit: &Exhibit) -> Markup {
    let (position, game) = (exhibit.history.position(), exhibit.history.game());
    let cells: Vec<Cell> = game.cells().collect();
    html! {
        div.board.grid[game.layout() == Layout::Grid] role="img" aria-label=(exhibit.position) {
            @for row in cells.chunks(game.width()) {
                div {
                    @for &cell in row {
                        span.played[exhibit.played == Some(cell)].better[exhibit.better == Some(cell)] {
                            @if let Some(mark) = position.mark(cell) { b class=(mark) { (mark) } }
                            small { (cell) }
                        }
                    }
                }
            }
        }
    }
}

fn section(index: usize, report: &Report, words: &Words) -> Markup {
    html! {
        section id=(format!("submission{index}")) {
            h2 { (report.name) ": " span class=(report.grade) { (report.grade_in_words(words)) } }
            @for sentence in report.sentences() { p { (sentence) } }
            @for exhibit in report.exhibits() {
                figure {
                    (board(exhibit))
                    figcaption {
                        @if exhibit.better.is_some() { p.aside { (words.say("grade-frames")) } }
                        p { (exhibit.reason) }
                        a href=(exhibit.link) { (words.say("grade-open")) }
                    }
                }
            }
        }
    }
}

pub fn write(reports: &[Report], words: &Words, output: &mut dyn Write) -> io::Result<()> {
    let page = html! {
        (DOCTYPE)
        html lang=(words.language) {
            head {
                meta charset="utf-8";
                meta name="generator" content=(GENERATOR);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (words.say("grade-title")) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body { main {
                h1 { (words.say("grade-title")) }
                table {
                    tr { @for key in SUMMARY { th { (words.say(key)) } } }
                    @for (index, report) in reports.iter().enumerate() {
                        tr {
                            td { a href=(format!("#submission{index}")) { (report.name) } }
                            @for text in &report.summary(words)[1..] { td { (text) } }
                        }
                    }
                }
                p.aside { (words.say("grade-legend")) }
                @for (index, report) in reports.iter().enumerate() { (section(index, report, words)) }
            } }
        }
    };
    output.write_all(page.into_string().as_bytes())
}
