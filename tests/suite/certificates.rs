//! Certificates: true ones pass, and no false one does, whatever is done to it.

use std::io::{Read, Write};

use bzip2::Compression;
use bzip2::read::BzDecoder;
use bzip2::write::BzEncoder;
use piskvorky::certificate::{Claim, Flaw, verify};
use piskvorky::engine::{Engine, Unlimited, Value};
use piskvorky::rules::Position;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::plain::Plain;
use crate::support::{PISKVORKY, command, nodes, position, random_position, run, run_in};

const MEMORY: usize = 16 << 20;
const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];
/// With the free cells of their random positions.
const SMALL_GAMES: [(&str, usize); 8] = [
    ("tictactoe", 7),
    ("mnk:4,3,3", 10),
    ("mnk:4,4,4", 12),
    ("mnk:5,5,4", 13),
    ("mnk:6,6,4", 13),
    ("gomoku:8", 13),
    ("gomoku-exact:8", 11),
    ("row:14", 11),
];

fn prove(position: &Position) -> (Claim, Vec<u8>) {
    let mut bytes = Vec::new();
    let claim = Engine::new(1).with_memory(MEMORY).prove(position, &mut bytes, &Unlimited);
    (claim.unwrap_or_else(|error| panic!("{position}: {error}")), bytes)
}

fn steps(claim: &Claim, bytes: &[u8]) -> Vec<u8> {
    let mut steps = Vec::new();
    BzDecoder::new(&bytes[claim.to_string().len()..]).read_to_end(&mut steps).unwrap();
    steps
}

fn certificate(claim: &Claim, steps: &[u8]) -> Vec<u8> {
    let mut encoder = BzEncoder::new(claim.to_string().into_bytes(), Compression::fast());
    encoder.write_all(steps).unwrap();
    encoder.finish().unwrap()
}

fn check(claim: &Claim, steps: &[u8]) -> Result<Claim, Flaw> {
    verify(&certificate(claim, steps)[..], MEMORY).map_err(|refusal| refusal.flaw)
}

pub fn plain_value(position: &Position) -> Value {
    VALUES[(Plain::new(position, false).score(position) + 1) as usize]
}

/// A random position in which no move is forced.
pub fn quiet_position(game: &str, free: usize, random: &mut ChaCha8Rng) -> Position {
    let is_quiet = |position: &Position| {
        [position.mover(), position.opponent()]
            .iter()
            .all(|&mark| position.winning_moves(mark).is_empty())
    };
    std::iter::repeat_with(|| random_position(game, free, random)).find(is_quiet).unwrap()
}

#[test]
fn empty_boards_get_their_published_values() {
    let draws = ["3,3,3", "4,4,4", "5,5,4", "6,6,5", "7,7,5"].map(|board| (board, Value::Draw));
    for (board, value) in
        draws.into_iter().chain(["4,3,3", "6,5,4", "6,6,4"].map(|board| (board, Value::Win)))
    {
        let (claim, bytes) = prove(&position(&format!("mnk:{board}"), ""));
        assert_eq!(claim.value, value, "{board}");
        assert_eq!(verify(&bytes[..], MEMORY).unwrap(), claim);
    }
}

#[test]
fn random_positions_get_the_plain_searchs_value_and_their_steps_prove_no_false_claim() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut seen = [0; 3];
    let mut carried_over = 0;
    for (game, free) in SMALL_GAMES {
        for _ in 0..40 {
            let position = quiet_position(game, free, &mut random);
            let (claim, bytes) = prove(&position);
            assert_eq!(claim.value, plain_value(&position), "{game} {position}");
            assert_eq!(verify(&bytes[..], MEMORY).unwrap(), claim);
            seen[claim.value as usize] += 1;
            // The same steps, for positions that differ by a move of each side, and for any value.
            let steps = steps(&claim, &bytes);
            for moves in [0, 2, 2, 2, 2, 2, 2, 2] {
                let mut other = position.clone();
                for _ in 0..moves {
                    other.legal_moves().choose(&mut random).map(|cell| other.play(cell));
                }
                for value in VALUES {
                    let claim = Claim { position: other.clone(), value };
                    if check(&claim, &steps).is_ok() {
                        assert_eq!(value, plain_value(&other), "{game} {position} {other}");
                        carried_over += usize::from(moves > 0);
                    }
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 5) && carried_over > 20, "{seen:?} {carried_over}");
}

#[test]
fn no_mutation_of_a_neighbours_steps_proves_a_false_claim() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut tried = 0;
    for (game, free) in SMALL_GAMES {
        for _ in 0..25 {
            // After two different moves, most of a strategy is right for both.
            let start = quiet_position(game, free, &mut random);
            let next: Vec<Position> =
                start.legal_moves().map(|cell| start.after(cell).unwrap()).collect();
            let (claim, bytes) = prove(next.choose(&mut random).unwrap());
            let steps = steps(&claim, &bytes);
            for position in next.into_iter().filter(|other| plain_value(other) != claim.value) {
                let false_claim = Claim { position, value: claim.value };
                for _ in 0..60 {
                    let mut changed = steps.clone();
                    let place = random.random_range(0..changed.len());
                    let end = changed.len().min(place + random.random_range(1..8));
                    match random.random_range(0..4) {
                        0 => changed[place] = random.random_range(0..start.game().size() as u8),
                        1 => {
                            changed[place] =
                                *b"vxrbp\x81daszecow-nly.k".choose(&mut random).unwrap()
                        }
                        2 => drop(changed.drain(place..end)),
                        _ => changed
                            .iter_mut()
                            .filter(|byte| **byte == b'n')
                            .for_each(|byte| *byte = b'w'),
                    }
                    assert!(check(&false_claim, &changed).is_err(), "{false_claim} {changed:?}");
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 5_000, "{tried}");
}

#[test]
fn a_certificate_that_is_cut_off_or_goes_on_is_refused() {
    let (claim, bytes) = prove(&position("mnk:4,3,3", ""));
    assert!((0..bytes.len()).all(|length| verify(&bytes[..length], MEMORY).is_err()));
    let refusal = verify(&[&bytes[..], b"x"].concat()[..], MEMORY).unwrap_err();
    let steps = steps(&claim, &bytes);
    let unpacked = (claim.to_string().len() + steps.len()) as u64;
    assert!(matches!(refusal.flaw, Flaw::LeftOver) && refusal.byte == unpacked);
    assert!(matches!(check(&claim, &[&steps[..], b"x"].concat()), Err(Flaw::LeftOver)));
    let mut damaged = bytes.clone();
    damaged[bytes.len() - 3] ^= 1;
    assert!(matches!(verify(&damaged[..], MEMORY).unwrap_err().flaw, Flaw::Damaged));
}

#[test]
fn each_rule_refuses_what_it_does_not_cover() {
    // Cells count from the top left. In a draw, the first strategy is the mover's.
    let flaw = |game: &str, moves: &str, value: Value, steps: &[u8]| {
        <&str>::from(&check(&Claim { position: position(game, moves), value }, steps).unwrap_err())
    };
    let tictactoe = |value: Value, steps: &[u8]| flaw("tictactoe", "", value, steps);
    assert_eq!(tictactoe(Value::Win, b"x\x04."), "unanswered");
    assert_eq!(tictactoe(Value::Win, b"x\x04c"), "unproven");
    assert_eq!(tictactoe(Value::Win, b"x\x04e"), "no-win");
    assert_eq!(tictactoe(Value::Win, b"r"), "no-win");
    assert_eq!(tictactoe(Value::Win, b"x\x04o\x04"), "illegal");
    assert_eq!(tictactoe(Value::Win, b"x\x09"), "illegal");
    assert_eq!(tictactoe(Value::Draw, b"re"), "potential");
    assert_eq!(tictactoe(Value::Draw, b"rp\0\x01p\x01\x02"), "illegal");
    assert_eq!(tictactoe(Value::Draw, b"rp\0\x03p\x01\x04p\x02\x05e"), "they-win");
    assert_eq!(tictactoe(Value::Draw, b"x\x04bp\0\x01s\0\x03e"), "no-stand-in");
    assert_eq!(tictactoe(Value::Draw, b"r\x81\0\x81\x01"), "illegal");
    assert_eq!(tictactoe(Value::Draw, b"r\x83\0\x83\x01\x83\x02e"), "they-win");
    assert_eq!(tictactoe(Value::Draw, b"r\x80\0"), "illegal");
    assert_eq!(tictactoe(Value::Draw, b"r\xff\xff"), "illegal");
    assert_eq!(tictactoe(Value::Win, b"vx\x04"), "misplaced");
    assert_eq!(flaw("gomoku-exact", "", Value::Win, b"x\0v"), "misplaced");
    assert_eq!(tictactoe(Value::Draw, b"rae"), "potential");
    assert_eq!(tictactoe(Value::Draw, b"x\x04bl\0\x01"), "not-dominated");
    assert_eq!(tictactoe(Value::Draw, b"x\x04by\0\x01"), "not-mirrored");
    assert_eq!(tictactoe(Value::Draw, b"x\x04by\0\x08"), "not-mirrored");
    assert_eq!(tictactoe(Value::Draw, &b"r-".repeat(200)), "too-deep");
    assert_eq!(flaw("row:4", "", Value::Draw, b"rp\x01\x02s\0\0e"), "no-stand-in");
    assert_eq!(flaw("gomoku-exact:7", "", Value::Draw, b"x\0p\x01\x02"), "not-monotone");
    assert_eq!(flaw("renju", "", Value::Draw, b"r"), "not-monotone");
    assert_eq!(flaw("tictactoe", "a1 a2 b1 b2 c1", Value::Win, b""), "other-result");
    // X's double three at h8 is forbidden, and its six in a row is no win.
    assert_eq!(flaw("renju", "f8 a1 g8 c1 h9 e1 h10 o1", Value::Win, b"x\x70"), "illegal");
    let six = "a15 a1 b15 c1 c15 e1 e15 g1 f15 i1";
    assert_eq!(flaw("gomoku-exact", six, Value::Win, b"x\x03"), "cut-off");
    assert!(
        check(&Claim { position: position("gomoku", six), value: Value::Win }, b"x\x03").is_ok()
    );
}

#[test]
fn a_mirror_image_answers_a_move_only_in_a_symmetric_position() {
    // X answers a3 by e3. The next step says that e3 is like a3.
    let flaw = |picture: &str| {
        let position = Position::from_picture("mnk:5,3,4".parse().unwrap(), picture).unwrap();
        <&str>::from(
            &check(&Claim { position, value: Value::Loss }, b"o\0x\x04ny\x04\x01").unwrap_err(),
        )
    };
    assert_eq!(flaw(".XXX./...../.O.O."), "cut-off");
    assert_eq!(flaw(".XXX./...../.OO.."), "not-mirrored");
}

#[test]
fn wide_wins_and_long_draws_pass_from_two_threads() {
    for (board, value) in [("10,4,4", Value::Win), ("8,7,5", Value::Draw)] {
        let start = position(&format!("mnk:{board}"), "");
        let mut bytes = Vec::new();
        let claim = Engine::new(1).with_threads(2).prove(&start, &mut bytes, &Unlimited).unwrap();
        assert_eq!((claim.value, verify(&bytes[..], 1 << 28).unwrap()), (value, claim));
    }
}

#[test]
fn a_draw_is_written_from_the_searchs_answers_or_else_searched_again() {
    let start = position("mnk:8,7,5", "");
    let positions = |memory: usize| {
        let mut bytes = Vec::new();
        let clock = nodes(u64::MAX);
        Engine::new(1).with_memory(memory).prove(&start, &mut bytes, &clock).unwrap();
        assert_eq!(verify(&bytes[..], memory / 4).unwrap().value, Value::Draw);
        clock.used()
    };
    let bare = nodes(u64::MAX);
    assert_eq!(Engine::new(1).solve(&start, &bare).verdict.value(), Some(Value::Draw));
    let [roomy, tight] = [1 << 28, 1 << 20].map(positions);
    assert!(10 * roomy < 13 * bare.used() && roomy < tight, "{} {roomy} {tight}", bare.used());
}

#[test]
fn a_board_with_more_than_128_live_cells_is_proven() {
    let (claim, bytes) = prove(&position("mnk:26,9,8", ""));
    assert_eq!((claim.value, verify(&bytes[..], MEMORY).unwrap()), (Value::Draw, claim));
}

#[test]
fn the_certificates_of_every_version_pass() {
    let samples: [(&[u8], _); 6] = [
        (include_bytes!("../data/draw-version-2.proof"), Value::Draw),
        (include_bytes!("../data/short-pairs-version-2.proof"), Value::Draw),
        (include_bytes!("../data/overlines-version-2.proof"), Value::Win),
        (include_bytes!("../data/win-version-2.proof"), Value::Win),
        (include_bytes!("../data/draw-version-1.proof"), Value::Draw),
        (include_bytes!("../data/win-version-1.proof"), Value::Win),
    ];
    for (bytes, value) in samples {
        assert_eq!(verify(bytes, MEMORY).unwrap().value, value);
        let as_text = bytes.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]);
        assert!(matches!(verify(&as_text[..], MEMORY).unwrap_err().flaw, Flaw::LineEnds));
    }
}

#[test]
fn a_line_that_caro_shuts_too_late_proves_no_loss() {
    let refusal = verify(&include_bytes!("../data/false-caro-loss.proof")[..], MEMORY).unwrap_err();
    assert!(matches!(refusal.flaw, Flaw::Unanswered(_)), "{refusal}");
}

#[test]
fn standard_output_gets_the_certificate_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let ran = command(PISKVORKY, folder.path(), "prove tictactoe --output - --json").output();
    assert_eq!(verify(&ran.unwrap().stdout[..], MEMORY).unwrap().value, Value::Draw);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
    let table = run_in(folder.path(), "grundy 3 --output - --summary", "");
    assert_eq!(table.out, "1 1\n2 1\n3 1\n");
}

#[test]
fn a_zone_holds_the_cells_of_a_counter_four() {
    // X makes an open four in two moves if O passes. O's three at the top must be heeded.
    let start = position("gomoku", "h8 a15 i8 b15 j8");
    let open_four = b"-x\x6f-x\x6ewo\x6ex\x73n.w.";
    let flaw =
        |position: Position| check(&Claim { position, value: Value::Loss }, open_four).unwrap_err();
    assert!(matches!(flaw(start), Flaw::Unanswered(cell) if cell.to_string() == "f8"));
    let with_three = position("gomoku", "h8 a15 i8 b15 j8 c15 a1");
    assert!(matches!(flaw(with_three), Flaw::Unanswered(cell) if cell.to_string() == "d15"));
}

#[test]
fn threat_wins_under_every_rule_pass() {
    let rows = include_str!("../data/decided.tsv").lines().step_by(9);
    for game in ["gomoku", "gomoku-exact", "caro", "renju"] {
        let mut proven = 0;
        for row in rows.clone() {
            let moves = row.rsplit('\t').next().unwrap();
            let Ok(history) =
                piskvorky::rules::History::from_move_list(game.parse().unwrap(), moves)
            else {
                continue;
            };
            let Some(value) =
                Engine::new(1).solve(history.position(), &nodes(20_000)).verdict.value()
            else {
                continue;
            };
            let (claim, bytes) = prove(history.position());
            assert_eq!((claim.value, verify(&bytes[..], MEMORY).unwrap()), (value, claim));
            proven += 1;
        }
        assert!(proven >= 3, "{game}: {proven}");
    }
}

#[test]
fn a_win_that_starts_quietly_is_solved_and_its_certificate_passes() {
    let start = position("gomoku", "h8 h9 i9 e5");
    let (claim, bytes) = prove(&start);
    assert_eq!((claim.value, verify(&bytes[..], MEMORY).unwrap()), (Value::Win, claim));
    let solution = Engine::new(1).solve_problem(&start, None, &nodes(20_000_000));
    assert_eq!(solution.verdict.value(), Some(Value::Win));
    let analysis = Engine::new(1).analyze_problem(&start, None, 1, &nodes(3_000_000));
    assert_eq!(analysis.solution.verdict.value(), Some(Value::Win));
}

#[test]
fn a_quiet_win_in_exactly_five_takes_the_defenders_overlines_for_wins() {
    let (claim, bytes) = prove(&position("gomoku-exact", "h8 j10 i7 g9"));
    assert_eq!((claim.value, steps(&claim, &bytes)[0]), (Value::Win, b'v'));
    assert_eq!(verify(&bytes[..], MEMORY).unwrap(), claim);
}

#[test]
fn a_win_that_needs_an_overline_not_to_count_is_proven_too() {
    // X has an open three, and O would make six in a row in d1 and in d15.
    let moves = "g8 a1 h8 b1 i8 c1 a4 e1 c4 f1 m4 a15 o4 b15 a12 c15 o12 e15 o1 f15";
    let (claim, bytes) = prove(&position("gomoku-exact", moves));
    assert_eq!((claim.value, verify(&bytes[..], MEMORY).unwrap()), (Value::Win, claim.clone()));
    assert_ne!(steps(&claim, &bytes)[0], b'v');
}

#[test]
fn after_the_first_step_v_their_overline_wins() {
    // O makes six in a row by f15 and d15, while X plays g8 and h8.
    let start = position("gomoku-exact", "a1 a15 c1 b15 e1 c15 g1 e15");
    let claim = Claim { position: start, value: Value::Win };
    assert!(matches!(check(&claim, b"x\x6fo\x05x\x70o\x03"), Err(Flaw::CutOff)));
    assert!(matches!(check(&claim, b"vx\x6fo\x05x\x70o\x03"), Err(Flaw::TheyWin)));
}

#[test]
fn a_win_that_the_network_of_proofs_overlooks_gets_its_certificate_soon() {
    let start = position("gomoku", "l8 h7 j4 h6 k5 i3 j6 h4");
    let mut bytes = Vec::new();
    let claim = Engine::new(1).prove(&start, &mut bytes, &nodes(1_000_000)).unwrap();
    assert_eq!((claim.value, verify(&bytes[..], MEMORY).unwrap()), (Value::Win, claim));
}

#[test]
fn the_frontier_has_the_published_values() {
    let ran = run("frontier 3 --time 0 --json");
    let boards: Vec<serde_json::Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    // Three in a row is won on every board beyond 3×3, and a board has at most 26 cells a side.
    assert_eq!((boards.len(), &boards[0]["game"]), (24, &"mnk:26,3,3".into()));
    assert!(boards.iter().all(|board| board["value"] == "win"));
    run("frontier 2").fails(1, "3");
}

#[test]
fn the_commands_write_check_and_lose_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line, "");
    let expected = serde_json::json!({ "game": "mnk:5,5,4", "position": "...../...../...../...../.....", "value": "draw" });
    assert_eq!(run("prove mnk:5,5,4 --output p --json").json(), expected);
    assert_eq!(run("verify p --json").json(), expected);
    let bytes = std::fs::read(folder.path().join("p")).unwrap();
    assert!(bytes.starts_with(b"piskvorky-proof 2\ngame: mnk:5,5,4\nposition: ...../...../...../...../.....\nvalue: draw\n"));
    run_in(folder.path(), "verify -", &bytes[..bytes.len() / 2]).fails(1, "ends before the proof");
    let claim = verify(&bytes[..], MEMORY).unwrap();
    let half = certificate(&claim, &steps(&claim, &bytes)[..1_000]);
    run_in(folder.path(), "verify -", half).fails(1, "after the moves");
    run("prove gomoku --output q --time 50").fails(1, "no proof");
    run("prove tictactoe --output p").fails(1, "another position");
    run("prove tictactoe --output p --list-jobs").fails(1, "another position");
    run(r#"prove tictactoe --moves "a1 pass" --output q"#).fails(1, "in turns");
    run("prove treblecross --output p").fails(1, "Treblecross");
    assert_eq!(std::fs::read(folder.path().join("p")).unwrap(), bytes);
    std::fs::write(folder.path().join("notes"), "mine").unwrap();
    run("prove tictactoe --output notes").fails(1, "exists");
    run("verify notes").fails(1, "no certificate");
    run("verify absent").fails(1, "absent");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}
