//! `plot`: the pictures are read back and compared with the sequence.

use std::fs;

use golden_queens::row;
use roxmltree::{Document, Node};

use crate::docs::root;
use crate::{assert_refused, stdout, words};

const TEAL: &str = "#0b8585";
const ORANGE: &str = "#e07414";

fn plot(figure: &str, columns: &str) -> String {
    stdout(&["plot", figure, "--columns", columns], 0)
}

fn numbers(node: Node, attribute: &str) -> Vec<f64> {
    let parts = node.attribute(attribute).unwrap().split(['(', ' ', ')']);
    parts.filter_map(|part| part.parse().ok()).collect()
}

fn elements<'a>(svg: &'a Document, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    svg.root_element()
        .children()
        .filter(move |node| node.has_tag_name(name))
}

#[test]
fn the_board_has_each_queen_on_her_square_in_her_colour() {
    let text = plot("board", "30");
    let svg = Document::parse(&text).unwrap();
    let queens: Vec<Node> = elements(&svg, "path").collect();
    let [origin, next] = [0, 1].map(|column| numbers(queens[column], "transform"));
    let side = next[0] - origin[0];
    assert_eq!(queens.len(), 30);
    for (column, &queen) in (0..).zip(&queens).skip(1) {
        let at = numbers(queen, "transform");
        let square = [at[0] - origin[0], origin[1] - at[1]].map(|pixels| pixels / side);
        assert_eq!(square, [column as f64, row(column) as f64]);
        let colour = if row(column) > column.into() {
            TEAL
        } else {
            ORANGE
        };
        assert_eq!(queen.attribute("fill"), Some(colour));
    }
}

#[test]
fn both_lines_have_their_true_slopes_on_the_page() {
    for figure in ["board", "lines"] {
        let text = plot(figure, "100");
        let svg = Document::parse(&text).unwrap();
        for (colour, slope) in [(TEAL, 1.618), (ORANGE, 0.618)] {
            let line = elements(&svg, "line").find(|line| line.attribute("stroke") == Some(colour));
            let [x1, y1, x2, y2] =
                ["x1", "y1", "x2", "y2"].map(|end| numbers(line.unwrap(), end)[0]);
            assert!(((y1 - y2) / (x2 - x1) - slope).abs() < 0.001, "{figure}");
        }
    }
}

#[test]
fn a_million_errors_fill_their_bounds_in_a_small_file() {
    let text = plot("error", "1e6");
    assert!(text.len() < 100_000, "{} bytes", text.len());
    for bound in ["−0.762211", "1.232556", "−2.887917", "3.977939"] {
        assert!(text.contains(bound), "{bound}");
    }
    let svg = Document::parse(&text).unwrap();
    let dashed = elements(&svg, "line").filter(|line| line.has_attribute("stroke-dasharray"));
    let bounds: Vec<f64> = dashed.map(|line| numbers(line, "y1")[0]).collect();
    assert_eq!((bounds.len(), elements(&svg, "path").count()), (4, 2));
    for (dots, bounds) in elements(&svg, "path").zip(bounds.chunks(2)) {
        let [_, top, cell] = numbers(dots, "transform")[..] else {
            panic!("{dots:?}")
        };
        let height = |row: &str| {
            top + cell
                * row
                    .split([' ', 'h'])
                    .nth(1)
                    .unwrap()
                    .parse::<f64>()
                    .unwrap()
        };
        let heights: Vec<f64> = dots
            .attribute("d")
            .unwrap()
            .split('M')
            .skip(1)
            .map(height)
            .collect();
        for gap in [
            bounds[0] - heights[heights.len() - 1],
            heights[0] - bounds[1],
        ] {
            assert!(
                (-cell / 2.0..20.0).contains(&gap),
                "{gap} pixels inside the bound"
            );
        }
    }
}

#[test]
fn every_small_size_is_well_formed() {
    for figure in ["board", "lines", "error", "game"] {
        for columns in ["1", "2", "3", "4", "9", "201", "1000"] {
            let text = plot(figure, columns);
            assert!(
                Document::parse(&text).is_ok() && !text.contains("NaN"),
                "{figure} {columns}"
            );
        }
    }
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    assert_refused(&["plot", "lines", "--columns", "0"], "from 1 to");
    assert_refused(&["plot", "board", "--columns", "1001"], "at most 1000");
    assert_refused(&["plot", "board", "-o", "board.png"], ".svg");
    assert_refused(&words("plot game --columns 10001"), "at most 10000");
    assert_refused(&words("plot game --from 5"), "--from does not apply");
    assert_refused(&words("plot lines --leap 1,2"), "`queens plot game` alone");
}

#[test]
fn the_pictures_in_the_docs_are_the_commands_output() {
    for (name, line) in [
        ("board", "plot board"),
        ("lines", "plot lines"),
        ("error", "plot error"),
        ("leaps", "plot game --leap 1,2 --leap 2,1"),
    ] {
        let committed = fs::read_to_string(root().join(format!("docs/{name}.svg"))).unwrap();
        let current = committed == stdout(&words(line), 0);
        assert!(current, "{name}.svg: run `make generate`");
    }
}

#[test]
fn a_far_window_shows_each_queen_on_her_square() {
    for from in [1, 1000, 10u64.pow(18)] {
        let svg = stdout(&words(&format!("plot board --from {from} --columns 12")), 0);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let number = |text: &str| text.replace(',', "").parse::<f64>().unwrap();
        let (mut queens, mut corner, mut side, mut pending) = (vec![], (0.0, 0.0), 0.0, vec![]);
        for node in document.descendants() {
            let value = |name| number(node.attribute(name).unwrap());
            if node.has_tag_name("pattern") {
                (corner, side) = ((value("x"), value("y")), value("width") / 2.0);
            } else if let Some(place) = node.attribute("transform") {
                let parts: Vec<_> = place.split(['(', ' ', ')']).collect();
                // The lowest row of a panel is 5 below the one that its name subtracts.
                let (x, y) = (number(parts[1]) - corner.0, corner.1 - number(parts[2]));
                pending.push(((x / side) as u64, (y / side) as u64));
            } else if let Some((_, base)) = node.text().and_then(|text| text.split_once("q(n) − "))
            {
                let base: u64 = base.replace(',', "").parse().unwrap();
                queens.extend(pending.drain(..).map(|(x, y)| (from + x, base + y - 5)));
            }
        }
        queens.sort();
        let expected: Vec<_> = (from..from + 12)
            .zip(golden_queens::Rows::starting_at(from))
            .collect();
        assert_eq!(queens, expected);
    }
}

#[test]
fn far_figures_measure_from_their_first_column() {
    for figure in ["lines", "error"] {
        for columns in ["1", "100", "1e5"] {
            let svg = stdout(
                &["plot", figure, "--from", "10^18-1", "--columns", columns],
                0,
            );
            assert!(svg.contains("column n − 999,999,999,999,999,999"));
            roxmltree::Document::parse(&svg).unwrap();
        }
    }
    assert_refused(&words("plot error --from 1e19"), "1000000000000000000");
}

#[test]
fn a_game_shows_each_square_in_the_colour_of_its_value() {
    let leaps = "--leap 1,2 --leap 2,1";
    let text = stdout(
        &words(&format!("plot game --columns 6 --values 3 {leaps}")),
        0,
    );
    let svg = Document::parse(&text).unwrap();
    let legend = elements(&svg, "circle").map(|dot| dot.attribute("fill"));
    assert!(legend.eq(elements(&svg, "path").map(|dots| dots.attribute("stroke"))));
    let mut drawn = Vec::new();
    for (value, dots) in elements(&svg, "path").enumerate() {
        // A square is 400 of the path's units wide, and no two of one value share a row.
        for dot in dots.attribute("d").unwrap().split('M').skip(1) {
            let (x, y) = dot.strip_suffix("h0").unwrap().split_once(' ').unwrap();
            let [x, y] = [x, y].map(|units| units.parse::<usize>().unwrap() / 400);
            drawn.push((x, 5 - y, value));
        }
    }
    drawn.sort();
    let squares = (0..6).flat_map(|x| (0..6).map(move |y| (x, y)));
    let valued = squares.map(|(x, y)| {
        let value = stdout(&words(&format!("grundy {x} {y} {leaps}")), 0);
        (x, y, value.trim().parse().unwrap())
    });
    assert_eq!(
        drawn,
        valued.filter(|square| square.2 < 3).collect::<Vec<_>>()
    );
}
