//! The page's files, built into the program.

use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};

use super::guard::refusal;
use crate::app::failure::Failure;
use crate::app::wording::{Language, Words};

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../web/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embedded![
    "address.js",
    "board.css",
    "board.js",
    "chart.js",
    "dom.js",
    "engine.js",
    "icon.svg",
    "index.html",
    "learn.js",
    "main.js",
    "notes.js",
    "notice.js",
    "paper.css",
    "ratings.js",
    "records.js",
    "review.css",
    "review.js",
    "score.js",
    "session.js",
    "settings.js",
    "status.js",
    "strokes.js",
    "words.js"
];

pub async fn serve(address: Uri) -> Response {
    let wanted = Some(address.path().trim_start_matches('/'))
        .filter(|name| !name.is_empty())
        .unwrap_or("index.html");
    let Some(&(name, content)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return refusal(&Failure::NoSuchPage, Words::of(Language::En));
    };
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], content).into_response()
}
