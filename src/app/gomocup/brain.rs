//! `pbrain-piskvorky`: the engine as a tournament manager sees it. The protocol is in English.

use std::io::{BufRead, Write};
use std::time::Instant;

use super::{keyword, numbers};
use crate::app::failure::Failure;
use crate::app::system::fresh_seed;
use crate::app::system::input::Lines;
use crate::app::system::timer::Timer;
use crate::app::system::usable_threads;
use crate::engine::{Engine, Level, Unlimited};
use crate::rules::{Game, Mark, Position, RuleError, typed};
use crate::service::words::{Language, Words};

const SMALLEST_SIDE: usize = 5;
/// More memory gains nothing at tournament speeds, and takes time to clear and free.
const LARGEST_TABLES: u64 = 96 << 20;
/// What the program takes apart from the tables.
const OWN_MEMORY: u64 = 6 << 20;

/// What `INFO` has set. Times are in milliseconds.
#[derive(Clone, Copy)]
struct Settings {
    timeout_turn: u64,
    timeout_match: u64,
    time_left: Option<u64>,
    max_memory: u64,
    rule: u64,
    threads: usize,
}

impl Settings {
    /// The time for one move, with room left for a slow system; at least 1, since 0 is no limit.
    fn move_time(self, free_cells: usize) -> u64 {
        let moves_to_plan_for = (free_cells as u64).div_ceil(2).clamp(3, 25);
        let allowed = self.timeout_turn.min(
            self.time_left.map_or(u64::MAX, |left| left.saturating_sub(100) / moves_to_plan_for),
        );
        allowed.saturating_sub(15 + allowed / 20).max(1)
    }

    fn table_bytes(self) -> usize {
        let allowed = if self.max_memory == 0 {
            u64::MAX
        } else {
            self.max_memory.saturating_sub(OWN_MEMORY) / 3 * 2
        };
        allowed.min(LARGEST_TABLES) as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Brain,
    Opponent,
}

struct Board {
    width: usize,
    height: usize,
    stones: Vec<Option<Owner>>,
}

impl Board {
    fn stone(&mut self, [x, y]: [usize; 2]) -> Result<&mut Option<Owner>, String> {
        if x >= self.width || y >= self.height {
            return Err(format!("{x},{y} is off the board"));
        }
        Ok(&mut self.stones[y * self.width + x])
    }

    fn put(&mut self, point: [usize; 2], owner: Owner) -> Result<(), String> {
        match self.stone(point)? {
            Some(_) => Err(format!("{},{} is taken", point[0], point[1])),
            stone => {
                *stone = Some(owner);
                Ok(())
            }
        }
    }

    /// The position with the brain to move. It has X if the stones are even in number.
    fn position(&self, exact: bool) -> Result<Position, RuleError> {
        let own =
            if self.stones.iter().flatten().count().is_multiple_of(2) { Mark::X } else { Mark::O };
        let mark = |stone: &Option<Owner>| {
            stone.map(|owner| if owner == Owner::Brain { own } else { own.other() })
        };
        Position::from_marks(
            Game::gomoku(self.width, self.height, exact)?,
            self.stones.iter().map(mark).collect(),
        )
    }
}

struct Brain {
    settings: Settings,
    board: Option<Board>,
    /// With the memory and the threads that it was made for.
    engine: Option<((usize, usize), Engine)>,
}

fn english(error: RuleError) -> String {
    Words::of(Language::En).failure(&error)
}

/// Answers a manager until `END` or the end of input. Says whether all reads and writes worked.
pub fn serve(input: impl BufRead, mut output: impl Write) -> bool {
    let mut lines = Lines::new(input);
    let settings = Settings {
        timeout_turn: 5_000,
        timeout_match: 0,
        time_left: None,
        max_memory: 0,
        rule: 0,
        threads: 1,
    };
    let mut brain = Brain { settings, board: None, engine: None };
    let mut converse = || -> Result<(), Failure> {
        while let Some(line) = lines.read()? {
            let line = line.text().unwrap_or_else(|_| "?".to_owned());
            let received = Instant::now();
            let answer = match keyword(&line) {
                (word, _) if word.is_empty() => continue,
                (word, _) if word == "END" => break,
                (word, rest) if word == "INFO" => {
                    brain.set(rest);
                    continue;
                }
                (word, _) if word == "BOARD" || word == "SWAP2BOARD" => {
                    let Some(block) = read_block(&mut lines)? else { break };
                    if word == "BOARD" {
                        brain.load(&block).and_then(|()| brain.reply(received))
                    } else {
                        Ok("UNKNOWN Swap2 is not played".to_owned())
                    }
                }
                (word, rest) => brain.obey(&word, rest, received),
            };
            writeln!(output, "{}", answer.unwrap_or_else(|why| format!("ERROR {why}")))?;
            output.flush()?;
        }
        Ok(())
    };
    matches!(converse(), Ok(()) | Err(Failure::OutputClosed))
}

/// The lines up to `DONE`; `None` if the conversation ends first.
fn read_block(lines: &mut Lines<impl BufRead>) -> Result<Option<Vec<String>>, Failure> {
    /// No board has this many cells, so one of these lines is bound to be refused.
    const LONGEST: usize = 1_000;
    let mut block = Vec::new();
    while let Some(line) = lines.read()? {
        let line = typed::excerpt(&line.text().unwrap_or_else(|_| "?".to_owned()));
        match keyword(&line).0.as_str() {
            "DONE" => return Ok(Some(block)),
            "END" => break,
            word if word.is_empty() || block.len() == LONGEST => {}
            _ => block.push(line),
        }
    }
    Ok(None)
}

impl Brain {
    fn set(&mut self, setting: &str) {
        let (key, value) = keyword(setting);
        // `time_left` may be negative.
        let is_negative = value.strip_prefix('-').and_then(typed::number).is_some();
        let Some(value) = (if is_negative { Some(0) } else { typed::number(value) }) else {
            return;
        };
        let (settings, value) = (&mut self.settings, value as u64);
        match key.as_str() {
            "TIMEOUT_TURN" => settings.timeout_turn = value,
            "TIMEOUT_MATCH" => {
                (settings.timeout_match, settings.time_left) = (value, (value > 0).then_some(value))
            }
            "TIME_LEFT" => settings.time_left = Some(value),
            "MAX_MEMORY" => settings.max_memory = value,
            "RULE" => settings.rule = value,
            "THREAD_NUM" => settings.threads = usable_threads(value as usize),
            _ => {}
        }
    }

    fn board(&mut self) -> Result<&mut Board, String> {
        self.board.as_mut().ok_or_else(|| "START must come first".to_owned())
    }

    fn obey(&mut self, command: &str, rest: &str, received: Instant) -> Result<String, String> {
        let point =
            || numbers::<2>(rest).ok_or_else(|| format!("{command} needs two numbers, as in 7,7"));
        match command {
            "ABOUT" => {
                return Ok(format!(
                    r#"name="piskvorky", version="{}", author="The piskvorky authors""#,
                    env!("CARGO_PKG_VERSION")
                ));
            }
            "START" => self.start([typed::number(rest).ok_or("START needs a size")?; 2])?,
            "RECTSTART" => self.start(point()?)?,
            "RESTART" => {
                let size = self.board().map(|board| [board.width, board.height])?;
                self.start(size)?;
            }
            "TAKEBACK" => {
                _ = self.board()?.stone(point()?)?.take().ok_or("there is no stone to take back")?
            }
            "BEGIN" => return self.reply(received),
            "TURN" => {
                self.board()?.put(point()?, Owner::Opponent)?;
                return self.reply(received);
            }
            _ => return Ok(format!("UNKNOWN {}", typed::excerpt(command))),
        }
        Ok("OK".to_owned())
    }

    fn start(&mut self, [width, height]: [usize; 2]) -> Result<(), String> {
        self.board = None;
        if width.min(height) < SMALLEST_SIDE {
            return Err(format!("a side must be at least {SMALLEST_SIDE} cells long"));
        }
        // The move clock does not run yet, so this is the time to build the pattern tables.
        for exact in [false, true] {
            let empty = Position::new(Game::gomoku(width, height, exact).map_err(english)?);
            Engine::new(0).choose(&empty, Level::Casual, &Unlimited);
        }
        self.board = Some(Board { width, height, stones: vec![None; width * height] });
        self.settings.time_left = Some(self.settings.timeout_match).filter(|&time| time > 0);
        Ok(())
    }

    fn load(&mut self, block: &[String]) -> Result<(), String> {
        let board = self.board()?;
        board.stones.fill(None);
        block.iter().try_for_each(|line| match numbers(line) {
            Some([x, y, 1]) => board.put([x, y], Owner::Brain),
            Some([x, y, 2]) => board.put([x, y], Owner::Opponent),
            _ => Err(format!("expected X,Y,1 or X,Y,2 but got {line}")),
        })
    }

    fn reply(&mut self, received: Instant) -> Result<String, String> {
        let settings = self.settings;
        if settings.rule > 1 {
            return Err(format!(
                "rule {} is not played, only 0 (freestyle) and 1 (exactly five)",
                settings.rule
            ));
        }
        let position = self.board()?.position(settings.rule == 1).map_err(english)?;
        let needs = (settings.table_bytes(), settings.threads);
        self.engine.take_if(|(made_for, _)| *made_for != needs);
        let make = || (needs, Engine::new(fresh_seed()).with_memory(needs.0).with_threads(needs.1));
        let (_, engine) = self.engine.get_or_insert_with(make);
        let elapsed = || received.elapsed().as_millis() as u64;
        let timer = Timer::start(
            settings.move_time(position.free_count()).saturating_sub(elapsed()).max(1),
        );
        let cell = engine.choose(&position, Level::Best, &timer);
        let (x, y) =
            cell.and_then(|cell| position.game().coordinates(cell)).ok_or("the game is over")?;
        self.board()?.put([x, y], Owner::Brain)?;
        // For managers that never send `time_left`.
        self.settings.time_left = settings.time_left.map(|left| left.saturating_sub(elapsed() + 1));
        Ok(format!("{x},{y}"))
    }
}
