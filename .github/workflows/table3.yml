name: Table 3
on: workflow_dispatch
permissions:
  contents: read
env:
  VECTORS: spacy-model-en_core_web_md=3.8.0
  TABLE3: node apps/bench/bin/claims-bench.js table3 --vectors spacy/en_core_web_md/en_core_web_md-3.8.0
jobs:
  cells:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: micromamba create -y -p ./spacy -c conda-forge --no-deps "$VECTORS"
      - run: ${{ env.TABLE3 }} --shard ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v7
        with:
          name: cells-${{ matrix.shard }}
          path: table3
  table:
    needs: cells
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: micromamba create -y -p ./spacy -c conda-forge --no-deps "$VECTORS"
      - uses: actions/download-artifact@v8
        with:
          pattern: cells-*
          merge-multiple: true
          path: table3
      - run: ${{ env.TABLE3 }} >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: table3
          path: table3
