use serde_json::Value;

use crate::server::Server;

#[test]
fn a_command_answers_as_the_library_does() {
    let expected = serde_json::to_value(sleightless::api::list()).unwrap();
    let server = Server::start();
    assert_eq!(server.call("list", "{}").json(), expected);
    assert_eq!(server.call("list", "").json(), expected);
}

#[test]
fn mistakes_get_a_status_and_a_message() {
    let server = Server::start();
    for (command, body, status, words) in [
        ("porve", "{}", 404, "did you mean `prove`?"),
        ("prove", "{", 400, "not JSON"),
        ("prove", r#"{"trik": {}}"#, 400, "trik"),
    ] {
        let reply = server.call(command, body);
        assert_eq!(reply.status, status);
        assert!(reply.message().contains(words), "{}", reply.text());
    }
    assert_eq!(server.get("/api/v1/list").status, 405);
}

#[test]
fn a_stream_ends_with_the_report_or_the_error() {
    let server = Server::start();
    let last_event = |path| -> Value {
        let reply = server.send("POST", path, &[("accept", "text/event-stream")], "{}");
        assert_eq!(reply.status, 200);
        serde_json::from_str(reply.text().rsplit_once("data: ").unwrap().1).unwrap()
    };
    assert_eq!(last_event("/api/v1/list")["report"], server.call("list", "{}").json());
    assert_eq!(last_event("/api/v1/lost")["error"]["kind"], "not_found");
}
