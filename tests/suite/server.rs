//! The server over plain HTTP, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::Child;

use serde_json::{Value as Json, json};

use crate::support::{PISKVORKY, command, run};

pub struct Server {
    process: Child,
    address: String,
}

impl Server {
    pub fn start(options: &str) -> Server {
        let mut process = command(PISKVORKY, Path::new("."), &format!("web --no-open {options}"))
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server {
            process,
            address: line.strip_prefix("http://").unwrap().trim_end_matches('/').to_owned(),
        }
    }

    pub fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let host = if headers.contains("Host") {
            String::new()
        } else {
            format!("Host: {}\r\n", self.address)
        };
        let text = format!(
            "{request} HTTP/1.1\r\n{host}{headers}Connection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// The last line of the answer to a question.
    pub fn answer(&self, question: &str, body: &str) -> Json {
        let (_, _, lines) = self.ask(&format!("POST /api/{question}"), "", body);
        serde_json::from_str(lines.lines().rfind(|line| line.starts_with('{')).unwrap()).unwrap()
    }

    /// The status, the head and the body.
    fn ask(&self, request: &str, headers: &str, body: &str) -> (u16, String, String) {
        let mut response = String::new();
        // A refusal may close the connection with the request unread.
        let _ = self.send(request, headers, body).read_to_string(&mut response);
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_answers_with_the_commands_json() {
    let server = Server::start("--port 0");
    for kind in ["analyze", "solve", "move"] {
        let (_, _, body) = server.ask(
            &format!("POST /api/{kind}"),
            "",
            r#"{"game":"tictactoe","position":"XX./OO./..."}"#,
        );
        let answer: Json = serde_json::from_str(&body).unwrap();
        for (key, value) in
            run(&format!("{kind} tictactoe XX./OO./... --json")).json().as_object().unwrap()
        {
            assert_eq!(&answer[key], value, "{key} in {kind}");
        }
    }
}

#[test]
fn it_serves_every_file_of_the_page_under_a_strict_policy() {
    let server = Server::start("--port 0");
    let entries = walkdir::WalkDir::new("web").into_iter().flatten();
    for entry in entries.filter(|entry| entry.file_type().is_file()) {
        let path = entry.path().strip_prefix("web").unwrap();
        let (status, head, body) = server.ask(&format!("GET /{}", path.display()), "", "");
        assert_eq!((status, body), (200, std::fs::read_to_string(entry.path()).unwrap()));
        assert!(head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    }
}

#[test]
fn it_refuses_a_foreign_origin_or_host() {
    let server = Server::start("--port 0 --host 127.0.0.1");
    let status = |headers: &str| server.ask("GET /", headers, "").0;
    let own_origin = format!("Origin: http://{}\r\n", server.address);
    for own in
        ["", "Host: localhost:1\r\n", "Host: [::1]:1\r\n", "Host: 127.0.0.2\r\n", &own_origin]
    {
        assert_eq!(status(own), 200, "{own}");
    }
    for foreign in [
        "Host: evil.example\r\n",
        "Host: localhost.evil.example\r\n",
        "Origin: http://evil.example\r\n",
        "Origin: null\r\n",
        "Origin: http://127.0.0.1:1\r\n",
    ] {
        assert_eq!(status(foreign), 403, "{foreign}");
    }
}

#[test]
fn a_bad_request_gets_a_4xx_with_the_reason() {
    let server = Server::start("--port 0");
    let padded =
        |length: usize| format!("{:length$}", "", length = length - 20) + r#"{"game":"tictactoe"}"#;
    let row = |cells: usize| json!({ "game": format!("treblecross:{cells}") }).to_string();
    let cases = [
        ("POST /api/move", "{".to_owned(), 400, "bad request"),
        (
            "POST /api/move?lang=cs",
            r#"{"game":"tictactoe","moves":"b2 b2"}"#.to_owned(),
            400,
            "pole b2 je obsazené",
        ),
        (
            "POST /api/move",
            r#"{"game":"tictactoe","moves":"b2","position":"X../.../..."}"#.to_owned(),
            400,
            "either",
        ),
        (
            "POST /api/move",
            "\u{feff}\r\n{\"game\": \" TicTacToe\",\r\n\"moves\": \"A1 b1 A2\"}\r\n".to_owned(),
            200,
            r#""move":"a3""#,
        ),
        ("POST /api/move", row(1_000), 200, "move"),
        ("POST /api/move", row(1_001), 400, "at most 1000"),
        ("POST /api/move", padded(65_536), 200, "move"),
        ("POST /api/move", padded(65_537), 413, "64 KiB"),
        ("POST /api/dance", row(5), 404, "no such page"),
        ("GET /../Cargo.toml", String::new(), 404, "no such page"),
        ("GET /api/move", String::new(), 405, "method"),
    ];
    for (request, body, expected, reason) in cases {
        let (status, _, answer) = server.ask(request, "", &body);
        assert!(status == expected && answer.contains(reason), "{request}: {status} {answer}");
    }
}

#[test]
fn a_busy_default_port_is_no_obstacle_but_a_chosen_one_is_reported() {
    let first = Server::start("");
    let second = Server::start("");
    assert_ne!(first.address, second.address);
    assert_eq!(second.ask("GET /", "", "").0, 200);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    run(&format!("web --no-open --port {}", taken.local_addr().unwrap().port()))
        .fails(1, "the port is in use");
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_stops_when_its_client_leaves() {
    let server = Server::start("--port 0 --host 127.0.0.2");
    let ticks_spent = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.process.id())).unwrap();
        stat.split(' ').nth(13).unwrap().parse::<u64>().unwrap()
    };
    let pause = || std::thread::sleep(std::time::Duration::from_millis(500));
    for kind in ["analyze", "review"] {
        let before = ticks_spent();
        let client = server.send(
            &format!("POST /api/{kind}"),
            "",
            r#"{"game":"gomoku","moves":"h8 i9","time":10000}"#,
        );
        while ticks_spent() < before + 10 {
            pause();
        }
        drop(client);
        (0..4).for_each(|_| pause());
        let settled = ticks_spent();
        (0..2).for_each(|_| pause());
        assert_eq!(ticks_spent(), settled, "{kind} goes on");
    }
}

#[test]
fn a_connection_that_stalls_is_closed() {
    let server = Server::start("--port 0");
    let starts = [
        "",
        "GET / HT",
        "POST /api/move HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    ];
    let streams = starts.map(|start| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    let responses = streams.map(|stream| std::io::read_to_string(stream).unwrap());
    assert!(responses[2].starts_with("HTTP/1.1 408"), "{responses:?}");
}

#[test]
fn a_move_is_answered_and_every_review_gets_on_while_thirty_are_under_way() {
    let server = Server::start("--port 0");
    let long = json!({ "game": "gomoku", "time": 100, "moves": "a1a3a5a7a9a11a13a15o1o3o5o7o9o11o13o15h8i9" }).to_string();
    let reviews: Vec<TcpStream> =
        (0..30).map(|_| server.send("POST /api/review", "", &long)).collect();
    let (status, _, body) =
        server.ask("POST /api/move", "", r#"{"game":"gomoku","moves":"h8","level":"casual"}"#);
    assert!(status == 200 && body.contains(r#""move":""#));
    for review in &reviews {
        assert!(
            BufReader::new(review)
                .lines()
                .any(|line| line.unwrap().contains(r#""done":2,"total":19}"#))
        );
    }
}
