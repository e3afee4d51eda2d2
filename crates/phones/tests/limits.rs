//! The server, as browsers and worse would use it, on loopback.

use std::{
    io::{Read, Write},
    net::TcpStream,
    thread,
    time::{Duration, Instant},
};

use phones::{Event, Server};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

const PATIENCE: Duration = Duration::from_secs(30);

fn server() -> Server {
    let files = |path: &str| (path == "/").then_some(&b"<p>Howdy"[..]);
    Server::start("127.0.0.1:0".parse().unwrap(), files, || ()).unwrap()
}

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn get(server: &Server, path: &str, headers: &str) -> String {
    let (mut stream, mut reply) = (connect(server), Vec::new());
    drop(write!(stream, "GET {path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n"));
    drop(stream.read_to_end(&mut reply));
    String::from_utf8(reply).unwrap()
}

fn call_from(server: &Server, origin: Option<&str>) -> Option<WebSocket<TcpStream>> {
    let mut request = format!("ws://{}/line", server.address()).into_client_request().unwrap();
    request.headers_mut().extend(origin.map(|origin| (tungstenite::http::header::ORIGIN, origin.parse().unwrap())));
    tungstenite::client(request, connect(server)).ok().map(|(socket, _)| socket)
}

fn call(server: &Server) -> WebSocket<TcpStream> {
    call_from(server, Some(&format!("http://{}", server.address()))).unwrap()
}

fn say(server: &mut Server, phone: &mut WebSocket<TcpStream>, text: &str) -> Event {
    phone.send(Message::text(text)).unwrap();
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(event) = server.events().into_iter().find(|event| event.text == text) {
            return event;
        }
        assert!(Instant::now() < deadline, "{text} never arrived");
        thread::sleep(Duration::from_millis(2));
    }
}

/// Reads to the end of a line, and gives its close code if there was one.
fn end_of(phone: &mut WebSocket<TcpStream>) -> Option<u16> {
    loop {
        match phone.read() {
            Ok(Message::Close(frame)) => return frame.map(|frame| frame.code.into()),
            Ok(_) => {}
            Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                panic!("the line was left open")
            }
            Err(_) => return None,
        }
    }
}

#[track_caller]
fn assert_still_serves(server: &mut Server) {
    let mut phone = call(server);
    let line = say(server, &mut phone, "still there?").line;
    assert!(line.send("yes"));
    assert_eq!(phone.read().unwrap(), Message::text("yes"));
}

#[test]
fn only_its_own_address_and_its_own_page_get_in() {
    let server = server();
    let host = format!("Host: {}\r\n", server.address());
    let page = get(&server, "/", &host);
    assert!(page.starts_with("HTTP/1.1 200") && page.ends_with("<p>Howdy") && page.contains("default-src 'self'"));
    assert!(get(&server, "/settings.ron", &host).starts_with("HTTP/1.1 404"));
    let rebound = format!("Host: elsewhere.test:{}\r\n", server.address().port());
    for headers in [rebound, String::new(), format!("{host}Origin: http://elsewhere.test\r\n")] {
        assert!(get(&server, "/", &headers).starts_with("HTTP/1.1 403"), "{headers}");
    }
    for origin in [None, Some("null"), Some("http://elsewhere.test"), Some("http://127.0.0.1:1")] {
        assert!(call_from(&server, origin).is_none(), "{origin:?}");
    }
}

#[test]
fn a_page_that_has_not_changed_is_not_sent_twice() {
    let server = server();
    let host = format!("Host: {}\r\n", server.address());
    let page = get(&server, "/", &host);
    let tag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(get(&server, "/", &format!("{host}If-None-Match: {tag}\r\n")).starts_with("HTTP/1.1 304"));
}

#[test]
fn a_page_is_packed_for_a_browser_that_can_unpack_it() {
    let (server, mut reply, mut page) = (server(), Vec::new(), String::new());
    let mut stream = connect(&server);
    write!(
        stream,
        "GET / HTTP/1.1\r\nHost: {}\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n",
        server.address()
    )
    .unwrap();
    stream.read_to_end(&mut reply).unwrap();
    let body = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
    flate2::read::GzDecoder::new(&reply[body..]).read_to_string(&mut page).unwrap();
    assert_eq!(page, "<p>Howdy");
}

#[test]
fn beats_are_answered_and_last_words_arrive() {
    let mut server = server();
    let mut phone = call(&server);
    phone.send(Message::text(".")).unwrap();
    assert_eq!(phone.read().unwrap(), Message::text("."));
    let line = say(&mut server, &mut phone, "hello").line;
    line.send("goodbye");
    drop((line, server));
    assert_eq!((phone.read().unwrap(), end_of(&mut phone)), (Message::text("goodbye"), Some(1001)));
}

#[test]
fn an_oversized_malformed_or_flooding_phone_loses_its_line_alone() {
    let mut server = server();
    let flood = vec![Message::text("."); 500];
    for messages in [vec![Message::text("x".repeat(2049))], vec![Message::binary(vec![0xff])], flood] {
        let mut phone = call(&server);
        let line = say(&mut server, &mut phone, &"x".repeat(2048)).line;
        messages.into_iter().for_each(|message| drop(phone.write(message)));
        drop(phone.flush());
        assert!(matches!(end_of(&mut phone), Some(1008) | None));
        assert_still_serves(&mut server);
        assert!(!line.is_up());
    }
    let long = format!("Host: {}\r\nCookie: {}\r\n", server.address(), "x".repeat(40_000));
    assert!(!get(&server, "/", &long).starts_with("HTTP/1.1 200"));
    assert_still_serves(&mut server);
}

#[test]
fn a_stalled_phone_is_dropped_and_holds_nothing_up() {
    let mut server = server();
    let (mut silent, mut deaf, mut slow) = (call(&server), call(&server), connect(&server));
    slow.write_all(b"GET / HT").unwrap();
    let (line, page) = (say(&mut server, &mut deaf, "hello").line, "x".repeat(1 << 20));
    assert!((0..1000).any(|_| !line.send(&page)), "its queue has no end");
    assert_still_serves(&mut server);
    assert_eq!(end_of(&mut silent), None);
    assert!(slow.read_to_end(&mut Vec::new()).is_ok());
}

#[test]
fn one_device_cannot_take_every_connection() {
    let mut server = server();
    let mut playing = call(&server);
    let hoard: Vec<_> = (1..64).map(|_| call(&server)).collect();
    assert!(call_from(&server, Some(&format!("http://{}", server.address()))).is_none());
    assert!(say(&mut server, &mut playing, "my turn").line.is_up());
    drop(hoard);
}
