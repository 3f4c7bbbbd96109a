//! Tests of the audit, and of the project as others will use it. Those behind the feature `lean`
//! need Lean, which `scripts/with-lean` finds or installs.

mod certificates;
mod certify;
mod claim;
mod export;
mod faults;
mod others;
mod scratch;
mod scripts;
mod sound;
mod tasks;
