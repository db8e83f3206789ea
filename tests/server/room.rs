//! A room on a test's server, with its teacher at home and its pupils visiting.

use serde_json::{Value, json};

use crate::server::{Reply, Server};

pub struct Room {
    pub server: Server,
    pub code: Value,
    pub token: Value,
}

impl Room {
    pub fn open(settings: Value) -> Self {
        let server = Server::start_with(&["--lan"]);
        let pass = server.call("class/open", &settings.to_string()).json();
        Self { server, code: pass["code"].clone(), token: pass["token"].clone() }
    }

    pub fn try_order(&self, order: Value) -> Reply {
        self.server.call("class/order", &json!({"token": self.token, "order": order}).to_string())
    }

    /// The round as the teacher sees it afterwards.
    pub fn order(&self, order: Value) -> Value {
        let reply = self.try_order(order);
        assert_eq!(reply.status, 200, "{}", reply.text());
        reply.json()["view"]["round"].clone()
    }

    pub fn next(&self, step: &str) -> Value {
        self.order(json!({"do": step}))
    }

    pub fn try_join(&self, name: &str) -> Reply {
        self.server.visit("class/join", &json!({"code": self.code, "name": name}))
    }

    pub fn join(&self, name: &str) -> String {
        self.try_join(name).json()["token"].as_str().unwrap().into()
    }

    pub fn follow(&self, pupil: &str) -> impl Iterator<Item = Value> + use<> {
        self.server.events(&format!("/api/v1/class/seat?token={pupil}"))
    }

    pub fn seen_by(&self, pupil: &str) -> Value {
        self.follow(pupil).next().unwrap()
    }

    pub fn answer(&self, pupil: &str, round: usize, share: usize, answer: &str) -> Reply {
        let request = json!({"token": pupil, "round": round, "share": share, "answer": answer});
        self.server.visit("class/answer", &request)
    }

    pub fn results(&self) -> Vec<Vec<String>> {
        let reply =
            self.server.call("class/results", &json!({"token": self.token}).to_string()).json();
        let rows = csv::Reader::from_reader(reply["csv"].as_str().unwrap().as_bytes());
        rows.into_deserialize().map(Result::unwrap).collect()
    }
}

/// Every card that is named anywhere in a message, by its code or with its suit's symbol.
pub fn cards_in(message: &Value) -> Vec<String> {
    let text = message.to_string();
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"♣♥♠♦".contains(letter));
    let deck = sleightless::cards::Card::new_deck();
    let named = |word: &str| {
        deck.iter().find(|card| word == card.to_string() || word == format!("{card:#}"))
    };
    words.filter_map(named).map(ToString::to_string).collect()
}
