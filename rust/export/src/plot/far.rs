//! A window away from the corner. There the two lines are far apart, so each has its own panel.

use super::board;
use super::canvas::{Canvas, Panel, grouped};
use super::dots::Dots;
use super::window::Window;
use super::{PHI, Side};

/// No queen is this many rows from her line, or from the row below it.
const MARGIN: f64 = 5.5;
/// Room for the longest name of an axis.
const LEAST_WIDTH: f64 = 360.0;

/// The queens as crowns on a chessboard, or else as points.
pub fn draw(window: Window, as_board: bool) -> String {
    let width = window.columns as f64;
    let tallest = (width * PHI).ceil() + 2.0 * MARGIN;
    let scale = match as_board {
        true => board::square_side(tallest),
        false => 600.0 / tallest,
    };
    let labels = 8.0 * grouped(tallest as i64).len() as f64 + 28.0;
    let stride = labels + (width * scale).max(LEAST_WIDTH) + 76.0;
    let title = format!("A window on {}", window.queens());
    let mut canvas = Canvas::new(2.0 * stride, tallest * scale + 88.0, title);
    for side in Side::BOTH {
        let y = -MARGIN..(width * side.slope()).ceil() + MARGIN;
        let height = (y.end - y.start) * scale;
        let panel = Panel {
            corner: (
                labels + stride * side as usize as f64,
                36.0 + tallest * scale - height,
            ),
            size: (width * scale, height),
            x: -0.5..width - 0.5,
            y,
            logarithmic: false,
        };
        if as_board {
            board::squares(&panel, scale, side.name(), &mut canvas);
        }
        let (base, rest) = window.height(side);
        let line = |x: f64| panel.at(x, rest + x * side.slope());
        canvas.golden_line(side, line(panel.x.start), line(panel.x.end));

        let mut dots = (!as_board).then(|| Dots::new(&panel, window.columns, 0.5));
        window.for_each_queen(|column, row| {
            if Side::of(column, row) == Some(side) {
                let place = panel.at(
                    (column - window.from) as f64,
                    (row as i64 - base as i64) as f64,
                );
                match &mut dots {
                    Some(dots) => dots.add(place),
                    None => board::crown(place, scale, side.colour(), &mut canvas),
                }
            }
        });
        if let Some(dots) = dots {
            dots.draw(&mut canvas, side.colour());
        }
        let name = format_args!("{} queens: q(n) − {}", side.name(), grouped(base as i64));
        panel.axes(&mut canvas, window.axis(), name);
    }
    canvas.finish()
}
