//! The grader as the workshop's scripts see it. Texts that are not names are JSON.

mod machine;

use piskvorky::engine::{Clock, Engine, Unlimited};
use piskvorky::grading::fault::Fault;
use piskvorky::grading::files::File;
use piskvorky::grading::workshop::{self, Output};
use piskvorky::service::words::{Language, Words, messages_with};
use piskvorky::service::{Host, Options, Reply, Request, Service, answers};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use self::machine::Worker;

fn words_of(tag: &str) -> &'static Words {
    Words::of(Language::of_tag(tag).unwrap_or(Language::En))
}

#[wasm_bindgen]
pub fn messages() -> String {
    answers::line(&messages_with(&["page-", "workshop-", "grade-"]))
}

/// The workshop asks nothing that takes a search.
struct Timeless;

impl Host for Timeless {
    fn clock(&self, _: u64) -> Box<dyn Clock + Send> {
        Box::new(Unlimited)
    }
}

/// The service's reply to the question `position`.
#[wasm_bindgen]
pub fn position(subject: String, language: &str) -> String {
    let words = words_of(language);
    let answer = Request::read("position", subject.into_bytes(), &Options::default())
        .and_then(|request| Service::new(Engine::new(0), Timeless).answer(request, words));
    answers::line(
        &answer.map_or_else(|refusal| Reply::error(&refusal, words), |answer| answer.reply),
    )
}

/// A program's text, in whichever encoding it was saved.
#[wasm_bindgen]
pub fn code(name: String, bytes: Vec<u8>) -> String {
    File { name, bytes }.code()
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Desk(workshop::Desk);

#[wasm_bindgen]
impl Desk {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Desk {
        Desk::default()
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.add(File { name, bytes });
    }

    /// A line for each submission. The error is a sentence.
    pub fn submissions(self, language: &str) -> Result<Vec<String>, JsError> {
        let words = words_of(language);
        match self.0.into_submissions(words) {
            Ok(submissions) => Ok(submissions.iter().map(answers::line).collect()),
            Err(reason) => Err(JsError::new(&Fault::from(reason).describe(words))),
        }
    }
}

#[wasm_bindgen]
pub fn report(output: &str, class: &str, language: &str) -> Result<Vec<u8>, JsError> {
    let output: Output = output.parse()?;
    Ok(output.of(serde_json::from_str(class)?, words_of(language))?)
}

#[wasm_bindgen]
pub fn ungraded(submission: &str, game: &str, why: String) -> Result<String, JsError> {
    Ok(workshop::ungraded(serde_json::from_str(submission)?, game.parse()?, why))
}

#[wasm_bindgen]
pub struct Bench(workshop::Bench<Worker>);

#[wasm_bindgen]
impl Bench {
    #[wasm_bindgen(constructor)]
    pub fn new(submission: &str) -> Result<Bench, JsError> {
        Ok(Bench(workshop::Bench::new(Worker, serde_json::from_str(submission)?)))
    }

    pub fn obey(&mut self, order: &str) -> Result<String, JsError> {
        Ok(self.0.obey(serde_json::from_str(order)?))
    }
}
