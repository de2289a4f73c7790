//! `web`: serves the page and answers its questions. It keeps no games.

mod announcement;
mod api;
mod assets;
mod connections;
mod error;
mod guard;
mod workers;

use std::io::{self, ErrorKind};
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use self::announcement::announce;
pub use self::error::ServerError;
use self::guard::Names;
use self::workers::Workers;
use crate::app::cli::arguments::Web;
use crate::app::cli::context::Context;
use crate::app::failure::Failure;
use crate::rules::typed;

const DEFAULT_PORT: u16 = 7333;

pub fn run(options: &Web, context: &Context) -> Result<(), Failure> {
    let host = options.host.as_deref().unwrap_or("127.0.0.1").trim_matches(['[', ']']);
    let port = options.port.unwrap_or(DEFAULT_PORT);
    let cannot_listen = |error: io::Error| ServerError::CannotListen {
        address: format!("{}:{port}", typed::excerpt(host)),
        cause: error.into(),
    };
    let listener = match TcpListener::bind((host, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && options.port.is_none() => {
            TcpListener::bind((host, 0))
        }
        bound => bound,
    };
    let listener = listener.map_err(cannot_listen)?;
    let bound = listener.local_addr().map_err(cannot_listen)?;
    announce(bound, options.no_open, context)?;

    let router = Router::new()
        .route("/api/messages", get(api::messages))
        .route("/api/{question}", post(api::answer))
        .route("/", get(assets::serve))
        .route("/{*file}", get(assets::serve))
        .method_not_allowed_fallback(guard::wrong_method)
        .with_state(Arc::new(Workers::new(context)))
        .layer(axum::middleware::from_fn_with_state(Arc::new(Names::of(host)), guard::check));
    let serve = async {
        listener.set_nonblocking(true)?;
        connections::serve(tokio::net::TcpListener::from_std(listener)?, router).await
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    Ok(runtime.and_then(|runtime| runtime.block_on(serve)).map_err(cannot_listen)?)
}
