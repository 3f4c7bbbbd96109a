//! Each queen's distance from her line, between the best bounds.
//!
//! Columns are on a logarithmic axis, which shows both the first queens and the crowd at the bounds.

use super::canvas::{Canvas, INK, Panel, grouped};
use super::dots::Dots;
use super::{Side, for_each_queen};

const WIDTH: f64 = 640.0;
const ROW_PIXELS: f64 = 48.0;

/// The infimum and supremum of the distance, as `Queens.best_bounds` states them.
fn bounds(side: Side) -> [f64; 2] {
    let numerators = match side {
        Side::Upper => [(1981289645.0, -905499171.0), (-121284225.0, 85675173.0)],
        Side::Lower => [(-555104555.0, 174596629.0), (798820740.0, -255789808.0)],
    };
    numerators.map(|(whole, roots)| (whole + roots * 5f64.sqrt()) / 57028870.0)
}

pub fn draw(columns: u64) -> String {
    let mut top = 36.0;
    let panels = Side::BOTH.map(|side| {
        let [least, most] = bounds(side);
        let y = least - 0.4..most + 0.4;
        let (corner, size) = (
            (44.0, top),
            (WIDTH, ((y.end - y.start) * ROW_PIXELS).round()),
        );
        top += size.1 + 76.0;
        Panel {
            corner,
            size,
            x: 0.0..(columns as f64).log10().max(1.0),
            logarithmic: true,
            y,
        }
    });
    let mut dots = panels
        .each_ref()
        .map(|panel| Dots::new(panel, columns, 2.0));
    for_each_queen(columns, |column, row| {
        if let Some(side) = Side::of(column, row) {
            let (x, y) = (column as f64, row as f64);
            dots[side as usize].add(panels[side as usize].at(x.log10(), y - x * side.slope()));
        }
    });

    let title = format!(
        "How far the first {} greedy queens are from their lines",
        grouped(columns as i64)
    );
    let mut canvas = Canvas::new(WIDTH + 176.0, top - 24.0, title);
    for ((side, panel), dots) in Side::BOTH.into_iter().zip(&panels).zip(&dots) {
        dots.draw(&mut canvas, side.colour());
        for (name, bound) in ["inf", "sup"].into_iter().zip(bounds(side)) {
            let (x, y) = panel.at(panel.x.end, bound);
            canvas.line(panel.at(0.0, bound), (x, y), INK, true);
            let label = format!("{name} ≈ {bound:.6}").replace('-', "−");
            canvas.text((x + 8.0, y), "start", INK, label);
        }
        let name = ["upper", "lower"][side as usize];
        panel.axes(
            &mut canvas,
            format_args!("{name} queens: q(n) − {}", side.line()),
        );
    }
    canvas.finish()
}
