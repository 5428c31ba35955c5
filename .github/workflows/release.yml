# A version tag is tested, built once, and then published. docs/releasing.md has what a maintainer must set up.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

concurrency:
  group: release

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v6
      - name: Make the release, with this repository's addresses
        env:
          KHARBGA_SITE: ${{ steps.pages.outputs.base_url }}/
        run: |
          repository="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          npm pkg set "homepage=$KHARBGA_SITE" repository.type=git "repository.url=git+$repository.git"
          sed -i "/^\[package\]$/a homepage = \"$KHARBGA_SITE\"\nrepository = \"$repository\"" Cargo.toml
          KHARBGA_CDN="https://cdn.jsdelivr.net/npm/kharbga@${GITHUB_REF_NAME#v}/dist/" npm run release -- "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release
      - uses: actions/upload-artifact@v7
        with:
          name: manifest
          path: Cargo.toml
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
          # Long enough to run the deployment again after mending a token.
          retention-days: 7

  npm:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: release
      - env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          [ -z "$NPM_TOKEN" ] || npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          npm publish ./kharbga-*.tgz --provenance --access public

  crate:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: manifest
      - run: cargo publish --locked --allow-dirty
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}

  # These two wait for npm, because their snippets name the package on a CDN.
  pages:
    needs: npm
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  github:
    needs: npm
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" kharbga* --repo "$GITHUB_REPOSITORY" --notes-file notes.md --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
