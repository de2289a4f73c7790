//! The Grundy values as an SVG scatter plot, whose size does not grow with their number.

use std::io::{self, Write};
use std::path::Path;

use super::GrundyError;
use crate::app::failure::Failure;
use crate::app::system::locked_file::LockedFile;
use crate::service::words::{Words, args};

const WIDTH: usize = 900;
const HEIGHT: usize = 450;
const MARGIN: usize = 60;

pub fn lock(path: &Path) -> Result<LockedFile, Failure> {
    let locked = LockedFile::take(path)?;
    locked.expect(|start| start.contains("<svg"), GrundyError::NotAPlot)?;
    Ok(locked)
}

/// Round numbers from 0 up to `most`.
fn ticks(most: usize) -> impl Iterator<Item = usize> {
    let steps =
        (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.saturating_pow(power)));
    (0..=most).step_by(steps.into_iter().find(|step| most / step <= 8).unwrap_or(1))
}

/// Draws the values of the boards from 1 cell up.
pub fn draw(values: &[u16], words: &Words, output: &mut dyn Write) -> io::Result<()> {
    let boards = values.len().max(1);
    let top = usize::from(values.iter().copied().max().unwrap_or(0).max(1));
    let column = |cells: usize| (cells as u64 * WIDTH as u64 / boards as u64) as usize;
    let row = |value: usize| HEIGHT - value * HEIGHT / top;
    let mut counts = vec![[0u32; WIDTH + 1]; HEIGHT + 1];
    (1..).zip(values).for_each(|(cells, &value)| counts[row(value.into())][column(cells)] += 1);

    let width = WIDTH + 2 * MARGIN;
    let height = HEIGHT + 2 * MARGIN;
    let title = words.format("plot-title", args!(boards));
    writeln!(
        output,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {width} {height}" font-family="sans-serif" font-size="13">"#
    )?;
    writeln!(
        output,
        r#"<title>{title}</title><rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" fill="white"/>"#
    )?;
    writeln!(output, r#"<text y="-24" font-size="17">{title}</text>"#)?;
    for (cells, x) in ticks(boards).map(|cells| (cells, column(cells))) {
        let below = HEIGHT + 20;
        writeln!(
            output,
            r#"<path d="M{x} 0v{HEIGHT}" stroke="gainsboro"/><text x="{x}" y="{below}" text-anchor="middle">{cells}</text>"#
        )?;
    }
    for (value, y) in ticks(top).map(|value| (value, row(value))) {
        writeln!(
            output,
            r#"<path d="M0 {y}h{WIDTH}" stroke="gainsboro"/><text x="-8" y="{y}" dy="4" text-anchor="end">{value}</text>"#
        )?;
    }
    // Where many values fall on one dot, it is darker.
    let dot = (300 / boards.isqrt()).clamp(2, 12) as f64 / 2.0;
    let crowd = boards.div_ceil(WIDTH * HEIGHT) as u32;
    let faintest = if boards > 50_000 { 0.3 } else { 0.8 };
    for (shade, opacity) in
        [(1..=crowd, faintest), (crowd + 1..=4 * crowd, 0.8), (4 * crowd + 1..=u32::MAX, 1.0)]
    {
        write!(
            output,
            r#"<path stroke="navy" stroke-linecap="round" stroke-width="{dot}" opacity="{opacity}" d=""#
        )?;
        for (y, counts) in counts.iter().enumerate() {
            let mut x = 0;
            for run in counts.chunk_by(|one, next| shade.contains(one) == shade.contains(next)) {
                if shade.contains(&run[0]) {
                    write!(output, "M{x} {y}h{}", run.len() - 1)?;
                }
                x += run.len();
            }
        }
        writeln!(output, r#""/>"#)?;
    }
    writeln!(output, "</svg>")
}
