//! What is served, and to whom.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    io::Read,
    sync::{Arc, Mutex},
};

use axum::{
    Extension, Router,
    body::Bytes,
    extract::{Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use flate2::{Compression, read::GzEncoder};
use tokio::sync::mpsc;

use crate::{
    gate::Pass,
    line::{self, Inbox},
    server::Files,
};

const LONGEST_MESSAGE: usize = 2048;

#[derive(Clone)]
pub(crate) struct Site {
    pub files: Files,
    /// By the file itself, since any number of paths lead to the page.
    pub packed: Arc<Mutex<BTreeMap<&'static [u8], Packed>>>,
    pub inbox: Inbox,
    /// Each open line holds a copy, so that the server can wait for their last words.
    pub open: mpsc::WeakSender<()>,
}

#[derive(Clone)]
pub(crate) struct Packed {
    tag: String,
    zipped: Bytes,
}

pub(crate) fn router(site: Site) -> Router {
    Router::new().route("/line", get(open_line)).fallback(get(file)).layer(middleware::from_fn(guard)).with_state(site)
}

/// Any page that a player has open can call this address, or a name of its own that it has pointed here.
async fn guard(Extension(Pass(ends)): Extension<Pass>, request: Request, next: Next) -> Response {
    let text = |value: &HeaderValue| value.to_str().unwrap_or_default().to_owned();
    let [host, origin] = [header::HOST, header::ORIGIN].map(|name| request.headers().get(name).map(text));
    let host = host.unwrap_or_default();
    let with_port = if ends.here.port() == 80 { format!("{host}:80") } else { host.clone() };
    let is_ours = [ends.here.to_string(), format!("localhost:{}", ends.here.port())].contains(&with_port);
    if !is_ours || origin.is_some_and(|origin| origin != format!("http://{host}")) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let policy = format!("default-src 'self'; connect-src 'self' ws://{host}; frame-ancestors 'none'");
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, next.run(request).await).into_response()
}

async fn open_line(
    State(site): State<Site>,
    Extension(pass): Extension<Pass>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !headers.contains_key(header::ORIGIN) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let upgrade = upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    upgrade.read_buffer_size(2 * LONGEST_MESSAGE).on_upgrade(move |socket| async move {
        let _open = site.open.upgrade();
        line::keep(socket, pass.0.phone, site.inbox).await;
        drop(pass);
    })
}

/// A browser asks again each time, so that no phone keeps an older release's page.
async fn file(State(site): State<Site>, uri: Uri, headers: HeaderMap) -> Response {
    let Some(bytes) = (site.files)(uri.path()) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = match uri.path().rsplit_once('.') {
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    let Packed { tag, zipped } =
        site.packed.lock().expect("nothing panics under it").entry(bytes).or_insert_with(|| pack(bytes)).clone();
    let about = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-encoding"),
        (header::ETAG, &tag),
    ];
    let said = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    if said(header::IF_NONE_MATCH) == tag {
        (StatusCode::NOT_MODIFIED, about).into_response()
    } else if said(header::ACCEPT_ENCODING).contains("gzip") {
        (about, [(header::CONTENT_ENCODING, "gzip")], zipped).into_response()
    } else {
        (about, bytes).into_response()
    }
}

fn pack(bytes: &[u8]) -> Packed {
    let (mut hasher, mut zipped) = (DefaultHasher::new(), Vec::new());
    bytes.hash(&mut hasher);
    GzEncoder::new(bytes, Compression::default()).read_to_end(&mut zipped).expect("memory can be read");
    Packed { tag: format!("W/\"{:x}\"", hasher.finish()), zipped: zipped.into() }
}
