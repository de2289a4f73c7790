//! Runs programs through `workshop/sandbox/worker.js`.

use std::time::Duration;

use piskvorky::grading::fault::Forfeit;
use piskvorky::grading::files::Language;
use piskvorky::grading::program::Program;
use piskvorky::grading::runner::{Allowance, Machine, Output, RunState, Runner, Until};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = machine)]
extern "C" {
    fn write(name: &str, bytes: &[u8]);
    /// Gives the runner's number.
    fn prepare(is_python: bool, main: &str) -> u32;
    fn start(runner: u32, argument: Option<String>);
    fn send(runner: u32, line: &str);
    fn listen(runner: u32, milliseconds: f64) -> String;
}

pub struct Worker;

impl Machine for Worker {
    fn prepare(&self, program: &Program) -> Result<Box<dyn Runner>, Forfeit> {
        if !matches!(program.language, Language::Python | Language::JavaScript) {
            return Err(Forfeit::NeedsTheCommand);
        }
        for file in &program.files {
            write(&file.name, &file.bytes);
        }
        Ok(Box::new(Script(prepare(program.language.is_python(), &program.main))))
    }
}

struct Script(u32);

#[derive(Deserialize)]
struct Heard {
    text: String,
    is_waiting: bool,
    failure: Option<Forfeit>,
    seconds: f64,
}

impl Runner for Script {
    /// Python's harness is sent its seed, and JavaScript cannot be seeded.
    fn start(&mut self, _: u64, argument: Option<&str>) -> Result<(), Forfeit> {
        start(self.0, argument.map(str::to_owned));
        Ok(())
    }

    fn send(&mut self, line: &str) {
        send(self.0, line);
    }

    /// A script runs until it waits, whatever it prints on the way.
    fn listen(&mut self, _: Until, allowance: Allowance) -> Output {
        let heard = listen(self.0, allowance.time.as_millis() as f64);
        let Heard { text, is_waiting, failure, seconds } = serde_json::from_str(&heard)
            .unwrap_or_else(|error| Heard {
                text: String::new(),
                is_waiting: false,
                failure: Some(Forfeit::Hindered { text: error.to_string() }),
                seconds: 0.0,
            });
        let state = match failure {
            Some(reason) => RunState::Failed(reason),
            None if is_waiting => RunState::Waiting,
            None => RunState::Ended,
        };
        Output { text, state, time: Duration::try_from_secs_f64(seconds).unwrap_or_default() }
    }
}
