//! Carries the service's requests and replies over HTTP.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{self, Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tokio_stream::StreamExt;

use super::guard::{json_response, refusal};
use super::workers::Workers;
use crate::app::failure::Failure;
use crate::service::words::{Language, Words, page_messages};
use crate::service::{Refusal, Refused, Reply, Request, answers};

const LARGEST_BODY: usize = 64 << 10;

/// In the address.
#[derive(Deserialize)]
struct Options {
    lang: Option<String>,
    /// For `import`, whose body is the record itself.
    game: Option<String>,
}

pub async fn messages() -> Response {
    json_response(answers::line(&page_messages()))
}

pub async fn answer(
    State(workers): State<Arc<Workers>>,
    Path(name): Path<String>,
    request: extract::Request,
) -> Response {
    let options = Query::<Options>::try_from_uri(request.uri()).map(|query| query.0).ok();
    let (tag, game) = options.map_or((None, None), |options| (options.lang, options.game));
    let words = Words::of(tag.as_deref().and_then(Language::of_tag).unwrap_or(Language::En));
    let respond = async {
        let too_large = |_| Failure::RequestTooLarge { kibibytes: LARGEST_BODY >> 10 };
        let body = to_bytes(request.into_body(), LARGEST_BODY).await.map_err(too_large)?;
        let mut job = workers.start(Request::read(&name, &body, game.as_deref())?, words)?;
        let first = job
            .next()
            .await
            .ok_or(Failure::ServerBusy)?
            .map_err(|cause| Failure::Refused { cause })?;
        if !matches!(first, Reply::Progress(_)) {
            return Ok(json_response(answers::line(&first)));
        }
        let lines = tokio_stream::once(Ok(first)).chain(job).map(|reply| line(reply, words));
        Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines))
            .into_response())
    };
    respond.await.unwrap_or_else(|failure| refusal(&failure, words))
}

/// One of several replies to a request.
fn line(reply: Result<Reply, Refusal>, words: &Words) -> Result<String, Infallible> {
    let json = match reply {
        Ok(reply) => answers::line(&reply),
        Err(refusal) => answers::line(&Refused { error: words.failure(&refusal) }),
    };
    Ok(json + "\n")
}
