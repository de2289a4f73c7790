//! The service as `site/worker.js` sees it.

use piskvorky::engine::{Clock, Engine};
use piskvorky::service::words::{Words, page_messages};
use piskvorky::service::{self, Host, Options, Refusal, Reply, Request, answers};
use wasm_bindgen::prelude::wasm_bindgen;

/// For one worker's tables. The page has up to two workers that search.
const MEMORY: usize = 64_000_000;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// In milliseconds; infinite once nobody waits for the reply.
    fn now() -> f64;
    fn reply(line: &str);
    fn searched(positions: u32);
}

struct Browser;

struct Timer {
    start: f64,
    milliseconds: f64,
}

impl Host for Browser {
    fn clock(&self, milliseconds: u64) -> Box<dyn Clock + Send> {
        Box::new(Timer { start: now(), milliseconds: milliseconds as f64 })
    }
}

impl Clock for Timer {
    fn spent(&self) -> f64 {
        let now = now();
        if !now.is_finite() {
            return f64::INFINITY;
        }
        // A limit of 0 is none.
        if self.milliseconds > 0.0 { (now - self.start) / self.milliseconds } else { 0.0 }
    }

    fn searched(&self, positions: u64) {
        searched(positions as u32);
    }
}

#[wasm_bindgen]
pub struct Service {
    service: service::Service<Browser>,
}

#[wasm_bindgen]
impl Service {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Service {
        let engine = Engine::new(seed.into()).with_memory(MEMORY);
        Service { service: service::Service::new(engine, Browser) }
    }

    /// Replies with the lines of JSON that the server would send. `options` is JSON.
    pub fn ask(&mut self, name: &str, body: Vec<u8>, options: &str) {
        if name == "messages" {
            return reply(&answers::line(&page_messages()));
        }
        let options = Options::from_json(options);
        let words = options.words();
        let request = Request::read(name, body, &options);
        if let Err(refusal) = request.and_then(|request| self.answer(request, words)) {
            reply(&answers::line(&Reply::error(&refusal, words)));
        }
    }

    fn answer(&mut self, request: Request, words: &Words) -> Result<(), Refusal> {
        let mut next = Some(request);
        while let Some(request) = next.take().filter(|_| now().is_finite()) {
            let answer = self.service.answer(request, words)?;
            reply(&answers::line(&answer.reply));
            next = answer.rest;
        }
        Ok(())
    }
}
