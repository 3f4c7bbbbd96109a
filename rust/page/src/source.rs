//! The files of `web/src`. One that is listed and missing fails the build.

/// Each name, with the text of its file.
macro_rules! files {
    ($folder:literal, $ending:literal: $($name:literal,)*) => {
        [$(($name, include_str!(concat!("../web/src/", $folder, $name, $ending)))),*]
    };
}

pub const INDEX: &str = include_str!("../web/src/index.html");

/// In the order of the cascade.
pub const STYLES: &[(&str, &str)] = &files!["style/", ".css":
    "base",
    "pictures",
    "proof",
    "board",
    "induction",
    "theorems",
];

pub const MODULES: &[(&str, &str)] = &files!["", ".js":
    "main",
    "model/claim",
    "model/closure",
    "model/data",
    "model/game",
    "model/history",
    "model/number",
    "model/queens",
    "model/rule",
    "model/scene",
    "model/step",
    "parts/address",
    "parts/audit",
    "parts/camera",
    "parts/closure",
    "parts/declarations",
    "parts/diagram",
    "parts/dom",
    "parts/field",
    "parts/game",
    "parts/lean",
    "parts/paint",
    "parts/pictures",
    "parts/place",
    "parts/plot",
    "parts/queen",
    "parts/scatter",
    "parts/square",
    "parts/state",
    "parts/story",
    "parts/symbols",
    "screens/bounds",
    "screens/closure",
    "screens/history",
    "screens/lines",
    "screens/ratio",
    "screens/record",
    "screens/rule",
    "views/board",
    "views/induction",
    "views/proof",
    "views/theorems",
];
