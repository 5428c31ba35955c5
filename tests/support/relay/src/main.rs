//! rust-nostr's relay on loopback: `test-relay PORT EVENTS_A_MINUTE`.

use std::error::Error;
use std::io::{copy, sink, stdin};
use std::net::Ipv4Addr;

use nostr_relay_builder::prelude::{LocalRelay, RateLimit, RelayBuilder};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index| std::env::args().nth(index).ok_or("usage: test-relay PORT EVENTS_A_MINUTE");
    let limit = RateLimit { max_reqs: 500, notes_per_minute: argument(2)?.parse()? };
    let builder = RelayBuilder::default().addr(Ipv4Addr::LOCALHOST.into()).port(argument(1)?.parse()?);
    let relay = LocalRelay::new(builder.rate_limit(limit));
    relay.run().await?;
    println!("ready");
    // Until whoever started it closes its input, or dies.
    tokio::task::spawn_blocking(|| copy(&mut stdin(), &mut sink())).await??;
    Ok(())
}
