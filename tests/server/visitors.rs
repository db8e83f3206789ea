use serde_json::json;

use crate::room::Room;
use crate::server::Server;

#[test]
fn without_lan_there_are_no_visitors_and_no_invitations() {
    let server = Server::start();
    assert_eq!(server.as_visitor("GET", "/", "").status, 403);
    let pass = server.call("class/open", "");
    assert_eq!(server.call("class/invitations", pass.text()).json(), json!({"invitations": []}));
}

#[test]
fn a_visitor_reaches_the_page_and_the_built_in_lessons() {
    let server = Server::start_with(&["--lan"]);
    assert_eq!(server.as_visitor("GET", "/", "").status, 200);
    for command in ["list", "tally/table", "sums/check", "hummer/table"] {
        assert_eq!(server.visit(command, &json!({})).status, 200, "{command}");
    }
    assert_eq!(server.as_visitor("POST", "/api/v1/list", &" ".repeat(65_537)).status, 413);
    let rebound = format!("example.test:{}", server.port());
    assert_eq!(server.send("GET", "/", &[("host", &rebound)], "").status, 403);
}

#[test]
fn a_visitor_cannot_prove_invent_or_run_a_trick_of_their_own() {
    let server = Server::start_with(&["--lan"]);
    for command in ["prove", "prove/sweep", "prove/library", "check", "invent", "sums/smallest"] {
        assert_eq!(server.visit(command, &json!({})).status, 403, "{command}");
    }
    for request in [
        json!({"trick": {"source": "trick \"Mine\""}}),
        json!({"trick": ["mine", "trick \"Mine\""]}),
        json!([{"source": "trick \"Mine\""}]),
    ] {
        assert_eq!(server.visit("run", &request).status, 403, "{request}");
    }
}

#[test]
fn the_teacher_s_controls_need_both_the_token_and_this_computer() {
    let room = Room::open(json!({}));
    let order = |token| json!({"token": token, "order": {"do": "close"}});
    for route in ["open", "order", "invitations", "results"] {
        let reply = room.server.visit(&format!("class/{route}"), &order(room.token.clone()));
        assert_eq!(reply.status, 403, "{route}");
    }
    let board = format!("/api/v1/class/board?token={}", room.token.as_str().unwrap());
    assert_eq!(room.server.as_visitor("GET", &board, "").status, 403);
    let hello = room.server.visit("class/hello", &json!({})).json();
    assert_eq!(hello, json!({"teacher": false, "lan": true, "rooms": []}));
    for token in [room.join("Ada").into(), room.code.clone(), "".into()] {
        assert_eq!(room.server.call("class/order", &order(token).to_string()).status, 404);
    }
}
