name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo test --locked --workspace
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
      - run: pip install --requirement python/requirements.txt dist/*.whl && pytest
      - name: Pack the command and the C library
        if: github.ref_type == 'tag'
        run: |
          # Built once for everyone, so worth the time that halves its size.
          CARGO_PROFILE_RELEASE_LTO=true cargo build --locked --release --workspace
          shopt -s extglob
          name=ninefold-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH
          mkdir "$name"
          cp target/release/?(lib)ninefold?(.exe|.a|.so|.dylib|.lib|.dll|.dll.lib) crates/c/include/ninefold.h LICENSE-* "$name"
          tar czf "dist/$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*

  npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci && npm pack && npm test
        working-directory: js
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: js/*.tgz

  release:
    if: github.ref_type == 'tag'
    needs: [native, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
