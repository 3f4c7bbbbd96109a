name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      # Lean and the linters come from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
