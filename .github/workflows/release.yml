name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo test --locked --workspace
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
      - run: pip install --requirement python/requirements.txt dist/*.whl && pytest
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*

  sources:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: .ci/packages dist
      - uses: actions/upload-artifact@v6
        with:
          name: sources
          path: dist/*.tar.gz

  binaries:
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the C library of the system that built it, or a newer one. The runner's own is too new.
          - { os: ubuntu-latest, container: "buildpack-deps:bookworm" }
          - { os: macos-latest, container: "" }
          - { os: windows-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - name: Pack the command and the C library
        run: |
          # Built once for everyone, so worth the time that halves its size.
          CARGO_PROFILE_RELEASE_LTO=true cargo build --locked --release --workspace
          target/release/ninefold check examples/judge.txt
          shopt -s extglob
          name=ninefold-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH
          mkdir "$name" dist
          cp target/release/?(lib)ninefold?(.exe|.a|.so|.dylib|.lib|.dll|.dll.lib) crates/c/include/ninefold.h LICENSE-* "$name"
          tar czf "dist/$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v6
        with:
          name: binaries-${{ matrix.os }}
          path: dist/*

  npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci && npm pack && npm test
        working-directory: js
      - uses: actions/upload-artifact@v6
        with:
          name: npm
          path: js/*.tgz

  release:
    if: github.ref_type == 'tag'
    needs: [native, sources, binaries, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
