//! Each queen's distance from her line, between the best bounds.
//!
//! From column 0 the axis is logarithmic, which shows both the first queens and the crowd at the bounds.

use golden_queens_rows::State;

use super::canvas::{Canvas, INK, Panel};
use super::dots::Dots;
use super::window::Window;
use super::{PHI, Side};

const WIDTH: f64 = 640.0;
const ROW_PIXELS: f64 = 48.0;

/// The infimum and supremum of the distance on each side, found from the automaton.
///
/// A queen's distance is `t + c`, for `t = G(n) − n/φ` and her state's offset `c`. The digit `d`
/// takes `t` to `d/φ² − t/φ`, so each state's range of `t` settles by a factor of `φ` a digit.
fn best_bounds() -> [[f64; 2]; 2] {
    const EMPTY: [f64; 2] = [f64::INFINITY, f64::NEG_INFINITY];
    const DIGITS: usize = 100;
    let widen = |range: &mut [f64; 2], [low, high]: [f64; 2]| {
        *range = [range[0].min(low), range[1].max(high)];
    };
    let mut ranges = vec![EMPTY; State::COUNT];
    ranges[State::START.index()] = [0.0; 2];
    for state in (0..DIGITS).flat_map(|_| State::all()) {
        let [low, high] = ranges[state.index()];
        for (child, digit) in state.children().zip([0.0, 1.0]) {
            let image = [high, low].map(|t| (digit / PHI - t) / PHI);
            widen(&mut ranges[child.index()], image);
        }
    }
    let mut bounds = [EMPTY; 2];
    for state in State::all().filter(|&state| state != State::START) {
        let side = if state.is_upper() {
            Side::Upper
        } else {
            Side::Lower
        };
        let distances = ranges[state.index()].map(|t| t + f64::from(state.offset()));
        widen(&mut bounds[side as usize], distances);
    }
    bounds
}

/// Each queen's distance from her line, between the bounds of `Queens.best_bounds`.
pub fn error(window: Window) -> String {
    let bounds = best_bounds();
    let (columns, logarithmic) = (window.columns, window.from == 0);
    let place = |x: f64| if logarithmic { x.log10() } else { x };
    let mut top = 36.0;
    let panels = Side::BOTH.map(|side| {
        let [least, most] = bounds[side as usize];
        let y = least - 0.4..most + 0.4;
        let (corner, size) = (
            (44.0, top),
            (WIDTH, ((y.end - y.start) * ROW_PIXELS).round()),
        );
        top += size.1 + 76.0;
        Panel {
            corner,
            size,
            x: 0.0..place(columns as f64).max(1.0),
            logarithmic,
            y,
        }
    });
    let mut dots = panels
        .each_ref()
        .map(|panel| Dots::new(panel, columns, 2.0));
    let heights = Side::BOTH.map(|side| window.height(side));
    window.for_each_queen(|column, row| {
        if let Some(side) = Side::of(column, row) {
            let (base, rest) = heights[side as usize];
            let x = (column - window.from) as f64;
            let y = (row as i64 - base as i64) as f64 - rest;
            dots[side as usize].add(panels[side as usize].at(place(x), y - x * side.slope()));
        }
    });

    let title = format!("How far {} are from their lines", window.queens());
    let mut canvas = Canvas::new(WIDTH + 176.0, top - 24.0, title);
    for ((side, panel), dots) in Side::BOTH.into_iter().zip(&panels).zip(&dots) {
        dots.draw(&mut canvas, side.colour());
        for (name, bound) in ["inf", "sup"].into_iter().zip(bounds[side as usize]) {
            let (x, y) = panel.at(panel.x.end, bound);
            canvas.line(panel.at(0.0, bound), (x, y), INK, true);
            let label = format!("{name} ≈ {bound:.6}").replace('-', "−");
            canvas.text((x + 8.0, y), "start", INK, label);
        }
        panel.axes(
            &mut canvas,
            window.axis(),
            format_args!("{} queens: q(n) − {}", side.name(), side.line()),
        );
    }
    canvas.finish()
}
