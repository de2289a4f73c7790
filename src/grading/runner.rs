//! What grading needs of a system that runs programs: processes here, a worker in a browser.

use std::time::Duration;

use super::fault::Forfeit;
use super::program::Program;

/// Makes programs ready to run.
pub trait Machine {
    /// Copies the program's files to a place of its own, and compiles them if need be.
    fn prepare(&self, program: &Program) -> Result<Box<dyn Runner>, Forfeit>;
}

/// Runs one program, as often as it is asked to. Python and Java run inside a host that takes
/// orders (see `Console`), and the rest run as they are.
pub trait Runner {
    /// Ends any earlier process, and starts a fresh one. Its random choices follow from the seed,
    /// as far as the runner can see to that.
    fn start(&mut self, seed: u64, argument: Option<&str>) -> Result<(), Forfeit>;

    /// Types a line.
    fn send(&mut self, line: &str);

    fn listen(&mut self, until: Until, allowance: Allowance) -> Output;
}

/// What one answer may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// The program's own, so that a busy machine costs it nothing.
    pub time: Duration,
    /// Beyond so many, output that only repeats itself is a flood.
    pub bytes: usize,
}

impl Allowance {
    pub fn of(time: Duration) -> Allowance {
        Allowance { time, bytes: usize::MAX }
    }
}

/// How long to listen, unless the program ends or fails first.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    /// It waits for input.
    Waiting,
    /// It has printed a whole line.
    Line,
    /// Whichever of those comes first.
    Either,
}

/// What a program did while we listened.
pub struct Output {
    pub text: String,
    pub state: RunState,
    /// The processor time that it took. This is the grader's only clock.
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RunState {
    Waiting,
    /// It has printed a line, and may print more.
    Running,
    Ended,
    Failed(Forfeit),
}
