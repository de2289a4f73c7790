//! What every request must pass and every response must carry, and refusals as responses.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::ServerError;
use crate::service::words::{Language, Words};
use crate::service::{Refusal, Reply, answers};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The names under which the server may be reached. A page elsewhere could point any other name
/// at this machine, and would then be of the same origin.
pub struct Names(Vec<String>);

impl Names {
    pub fn of(host: &str) -> Names {
        let machine = gethostname::gethostname().to_string_lossy().into_owned();
        Names(vec!["localhost".to_owned(), host.to_owned(), format!("{machine}.local"), machine])
    }

    fn admit(&self, request: &Request) -> Option<()> {
        let host = request.headers().get(header::HOST)?.to_str().ok()?;
        let authority: Authority = host.parse().ok().filter(|_| !host.contains('@'))?;
        let name = authority.host().trim_matches(['[', ']']);
        let is_own = name.parse::<IpAddr>().is_ok()
            || self.0.iter().any(|own| own.eq_ignore_ascii_case(name));
        let is_same = |origin: &HeaderValue| {
            origin.as_bytes().eq_ignore_ascii_case(format!("http://{host}").as_bytes())
        };
        (is_own && request.headers().get_all(header::ORIGIN).iter().all(is_same)).then_some(())
    }
}

pub async fn check(State(names): State<Arc<Names>>, request: Request, next: Next) -> Response {
    let mut response = match names.admit(&request) {
        Some(()) => next.run(request).await,
        None => refusal(&ServerError::ForeignRequest, Words::of(Language::En)),
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

pub async fn wrong_method() -> Response {
    refusal(&ServerError::WrongMethod, Words::of(Language::En))
}

pub fn json_response(body: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}

pub fn refusal(failure: &ServerError, words: &Words) -> Response {
    let status = match failure {
        ServerError::ForeignRequest => StatusCode::FORBIDDEN,
        ServerError::Refused { cause: Refusal::NoSuchPage } => StatusCode::NOT_FOUND,
        ServerError::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        ServerError::RequestTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
        ServerError::RequestStalled => StatusCode::REQUEST_TIMEOUT,
        ServerError::ServerBusy => StatusCode::TOO_MANY_REQUESTS,
        _ => StatusCode::BAD_REQUEST,
    };
    (status, json_response(answers::line(&Reply::error(failure, words)))).into_response()
}
