//! Accepting connections: no more than there are files for, and none for ever.

use std::{net::IpAddr, sync::Arc};

use axum::Router;
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{self, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Duration, sleep, timeout},
};

use crate::limits::{LAST_ANSWER, LIFETIME, REFUSALS, SILENCE};

/// Who is at the other end of a request.
#[derive(Clone)]
pub struct Client {
    pub address: IpAddr,
    /// A WebSocket outlives its request, and holds this for as long as it is open.
    _place: Arc<OwnedSemaphorePermit>,
}

pub async fn serve(listener: TcpListener, router: Router, connections: usize) -> ! {
    let [places, refusals] = [connections, REFUSALS].map(|count| Arc::new(Semaphore::new(count)));
    loop {
        let refusing = Arc::clone(&refusals).acquire_owned().await;
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        if let Ok(place) = Arc::clone(&places).try_acquire_owned() {
            let client = Client { address: peer.ip(), _place: Arc::new(place) };
            tokio::spawn(answer(stream, router.clone(), client));
        } else {
            tokio::spawn(async move {
                _ = timeout(Duration::from_millis(200), refuse(stream, connections)).await;
                drop(refusing);
            });
        }
    }
}

async fn answer(stream: TcpStream, router: Router, client: Client) {
    // Messages are small, and each should leave at once.
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(client.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(SILENCE).max_buf_size(16 << 10);
    let mut connection =
        std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    // Otherwise a client that never reads its answer would keep its place.
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(LAST_ANSWER, connection).await;
    }
}

async fn refuse(mut stream: TcpStream, connections: usize) -> io::Result<u64> {
    let words = format!("This server has its {connections} connections. Try again later.");
    let head = format!("connection: close\r\ncontent-length: {}", words.len());
    stream
        .write_all(format!("HTTP/1.1 503 Service Unavailable\r\n{head}\r\n\r\n{words}").as_bytes())
        .await?;
    stream.shutdown().await?;
    // Closing with a request unread would reset the connection, and lose the answer.
    io::copy(&mut stream, &mut io::sink()).await
}
