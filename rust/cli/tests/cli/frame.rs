//! What all subcommands share: help, exit statuses, pipes and full disks.

use crate::{refusal, stdout};

#[test]
fn an_unknown_command_is_bad_usage() {
    assert!(refusal(&["castle"]).contains("castle"));
}

#[test]
fn completions_name_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(stdout(&["completions", shell], 0).contains("json"));
    }
}
