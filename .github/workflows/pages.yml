name: Test and publish

on:
  push:
    branches: ["**"] # the default one can have any name, and only it is published
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # These report, and nothing waits for them. They hold the games to their briefs, which an owner may
  # leave, and a driver or a slow runner must not hold up a sound site.
  test:
    strategy:
      fail-fast: false
      matrix:
        target: [test, test-engines]
    runs-on: ubuntu-24.04 # comes with Chrome, Firefox and geckodriver
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make ${{ matrix.target }}

  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make gate
      - name: Build for the address that Pages gives, if it is turned on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          url=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || url=
          make build SITE_URL="$url"
      - name: Play the folder that is about to be uploaded
        run: make visit
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
