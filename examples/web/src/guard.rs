//! What every request must pass: it comes from our own page, and its body is small and prompt.

use std::{net::IpAddr, str::FromStr};

use axum::{
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header, uri::Authority},
    middleware::Next,
    response::Response,
};
use tokio::time::timeout;

use crate::{
    failure::{Failure, Result},
    limits::SILENCE,
    listen::Client,
};

/// The page may load and reach nothing but this server, and no other page may frame it.
const POLICY: &str =
    "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'self'";

/// Where browsers find a proxy of this server, as they write it in `Origin`.
#[derive(Clone)]
pub struct PublicUrl {
    origin: String,
    name: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        const FORM: &str = "expected a scheme and a name with no path, as in https://table.example";
        let url: Uri = text.to_ascii_lowercase().parse().map_err(|_| FORM)?;
        let (Some(scheme @ ("http" | "https")), Some(name), "/", None) =
            (url.scheme_str(), url.host(), url.path(), url.query())
        else {
            return Err(FORM);
        };
        let port = url.port_u16().filter(|&port| port != if scheme == "http" { 80 } else { 443 });
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self { origin: format!("{scheme}://{name}{port}"), name: name.into() })
    }
}

pub async fn same_site(
    State(public): State<Option<PublicUrl>>,
    mut request: Request,
    next: Next,
) -> Result<Response> {
    check_sender(request.headers(), public.as_ref())?;
    // Otherwise everyone behind a proxy would share one allowance. Only a local one is believed.
    let forwarded = public.and_then(|_| forwarded_for(request.headers()));
    if let Some((client, address)) = request.extensions_mut().get_mut::<Client>().zip(forwarded)
        && client.address.is_loopback()
    {
        client.address = address;
    }
    let mut response = next.run(request).await;
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    Ok(response)
}

/// Reads a body of at most this many bytes, before the request goes on.
pub async fn whole_body(
    State(most): State<usize>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let (head, body) = request.into_parts();
    let late = |_| Failure::new(StatusCode::REQUEST_TIMEOUT, "That took too long to arrive.");
    let large = |_| {
        Failure::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("That is too large: the limit is {} KiB.", most >> 10),
        )
    };
    let bytes = timeout(SILENCE, to_bytes(body, most)).await.map_err(late)?.map_err(large)?;
    Ok(next.run(Request::from_parts(head, Body::from(bytes))).await)
}

fn check_sender(headers: &HeaderMap, public: Option<&PublicUrl>) -> Result<()> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    let name =
        host.parse::<Authority>().map(|it| it.host().to_ascii_lowercase()).unwrap_or_default();
    let is_direct = !name.is_empty() && is_local(&name);
    if !is_direct && public.is_none_or(|public| public.name != name) {
        return Err(Failure::forbidden(
            "Open this server by its IP address, or by a name on your own network. To use another name, start it with --public-url.",
        ));
    }
    let is_ours = |origin: &str| {
        public.is_some_and(|public| public.origin == origin)
            || (is_direct && origin.strip_prefix("http://") == Some(host))
    };
    if text(header::ORIGIN).is_none_or(is_ours) {
        return Ok(());
    }
    Err(Failure::forbidden(
        "Another site may not use this server. If it is behind a proxy, start it with --public-url.",
    ))
}

/// Any site could point a public name at this machine, and its pages would then count as ours.
fn is_local(name: &str) -> bool {
    let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    is_address
        || !name.contains('.')
        || [".local", ".lan", ".home.arpa"].iter().any(|ending| name.ends_with(ending))
}

/// The last entry is the proxy's own. A client could have written the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}
