//! The squares of the least Sprague–Grundy values of a game, beside the two lines.

use golden_queens_oeis::grundy::{Fill, Rules};
use golden_queens_rows::Game;

use super::canvas::{INK, Panel};
use super::dots::Dots;
use super::{PHI, Side};

const WIDTH: f64 = 600.0;

/// The colour of each value, from Okabe and Ito's set for readers who are colour-blind.
const COLOURS: [&str; 7] = [
    "#000000", "#d55e00", "#56b4e9", "#009e73", "#cc79a7", "#e69f00", "#0072b2",
];

/// The most values that [`game`] tells apart.
pub const MOST_VALUES: usize = COLOURS.len();

/// The squares of the first `values` values, on a square board of this side.
pub fn game(rules: &Rules, side: usize, values: usize) -> String {
    let (name, end) = (name(rules), side as f64 - 0.5);
    let title = format_args!("The squares of the least Sprague–Grundy values in {name}");
    let (panel, mut canvas) =
        Panel::with_equal_axes(-0.5..end, -0.5..end, WIDTH / side as f64, title);
    panel.axes(&mut canvas, "column x".into(), "row y");
    let ends = [(end / PHI, end), (end, end / PHI)].map(|(x, y)| panel.at(x, y));
    let labels = [(0.0, -14.0, "middle"), (8.0, 0.0, "start")];
    for ((side, (x, y)), (right, down, anchor)) in Side::BOTH.into_iter().zip(ends).zip(labels) {
        canvas.line(panel.at(0.0, 0.0), (x, y), "#999999", false);
        let label = format!("y = {}", side.line().replace('n', "x"));
        canvas.text((x + right, y + down), anchor, INK, label);
    }

    let mut fill = Fill::new(rules, side - 1, side - 1);
    for (value, colour) in COLOURS.into_iter().enumerate().take(values) {
        let mut dots = Dots::new(&panel, side as u64, 0.5);
        for (x, &row) in fill.next_value().iter().enumerate() {
            if let Some(y) = row.filter(|&y| y < side) {
                dots.add(panel.at(x as f64, y as f64));
            }
        }
        dots.draw(&mut canvas, colour);
        let (x, y) = (
            panel.corner.0 + WIDTH + 12.0,
            panel.corner.1 + 10.0 + 20.0 * value as f64,
        );
        canvas.add(format_args!(
            r#"<circle cx="{x}" cy="{y}" r="4" fill="{colour}"/>"#
        ));
        canvas.text((x + 9.0, y), "start", INK, format_args!("value {value}"));
    }
    canvas.finish()
}

fn name(rules: &Rules) -> String {
    let game = match rules.game() {
        Game::Wythoff => "Wythoff's game",
        _ => "the queen's game",
    };
    let leaps: Vec<String> = rules.leaps().iter().map(ToString::to_string).collect();
    match leaps.len() {
        0 => game.into(),
        1 => format!("{game} with the leap {}", leaps[0]),
        _ => format!("{game} with the leaps {}", leaps.join(", ")),
    }
}
