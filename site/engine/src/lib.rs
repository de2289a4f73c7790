//! The service as `site/worker.js` sees it.

use std::cell::{Cell, RefCell};

use piskvorky::engine::{Clock, Engine};
use piskvorky::service::words::{Words, page_messages};
use piskvorky::service::{Host, Options, Refusal, Reply, Request, Service, answers};
use wasm_bindgen::prelude::wasm_bindgen;

/// For one worker's tables. The page has up to two workers that search.
const MEMORY: usize = 64_000_000;
/// Often enough to stop within 100 ms.
const MILLISECONDS_PER_LOOK: f64 = 55.0;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn question() -> Question;
    fn seed() -> u32;
    /// In milliseconds.
    fn now() -> f64;
    fn reply(line: &str);
    fn searched(positions: u32);
}

#[wasm_bindgen]
extern "C" {
    type Question;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Question) -> String;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Question) -> Vec<u8>;
    /// As JSON.
    #[wasm_bindgen(method, getter)]
    fn options(this: &Question) -> String;
}

// From a module, so that no JavaScript comes between: only WebAssembly can be suspended.
#[wasm_bindgen(raw_module = "look")]
extern "C" {
    #[wasm_bindgen(js_name = isWanted)]
    fn is_wanted() -> bool;
}

thread_local! {
    static SERVICE: RefCell<Service<Browser>> =
        RefCell::new(Service::new(Engine::new(seed().into()).with_memory(MEMORY), Browser));
    /// `None` once nobody waits for the reply.
    static NEXT_LOOK: Cell<Option<f64>> = const { Cell::new(None) };
}

/// The time, if the reply is still wanted.
fn now_if_wanted() -> Option<f64> {
    let time = now();
    if time >= NEXT_LOOK.get()? {
        NEXT_LOOK.set(is_wanted().then(|| now() + MILLISECONDS_PER_LOOK));
    }
    NEXT_LOOK.get().map(|_| time)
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
        let Some(now) = now_if_wanted() else { return f64::INFINITY };
        // A limit of 0 is none.
        if self.milliseconds > 0.0 { (now - self.start) / self.milliseconds } else { 0.0 }
    }

    fn searched(&self, positions: u64) {
        searched(positions as u32);
    }
}

/// Replies to the host's question with the lines of JSON that the server would send. It has no
/// arguments, so that the worker can call it without wasm-bindgen's JavaScript.
#[wasm_bindgen]
pub fn answer() {
    let question = question();
    let name = question.name();
    if name == "messages" {
        return reply(&answers::line(&page_messages()));
    }
    NEXT_LOOK.set(Some(now() + MILLISECONDS_PER_LOOK));
    let options = Options::from_json(&question.options());
    let words = options.words();
    let request = Request::read(&name, question.body(), &options);
    if let Err(refusal) = request.and_then(|request| answer_in_steps(request, words)) {
        reply(&answers::line(&Reply::error(&refusal, words)));
    }
}

fn answer_in_steps(request: Request, words: &Words) -> Result<(), Refusal> {
    let mut next = Some(request);
    while let Some(request) = next.take().filter(|_| now_if_wanted().is_some()) {
        let answer = SERVICE.with_borrow_mut(|service| service.answer(request, words))?;
        reply(&answers::line(&answer.reply));
        next = answer.rest;
    }
    Ok(())
}
