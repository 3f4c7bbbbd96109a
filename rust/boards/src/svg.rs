//! A board as a picture. The men are paths, because fonts may lack them.

use std::fmt;

use crate::{Board, Piece};

/// Each shape fills a square of side 20 from the origin.
const QUEEN: &str = "M4 14l-2-9 4.5 4.5L10 2l3.5 7.5L18 5l-2 9zM4 15.2h12v2.3H4z";
/// The five-sided tile of shogi.
const DRAGON: &str = "M10 2l5.5 3L17 18H3L4.5 5z";
const ROOK: &str = "M4 3h2.5v2h2.2V3h2.6v2h2.2V3H16v4l-2 1.5V14l2 1.5V18H4v-2.5L6 14V8.5L4 7z";
const PAWN: &str = "M8.5 10a2.8 2.8 0 1 1 3 0l1 5 2 1v1.5h-9V16l2-1z";
const SQUARE: usize = 20;

/// A board that displays as an SVG file.
pub struct Svg<'a> {
    /// The board.
    pub board: &'a Board,
    /// Its title, which must hold no markup.
    pub title: &'a str,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { board, title } = *self;
        let (width, height) = (SQUARE * board.columns(), SQUARE * board.rows());
        // Squares of 48 pixels, or smaller if the picture would pass 1200.
        let scale = (1200.0 / width.max(height) as f64).min(2.4);
        let [shown_width, shown_height] = [width, height].map(|size| (size as f64 * scale).ceil());
        let piece = match board.piece() {
            Piece::Queen => QUEEN,
            Piece::Dragon => DRAGON,
            Piece::Rook => ROOK,
        };
        write!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}">
<title>{title}</title>
<defs>
<pattern id="squares" width="40" height="40" patternUnits="userSpaceOnUse"><path d="M0 0h40v40H0z" fill="#f5f1e8"/><path d="M0 20h40V0H20v40H0z" fill="#d5ccb8"/></pattern>
<path id="piece" d="{piece}" fill="#222222"/>
<path id="pawn" d="{PAWN}" fill="#ffffff" stroke="#222222" stroke-width="0.7"/>
</defs>
<rect width="{width}" height="{height}" fill="url(#squares)" stroke="#222222"/>
"##
        )?;
        for (id, squares) in [("piece", board.pieces()), ("pawn", board.pawns())] {
            for square in squares {
                let (x, y) = (SQUARE * square.column, SQUARE * square.row);
                writeln!(out, r##"<use href="#{id}" x="{x}" y="{y}"/>"##)?;
            }
        }
        writeln!(out, "</svg>")
    }
}
