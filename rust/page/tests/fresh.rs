//! What the crate embeds is what the repository holds.

use std::fs;
use std::path::Path;

const HOME: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn the_copy_of_the_certificates_is_fresh() {
    let folder = Path::new(HOME).join("../../certificates");
    let packed = golden_queens_page::certificates::pack(&folder).unwrap();
    assert!(
        packed == include_str!("../certificates.json"),
        "rust/page/certificates.json is stale: run `make generate`"
    );
}

#[test]
fn every_module_and_style_sheet_is_in_the_page() {
    let page = golden_queens_page::html(None).unwrap();
    for folder in ["model", "parts", "screens", "views", "style"] {
        for file in fs::read_dir(Path::new(HOME).join("web/src").join(folder)).unwrap() {
            let path = file.unwrap().path();
            let trace = match folder {
                "style" => fs::read_to_string(&path).unwrap(),
                _ => format!("\"#{folder}/{}\":", path.file_stem().unwrap().display()),
            };
            assert!(page.contains(&trace), "src/source.rs lacks {path:?}");
        }
    }
}
