//! The page's files, built into the program. A debug build reads them from `web/` instead.

use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};

use super::guard::refusal;
use crate::service::Refusal;
use crate::service::words::{Language, Words};

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Page;

pub async fn serve(address: Uri) -> Response {
    let name = Some(address.path().trim_start_matches('/')).filter(|name| !name.is_empty());
    let Some(file) = Page::get(name.unwrap_or("index.html")) else {
        return refusal(&Refusal::NoSuchPage.into(), Words::of(Language::En));
    };
    let kind = format!("{}; charset=utf-8", file.metadata.mimetype());
    ([(header::CONTENT_TYPE, kind)], file.data).into_response()
}
