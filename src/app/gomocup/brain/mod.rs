//! `pbrain-piskvorky`: the engine as a tournament manager sees it. The protocol is in English.

mod board;
mod inbox;
mod openings;
mod problems;
mod settings;

use std::io::{self, BufRead, Write};
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Instant;

use self::board::{Board, Owner};
use self::inbox::{Command, Interruptions, Thinking};
use self::settings::Settings;
use super::{keyword, numbers};
use crate::app::failure::Failure;
use crate::app::system::timer::Timer;
use crate::app::system::{fresh_seed, usable_threads};
use crate::engine::{Engine, Unlimited};
use crate::players::Level;
use crate::record::text::move_list;
use crate::rules::{Position, Rule, RuleError, typed};
use crate::search::heuristic::thinking::{ThinkingLimits, Thought};
use crate::service::words::{Language, Words};

/// How many commands may wait while it thinks.
const BACKLOG: usize = 1_024;

/// A line, nothing, or the reason for an `ERROR`.
type Answer = Result<Option<String>, String>;

struct Brain<'a> {
    settings: Settings,
    board: Option<Board>,
    /// With the memory and the threads that it was made for.
    engine: Option<((usize, usize), Engine)>,
    /// Whether the manager has spoken Yixin-Board's dialect. Only then does it get `MESSAGE` lines.
    is_yixin: bool,
    interruptions: &'a Interruptions,
    say: &'a (dyn Fn(&str) -> io::Result<()> + Sync),
}

fn english(error: RuleError) -> String {
    Words::of(Language::En).failure(&error)
}

/// Answers a manager until `END` or the end of input. Says whether all reads and writes worked.
pub fn serve(input: impl BufRead + Send, output: impl Write + Send) -> bool {
    let interruptions = &Interruptions::default();
    let output = Mutex::new(output);
    let say = &|line: &str| {
        let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(output, "{line}").and_then(|()| output.flush())
    };
    let mut brain = Brain {
        settings: Settings::new(),
        board: None,
        engine: None,
        is_yixin: false,
        interruptions,
        say,
    };
    let conversation = std::thread::scope(|scope| -> Result<(), Failure> {
        let (sender, commands) = mpsc::sync_channel(BACKLOG);
        let reader = std::thread::Builder::new()
            .spawn_scoped(scope, move || inbox::read(input, &sender, interruptions))?;
        for command in commands {
            let answer = brain.obey(&command).unwrap_or_else(|why| Some(format!("ERROR {why}")));
            if let Some(answer) = answer {
                say(&answer)?;
            }
        }
        reader.join().unwrap_or(Err(Failure::AlreadyReported))
    });
    matches!(conversation, Ok(()) | Err(Failure::OutputClosed))
}

fn message(Thought { depth, rank, score, decided_in, line }: Thought, is_ranked: bool) -> String {
    let score = match decided_in {
        Some(plies @ 0..) => format!("+M{plies}"),
        Some(plies) => format!("-M{}", -plies),
        None => score.to_string(),
    };
    let line = move_list(&line).to_uppercase();
    if is_ranked {
        format!("MESSAGE ({rank}) {score} | {depth} | {line}")
    } else {
        format!("MESSAGE depth {depth} | score {score} | {line}")
    }
}

impl<'a> Brain<'a> {
    fn board(&mut self) -> Result<&mut Board, String> {
        self.board.as_mut().ok_or_else(|| "START must come first".to_owned())
    }

    fn obey(&mut self, command: &Command) -> Answer {
        let Command { word, rest, block, .. } = command;
        let point =
            || numbers::<2>(rest).ok_or_else(|| format!("{word} needs two numbers, as in 7,7"));
        let ok = Ok(Some("OK".to_owned()));
        let two_sizes = rest.split_once(typed::is_blank);
        self.is_yixin |=
            word.starts_with("YX") && word != "YXSTOP" || word == "START" && two_sizes.is_some();
        if self.is_yixin
            && let Some(board) = &mut self.board
        {
            board.put_rows_first();
        }
        match word.as_str() {
            "ABOUT" => Ok(Some(format!(
                r#"name="piskvorky", version="{}", author="The piskvorky authors""#,
                env!("CARGO_PKG_VERSION")
            ))),
            "INFO" => {
                self.settings.set(rest);
                Ok(None)
            }
            "START" => {
                let (width, height) = two_sizes.unwrap_or((rest, rest));
                let size =
                    typed::number(width).zip(typed::number(height)).ok_or("START needs a size")?;
                self.start(size.into(), two_sizes.is_some()).and(ok)
            }
            "RECTSTART" => self.start(point()?, false).and(ok),
            "RESTART" => {
                self.board()?.clear();
                self.settings.start_game();
                ok
            }
            "TAKEBACK" => {
                self.board().and_then(|board| board.take_back(board.cell(point()?)?)).and(ok)
            }
            "BEGIN" => self.reply(command, None),
            "TURN" => {
                self.board().and_then(|board| board.put(board.cell(point()?)?, Owner::Opponent))?;
                self.reply(command, None)
            }
            "BOARD" => self.board()?.load(block).and_then(|()| self.reply(command, None)),
            "SWAP2BOARD" => self.open(command),
            word if word.starts_with("YXSWAP2STEP") => self.swap2_step(command),
            word if word.starts_with("YXSOOSORVSTEP") => self.soosyrv_step(command),
            "YXBALANCEONE" | "YXBALANCETWO" => self.balance(command),
            "YXSEARCHDEFEND" => self.search_defences(command),
            "SOLVE" => self.solve(command),
            "DEFENCES" => self.list_defences(command),
            "YXBOARD" => self.board()?.load(block).map(|()| None),
            "YXNBEST" => self
                .reply(command, Some(typed::number(rest).ok_or("YXNBEST needs a number")?.max(1))),
            "YXSHOWFORBID" => self.forbidden(),
            "YXSHOWINFO" => {
                Ok(Some(format!("MESSAGE INFO MAX_THREAD_NUM {}", usable_threads(usize::MAX))))
            }
            "YXHASHCLEAR" => {
                self.engine = None;
                Ok(None)
            }
            // Its fork asks at every move, and needs no answer.
            word if word.starts_with("YXQUERYDATABASE") => Ok(None),
            word if inbox::is_about_the_database(word) => {
                Ok(Some("MESSAGE this engine has no database".to_owned()))
            }
            // The inbox has acted on these.
            "YXSTOP" | "STOP" => Ok(None),
            _ => Ok(Some(format!("UNKNOWN {}", typed::excerpt(word)))),
        }
    }

    fn start(&mut self, size: [usize; 2], is_transposed: bool) -> Result<(), String> {
        self.board = None;
        let board = self.board.insert(Board::new(size, is_transposed)?);
        // The move clock does not run yet, so this is the time to build the tables of patterns and weights.
        for game in [Rule::Freestyle, Rule::Exact, Rule::Renju, Rule::Caro]
            .into_iter()
            .flat_map(|rule| board.game(rule))
        {
            let glance = ThinkingLimits { depth: Some(1), nodes: None, lines: 1 };
            Engine::new(0).with_memory(0).think(&Position::new(game), glance, &Unlimited, &|_| {});
        }
        self.settings.start_game();
        Ok(())
    }

    fn position(&mut self) -> Result<Position, String> {
        let rule = self.settings.rule(self.is_yixin)?;
        self.board()?.position(rule)
    }

    fn engine(&mut self) -> &mut Engine {
        let needs = (self.settings.table_bytes(), self.settings.threads);
        self.engine.take_if(|(made_for, _)| *made_for != needs);
        let make = || (needs, Engine::new(fresh_seed()).with_memory(needs.0).with_threads(needs.1));
        &mut self.engine.get_or_insert_with(make).1
    }

    fn clock(&self, command: &Command, milliseconds: u64) -> Thinking<'a> {
        Thinking {
            timer: Timer::start(milliseconds.max(1)),
            usual_share: 1.0,
            number: command.number,
            interruptions: self.interruptions,
        }
    }

    /// Makes a move, after a search of so many best `lines` if they are asked for.
    fn reply(&mut self, command: &Command, lines: Option<usize>) -> Answer {
        let start = Instant::now();
        let position = self.position()?;
        let limits = ThinkingLimits {
            depth: self.settings.max_depth,
            nodes: self.settings.max_node,
            lines: lines.unwrap_or(1),
        };
        let is_yixin = self.is_yixin;
        let say = self.say;
        let cell = if is_yixin || limits.depth.or(limits.nodes).is_some() {
            // A closed output shows when the move is written.
            let hear = |thought: Thought| {
                if is_yixin {
                    _ = say(&message(thought, lines.is_some()));
                }
            };
            let clock = self.clock(command, self.settings.move_time(position.free_count()));
            self.engine().think(&position, limits, &clock, &hear)
        } else {
            let (longest, usual_share) = self.settings.paced_time(position.free_count());
            let clock = Thinking { usual_share, ..self.clock(command, longest) };
            self.engine().choose(&position, Level::Best, &clock)
        };
        let cell = cell.ok_or("the game is over")?;
        self.settings.spend(start.elapsed().as_millis() as u64);
        self.board()
            .and_then(|board| board.put(cell, Owner::Brain).map(|()| Some(board.name(cell))))
    }

    fn forbidden(&mut self) -> Answer {
        let rule = self.settings.rule(self.is_yixin)?;
        let board = self.board()?;
        let cells = board.at_blacks_turn(rule)?.map(|position| position.forbidden());
        let cells = cells.unwrap_or_default();
        let points: String = cells
            .iter()
            .map(|&(cell, _)| board.point(cell))
            .map(|[x, y]| format!("{x:02}{y:02}"))
            .collect();
        Ok(Some(format!("FORBID {points}.")))
    }
}
