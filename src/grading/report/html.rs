//! The grades as pages that need nothing else: one for the class, and one for each student.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Exhibit, Report, Style, seal, summary};
use crate::record::text::move_list;
use crate::rules::{Cell, Layout};
use crate::service::words::{Words, args};

/// A sealed page.
pub fn page(title: &str, words: &Words, content: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(words.language) {
            head {
                meta charset="utf-8";
                meta name="generator" content=(seal::BLANK);
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body { main { (content) } }
        }
    };
    seal::sealed(&page.into_string())
}

fn board(exhibit: &Exhibit) -> Markup {
    let position = exhibit.history.position();
    let game = position.game();
    let cells: Vec<Cell> = game.cells().collect();
    html! {
        div.board.grid[game.layout() == Layout::Grid] role="img" aria-label=(exhibit.position) {
            @for row in cells.chunks(game.width()) {
                div {
                    @for &cell in row {
                        span.played[exhibit.played == Some(cell)].better[exhibit.better == Some(cell)] {
                            @if let Some(mark) = position.mark(cell) { b class=(mark) { (exhibit.symbol(mark)) } }
                            small { (cell) }
                        }
                    }
                }
            }
        }
    }
}

fn figure(exhibit: &Exhibit, has_link: bool, words: &Words) -> Markup {
    let moves = move_list(&exhibit.moves);
    html! {
        figure {
            (board(exhibit))
            figcaption {
                p { (exhibit.reason) }
                @if exhibit.better.is_some() {
                    p.aside {
                        @if !moves.is_empty() { (words.format("grade-moves", args!(moves))) " " }
                        (words.say(if exhibit.played.is_some() { "grade-frames" } else { "grade-frame" }))
                    }
                }
                @if !exhibit.given.is_empty() {
                    p.aside { (words.say("grade-given")) }
                    pre { (exhibit.given) }
                }
                @if has_link { a href=(exhibit.link) { (words.say("grade-open")) } }
            }
        }
    }
}

fn details(report: &Report, has_links: bool, words: &Words) -> Markup {
    html! {
        @for sentence in report.sentences() { p { (sentence) } }
        @for exhibit in report.exhibits() { (figure(exhibit, has_links, words)) }
    }
}

/// A student's part of the class's page.
pub fn section(report: &Report, words: &Words) -> String {
    let content = html! {
        h2 { (report.title()) ": " span class=(report.grade) { (report.verdict(words)) } }
        @if let Some(advice) = &report.advice { p { b { (advice) } } }
        (details(report, true, words))
    };
    content.into_string()
}

/// From each student's summary row and section. In print, each student gets a sheet.
pub fn class(rows: Vec<Vec<String>>, sections: &[String], words: &Words) -> String {
    let (headings, rows) = summary(rows);
    let title = words.say("grade-title");
    let content = html! {
        h1 { (title) }
        div.scrolls { table {
            tr { @for key in headings { th { (words.say(key)) } } }
            @for (index, row) in rows.iter().enumerate() {
                tr {
                    td { a href=(format!("#submission{index}")) { (row[0]) } }
                    @for text in &row[1..] { td { (text) } }
                }
            }
        } }
        p.aside { (words.say("grade-legend")) }
        @for (index, section) in sections.iter().enumerate() {
            section id=(format!("submission{index}")) { (PreEscaped(section)) }
        }
    };
    page(&title, words, content)
}

/// It has links only to a hosted page, since the student runs no server.
pub fn feedback(report: &Report, style: Style) -> String {
    let words = style.words;
    let content = html! {
        h1 { (report.student.name) ": " span class=(report.grade) { (report.verdict(words)) } }
        p { (words.say(&format!("grade-means-{}", report.grade))) }
        (details(report, style.page.is_some(), words))
    };
    page(&report.student.name, words, content)
}
