//! A Monopoly table in the browser. README.md says how it is built.

mod commands;
mod failure;
mod guard;
mod host;
mod limits;
mod live;
mod pages;
mod routes;
mod screen;
mod setup;
mod socket;
mod store;
mod table;

use std::{
    error::Error,
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
};

use axum::serve::ListenerExt;
use clap::Parser;
use tokio::net::TcpListener;

/// Serves Monopoly tables to browsers
#[derive(Parser)]
#[command(name = "cargo web", bin_name = "cargo web")]
struct Flags {
    /// The port to listen on; 0 takes any that is free
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets in your whole network
    #[arg(long, default_value = "127.0.0.1")]
    host: IpAddr,
    /// The folder that keeps the games
    #[arg(long, value_name = "FOLDER", default_value = "web-games")]
    data: PathBuf,
}

#[tokio::main]
async fn main() -> ExitCode {
    match serve(Flags::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(flags: Flags) -> Result<(), Box<dyn Error>> {
    let store = store::Store::open(&flags.data)
        .map_err(|error| format!("{}: {error}", flags.data.display()))?;
    let wanted = SocketAddr::new(flags.host, flags.port);
    let listener = TcpListener::bind(wanted)
        .await
        .map_err(|error| format!("can't listen on {wanted}: {error}; try another --port"))?;
    let (host, mut address) = (host::Host::new(store)?, listener.local_addr()?);
    if address.ip().is_unspecified() {
        println!(
            "Friends can join at this machine's address on your network, on port {}.",
            address.port()
        );
        address.set_ip([127, 0, 0, 1].into());
    }
    println!("The table is at http://{address}/");
    // Messages are small, and each should leave at once.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let service = routes::router(host).into_make_service_with_connect_info::<SocketAddr>();
    Ok(axum::serve(listener, service).await?)
}
