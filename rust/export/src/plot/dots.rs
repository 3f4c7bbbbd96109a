//! Scatter plots whose size is bounded by their pixels, however many points they have.

use super::canvas::{Canvas, Panel, Pixel};

/// The cells of a panel that hold a point.
pub struct Dots {
    corner: Pixel,
    /// The side of a cell, in pixels.
    cell: f64,
    width: usize,
    hit: Vec<bool>,
    diameter: f64,
}

impl Dots {
    /// Room for about `points` points. A few are large and placed finely. Many are snapped to cells
    /// of `coarse` pixels, which must grow with the area that they cover to keep the file small.
    pub fn new(panel: &Panel, points: u64, coarse: f64) -> Self {
        let (cell, diameter) = match points {
            ..=200 => (0.25, 5.0),
            201..=2000 => (0.5, 3.0),
            _ => (coarse, 3.0),
        };
        let cells = |pixels: f64| (pixels / cell) as usize + 2;
        let (width, height) = (cells(panel.size.0), cells(panel.size.1));
        Self {
            corner: panel.corner,
            cell,
            width,
            hit: vec![false; width * height],
            diameter,
        }
    }

    /// Marks the cell nearest to a point of the panel.
    #[inline]
    pub fn add(&mut self, (x, y): Pixel) {
        let nearest = |pixels: f64| (pixels * self.cell.recip() + 0.5) as u32 as usize;
        let cell = nearest(y - self.corner.1) * self.width + nearest(x - self.corner.0);
        self.hit[cell] = true;
    }

    /// One path, in which a run of cells is a stroke with round ends and a lone cell is a dot.
    pub fn draw(&self, canvas: &mut Canvas, colour: &str) {
        let mut path = String::new();
        for (y, row) in self.hit.chunks(self.width).enumerate() {
            let (mut x, mut pen) = (0, None);
            for run in row.chunk_by(bool::eq) {
                if run[0] {
                    path += &match pen {
                        Some(pen) => format!("m{} 0h{}", x - pen, run.len() - 1),
                        None => format!("M{x} {y}h{}", run.len() - 1),
                    };
                    pen = Some(x + run.len() - 1);
                }
                x += run.len();
            }
        }
        let ((left, top), cell, stroke) = (self.corner, self.cell, self.diameter / self.cell);
        canvas.add(format_args!(
            r#"<path transform="translate({left} {top}) scale({cell})" fill="none" stroke="{colour}" stroke-width="{stroke}" stroke-linecap="round" d="{path}"/>"#
        ));
    }
}
