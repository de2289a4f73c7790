//! What a person would answer to a program's opening questions.

use std::cmp::Reverse;

use super::text::{is_pause, plain, tail};
use crate::grading::patterns::patterns;

/// Stands for the board's size among the answers.
pub const SIZE: &str = "{size}";
const MOST_OPTIONS: usize = 5;
/// The hardness of a choice that names no level: below medium, and above easy.
const UNNAMED: u8 = 2;
const MIDDLING: u8 = 3;

patterns! {
    HARDEST = r"imposs|unbeat|invinc|expert|insane|extreme|\bgod|master|minimax|perfect|(very|really|super|extra) hard|очень (сложн|тяж|трудн)|невозмож|непобед|эксперт|мастер|минимакс";
    HARD = r"\bhard(er|est)?\b|\bdifficult\b|smart|clever|advanced|\bpro\b|intelligent|сложн(ый|ая|о|ого|ым)([^с]|$)|тяж[её]л|трудн|умн(ый|ым|ая|ого)|профи|těžk|tezk";
    MEDIUM = r"medium|normal|average|intermediate|средн|нормал|střed";
    EASY = r"\beas(y|ier|iest)\b|random|dumb|stupid|novice|beginner|л[её]гк|прост(ой|ая|ым)|случайн|глуп|новичок|lehk";
    NO_COMPUTER = r"(2|two|multi|два|двое|двух|2-х) ?-?(player|игрок)|friend|pvp|(player|human) ?(vs?\.?|versus|against) ?(player|human)|друг(ом|а)|вдво[её]м|с человеком|против (человека|игрока)";
    SETTINGS = r"settings|options|customi|statistic|score|настро|опции|статистик|nastav";
    NAMED_EASY = r"\beas(y|ier|iest)\b|novice|beginner|л[её]гк(ий|ая|о)|прост(ой|ая)|новичок|lehk";
    DIFFICULTY = r"difficulty|сложност|obtížnost|obtiznost";
    LEVEL = r"level|difficulty|depth|strength|сложност|уров|глубин|obtíž|obtiz";
    DEPTH = r"depth|look.?ahead|moves ahead|\bplies\b|глубин|hloubk";
    HARMLESS_NUMBER = r"rounds|games|matches|players|раунд|парти|игрок|игр\b|\bkol\b|hráč";
    LEAVES = r"exit|quit|load|rules|help|about|credits|\bback\b|назад|выход|выйти|загруз|правила|справк|помощ|konec";
    ASKS_NAME = r"name|\bnick|who are you|имя|имени|зовут|ник\b|jmén|jmen|представ";
    ASKS_SIZE = r"size|dimension|how many (rows|col|cell|in)|number of (rows|col|cell)|length|width|height|размер|длин|ширин|высот|количество (строк|столб|клет|ячеек|фиш)|velikost|délk|delk|počet pol|pocet pol";
    ASKS_MOVE = r"move|your (turn|go)\b|where|position|cell|square|spot|\brow\b|column|coord|[01] ?(-|to) ?[89]|(^|[^а-я])ход|клетк|ячейк|строк|столб|коорд|позиц|куда|\btah|pozic|políčk";
    ASKS_SIDE = r"first|second|\bx\b.{1,24}\b[o0]\b|\b[o0]\b.{1,24}\bx\b|перв|втор|крестик.*нолик|(^|[^a-zа-я])[хx][^a-zа-я]+(или[^a-zа-я]+)?[оo0]([^a-zа-я]|$)|začín|zacin";
    ASKS_MARK = r"symbol|\bmark|\bsign\b|letter|знак|значк|значок|символ|фигур|znak";
    ASKS_YES = r"\by\b.*\bn\b|\byes\b|да/|да или|\bano\b";
    ASKS_WHICH = r" (or|или|nebo) .*\?";
    SEGMENT = r"[,;/|]|\. | or | and | или | nebo ";
    SEGMENT_WITH_KEY = r"([,;/]| or | или )\s*[\[(]?[^\s]([\s\]).:-]|$)";
    MENU_ITEM = r"(^|\s)[\[(]?\s?\d\s*[-–—=.):\]]\s*[^\d\s]";
    KEY_LIST = r"[\[(]\s*[^\s,/|](\s*([,/|]|or|или)\s*[^\s,/|])+\s*[\])]";
    BOARD_ROW = r"^[^a-zа-я]*([xoхо][^a-zа-я]*){0,3}$";
    KEYED_LINE = r"^[^0-9a-zа-яА-Я]*([0-9a-zа-яА-Я])\s*(?:[\]).:|>]|[-–—=]\s)[^0-9a-zа-яА-Я]*[a-zа-яА-Я0-9]";
    RANGE = r"(\d) ?- ?(\d)\b";
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub text: String,
    /// Whether it chooses the program's hardest level.
    pub sets_level: bool,
    /// Whether the program offers it as a choice of who starts, or of the mark.
    pub chooses_side: bool,
    /// Whether it is a number of our own, for a question whose meaning is not known.
    pub is_blind: bool,
}

/// A choice that the screen names.
struct Choice {
    text: String,
    /// The words around it.
    label: String,
    /// In lines, from the end of the screen.
    distance: usize,
}

/// Whether the program's texts name an easy level and a hard one, or speak of a difficulty.
pub fn has_levels(literals: &[String]) -> bool {
    let texts = literals.join("\n").to_lowercase();
    let names_hard = HARD.is_match(&texts) || HARDEST.is_match(&texts);
    DIFFICULTY.is_match(&texts) || (names_hard && NAMED_EASY.is_match(&texts))
}

/// What a screen seems to ask for. This only decides what is tried first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    Move,
    /// It shows a board or speaks of a move, but may want something else.
    MoveOrAnswer,
    Answer,
    /// One of those that it names. Anything else sends some programs into an endless loop.
    Choice,
}

pub fn asks_for_a_name(screen: &str) -> bool {
    ASKS_NAME.is_match(&tail(screen, 1))
}

pub fn asked_for(screen: &str) -> Wanted {
    let question = tail(screen, 1);
    let asks_side = ASKS_SIDE.is_match(&question) && !question.contains("1-9");
    let is_question =
        [&ASKS_YES, &ASKS_SIZE, &ASKS_NAME].iter().any(|pattern| pattern.is_match(&question));
    let is_menu = tail(screen, 4)
        .lines()
        .filter(|line| line.chars().any(char::is_alphabetic) && MENU_ITEM.is_match(line))
        .count()
        > 1;
    let text = plain(screen);
    let is_row = |line: &&str| !line.trim().is_empty() && BOARD_ROW.is_match(line);
    let shows_board = text.lines().rev().take(12).filter(is_row).count() >= 3;
    let is_other = asks_side || is_question || is_menu;
    if is_pause(screen) {
        Wanted::Answer
    } else if ASKS_MOVE.is_match(&question) && !is_other {
        Wanted::Move
    } else if asks_side && ASKS_MARK.is_match(&question) && !ASKS_MOVE.is_match(&question) {
        Wanted::Choice
    } else if shows_board || ASKS_MOVE.is_match(&question) {
        Wanted::MoveOrAnswer
    } else if is_menu || ASKS_YES.is_match(&question) || ASKS_WHICH.is_match(&question) {
        Wanted::Choice
    } else {
        Wanted::Answer
    }
}

/// A sentence with one number in it is all about that number.
fn clauses(text: &str) -> Vec<&str> {
    let has_one_number = |sentence: &str| sentence.matches(char::is_numeric).count() == 1;
    let sentences: Vec<&str> = text.split(". ").collect();
    let is_about_numbers = sentences.iter().filter(|sentence| has_one_number(sentence)).count() > 1;
    if is_about_numbers { sentences } else { SEGMENT.split(text).collect() }
}

fn segments(line: &str) -> Vec<&str> {
    let mut segments = Vec::new();
    let mut end = line.len();
    let mut starts: Vec<usize> = MENU_ITEM.find_iter(line).map(|item| item.start()).collect();
    starts.insert(0, 0);
    for &start in starts.iter().rev() {
        let item = &line[start..end];
        let is_whole = starts.len() > 1 && item.matches(char::is_numeric).count() == 1;
        segments.splice(..0, if is_whole { vec![item] } else { clauses(item) });
        end = start;
    }
    segments
}

/// "Easy or hard (e/h)" as "Easy e, hard h". Any other line stays as it is.
fn with_levels_beside_their_keys(line: &str) -> String {
    let Some(list) = KEY_LIST.find(line) else { return line.to_owned() };
    let keys: Vec<&str> = list
        .as_str()
        .split(|one: char| !one.is_alphanumeric())
        .filter(|key| !key.is_empty())
        .collect();
    let words = line[..list.start()].split(|one: char| !one.is_alphabetic());
    let levels: Vec<&str> =
        words.filter(|word| hardness(&word.to_lowercase()) != UNNAMED).collect();
    if levels.len() != keys.len() {
        return line.to_owned();
    }
    keys.iter()
        .zip(levels)
        .map(|(key, level)| format!("{key} {level}"))
        .collect::<Vec<String>>()
        .join(", ")
}

fn hardness(label: &str) -> u8 {
    let patterns = [
        (&HARDEST, 5),
        (&HARD, 4),
        (&MEDIUM, MIDDLING),
        (&EASY, 1),
        (&NO_COMPUTER, 0),
        (&SETTINGS, 0),
    ];
    patterns.iter().find(|(pattern, _)| pattern.is_match(label)).map_or(UNNAMED, |(_, rank)| *rank)
}

/// The numbers on the screen, and the words there that the program's code also quotes.
fn choices(screen: &str, literals: &[String]) -> [Vec<Choice>; 2] {
    let screen = plain(screen);
    let lines = screen.lines().rev().filter(|line| line.chars().any(char::is_alphabetic));
    let [mut numbers, mut words]: [Vec<Choice>; 2] = Default::default();
    for (distance, line) in lines.take(12).enumerate() {
        let line = &with_levels_beside_their_keys(line);
        // The rest of such a line only explains its key.
        if let Some(item) = KEYED_LINE.captures(line).filter(|_| {
            MENU_ITEM.find_iter(line).count() < 2
                && line.matches(['[', '(']).count() < 3
                && !SEGMENT_WITH_KEY.is_match(line)
        }) {
            let list = if item[1].parse::<u8>().is_ok() { &mut numbers } else { &mut words };
            let label = line.to_lowercase();
            match list.iter_mut().find(|known| known.text == item[1]) {
                Some(known) => known.label = label,
                None => list.push(Choice { text: item[1].to_owned(), label, distance }),
            }
            continue;
        }
        let names_levels = NAMED_EASY.is_match(&line.to_lowercase());
        for segment in segments(line) {
            let label = segment.to_lowercase().replace(['(', ')', '[', ']'], "");
            let add = |list: &mut Vec<Choice>, text: &str| match list
                .iter_mut()
                .find(|known| known.text == text)
            {
                // A range in the question has its meanings in the menu above.
                Some(known) if MENU_ITEM.is_match(segment) => known.label.clone_from(&label),
                Some(_) => {}
                None => list.push(Choice { text: text.to_owned(), label: label.clone(), distance }),
            };
            let spoken = || {
                segment.split(|one: char| !one.is_alphanumeric()).filter(|word| !word.is_empty())
            };
            let is_key = |word: &str| {
                word.chars().count() == 1
                    && literals.iter().any(|text| text.to_lowercase() == word.to_lowercase())
            };
            // The code need not quote the last of its levels. But beside a key, a name only explains that.
            let may_be_unquoted = distance < 3 && names_levels && !spoken().any(is_key);
            for word in spoken() {
                let quoted = literals.iter().find(|literal| *literal == word);
                let in_other_case = || {
                    literals.iter().find(|literal| literal.to_lowercase() == word.to_lowercase())
                };
                if word.len() <= 2 && word.parse::<u8>().is_ok() {
                    add(&mut numbers, word);
                    // A nought may be written as a zero.
                    if word == "0" && quoted.is_some() && ASKS_SIDE.is_match(&line.to_lowercase()) {
                        add(&mut words, word);
                    }
                } else if let Some(literal) = quoted.or_else(in_other_case).filter(|_| distance < 6)
                {
                    add(&mut words, literal);
                } else if word.chars().count() == 1 && KEY_LIST.is_match(line)
                    || may_be_unquoted && hardness(&word.to_lowercase()) > MIDDLING
                    || ["x", "o", "y", "n", "х", "о", "yes", "no", "да", "нет"]
                        .contains(&word.to_lowercase().as_str())
                {
                    add(&mut words, word);
                }
            }
            for range in RANGE.captures_iter(segment) {
                let [low, high] = [1, 2].map(|end| range[end].parse().unwrap_or(0_u8));
                (low..high.min(low + 4)).for_each(|number| add(&mut numbers, &number.to_string()));
            }
        }
    }
    [numbers, words]
}

/// The choices in tiers, the hardest level first.
fn by_hardness(mut choices: Vec<Choice>, screen: &str) -> Vec<Vec<Answer>> {
    choices.retain(|choice| {
        !LEAVES.is_match(&choice.label)
            || !MENU_ITEM.is_match(&choice.label)
                && !KEYED_LINE.is_match(&choice.label)
                && choice.distance == 0
    });
    let asked = tail(
        screen,
        choices.get(MOST_OPTIONS - 1).or(choices.last()).map_or(0, |choice| choice.distance) + 2,
    );
    // A menu's item that leads to the levels is no question about them.
    let before_items = |line: &str| MENU_ITEM.find(line).map_or(line.len(), |item| item.start());
    let asks_level = asked.lines().any(|line| LEVEL.is_match(&line[..before_items(line)]))
        && !ASKS_SIDE.is_match(&tail(screen, 1));
    let chooses_side = ASKS_SIDE.is_match(&tail(screen, 3)) && !asks_level;
    let rank = |choice: &Choice| {
        let number = if asks_level { choice.text.parse().unwrap_or(0_u8) } else { 0 };
        // Where there is a medium level, a harder one follows, whatever it is called.
        let hardness = hardness(&choice.label);
        Reverse((if asks_level && hardness == MIDDLING { UNNAMED } else { hardness }, number))
    };
    choices.sort_by_key(|choice| (rank(choice), choice.text.parse::<u8>().ok()));
    let mut tiers = Vec::new();
    for tier in choices.chunk_by(|one, other| rank(one) == rank(other)) {
        let is_hard = hardness(&tier[0].label) > MIDDLING;
        // The code may quote no key but that of its hard level.
        let is_only_hard = is_hard && tier.len() == 1 && !NAMED_EASY.is_match(&tier[0].label);
        let stands_out = tier.len() < choices.len() && (asks_level || is_hard);
        let sets_level = tiers.is_empty() && (stands_out || is_only_hard);
        let answer = |choice: &Choice| Answer {
            text: choice.text.clone(),
            sets_level,
            chooses_side,
            is_blind: false,
        };
        tiers.push(tier.iter().take(MOST_OPTIONS).map(answer).collect());
    }
    tiers
}

fn tier(texts: &[&str]) -> Vec<Answer> {
    texts
        .iter()
        .map(|&text| Answer {
            text: text.to_owned(),
            sets_level: false,
            chooses_side: false,
            is_blind: false,
        })
        .collect()
}

/// Tiers of answers. All of a tier are worth trying, and a later tier only if none leads to a game.
/// `depth` counts the questions before this one.
pub fn offered_answers(screen: &str, literals: &[String], depth: usize) -> Vec<Vec<Answer>> {
    let question = tail(screen, 1);
    let name = ["Anna", "Boris"][depth % 2];
    let mut tiers = Vec::new();
    if is_pause(screen) {
        tiers.push(tier(&[""]));
    }
    if ASKS_NAME.is_match(&question) {
        tiers.push(tier(&[name]));
    }
    if ASKS_SIZE.is_match(&question) {
        tiers.extend([tier(&[SIZE]), tier(&[&format!("{SIZE} {SIZE}")])]);
    }
    let quotes = |text: &str| literals.iter().any(|literal| literal == text);
    // A well-known course has its players named in one command.
    let hardest = ["hard", "medium", "easy"]
        .into_iter()
        .find(|level| literals.iter().any(|text| text.contains(level)));
    if let Some(level) =
        hardest.filter(|_| quotes("user") && (quotes("start") || question.contains("command")))
    {
        let mut commands = tier(&[&format!("start user {level}"), &format!("start {level} user")]);
        commands.iter_mut().for_each(|command| command.sets_level = true);
        tiers.push(commands);
    }
    let mut groups = choices(screen, literals);
    // The kind of which two are named nearest to the question is the kind asked for.
    groups.sort_by_key(|group| group.get(1).map_or(usize::MAX, |second| second.distance));
    for mut group in groups {
        if let Some(list) = KEY_LIST.find(&question) {
            group.retain(|choice| {
                list.as_str()
                    .split(|one: char| !one.is_alphanumeric())
                    .any(|key| key == choice.text.to_lowercase())
            });
        }
        // Options that stand together in the question are all that it offers.
        if group.get(1).is_some_and(|second| second.distance == 0) {
            group.retain(|choice| choice.distance == 0);
        }
        tiers.extend(by_hardness(group, screen));
    }
    if ASKS_MARK.is_match(&question) {
        tiers.push(tier(&["X", "O"]));
    }
    if DEPTH.is_match(&question) && !question.contains(char::is_numeric) {
        let mut whole_game = tier(&["9"]);
        whole_game[0].sets_level = true;
        tiers.insert(0, whole_game);
    }
    tiers
}

/// For a question whose own answers led nowhere, or that names none.
pub fn usual_answers(screen: &str, literals: &[String]) -> Vec<Vec<Answer>> {
    let yes_or_no = ["y", "n", "yes", "no", "Y", "N", "да", "нет", "ano", "ne"];
    let quoted: Vec<&str> = yes_or_no
        .into_iter()
        .filter(|text| literals.iter().any(|literal| literal == text))
        .take(2)
        .collect();
    let mut tiers = vec![tier(&quoted)];
    let question = tail(screen, 2);
    let understood = [&HARMLESS_NUMBER, &ASKS_NAME, &ASKS_SIZE, &ASKS_SIDE, &ASKS_MARK, &ASKS_YES];
    let is_understood = understood.iter().any(|pattern| pattern.is_match(&question));
    for text in ["", "1", SIZE, "y", "X", "Anna"] {
        let mut answers = tier(&[text]);
        answers[0].is_blind = ["1", SIZE].contains(&text) && !is_understood;
        tiers.push(answers);
    }
    tiers
}
