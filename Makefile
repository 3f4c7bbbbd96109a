# A line that starts with `##` is what `make` prints for the target below it.

export CARGO_TARGET_DIR ?= $(CURDIR)/target
RELEASE := "$$(sh scripts/binaries --release)"
QUICK_BUILD := --profile quick -p golden-queens-greedy -p golden-queens-recheck
QUICK := "$$(sh scripts/binaries $(QUICK_BUILD))"
WITH_LEAN := sh scripts/with-lean
# The programs that the tests run. Those that are missing are installed.
WITH_TOOLS := sh scripts/with-tools parallel python3
LAKE := $(WITH_LEAN) lake
AUDIT := $(WITH_LEAN) $(RELEASE)/queens-audit
TESTS := cargo test --locked --workspace --no-fail-fast --features golden-queens-audit/lean,golden-queens-decide/lean,golden-queens-mutate/lean
REBUILD_TEST := changing_a_certificate_makes_lake_build_check_it_again
STARTED := $(shell date +%s)

# These are options of the command line alone. To Lake, LEAN in the environment means another thing.
ONLY :=
FRESH :=
KERNEL :=
KEEP_BUILD :=
LEAN :=
PART :=
COUNT := 1000
SEED := 1
unexport LEAN

.PHONY: help certify test test-rebuild test-page test-full mutate audit generate snapshot export bench binaries proof
.NOTPARALLEL:

help:
	@awk '/^## / { text[n++] = substr($$0, 4) } \
	     /^[a-z-]+:/ { for (i = 0; i < n; i++) printf "%-18s %s\n", i ? "" : "make " substr($$1, 1, length($$1) - 1), text[i]; n = 0 }' Makefile

## Emit the certificates, check them again in Rust, and prove the theorems in Lean.
##   ONLY=history does so for the golden-ratio theorem alone, and builds only what that needs.
ifeq ($(ONLY),history)
certify:
	cargo build --locked $(QUICK_BUILD)
	$(QUICK)/queens-history emit certificates
	$(QUICK)/queens-recheck certificates --only history
	$(LAKE) build --wfail Queens.Theorems.Golden
	$(LAKE) env lean scripts/MainTheorem.lean
	@echo "Certified in $$(($$(date +%s) - $(STARTED))) s: golden_ratio rests on propext, Classical.choice and Quot.sound alone."
else ifneq ($(ONLY),)
certify:
	$(error ONLY takes one value, history. Without it everything is certified)
else
certify: binaries
	$(RELEASE)/queens certify --out certificates
	$(RELEASE)/queens-recheck certificates
	$(LAKE) build --wfail
	@$(AUDIT) summary --since $(STARTED)
endif

## Build the proof from nothing, hold it to lean/Queens/Challenge.lean, replay it, and write build/audit.md
##   and, for a browser, build/audit.html.
##   KERNEL=PATH runs that nanoda too. LEAN=DIR uses the toolchain in DIR. FRESH=1 replays what no
##   theorem uses too. KEEP_BUILD=1 leaves the build in .lake, for `make certify` and `make test`.
audit: binaries
	@rm -f build/audit.json build/audit.html
	@$(if $(LEAN),$(RELEASE)/queens-audit audit --lean "$(LEAN)",$(AUDIT) audit) \
	    $(if $(KERNEL),--kernel "$(KERNEL)") $(if $(filter-out 0,$(FRESH)),--fresh) \
	    $(if $(filter-out 0,$(KEEP_BUILD)),--keep-build); status=$$?; \
	[ ! -f build/audit.json ] || $(RELEASE)/queens explore --audit build/audit.json -o build/audit.html && exit $$status

## Build the proof and run the tests. The slow ones are listed as ignored.
test: proof
	$(WITH_TOOLS) -- $(WITH_LEAN) $(TESTS)

## Run one slow test: that `lake build` checks a changed certificate again.
test-rebuild: proof
	$(WITH_LEAN) $(TESTS) --test checkers -- --ignored --list $(REBUILD_TEST) | grep ': test$$'
	$(WITH_LEAN) $(TESTS) --test checkers -- --ignored $(REBUILD_TEST)

## Lint and type-check the page of `queens explore`, and test it in Chromium.
##   It takes Node 20 or later, and chromium on the path or CHROMIUM=PATH.
test-page: binaries
	QUEENS=$(RELEASE)/queens sh scripts/with-tools node -- sh -c 'cd page && npm ci && npm run lint && npm test'

## Run the tests, all the slow ones, the export and the audit.
test-full: test export audit
	$(WITH_TOOLS) dot -- $(WITH_LEAN) $(TESTS) --release -- --ignored

## Change the certificates at random: all three checkers must agree on every change.
##   COUNT=N changes to each family (1000), from SEED=N (1).
mutate: binaries
	$(WITH_LEAN) $(RELEASE)/queens-mutate --count "$(COUNT)" --seed "$(SEED)"

## Write the proof to build/proof.ndjson, for other kernels, and check that it is whole.
export: binaries
	$(AUDIT) export

## Renew every generated file: the certificates, the built-in table, the docs' table and pictures,
##   and the snapshot of the statements.
generate: binaries
	$(RELEASE)/queens certify --out certificates
	QUEENS_REGENERATE=1 cargo test --locked -p golden-queens-rows --test rows table_file
	$(MAKE) binaries
	$(RELEASE)/queens export table -o docs/a275895.txt
	for figure in board lines error; do $(RELEASE)/queens plot $$figure -o docs/$$figure.svg || exit; done
	$(RELEASE)/queens board fewest-pawns 7 10 --format svg > docs/pawns-zigzag.svg
	$(RELEASE)/queens board fewest-pawns 10 10 --format svg > docs/pawns-bent.svg
	$(RELEASE)/queens board fewest-pawns 12 12 --format svg > docs/pawns-pinwheel.svg
	$(MAKE) snapshot

## Renew lean/statements.snapshot and comparator.json, after a statement was changed on purpose.
snapshot: binaries
	$(AUDIT) snapshot

## Run the benchmarks, each beside its baseline.
##   PART=proof, first-proof or rust runs one part; so does the name of a Cargo benchmark.
bench: binaries
ifeq ($(filter proof first-proof,$(PART)),)
	cargo bench --locked --workspace --bench '$(or $(filter-out rust,$(PART)),*)'
endif
ifeq ($(filter-out proof first-proof,$(PART)),)
	$(AUDIT) bench $(if $(filter first-proof,$(PART)),--first-proof)
endif

binaries:
	cargo build --locked --release

proof:
	$(LAKE) build --wfail
