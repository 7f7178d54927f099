# Publishes the app on GitHub Pages. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Deploy to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: |
            .tools
            ~/.cargo/registry
            target
          key: site-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.sh') }}
          restore-keys: site-${{ runner.os }}-
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/build --locked
        env:
          TILEWORK_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
