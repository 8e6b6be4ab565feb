name: Release
on:
  release:
    types: [published]
permissions:
  contents: read
jobs:
  pack:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - name: Check that every package has the release's version
        run: |
          jq --exit-status --slurp --arg version "${GITHUB_REF_NAME#v}" \
            'all(.private or .version == $version)' packages/*/package.json apps/*/package.json
      - run: npm test
      - run: npm run prove
      - uses: actions/upload-artifact@v7
        with:
          name: tarballs
          path: release/*.tgz
  # A job of its own, so that no dependency's code runs with the right to publish.
  publish:
    needs: pack
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      id-token: write
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          registry-url: https://registry.npmjs.org
      - uses: actions/download-artifact@v8
        with:
          name: tarballs
      - run: for tarball in ./*.tgz; do npm publish "$tarball" --provenance --access public; done
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
