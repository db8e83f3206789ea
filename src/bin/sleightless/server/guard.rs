//! Keeping other sites out: any page open in the user's browser can aim a request at loopback.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::refusal::Refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// The names by which this server may be called, each with its port.
pub struct Hosts(Vec<String>);

impl Hosts {
    pub fn loopback(port: u16) -> Self {
        Self(["127.0.0.1", "localhost"].map(|name| format!("{name}:{port}")).into())
    }

    fn include(&self, host: &str) -> bool {
        // Browsers leave out port 80.
        let is = |ours: &String| {
            ours.eq_ignore_ascii_case(host)
                || ours.strip_suffix(":80").is_some_and(|name| name.eq_ignore_ascii_case(host))
        };
        self.0.iter().any(is)
    }
}

/// Refuses a foreign Host, which is how a rebound name arrives, and any Origin but that Host.
pub async fn admit(
    State(hosts): State<Arc<Hosts>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let headers = request.headers();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    if !hosts.include(host) {
        let message = "this server answers only at the address that it printed when it started";
        return Err(Refusal::new(StatusCode::FORBIDDEN, message));
    }
    let own = format!("http://{host}");
    let foreign = |origin: &HeaderValue| !origin.as_bytes().eq_ignore_ascii_case(own.as_bytes());
    if headers.get_all(header::ORIGIN).iter().any(foreign) {
        return Err(Refusal::new(StatusCode::FORBIDDEN, "other sites may not use this server"));
    }
    Ok(next.run(request).await)
}

/// Tells the browser to run nothing but the page's own files, and to lend them to no other site.
pub async fn protect(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
