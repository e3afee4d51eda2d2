//! The host's side: it waits to be called.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::{Arc, OnceLock},
    time::Duration,
};

use iroh::{Endpoint, SecretKey};
use tokio::{task::AbortHandle, time::timeout};

use crate::{
    address::Address,
    line::{self, Event, Inbox, Limits, Unread, Wanted},
    reach::{self, PROTOCOL, Reach},
    worker::{self, Lines, Worker},
};

const MOST_LINES: usize = 48;
const FROM_A_GUEST: Limits = Limits { longest: 4096, most_a_second: 50 };
/// After this, the address is given out without a relay.
const RELAY_TIME: Duration = Duration::from_secs(5);
const HANDSHAKE_TIME: Duration = Duration::from_secs(8);

/// Dropping it closes it. Lines that were dropped before it get their last words first.
pub struct Door {
    port: u16,
    address: Arc<OnceLock<Address>>,
    unread: Unread,
    _worker: Worker,
}

impl Door {
    /// Given the same `key`, and the port and the address that it had `before`, it is found where it was.
    pub fn open(
        key: [u8; 32],
        before: Option<(u16, &Address)>,
        reach: &Reach,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Door> {
        let runtime = worker::runtime()?;
        let relays = reach.relays(before.and_then(|(_, address)| address.relay.as_ref()));
        let listen = reach.listen.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
        let bind = |listen: SocketAddr| {
            let builder = match reach.listen {
                Some(_) => reach::endpoint(&relays, Some(listen))?,
                None => reach::endpoint(&relays, None)?.bind_addr(listen).map_err(io::Error::other)?,
            };
            let builder = builder.secret_key(SecretKey::from_bytes(&key)).alpns(vec![PROTOCOL.to_vec()]);
            runtime.block_on(builder.bind()).map_err(|error| io::Error::other(format!("{error:#}")))
        };
        let again = before.filter(|_| listen.port() == 0).and_then(|(port, _)| bind((listen.ip(), port).into()).ok());
        let endpoint = again.map_or_else(|| bind(listen), Ok)?;
        let port = endpoint.bound_sockets().first().map_or(0, SocketAddr::port);

        let (address, (inbox, unread)) = (Arc::new(OnceLock::new()), Inbox::new(wake));
        let found = address.clone();
        let only = reach.listen.map(|listen| listen.ip()).filter(|only| !only.is_unspecified());
        let work = async move |endpoint: &Endpoint, lines: &mut Lines| {
            let find = async {
                if !relays.is_empty() {
                    timeout(RELAY_TIME, endpoint.online()).await.ok();
                }
                let mut address = Address::of(&endpoint.addr());
                address.direct = only.map_or(address.direct, |only| vec![(only, port).into()]);
                found.set(address).ok();
            };
            tokio::join!(find, answer(endpoint, lines, inbox));
        };
        Ok(Door { port, address, unread, _worker: Worker::start(runtime, endpoint, work)? })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// `None` until a relay has answered, or has had its time.
    pub fn address(&self) -> Option<&Address> {
        self.address.get()
    }

    /// Never waits, and gives a bounded number, however fast they come.
    pub fn events(&mut self) -> Vec<Event> {
        self.unread.take()
    }
}

/// When every place is taken, a stranger who is saying nothing gives theirs up, so that a player can still come back.
async fn answer(endpoint: &Endpoint, lines: &mut Lines, inbox: Inbox) {
    let mut callers: Vec<(AbortHandle, Wanted)> = Vec::new();
    while let Some(call) = endpoint.accept().await {
        while lines.try_join_next().is_some() {}
        callers.retain(|(task, _)| !task.is_finished());
        if callers.len() >= MOST_LINES {
            let Some(oldest) = callers.iter().position(|(_, wanted)| !wanted.is_so()) else {
                call.refuse();
                continue;
            };
            callers.remove(oldest).0.abort();
        }
        let (inbox, wanted) = (inbox.clone(), Wanted::default());
        let told = wanted.clone();
        let task = lines.spawn(async move {
            let connection = timeout(HANDSHAKE_TIME, call).await.ok()?.ok()?;
            line::keep(connection, FROM_A_GUEST, inbox, told).await
        });
        callers.push((task, wanted));
    }
}
