# A line that starts with `##` is what `make` prints for the target below it.

export CARGO_TARGET_DIR ?= $(CURDIR)/target
WITH_LEAN := sh scripts/with-lean
QUEENS := cargo run --locked --quiet --release --bin queens --
AUDIT := cargo run --locked --quiet --profile quick --bin queens-audit --
TESTS := cargo test --locked --workspace --no-fail-fast --features golden-queens-audit/lean,golden-queens-decide/lean,golden-queens-mutate/lean
REBUILD_TEST := changing_a_certificate_makes_lake_build_check_it_again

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

ifneq ($(filter-out history,$(ONLY)),)
$(error ONLY takes one value, history. Without it everything is done)
endif
SCOPE := --only $(or $(ONLY),all)

# conda-forge's Lean takes its memory from glibc, whose defaults suit it badly: it frees millions of small
# objects at once, and its heap grows a page at a time. Any other allocator ignores this.
MALLOC := glibc.malloc.mxfast=0:glibc.malloc.tcache_count=256:glibc.malloc.top_pad=67108864:glibc.malloc.hugetlb=1
certify audit export proof bench-proof bench-first-proof: export GLIBC_TUNABLES ?= $(MALLOC)

.PHONY: help certify audit test test-rebuild test-page test-full mutate export generate snapshot bench proof
.NOTPARALLEL:

help:
	@awk '/^## / { text[n++] = substr($$0, 4) } \
	     /^[a-z-]+:/ { for (i = 0; i < n; i++) printf "%-18s %s\n", i ? "" : "make " substr($$1, 1, length($$1) - 1), text[i]; n = 0 }' Makefile

## Emit the certificates, check them again in Rust, and prove the theorems in Lean: the golden-ratio
##   theorem first, and then the rest. ONLY=history stops after the first.
certify:
	@$(WITH_LEAN) sh scripts/certify $(ONLY)

## Build the proof from nothing, hold it to lean/Queens/Challenge.lean, replay it, and write
##   build/audit.md and, for a browser, build/audit.html. ONLY=history audits the main theorem alone.
##   KERNEL=PATH runs that nanoda too. LEAN=DIR uses the toolchain in DIR. FRESH=1 replays what no
##   theorem uses too. KEEP_BUILD=1 leaves the build in .lake, for `make certify` and `make test`.
audit:
	@rm -f build/audit.md build/audit.html build/audit.json
	cargo build --locked --profile quick --bin queens-audit --bin queens-recheck --bin queens-$(or $(ONLY),families)
	@$(if $(LEAN),$(AUDIT) audit --lean "$(LEAN)",$(WITH_LEAN) $(AUDIT) audit) $(SCOPE) \
	    $(if $(KERNEL),--kernel "$(KERNEL)") $(if $(filter-out 0,$(FRESH)),--fresh) \
	    $(if $(filter-out 0,$(KEEP_BUILD)),--keep-build)

## Build the proof and run the tests. The slow ones are listed as ignored.
test: proof
	sh scripts/with-tools python3 -- $(WITH_LEAN) $(TESTS)

## Run one slow test: that `lake build` checks a changed certificate again.
test-rebuild: proof
	$(WITH_LEAN) $(TESTS) --test checkers -- --ignored --list $(REBUILD_TEST) | grep ': test$$'
	$(WITH_LEAN) $(TESTS) --test checkers -- --ignored $(REBUILD_TEST)

## Lint and type-check the page of `queens explore`, and test it in Chromium and Firefox.
##   It takes Node 20 or later, and chromium and firefox-esr on the path or CHROMIUM=PATH and FIREFOX=PATH.
test-page:
	cargo build --locked --bin queens
	QUEENS="$$(cd "$$CARGO_TARGET_DIR/$$CARGO_BUILD_TARGET" && pwd)/debug/queens" \
	    sh scripts/with-tools node -- sh -c 'cd rust/page/web && npm ci && npm run lint && npm test'

## Run the tests, all the slow ones, the export and the audit.
test-full: test export audit
	sh scripts/with-tools dot python3 -- $(WITH_LEAN) $(TESTS) --release -- --ignored

## Change the certificates at random: all three checkers must agree on every change.
##   COUNT=N changes to each family (1000), from SEED=N (1).
mutate:
	$(WITH_LEAN) cargo run --locked --release --bin queens-mutate -- --count "$(COUNT)" --seed "$(SEED)"

## Write the proof to build/proof.ndjson, for other kernels, and check that it is whole.
##   ONLY=history writes that of the main theorem alone.
export:
	$(WITH_LEAN) $(AUDIT) export $(SCOPE)

## Renew every generated file: the certificates, the built-in table, the page's data, the docs' table
##   and pictures, and the snapshot of the statements.
generate:
	cargo run --locked --quiet --profile quick --bin queens-families -- emit certificates
	cargo run --locked --quiet -p golden-queens-rows --example states
	cargo run --locked --quiet -p golden-queens-page --example pack
	$(MAKE) snapshot
	$(QUEENS) export table -o docs/a275895.txt
	for figure in board lines error; do $(QUEENS) plot $$figure -o docs/$$figure.svg || exit; done
	$(QUEENS) plot game --leap 1,2 --leap 2,1 -o docs/leaps.svg
	$(QUEENS) board fewest-pawns 7 10 --format svg > docs/pawns-zigzag.svg
	$(QUEENS) board fewest-pawns 10 10 --format svg > docs/pawns-bent.svg
	$(QUEENS) board fewest-pawns 12 12 --format svg > docs/pawns-pinwheel.svg

## Renew lean/statements.snapshot, comparator.json and the page's statements, after a statement was
##   changed on purpose.
snapshot:
	$(WITH_LEAN) $(AUDIT) snapshot

## Run the benchmarks, each beside its baseline.
##   PART=proof, first-proof or rust runs one part; so does the name of a Cargo benchmark.
bench: $(addprefix bench-,$(or $(PART),rust proof))

bench-proof:
	$(WITH_LEAN) $(AUDIT) bench

bench-first-proof:
	$(WITH_LEAN) $(AUDIT) bench --only history

bench-rust:
	$(WITH_LEAN) cargo bench --locked --workspace --bench '*'

bench-%:
	$(WITH_LEAN) cargo bench --locked --workspace --bench '$*'

proof:
	$(WITH_LEAN) lake build --wfail
