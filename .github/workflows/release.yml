# Attaches the built site to a release, for those who would host it without building it.
name: Attach the site to a release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: scripts/build --locked --dist tilework
      - run: zip -r tilework-site.zip tilework
      - run: gh release upload "$TAG" tilework-site.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
