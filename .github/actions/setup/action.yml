name: Set up Claims
description: Node, the cache of models and data sets, a build, and native TensorFlow
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version-file: .node-version
    - uses: actions/cache@v6
      with:
        path: ~/.cache/claims
        key: claims-${{ github.job }}-${{ hashFiles('packages/datasets/sources.json', 'packages/embeddings/src/encoder/known-models.ts') }}
    - uses: mamba-org/setup-micromamba@v3
    - shell: bash
      run: |
        npm run setup
        node apps/cli/bin/claims.js setup tensorflow --from conda-forge
