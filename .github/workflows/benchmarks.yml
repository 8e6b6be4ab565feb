name: Benchmarks
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  benchmarks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: node apps/bench/bin/claims-bench.js ci >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: benchmark-results
          path: benchmark-results
