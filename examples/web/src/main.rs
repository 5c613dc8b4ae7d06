//! A Monopoly table in the browser. README.md says how it is built.

mod chat;
mod coach;
mod commands;
mod failure;
mod guard;
mod host;
mod limits;
mod listen;
mod live;
mod lobby;
mod pages;
mod play;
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

use clap::Parser;
use tokio::{net::TcpListener, runtime};

use crate::{guard::PublicUrl, host::Host, limits::Room, store::Store};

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
    /// The address of a proxy in front of this server, such as https://table.example
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let runtime = runtime::Builder::new_multi_thread()
        .max_blocking_threads(limits::WORKERS)
        .enable_all()
        .build();
    match runtime.map_err(Box::from).and_then(|runtime| runtime.block_on(serve(flags))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(flags: Flags) -> Result<(), Box<dyn Error>> {
    let room = Room::measure()?;
    let store =
        Store::open(&flags.data).map_err(|error| format!("{}: {error}", flags.data.display()))?;
    let wanted = SocketAddr::new(flags.host, flags.port);
    let listener = TcpListener::bind(wanted)
        .await
        .map_err(|error| format!("can't listen on {wanted}: {error}; try another --port"))?;
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        println!(
            "Friends can join at this machine's address on your network, on port {}.",
            address.port()
        );
        address.set_ip([127, 0, 0, 1].into());
    }
    println!("The table is at http://{address}/");
    if room.pages < limits::PAGES {
        eprintln!(
            "warning: the limit on open files leaves room for only {} pages; `ulimit -n` raises it",
            room.pages
        );
    }
    let host = Host::start(store, room.pages);
    listen::serve(listener, routes::router(host, flags.public_url), room.connections).await
}
