name: Set up Claims
description: Node, the cache of models and data sets, a build, and native TensorFlow
inputs:
  node:
    description: The Node version
    default: "20"
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: ${{ inputs.node }}
    - uses: actions/cache@v4
      with:
        path: ~/.cache/claims
        key: claims-${{ github.job }}-${{ hashFiles('packages/datasets/sources.json', 'packages/embeddings/src/encoder/known-models.ts') }}
    - uses: mamba-org/setup-micromamba@v2
    - shell: bash
      run: |
        npm run setup
        node apps/cli/bin/claims.js setup tensorflow --from conda-forge
