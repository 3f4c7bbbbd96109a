//! `queens play`.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context as _, ensure};
use golden_queens::{Game, Square};
use num_traits::ToPrimitive;
use serde_json::json;

use super::rules::GameName;
use crate::frame::{self, Answer, Context, number};

/// The greatest starting coordinate: the board then still fits 80 characters.
const MOST: u64 = 24;

/// The longest line that is read as a move.
const LONGEST_LINE: u64 = 200;

/// Play the queen's game against a perfect opponent
///
/// You take turns to move one queen, and whoever cannot move loses. Type a move as "X Y", or type
/// "hint" or "quit".
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  queens play\n  queens play 20 13 --game wythoff --second")]
pub struct Args {
    /// The queen's column at the start, 0 to 24
    #[arg(default_value = "10", requires = "y", value_parser = number::within::<u32>(0, MOST))]
    x: u32,

    /// The queen's row at the start, 0 to 24
    #[arg(default_value = "4", value_parser = number::within::<u32>(0, MOST))]
    y: u32,

    /// The rules
    #[arg(long, default_value = "queens", ignore_case = true)]
    game: GameName,

    /// Let the computer move first
    #[arg(long)]
    second: bool,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let mut position = Position {
            game: self.game.into(),
            queen: (self.x, self.y),
        };
        if !context.json {
            writeln!(
                context.out,
                "Move the queen Q to a square marked *. Whoever cannot move loses."
            )?;
        }
        let mut yours = !self.second;
        while let Some(best) = position.best_move() {
            let (player, (x, y)) = if yours {
                let Some(to) = position.ask(context)? else {
                    context.print("The game is left unfinished.", json!({"winner": null}))?;
                    return Ok(Answer::Yes);
                };
                ("you", to)
            } else {
                ("computer", best)
            };
            let text = format_args!("{} to {x} {y}.", if yours { "You move" } else { "I move" });
            context.print(text, json!({"player": player, "column": x, "row": y}))?;
            (position.queen, yours) = ((x, y), !yours);
        }
        match yours {
            true => context.print("You cannot move. I win.", json!({"winner": "computer"}))?,
            false => context.print("I cannot move. You win!", json!({"winner": "you"}))?,
        }
        Ok(Answer::Yes)
    }
}

type Point = (u32, u32);

fn square((x, y): Point) -> Square {
    Square::new(x, y)
}

struct Position {
    game: Game,
    queen: Point,
}

impl Position {
    fn allows(&self, to: Point) -> bool {
        self.game.allows(&square(self.queen), &square(to))
    }

    fn moves(&self) -> impl Iterator<Item = Point> {
        let (x, y) = self.queen;
        let squares = (0..=x).flat_map(move |column| (0..=x + y).map(move |row| (column, row)));
        squares.filter(|&to| self.allows(to))
    }

    fn winning_move(&self) -> Option<Point> {
        let to = self.game.winning_move(&square(self.queen))?;
        to.column.to_u32().zip(to.row.to_u32())
    }

    /// A winning move, or else the one that leaves the most game in which to go wrong.
    fn best_move(&self) -> Option<Point> {
        self.winning_move()
            .or_else(|| self.moves().max_by_key(|(x, y)| 2 * x + y))
    }

    fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        let top = self.moves().fold(self.queen.1, |top, (_, y)| top.max(y));
        writeln!(out)?;
        for y in (0..=top).rev() {
            write!(out, "{y:2}")?;
            for x in 0..=self.queen.0 {
                let free = if self.allows((x, y)) { '*' } else { '.' };
                write!(out, "{:>3}", if (x, y) == self.queen { 'Q' } else { free })?;
            }
            writeln!(out)?;
        }
        let columns: String = (0..=self.queen.0).map(|x| format!("{x:3}")).collect();
        writeln!(out, "  {columns}")
    }

    /// Asks until the player names a legal move, or leaves.
    fn ask(&self, context: &mut Context) -> anyhow::Result<Option<Point>> {
        if !context.json {
            self.draw(&mut context.out)?;
        }
        context.out.flush()?;
        while let Some(line) = read_line()? {
            match line.to_lowercase().as_str() {
                "quit" | "q" | "exit" => break,
                "hint" | "h" => match self.winning_move() {
                    Some((x, y)) => frame::note(format_args!("{x} {y} wins.")),
                    None => frame::note("Every move loses."),
                },
                "" => {}
                line => match parse_point(line) {
                    Some(to) if self.allows(to) => return Ok(Some(to)),
                    Some((x, y)) => frame::note(format_args!("The queen cannot move to {x} {y}.")),
                    None => frame::note("Type a column and a row, such as 3 1; or hint, or quit."),
                },
            }
        }
        Ok(None)
    }
}

fn read_line() -> anyhow::Result<Option<String>> {
    let input = io::stdin().lock();
    if input.is_terminal() {
        let _ = write!(io::stderr(), "Your move (X Y, hint or quit): ");
    }
    let mut line = Vec::new();
    let read = input.take(LONGEST_LINE).read_until(b'\n', &mut line);
    let read = read.context("cannot read standard input")? as u64;
    ensure!(
        read < LONGEST_LINE,
        "a move must be shorter than {LONGEST_LINE} bytes"
    );
    Ok((read > 0).then(|| crate::frame::input::text(&line).trim().into()))
}

/// `3 1`, `3,1` or `(3, 1)`.
fn parse_point(line: &str) -> Option<Point> {
    let line = line.replace([',', '(', ')'], " ");
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [x, y] => x.parse().ok().zip(y.parse().ok()),
        _ => None,
    }
}
