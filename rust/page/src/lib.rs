//! Joins the source in `web/src`, the certificates and the statements into one HTML file.

pub mod certificates;
mod report;
mod source;

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// The theorems and their definitions, as Lean prints them.
const CLAIM: &str = include_str!("../claim.json");

/// Why a report was refused.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The text is no report of an audit.
    #[error("it is not the audit.json of `make audit`: {0}")]
    NotAudit(String),
    /// The report's verdict does not speak for this certificate, which the page would show.
    #[error("it audits another certificates/{0} than this command was built with")]
    OtherCertificate(&'static str),
}

/// The whole page, with the verdict of `report` if the text of an `audit.json` is given.
///
/// ```
/// let page = golden_queens_page::html(None)?;
/// assert!(page.starts_with("<!doctype html>"));
/// assert!(golden_queens_page::html(Some("{}")).is_err());
/// # Ok::<(), golden_queens_page::Error>(())
/// ```
pub fn html(report: Option<&str>) -> Result<String, Error> {
    let files = certificates::built_in();
    let report = report.map(|text| report::read(text, &files)).transpose()?;
    let claim: Value = serde_json::from_str(CLAIM).expect("`make snapshot` writes JSON");
    let data = json!({ "files": files, "claim": claim, "report": report });
    let modules: BTreeMap<String, String> = (source::MODULES.iter())
        .map(|(name, text)| (format!("#{name}"), data_url(text)))
        .collect();
    let head = format!(
        "<style>\n{}</style>\n{}{}",
        source::STYLES.iter().map(|file| file.1).collect::<String>(),
        script(r#"type="importmap""#, &json!({ "imports": modules })),
        script(r#"type="application/json" id="data""#, &data),
    );
    Ok(source::INDEX.replacen("<!-- queens explore -->", &head, 1))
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
