//! An SVG document, and panels with axes on it. No text of the user's ever reaches it.

use std::fmt::Display;
use std::ops::Range;

use super::Side;

pub const INK: &str = "#333333";

/// A point in pixels, from the top left.
pub type Pixel = (f64, f64);

/// A document under way.
pub struct Canvas(String);

impl Canvas {
    /// A white page, so that the figure also reads on a dark one.
    pub fn new(width: f64, height: f64, title: impl Display) -> Self {
        let mut canvas = Self(String::new());
        canvas.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="sans-serif" font-size="13">"#
        ));
        canvas.add(format_args!("<title>{title}</title>"));
        canvas.add(r##"<rect width="100%" height="100%" fill="#ffffff"/>"##);
        canvas
    }

    pub fn add(&mut self, element: impl Display) {
        self.0 += &format!("{element}\n");
    }

    pub fn line(&mut self, (x1, y1): Pixel, (x2, y2): Pixel, colour: &str, dashed: bool) {
        let dashes = if dashed {
            r#" stroke-dasharray="5 4""#
        } else {
            ""
        };
        self.add(format_args!(
            r#"<line x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}" stroke="{colour}"{dashes}/>"#
        ));
    }

    /// Text whose `start`, `middle` or `end` is at the point, centred in height.
    pub fn text(&mut self, (x, y): Pixel, anchor: &str, colour: &str, text: impl Display) {
        let y = y + 4.5;
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
        ));
    }

    /// The line that one side's queens follow, with its name beyond the end.
    pub fn golden_line(&mut self, side: Side, start: Pixel, (x, y): Pixel) {
        self.line(start, (x, y), side.colour(), false);
        let name = format!("y = {}", side.line());
        self.text((x + 8.0, y), "start", side.colour(), name);
    }

    pub fn finish(mut self) -> String {
        self.add("</svg>");
        self.0
    }
}

/// A rectangle of the canvas, and the values that it shows.
pub struct Panel {
    pub corner: Pixel,
    pub size: Pixel,
    pub x: Range<f64>,
    pub y: Range<f64>,
    /// Whether `x` is the column's logarithm to base 10.
    pub logarithmic: bool,
}

impl Panel {
    /// A panel in which a unit is `scale` pixels on both axes, and the canvas that holds it.
    pub fn with_equal_axes(
        x: Range<f64>,
        y: Range<f64>,
        scale: f64,
        title: impl Display,
    ) -> (Self, Canvas) {
        let size = ((x.end - x.start) * scale, (y.end - y.start) * scale);
        let labels = 8.0 * grouped(y.end as i64).len() as f64;
        let corner = (labels.max(24.0) + 20.0, 36.0);
        let canvas = Canvas::new(corner.0 + size.0 + 76.0, corner.1 + size.1 + 52.0, title);
        (
            Self {
                corner,
                size,
                x,
                y,
                logarithmic: false,
            },
            canvas,
        )
    }

    #[inline]
    pub fn at(&self, x: f64, y: f64) -> Pixel {
        (
            self.corner.0 + (x - self.x.start) * (self.size.0 / (self.x.end - self.x.start)),
            self.corner.1 + (self.y.end - y) * (self.size.1 / (self.y.end - self.y.start)),
        )
    }

    /// The frame and ticks, with the name of the values over it and that of the columns under it.
    pub fn axes(&self, canvas: &mut Canvas, columns: String, name: impl Display) {
        let ((left, top), (width, height)) = (self.corner, self.size);
        let bottom = top + height;
        canvas.add(format_args!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" fill="none" stroke="{INK}"/>"#
        ));
        let label_width = 8.0 * grouped(self.x.end as i64).len() as f64;
        for value in ticks(&self.x, width / (label_width + 24.0)) {
            let (x, _) = self.at(value as f64, 0.0);
            canvas.line((x, bottom), (x, bottom + 4.0), INK, false);
            let label = match self.logarithmic {
                true => format!(r#"10<tspan dy="-5" font-size="10">{value}</tspan>"#),
                false => grouped(value),
            };
            canvas.text((x, bottom + 16.0), "middle", INK, label);
        }
        for value in ticks(&self.y, height / 36.0) {
            let (_, y) = self.at(0.0, value as f64);
            canvas.line((left - 4.0, y), (left, y), INK, false);
            canvas.text((left - 8.0, y), "end", INK, grouped(value));
        }
        canvas.text((left, top - 14.0), "start", INK, name);
        canvas.text((left + width / 2.0, bottom + 36.0), "middle", INK, columns);
    }

    /// The lines of slope φ and 1/φ from the origin to the right edge, and their names.
    pub fn golden_lines(&self, canvas: &mut Canvas) {
        for side in Side::BOTH {
            let end = self.at(self.x.end, self.x.end * side.slope());
            canvas.golden_line(side, self.at(0.0, 0.0), end);
        }
    }
}

/// The multiples in a range of a round whole step, of which it holds about `most` at most.
fn ticks(range: &Range<f64>, most: f64) -> impl Iterator<Item = i64> + use<> {
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
    let wide_enough = |&step: &i64| step as f64 * most >= range.end - range.start;
    let step = steps.into_iter().find(wide_enough).unwrap_or(i64::MAX);
    let (first, last) = (
        (range.start / step as f64).ceil(),
        (range.end / step as f64).floor(),
    );
    (first as i64..=last as i64).map(move |index| index * step)
}

/// `−1,234`.
pub fn grouped(value: i64) -> String {
    match value {
        ..0 => format!("−{}", grouped(-value)),
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", grouped(value / 1000), value % 1000),
    }
}
