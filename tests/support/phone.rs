//! A phone without a browser: it reads pages and presses what is on them, over a real socket on loopback.

use std::{
    io::ErrorKind,
    net::TcpStream,
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use colt_express::{harness::Harness, party::Party};
use serde_json::{Value, json};
use tungstenite::{Message, client::IntoClientRequest, http::header::ORIGIN};

use super::await_that;

/// Well under the rate at which a phone would lose its line.
const BETWEEN_PRESSES: Duration = Duration::from_millis(25);

pub struct Phone {
    outbox: Sender<String>,
    inbox: Receiver<Message>,
    /// All that it has been sent but beats.
    pub heard: Vec<String>,
    pub page: Value,
    pub token: Option<String>,
    pub closed_with: Option<u16>,
}

impl Phone {
    /// Scans the code on screen.
    pub fn scan(game: &mut Harness, language: &str) -> Phone {
        let address = game.get::<Party>().phones_address().expect("phones have been asked for");
        Phone::open(game, address.rsplit('/').next().unwrap(), None, language)
    }

    pub fn open(game: &mut Harness, code: &str, token: Option<&str>, language: &str) -> Phone {
        let mut phone = Phone::connect(&game.get::<Party>().phones_address().expect("phones have been asked for"));
        phone.token = token.map(str::to_owned);
        phone.say(&json!({"type": "hello", "code": code, "token": token, "languages": [language]}));
        phone.wait(game, |phone| !phone.page.is_null());
        phone
    }

    pub fn connect(address: &str) -> Phone {
        let host = address.split('/').nth(2).unwrap();
        let mut request = format!("ws://{host}/line").into_client_request().unwrap();
        request.headers_mut().insert(ORIGIN, format!("http://{host}").parse().unwrap());
        let (mut socket, _) = tungstenite::client(request, TcpStream::connect(host).unwrap()).unwrap();
        socket.get_ref().set_nodelay(true).unwrap();
        socket.get_ref().set_read_timeout(Some(Duration::from_millis(1))).unwrap();
        let ((outbox, unsent), (arrived, inbox)) = (mpsc::channel::<String>(), mpsc::channel());
        let (mut beat, mut pressed) = (Instant::now(), Instant::now() - BETWEEN_PRESSES);
        thread::spawn(move || {
            loop {
                let due =
                    if pressed.elapsed() < BETWEEN_PRESSES { Err(TryRecvError::Empty) } else { unsent.try_recv() };
                let text = match due {
                    Ok(text) => Some(text).inspect(|_| pressed = Instant::now()),
                    Err(TryRecvError::Empty) => {
                        (beat.elapsed().as_secs() > 0).then(|| ".".to_owned()).inspect(|_| beat = Instant::now())
                    }
                    Err(TryRecvError::Disconnected) => return,
                };
                text.into_iter().for_each(|text| drop(socket.send(Message::text(text))));
                match socket.read() {
                    Ok(message) => drop(arrived.send(message)),
                    Err(tungstenite::Error::Io(error))
                        if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                    Err(_) => return,
                }
            }
        });
        Phone { outbox, inbox, heard: Vec::new(), page: Value::Null, token: None, closed_with: None }
    }

    pub fn say(&self, message: &Value) {
        drop(self.outbox.send(message.to_string()));
    }

    pub fn listen(&mut self) {
        for message in self.inbox.try_iter() {
            match message {
                Message::Close(frame) => self.closed_with = frame.map(|frame| frame.code.into()),
                Message::Text(text) if text != "." => {
                    let said: Value = serde_json::from_str(&text).unwrap();
                    self.heard.push(text.to_string());
                    match said["token"].as_str() {
                        Some(token) => self.token = Some(token.to_owned()),
                        None => self.page = said,
                    }
                }
                _ => {}
            }
        }
    }

    #[track_caller]
    pub fn wait(&mut self, game: &mut Harness, done: impl Fn(&Phone) -> bool) {
        await_that(|| {
            game.frames(1);
            self.listen();
            done(self)
        });
    }

    pub fn screen(&self) -> &Value {
        &self.page["screen"]
    }

    pub fn is(&self, mood: &str) -> bool {
        self.screen()["mood"] == mood
    }

    pub fn shows(&self, words: &str) -> bool {
        self.screen().to_string().contains(words)
    }

    /// The cards and the buttons.
    pub fn offers(&self) -> Vec<&Value> {
        ["cards", "buttons"].into_iter().filter_map(|kind| self.screen()[kind].as_array()).flatten().collect()
    }

    /// Every key that would choose something, or lead on to it.
    pub fn keys(&self) -> Vec<String> {
        let ways = self.offers().into_iter().flat_map(|offer| offer["ways"].as_array().unwrap()).map(|way| &way["key"]);
        let keys = ways.chain(self.offers().into_iter().map(|offer| &offer["step"]));
        keys.filter_map(Value::as_str).map(str::to_owned).collect()
    }

    pub fn press(&self, key: &str) {
        self.say(&json!({"type": "press", "ask": self.screen()["ask"], "key": key}));
    }

    /// Presses, and waits for the page that answers it.
    #[track_caller]
    pub fn choose(&mut self, game: &mut Harness, key: &str) {
        let ask = self.screen()["ask"].clone();
        self.press(key);
        self.wait(game, |phone| phone.screen()["ask"] != ask);
    }

    pub fn press_in_lobby(&self, key: &str, name: &str) {
        self.say(&json!({"type": "press", "ask": "lobby", "key": key, "name": name}));
    }

    pub fn join(game: &mut Harness, name: &str, language: &str) -> Phone {
        let mut phone = Phone::scan(game, language);
        phone.press_in_lobby("ready", name);
        phone.wait(game, |phone| phone.screen()["ready"] == true || phone.screen()["kind"] == "table");
        phone
    }
}
