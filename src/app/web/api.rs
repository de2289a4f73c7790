//! Carries the service's requests and replies over HTTP.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{self, Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tokio::sync::Semaphore;
use tokio::time::{Instant, interval_at, timeout};
use tokio_stream::{Stream, StreamExt};

use super::ServerError;
use super::connections::PATIENCE;
use super::guard::{json_response, refusal};
use super::workers::Workers;
use crate::record::RecordError;
use crate::service::words::{Words, page_messages};
use crate::service::{Options, Refusal, Reply, Request, answers};

const PULSE: Duration = Duration::from_secs(1);
const LARGEST_BODY: usize = 64 << 10;
/// Records larger than that which may be in memory at once.
static LARGE_FILES: Semaphore = Semaphore::const_new(3);

/// In the address, beside the service's own options.
#[derive(Default, Deserialize)]
struct Delivery {
    /// If present, a blank line comes every second, so that a wait can be told from a hang.
    pulse: Option<String>,
}

pub async fn messages() -> Response {
    json_response(answers::line(&page_messages()))
}

pub async fn answer(
    State(workers): State<Arc<Workers>>,
    Path(name): Path<String>,
    request: extract::Request,
) -> Response {
    let Query::<Options>(options) = Query::try_from_uri(request.uri()).unwrap_or_default();
    let Query::<Delivery>(delivery) = Query::try_from_uri(request.uri()).unwrap_or_default();
    let words = options.words();
    let respond = async {
        let is_small =
            request.body().size_hint().upper().is_some_and(|bytes| bytes <= LARGEST_BODY as u64);
        let largest_file = Request::largest_file(&name).filter(|_| !is_small);
        let permit = largest_file
            .map(|_| LARGE_FILES.try_acquire())
            .transpose()
            .map_err(|_| ServerError::ServerBusy)?;
        let (most, too_large) = match largest_file {
            Some(most) => {
                (most, Refusal::from(RecordError::TooLarge { mebibytes: most >> 20 }).into())
            }
            None => (LARGEST_BODY, ServerError::RequestTooLarge { kibibytes: LARGEST_BODY >> 10 }),
        };
        let body = timeout(PATIENCE, to_bytes(request.into_body(), most)).await;
        let body = body.map_err(|_| ServerError::RequestStalled)?.map_err(|_| too_large)?;
        let mut job = workers.start(Request::read(&name, body.into(), &options)?, words)?;
        if delivery.pulse.is_some() {
            let beats = job.timeout_repeating(interval_at(Instant::now() + PULSE, PULSE));
            return Ok(streamed(beats.map(move |beat| {
                let _held_until_the_end = &permit;
                beat.map_or_else(|_| String::new(), |reply| line(reply, words))
            })));
        }
        let first = job
            .next()
            .await
            .ok_or(ServerError::ServerBusy)?
            .map_err(|cause| ServerError::Refused { cause })?;
        if !matches!(first, Reply::Progress(_) | Reply::Thought(_)) {
            return Ok(json_response(answers::line(&first)));
        }
        Ok(streamed(tokio_stream::once(Ok(first)).chain(job).map(|reply| line(reply, words))))
    };
    respond.await.unwrap_or_else(|failure| refusal(&failure, words))
}

/// One of several replies to a request.
fn line(reply: Result<Reply, Refusal>, words: &Words) -> String {
    match reply {
        Ok(reply) => answers::line(&reply),
        Err(refusal) => answers::line(&Reply::error(&refusal, words)),
    }
}

fn streamed(lines: impl Stream<Item = String> + Send + 'static) -> Response {
    let body = Body::from_stream(lines.map(|line| Ok::<String, Infallible>(line + "\n")));
    ([(header::CONTENT_TYPE, "application/x-ndjson")], body).into_response()
}
