//! A guest's side: it calls, and calls again whenever the line is down.

use std::{io, time::Duration};

use iroh::Endpoint;
use tokio::time::{sleep, timeout};

use crate::{
    address::Address,
    line::{self, Event, Inbox, Limits, Unread, Wanted},
    reach::{self, PROTOCOL, Reach},
    worker::{self, Lines, Worker},
};

/// The longest is a whole record.
const FROM_A_HOST: Limits = Limits { longest: 2 << 20, most_a_second: 500 };
/// A call's own retries grow ever further apart, so a new one finds a host that has come back sooner.
const RING_TIME: Duration = Duration::from_secs(4);
const BETWEEN_CALLS: Duration = Duration::from_millis(300);

/// Dropping it stops the calls. A line that was dropped before it gets its last words first.
pub struct Caller {
    unread: Unread,
    _worker: Worker,
}

impl Caller {
    pub fn start(host: &Address, reach: &Reach, wake: impl Fn() + Send + Sync + 'static) -> io::Result<Caller> {
        let mut reach = reach.clone();
        // A host on this very computer needs nothing of the network.
        if let (&[only], None) = (&host.direct[..], &host.relay) {
            reach.listen = reach.listen.or(only.ip().is_loopback().then_some((only.ip(), 0).into()));
        }
        let relays = host.relay.as_ref().map(|relay| reach.relays(Some(relay))).unwrap_or_default();
        let mut builder = reach::endpoint(&relays, reach.listen)?;
        if host.direct.is_empty() && !relays.is_empty() {
            builder = builder.clear_ip_transports();
        }
        let mut host = host.clone();
        host.direct.retain(|address| reach.allows(address.ip()));
        host.relay.take_if(|relay| !reach.allows_relay(relay));

        let (runtime, (inbox, unread)) = (worker::runtime()?, Inbox::new(wake));
        let endpoint = runtime.block_on(builder.bind()).map_err(|error| io::Error::other(format!("{error:#}")))?;
        let work = async move |endpoint: &Endpoint, lines: &mut Lines| loop {
            if let Ok(Ok(connection)) = timeout(RING_TIME, endpoint.connect(host.to_call(), PROTOCOL)).await {
                lines.spawn(line::keep(connection, FROM_A_HOST, inbox.clone(), Wanted::default()));
                lines.join_next().await;
            }
            sleep(BETWEEN_CALLS).await;
        };
        Ok(Caller { unread, _worker: Worker::start(runtime, endpoint, work)? })
    }

    /// Never waits, and gives a bounded number, however fast they come.
    pub fn events(&mut self) -> Vec<Event> {
        self.unread.take()
    }
}
