//! Two copies of the real program, on loopback.

use std::{
    io::{BufRead, BufReader, Lines},
    net::{Ipv4Addr, TcpListener},
    process::{ChildStdout, Stdio},
    time::{Duration, Instant},
};

use colt_rules::Colt;
use distant::Invitation;
use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use serde_json::Value;
use tabletop::Record;
use tempfile::TempDir;

use super::{Running, assert_refuses, program, screen};

const LOOPBACK: [&str; 2] = ["--listen", "127.0.0.1:0"];

struct Computer {
    game: Running,
    printed: Lines<BufReader<ChildStdout>>,
}

impl Computer {
    fn start(home: &TempDir, display: &str, arguments: &[&str]) -> Computer {
        let mut command = program(home, arguments);
        command.args(LOOPBACK).args(["--speed", "instant", "--quit-after-game"]);
        let mut game = Running(command.env("DISPLAY", display).stderr(Stdio::inherit()).spawn().unwrap());
        Computer { printed: BufReader::new(game.0.stdout.take().unwrap()).lines(), game }
    }

    fn next_line(&mut self) -> Value {
        serde_json::from_str(&self.printed.next().expect("it prints a line").unwrap()).unwrap()
    }

    fn invitation(&mut self) -> String {
        self.next_line()["invitation"].as_str().unwrap().to_owned()
    }

    /// Until this is so, or the program has ended.
    fn press_enter_until(&mut self, display: &str, done: impl Fn() -> bool) {
        let began = Instant::now();
        while !done() && self.game.0.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < Duration::from_secs(900), "the game is stuck");
            self.game.press_enter(display);
        }
    }

    fn result(mut self) -> Value {
        assert!(self.game.0.wait().unwrap().success());
        self.next_line()
    }
}

fn homes() -> [TempDir; 2] {
    [(); 2].map(|()| tempfile::tempdir().unwrap())
}

#[test]
fn a_guest_plays_on_after_its_own_crash_and_after_the_hosts() {
    let ([home, guests_home], (_server, display)) = (homes(), screen());
    let mut host = Computer::start(&home, &display, &["--seats", "outlaw,remote,greenhorn", "--seed", "5"]);
    let invitation = host.invitation();
    let mut guest = Computer::start(&guests_home, &display, &["--join", &format!(" “{invitation}”\n")]);
    let saves = || host::files_in(&home.path().join("colt-express/saves"));
    let steps =
        || saves().first().and_then(|save| Record::<Colt>::load(save).ok()).map_or(0, |save| save.steps().len());
    guest.press_enter_until(&display, || steps() > 8);

    let mut stranger = program(&home, &["--join", &invitation]);
    assert_refuses(stranger.args(LOOPBACK).env("DISPLAY", &display), &["table is full"]);
    drop(guest);
    let mut guest = Computer::start(&guests_home, &display, &["--join", &invitation]);
    guest.press_enter_until(&display, || steps() > 24);
    drop(host);
    let mut host = Computer::start(&home, &display, &["--load", saves()[0].to_str().unwrap()]);
    assert_eq!(host.invitation(), invitation);
    guest.press_enter_until(&display, || false);
    let result = host.result();
    assert_eq!((&result["finished"], guest.result()), (&true.into(), result.clone()));
    assert_eq!(host::files_in(&guests_home.path().join("colt-express/replays")).len(), 1);

    let mut late = program(&guests_home, &["--join", &invitation]);
    assert_refuses(late.args(LOOPBACK).env("DISPLAY", &display), &["cannot be reached"]);
}

#[test]
fn a_duel_is_played_wholly_through_a_relay() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let mut config = ServerConfig::default();
    config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
    let server = runtime.block_on(Server::spawn(config)).unwrap();
    let (relay, (_stop, stopped)) =
        (format!("http://{}", server.http_addr().unwrap()), tokio::sync::oneshot::channel::<()>());
    std::thread::spawn(move || runtime.block_on(async { (stopped.await, server.shutdown().await) }));

    let ([home, guests_home], (_server, display)) = (homes(), screen());
    let seats = ["--game", "malpaso", "--seats", "remote,greenhorn", "--seed", "1", "--relay", &relay];
    let mut host = Computer::start(&home, &display, &seats);
    let mut invitation: Invitation = host.invitation().parse().unwrap();
    assert!(invitation.address.has_relay());
    // Without these the guest opens no socket of its own, and cannot find its way round the relay.
    invitation.address.direct.clear();
    let mut guest = Computer::start(&guests_home, &display, &["--join", &invitation.to_string(), "--relay", &relay]);
    guest.press_enter_until(&display, || false);
    let result = host.result();
    assert_eq!((&result["finished"], guest.result()), (&true.into(), result.clone()));
}

#[test]
fn an_address_that_is_taken_is_refused_before_any_window_opens() {
    let (taken, [home, _]) = (TcpListener::bind("127.0.0.1:0").unwrap(), homes());
    let mut game = program(&home, &["--seats", "phone,outlaw", "--listen", &taken.local_addr().unwrap().to_string()]);
    assert_refuses(game.env("DISPLAY", ":nowhere"), &["network could not be used", "in use"]);
}
