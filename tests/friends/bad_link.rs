//! A proxy that delays packets, drops some, and can be cut.
//!
//! Its guest has only an IPv6 address and its host only an IPv4 one, or the two would find their way round it.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use rand::RngExt;
use tokio::{net::UdpSocket, runtime::Handle, task::JoinHandle};

/// Each way.
pub const DELAY: Duration = Duration::from_millis(200);
const LOSS: f64 = 0.05;

pub struct BadLink {
    pub address: SocketAddr,
    /// Of every packet that has set out, either way.
    pub bytes: Arc<AtomicU64>,
    mended_at: Arc<Mutex<Instant>>,
    task: JoinHandle<()>,
}

impl BadLink {
    pub fn to(host: SocketAddr, seed: u64, runtime: &Handle) -> BadLink {
        let bind = |address: SocketAddr| {
            Arc::new(runtime.block_on(UdpSocket::bind(address)).expect("both loopbacks are there"))
        };
        let (front, back) = (bind((Ipv6Addr::LOCALHOST, 0).into()), bind((Ipv4Addr::LOCALHOST, 0).into()));
        let (address, bytes, mended_at) =
            (front.local_addr().unwrap(), Arc::<AtomicU64>::default(), Arc::new(Mutex::new(Instant::now())));
        let (counted, cut) = (bytes.clone(), mended_at.clone());
        let task = runtime.spawn(async move {
            let (mut dice, mut guest, mut up, mut down) =
                (tabletop::dice(seed, 7), address, vec![0; 1 << 16], vec![0; 1 << 16]);
            loop {
                let (packet, socket, to) = tokio::select! {
                    Ok((length, from)) = front.recv_from(&mut up) => {
                        guest = from;
                        (up[..length].to_vec(), back.clone(), host)
                    }
                    Ok((length, _)) = back.recv_from(&mut down) => (down[..length].to_vec(), front.clone(), guest),
                };
                counted.fetch_add(packet.len() as u64, Relaxed);
                if !dice.random_bool(LOSS) && Instant::now() >= *cut.lock().unwrap() {
                    tokio::spawn(async move {
                        tokio::time::sleep(DELAY).await;
                        socket.send_to(&packet, to).await.ok();
                    });
                }
            }
        });
        BadLink { address, bytes, mended_at, task }
    }

    pub fn cut(&self, length: Duration) {
        *self.mended_at.lock().unwrap() = Instant::now() + length;
    }
}

impl Drop for BadLink {
    fn drop(&mut self) {
        self.task.abort();
    }
}
