# A line that starts with `##` is what `make` prints for the target below it.

export CARGO_TARGET_DIR ?= $(CURDIR)/target
RELEASE := "$$CARGO_TARGET_DIR"/release
WITH_LEAN := sh scripts/with-lean
LAKE := $(WITH_LEAN) lake

.PHONY: help certify test test-full bench binaries proof
.NOTPARALLEL:

help:
	@awk '/^## / { text[n++] = substr($$0, 4) } \
	     /^[a-z-]+:/ { for (i = 0; i < n; i++) printf "%-15s %s\n", i ? "" : "make " substr($$1, 1, length($$1) - 1), text[i]; n = 0 }' Makefile

## Emit the certificates, check them twice in Rust, and prove the theorems in Lean.
certify: binaries
	$(RELEASE)/queens certify --out certificates
	$(RELEASE)/queens-recheck certificates
	$(LAKE) build --wfail

## Build the proof and run the tests that CI runs.
test: proof
	$(WITH_LEAN) cargo test --locked --workspace

## Run those tests, the slow ones, and the whole audit.
test-full: test
	$(WITH_LEAN) cargo test --locked --workspace --release -- --ignored

## Run the benchmarks, each beside its baseline.
bench:
	cargo bench --locked --workspace

binaries:
	cargo build --locked --release

proof:
	$(LAKE) build --wfail
