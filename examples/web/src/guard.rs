//! Keeping other sites out.

use std::net::IpAddr;

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, header, uri::Authority},
    middleware::Next,
    response::Response,
};

use crate::failure::{Failure, Result};

/// The page may load and reach nothing but this server, and no other page may frame it.
const POLICY: &str =
    "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'self'";

pub async fn same_site(request: Request, next: Next) -> Result<Response> {
    check_sender(request.headers())?;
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

fn check_sender(headers: &HeaderMap) -> Result<()> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    if !host.parse::<Authority>().is_ok_and(|authority| is_local(authority.host())) {
        return Err(Failure::forbidden(
            "Open this server by its IP address, or by a name on your own network.",
        ));
    } else if text(header::ORIGIN)
        .is_some_and(|origin| origin.strip_prefix("http://") != Some(host))
    {
        return Err(Failure::forbidden("Another site may not use this server."));
    }
    Ok(())
}

/// Any site could point a public name at this machine, and its pages would then count as ours.
fn is_local(name: &str) -> bool {
    let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    is_address
        || !name.contains('.')
        || [".local", ".lan", ".home.arpa"].iter().any(|ending| name.ends_with(ending))
}
