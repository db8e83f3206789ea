use crate::server::Server;

#[test]
fn the_page_is_served_compressed_and_only_once() {
    let server = Server::start();
    let page = server.get("/");
    assert!(page.text().contains("<title>Sleightless</title>"));
    assert_eq!(page.header("content-type"), "text/html; charset=utf-8");

    let packed = server.send("GET", "/", &[("accept-encoding", "gzip")], "");
    assert_eq!(packed.header("content-encoding"), "gzip");
    assert!(packed.body.len() < page.body.len());

    let again = server.send("GET", "/", &[("if-none-match", page.header("etag"))], "");
    assert_eq!((again.status, again.body.len()), (304, 0));
}

#[test]
fn no_path_in_a_request_is_read() {
    let server = Server::start();
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/vendor/../index.html", "/vendor"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("private.trick");
    std::fs::write(&file, "trick \"Kept private\"").unwrap();
    let reply = server.call("show", &serde_json::json!({"trick": {"name": file}}).to_string());
    assert!(reply.status >= 400 && !reply.text().contains("Kept private"));
}
