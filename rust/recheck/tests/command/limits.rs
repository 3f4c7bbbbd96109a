//! Files that are too large, too deep or not what they should be.

use super::*;

#[test]
fn a_file_over_64_mib_is_refused_unread() {
    let scratch = Scratch::new();
    let file = fs::File::create(scratch.path(STATES)).unwrap();
    file.set_len((64 << 20) + 1).unwrap();
    let run = scratch.run(&[]);
    run.assert(2, "states.json: larger than the limit of 64 MiB");
}

#[test]
fn deep_nesting_is_refused_even_under_an_unknown_key() {
    let deep = "[".repeat(1_000_000) + &"]".repeat(1_000_000);
    run_with_states(|text| text.replacen('{', &format!("{{\"note\":{deep},"), 1))
        .assert(2, "states.json: nested too deep");
}

#[test]
fn brackets_in_a_string_are_not_nesting() {
    let note = format!("{{\"note\":\"\\\"{}\",", "[".repeat(1000));
    let run = run_with_states(|text| text.replacen('{', &note, 1));
    assert_eq!(run.status, Some(0), "{run:?}");
}

#[test]
fn an_integer_of_any_length_is_out_of_range_and_a_fraction_is_none() {
    let with_w =
        |w: &str| run_with_states(|text| text.replacen(r#""w":0"#, &format!(r#""w":{w}"#), 1));
    with_w("18446744073709551616").assert(1, "w: 18446744073709551616 is outside the range");
    with_w(&"9".repeat(100_000)).assert(1, "999… is outside the range -32 to 31");
    with_w("0.5").assert(2, "w: expected an integer, found 0.5");
    with_w("\"0\"").assert(2, "w: expected an integer, found \"0\"");
}

#[test]
fn what_is_not_a_certificate_is_refused() {
    let graph = fs::read_to_string(committed().join(GRAPH)).unwrap();
    for (content, cause) in [
        ("", "cut off"),
        ("{\"w\":-", "cut off"),
        ("<html>", "not JSON"),
        ("[]", "expected an object"),
        ("{}", "the field format is missing"),
        (&graph, "unknown format \"queens-history-graph\""),
    ] {
        run_with_states(|_| content.into()).assert(2, &format!("states.json: {cause}"));
    }
}

#[test]
fn bytes_that_are_not_text_and_a_folder_are_refused() {
    let scratch = Scratch::new();
    fs::write(scratch.path(STATES), b"\xff\xfe{\0").unwrap();
    scratch.run(&[]).assert(2, "states.json: not UTF-8");
    fs::remove_file(scratch.path(STATES)).unwrap();
    fs::create_dir(scratch.path(STATES)).unwrap();
    scratch
        .run(&[])
        .assert(2, "states.json: not a regular file");
}
