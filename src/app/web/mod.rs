//! `web`: serves the page and answers its questions. It keeps no games.

mod api;
mod assets;
mod connections;
mod guard;
mod workers;

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use self::guard::Names;
use self::workers::Workers;
use crate::app::cli::arguments::Web;
use crate::app::cli::context::Context;
use crate::app::failure::Failure;
use crate::app::system::warn;
use crate::rules::typed;
use crate::service::words::args;

const DEFAULT_PORT: u16 = 7333;

pub fn run(options: &Web, context: &Context) -> Result<(), Failure> {
    let host = options.host.as_deref().unwrap_or("127.0.0.1").trim_matches(['[', ']']);
    let port = options.port.unwrap_or(DEFAULT_PORT);
    let cannot_listen = |error: io::Error| Failure::CannotListen {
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
    runtime.and_then(|runtime| runtime.block_on(serve)).map_err(cannot_listen)
}

/// Prints the address and opens it in the browser.
fn announce(bound: SocketAddr, no_open: bool, context: &Context) -> Result<(), Failure> {
    let loopback = if bound.is_ipv4() {
        IpAddr::V4(Ipv4Addr::LOCALHOST)
    } else {
        std::net::Ipv6Addr::LOCALHOST.into()
    };
    let own = SocketAddr::new(
        if bound.ip().is_unspecified() { loopback } else { bound.ip() },
        bound.port(),
    );
    let language =
        context.common.lang.map(|language| format!("?lang={language}")).unwrap_or_default();
    let address = format!("http://{own}/{language}");
    writeln!(io::stdout(), "{address}")?;
    if bound.ip().is_unspecified() {
        let port = bound.port().to_string();
        warn(&context.words.format("web-open-to-all", args!(port)));
    }
    warn(&context.words.say("web-running"));
    if !no_open {
        let words = context.words;
        let apologise = move || warn(&words.say("web-no-browser"));
        let open = move || webbrowser::open(&address).unwrap_or_else(|_| apologise());
        // A text browser would not return until it is closed.
        if std::thread::Builder::new().spawn(open).is_err() {
            apologise();
        }
    }
    Ok(())
}
