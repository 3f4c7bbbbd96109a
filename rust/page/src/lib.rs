//! Joins the source in `page/`, the certificates and the statements into one HTML file.

mod audit;

use std::borrow::Cow;
use std::collections::BTreeMap;

use golden_queens_certificate::sums;
use serde_json::{Value, json};

pub use audit::Audit;

/// A path, and the file's bytes if it was there.
type File<'a> = (&'a str, Option<&'a [u8]>);

const BUILT_IN: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Why no page was made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A part of the page's own source was missing at compile time.
    #[error("this command was built without {0}: build it in a checkout that keeps symbolic links")]
    NoSource(&'static str),
    /// The text is no report of an audit.
    #[error("it is not the audit.json of `make audit`: {0}")]
    NotAudit(String),
    /// The report's verdict does not speak for the files that the page would show.
    #[error("it audits another {0} than this command was built with")]
    OtherFiles(String),
}

/// The page, with the files as they were when this crate was compiled.
#[derive(Clone, Copy)]
pub struct Page<'a>(&'a [File<'a>]);

impl Default for Page<'_> {
    fn default() -> Self {
        Self(BUILT_IN)
    }
}

impl<'a> Page<'a> {
    fn bytes(self, path: &str) -> Option<&'a [u8]> {
        self.0.iter().find(|file| file.0 == path)?.1
    }

    fn text(self, path: &str) -> Option<Cow<'a, str>> {
        self.bytes(path).map(String::from_utf8_lossy)
    }

    fn hashes(self) -> sums::Hashes {
        let list = self.bytes("certificates/SHA256SUMS").unwrap_or_default();
        sums::parse(list).unwrap_or_default()
    }

    /// Each file that was missing, or that differs from its hash. The page repeats these.
    pub fn faults(self) -> Vec<String> {
        let hashes = self.hashes();
        let fault = |&(path, bytes): &File| {
            let Some(bytes) = bytes else {
                return Some(format!("{path} was missing when the command was built"));
            };
            let name = path.strip_prefix("certificates/")?;
            let stale = name != sums::NAME && hashes.get(name) != Some(&sums::sha256(bytes));
            stale.then(|| format!("{path} did not match SHA256SUMS when the command was built"))
        };
        self.0.iter().filter_map(fault).collect()
    }

    /// The whole file.
    pub fn html(self, audit: Option<&Audit>) -> Result<String, Error> {
        let source = |path| self.text(path).ok_or(Error::NoSource(path));
        let (mut modules, mut files) = (BTreeMap::new(), BTreeMap::new());
        for &(path, _) in self.0 {
            let Some(text) = self.text(path) else {
                continue;
            };
            match path
                .strip_prefix("page/")
                .map(|name| name.strip_suffix(".js"))
            {
                Some(Some(name)) => drop(modules.insert(format!("#{name}"), data_url(&text))),
                Some(None) => {}
                None => drop(files.insert(path, text)),
            }
        }
        let data = json!({
            "files": files,
            "hashes": self.hashes(),
            "faults": self.faults(),
            "audit": audit,
        });
        let head = format!(
            "<style>\n{}</style>\n{}{}",
            source("page/style.css")?,
            script(r#"type="importmap""#, &json!({ "imports": modules })),
            script(r#"type="application/json" id="data""#, &data),
        );
        Ok(source("page/index.html")?.replacen("<!-- queens explore -->", &head, 1))
    }
}

/// An address that holds a module, so that modules import each other with no bundler.
fn data_url(source: &str) -> String {
    let escaped = source.replace('%', "%25").replace('#', "%23");
    format!("data:text/javascript,{}", escaped.replace('\n', "%0A"))
}

/// With no `<` in it, no text can end the element.
fn script(attributes: &str, content: &Value) -> String {
    let content = content.to_string().replace('<', r"\u003c");
    format!("<script {attributes}>{content}</script>\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The built-in files, with one of them changed or missing.
    fn with<'a>(path: &'a str, bytes: Option<&'a [u8]>) -> Vec<File<'a>> {
        let change = |&file: &File<'a>| if file.0 == path { (path, bytes) } else { file };
        BUILT_IN.iter().map(change).collect()
    }

    #[test]
    fn a_missing_or_changed_certificate_is_named_and_stops_nothing() {
        assert_eq!(Page::default().faults(), [""; 0]);
        for (bytes, cause) in [(None, "was missing"), (Some(&b"\xff"[..]), "did not match")] {
            let html = Page(&with("certificates/states.json", bytes)).html(None);
            assert!(
                html.unwrap()
                    .contains(&format!("certificates/states.json {cause}"))
            );
        }
    }

    #[test]
    fn no_file_can_end_its_script() {
        let files = with("lean/Queens/Challenge.lean", Some(b"</script><!--<script>"));
        let count = |page: Page| page.html(None).unwrap().matches('<').count();
        assert_eq!(count(Page(&files)), count(Page::default()));
    }

    #[test]
    fn without_its_source_there_is_no_page() {
        let error = Page(&with("page/index.html", None)).html(None).unwrap_err();
        assert!(error.to_string().contains("without page/index.html"));
    }
}
