//! The first queens on a chessboard.

use super::canvas::{Canvas, INK, Panel, Pixel};
use super::window::Window;
use super::{PHI, Side};

/// A crown in a square of side 20 around the origin. It is a path because fonts may lack ♛.
const CROWN: &str = "M-6 4l-2-9 4.5 4.5L0-8l3.5 7.5L8-5l-2 9zM-6 5.2h12v2.3h-12z";

pub fn draw(window: Window) -> String {
    let columns = window.columns;
    // No queen is 1.24 above her line, and the last is half a square from the edge.
    let (width, height) = (columns as f64, (columns as f64 * PHI).ceil());
    let side = square_side(height);
    let title = format_args!("The first {columns} greedy queens on a chessboard");
    let (panel, mut canvas) =
        Panel::with_equal_axes(-0.5..width - 0.5, -0.5..height - 0.5, side, title);

    squares(&panel, side, "squares", &mut canvas);
    canvas.line(
        panel.at(0.0, 0.0),
        panel.at(panel.x.end, panel.x.end),
        "#999999",
        true,
    );
    panel.golden_lines(&mut canvas);
    window.for_each_queen(|column, row| {
        let colour = Side::of(column, row).map_or(INK, Side::colour);
        crown(
            panel.at(column as f64, row as f64),
            side,
            colour,
            &mut canvas,
        );
    });
    panel.axes(&mut canvas, window.axis(), "row q(n)");
    canvas.finish()
}

/// The pixels in a side of a square, on a board of this many rows.
pub fn square_side(rows: f64) -> f64 {
    (700.0 / rows).clamp(6.0, 40.0).floor()
}

/// Chequers a panel. No two panels of a picture may share an `id`.
pub fn squares(panel: &Panel, side: f64, id: &str, canvas: &mut Canvas) {
    let (left, top) = panel.corner;
    let (tile, bottom) = (2.0 * side, top + panel.size.1);
    canvas.add(format_args!(
        r##"<pattern id="{id}" x="{left}" y="{bottom}" width="{tile}" height="{tile}" patternUnits="userSpaceOnUse"><path d="M0 {side}h{tile}V0h-{side}v{tile}H0z" fill="#e9e6df"/></pattern>"##
    ));
    canvas.add(format_args!(
        r#"<rect x="{left}" y="{top}" width="{:.0}" height="{:.0}" fill="url(#{id})"/>"#,
        panel.size.0, panel.size.1
    ));
}

pub fn crown((x, y): Pixel, side: f64, colour: &str, canvas: &mut Canvas) {
    canvas.add(format_args!(
        r#"<path transform="translate({x:.1} {y:.1}) scale({})" fill="{colour}" d="{CROWN}"/>"#,
        side / 20.0
    ));
}
