//! Accepts connections, and drops those that stall.

use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;

/// For a request's head, for its body, and for a client that does not read.
pub const PATIENCE: Duration = Duration::from_secs(15);

pub async fn serve(mut listener: TcpListener, router: Router) -> ! {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
    loop {
        // This `accept` waits and tries again where the system has no descriptor to give.
        let (stream, _) = Listener::accept(&mut listener).await;
        // Answers are small, and should not wait to fill a packet.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(PATIENCE));
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
    }
}
