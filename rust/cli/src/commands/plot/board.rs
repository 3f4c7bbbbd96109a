//! The first queens on a chessboard.

use anyhow::ensure;

use super::canvas::{INK, Panel};
use super::{PHI, Side, for_each_queen};

/// With more columns a square would be a speck.
const MOST_COLUMNS: u64 = 1000;

/// A crown in a square of side 20 around the origin. It is a path because fonts may lack ♛.
const CROWN: &str = "M-6 4l-2-9 4.5 4.5L0-8l3.5 7.5L8-5l-2 9zM-6 5.2h12v2.3h-12z";

pub fn draw(columns: u64) -> anyhow::Result<String> {
    ensure!(
        columns <= MOST_COLUMNS,
        "a board shows at most {MOST_COLUMNS} columns; `queens plot lines` shows more"
    );
    // No queen is 1.24 above her line, and the last is half a square from the edge.
    let (width, height) = (columns as f64, (columns as f64 * PHI).ceil());
    let side = (700.0 / height).clamp(6.0, 40.0).floor();
    let title = format_args!("The first {columns} greedy queens on a chessboard");
    let (panel, mut canvas) =
        Panel::with_equal_axes(-0.5..width - 0.5, -0.5..height - 0.5, side, title);

    let (left, top) = panel.corner;
    let (tile, bottom) = (2.0 * side, top + panel.size.1);
    canvas.add(format_args!(
        r##"<pattern id="squares" x="{left}" y="{bottom}" width="{tile}" height="{tile}" patternUnits="userSpaceOnUse"><path d="M0 {side}h{tile}V0h-{side}v{tile}H0z" fill="#e9e6df"/></pattern>"##
    ));
    canvas.add(format_args!(
        r#"<rect x="{left}" y="{top}" width="{:.0}" height="{:.0}" fill="url(#squares)"/>"#,
        panel.size.0, panel.size.1
    ));
    canvas.line(
        panel.at(0.0, 0.0),
        panel.at(panel.x.end, panel.x.end),
        "#999999",
        true,
    );
    panel.golden_lines(&mut canvas);
    for_each_queen(columns, |column, row| {
        let (x, y) = panel.at(column as f64, row as f64);
        let colour = Side::of(column, row).map_or(INK, Side::colour);
        canvas.add(format_args!(
            r#"<path transform="translate({x:.1} {y:.1}) scale({})" fill="{colour}" d="{CROWN}"/>"#,
            side / 20.0
        ));
    });
    panel.axes(&mut canvas, "row q(n)");
    Ok(canvas.finish())
}
