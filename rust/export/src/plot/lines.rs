//! The queens as points, beside the two lines that they follow.

use super::canvas::{INK, Panel, grouped};
use super::dots::Dots;
use super::window::Window;
use super::{PHI, Side};

const WIDTH: f64 = 420.0;

pub fn draw(window: Window) -> String {
    let columns = window.columns;
    let width = columns as f64;
    let title = format!(
        "The first {} greedy queens and the golden ratio",
        grouped(columns as i64)
    );
    let (panel, mut canvas) =
        Panel::with_equal_axes(0.0..width, 0.0..width * PHI, WIDTH / width, title);
    panel.axes(&mut canvas, window.axis(), "row q(n)");
    canvas.line(panel.at(0.0, 0.0), panel.at(width, width), "#999999", true);
    panel.golden_lines(&mut canvas);

    let mut dots = [(); 3].map(|()| Dots::new(&panel, columns, 0.5));
    window.for_each_queen(|column, row| {
        let layer = Side::of(column, row).map_or(2, |side| side as usize);
        dots[layer].add(panel.at(column as f64, row as f64));
    });
    for (dots, colour) in dots
        .iter()
        .zip([Side::Upper.colour(), Side::Lower.colour(), INK])
    {
        dots.draw(&mut canvas, colour);
    }
    canvas.finish()
}
