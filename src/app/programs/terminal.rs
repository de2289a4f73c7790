//! The screen of a program that draws by moving the cursor, as text that reads from top to bottom.

use std::num::NonZeroU16;

use crate::grading::patterns::patterns;

patterns! {
    // A move to the corner only starts the page anew, which plain text shows well enough.
    CURSOR_MOVE = r"(?-i)\x1b\[(\d*[2-9]|\d{2,});\d+[Hf]";
    CLEARING = r"(?-i)\x1bc|\x1b\[2J";
}

const ROWS: NonZeroU16 = NonZeroU16::new(60).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(160).unwrap();
/// Of what is printed before the cursor first moves, more than a screen can show.
const MOST_BYTES_KEPT: usize = 1 << 16;

pub enum Terminal {
    /// It has only printed line after line, and this is the latest of that.
    Scrolling(String),
    Drawn(Box<vt100::Parser>),
}

impl Default for Terminal {
    fn default() -> Terminal {
        Terminal::Scrolling(String::new())
    }
}

fn feed(parser: &mut vt100::Parser, text: &str) {
    parser.process(text.replace('\n', "\r\n").as_bytes());
}

/// The rows, and then again the one that asks the question, since a prompt is looked for at the end.
fn page(screen: &vt100::Screen) -> String {
    let rows: Vec<String> = screen.rows(0, COLUMNS.get()).collect();
    let is_written = |row: &String| !row.trim().is_empty();
    let last = rows.iter().rposition(is_written).unwrap_or(0);
    let asking = rows[..=usize::from(screen.cursor_position().0)].iter().rposition(is_written);
    let mut page = rows[..=last].join("\n");
    if let Some(asking) = asking.filter(|&asking| asking < last) {
        page = format!("{page}\n\n{}", rows[asking]);
    }
    page
}

impl Terminal {
    /// Takes in a line that was typed.
    pub fn echo(&mut self, line: &str) {
        match self {
            Terminal::Scrolling(earlier) => *earlier += line,
            Terminal::Drawn(parser) => feed(parser, line),
        }
    }

    /// What a person sees of some more output. A page that is cleared away is seen too.
    pub fn show(&mut self, text: String) -> String {
        if let Terminal::Scrolling(earlier) = self
            && text.contains('\x1b')
            && CURSOR_MOVE.is_match(&text)
        {
            let mut parser = vt100::Parser::new(ROWS, COLUMNS, 0);
            feed(&mut parser, earlier);
            *self = Terminal::Drawn(Box::new(parser));
        }
        match self {
            Terminal::Scrolling(earlier) => {
                *earlier += &text;
                earlier.drain(..earlier.floor_char_boundary(excess(earlier)));
                text
            }
            Terminal::Drawn(parser) => {
                let text = &text[text.floor_char_boundary(excess(&text))..];
                let mut pages = Vec::new();
                for (index, part) in CLEARING.split(text).enumerate() {
                    if index > 0 {
                        feed(parser, "\x1bc");
                    }
                    if !part.trim().is_empty() || !CLEARING.is_match(text) {
                        feed(parser, part);
                        pages.push(page(parser.screen()));
                    }
                }
                pages.join("\n\n")
            }
        }
    }
}

fn excess(text: &str) -> usize {
    text.len().saturating_sub(MOST_BYTES_KEPT)
}

#[test]
fn text_passes_until_the_cursor_moves_and_then_the_screen_is_read() {
    let mut terminal = Terminal::default();
    assert_eq!(terminal.show("Move? \n. .\n\x1b[1;1H".into()), "Move? \n. .\n\x1b[1;1H");
    assert_eq!(terminal.show("\x1b[2;3HX\x1b[1;7H".into()), "Move? \n. X\n\nMove? ");
    assert_eq!(terminal.show("\x1b[2;1HO\x1bcOver".into()), "Move? \nO X\n\nOver");
}
