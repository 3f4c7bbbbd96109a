//! Renews `src/table/states.in` from `certificates/automaton.json`. `make generate` runs it.

use std::error::Error;
use std::fs;
use std::path::Path;

use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let certificate = fs::read(home.join("../../certificates/automaton.json"))?;
    let certificate: Value = serde_json::from_slice(&certificate)?;
    let states = certificate["states"].as_array().ok_or("it has no states")?;
    let line = |state: &Value| {
        let (after_zero, after_one) = (&state["next"][0], state["next"][1].as_u64());
        let (upper, offset) = (state["upper"] == 1, &state["offset"]);
        format!("({after_zero}, {after_one:?}, {upper}, {offset}),\n")
    };
    let lines: String = states.iter().map(line).collect();
    let header = "// Generated from certificates/automaton.json by `make generate`.";
    let table = format!("{header}\n[\n{lines}]\n");
    Ok(fs::write(home.join("src/table/states.in"), table)?)
}
