# Every push is tested. A tag such as v1.6.0 is also released: see docs/releasing.md.
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install -y mtools dosfstools python3-venv
      - run: .ci/run

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v5
      - name: The tag is the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import firmware; print(firmware.__version__)')"
      - name: Fetch Raspberry Pi OS Lite, and verify it
        run: |
          for kind in arm64 armhf; do
            lite="https://downloads.raspberrypi.com/raspios_lite_${kind}_latest"
            curl -fsSL --retry 3 -o "$RUNNER_TEMP/$kind.img.xz" "$lite"
            sum=$(curl -fsSL --retry 3 "$lite.sha256")
            echo "${sum%% *}  $RUNNER_TEMP/$kind.img.xz" | sha256sum --check --strict
          done
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build
        env:
          SITE_AT: ${{ steps.pages.outputs.base_url }}
          FILES_AT: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}
        run: make release LITE="$RUNNER_TEMP/arm64.img.xz $RUNNER_TEMP/armhf.img.xz"
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md build/release/idiot* build/release/SHA256SUMS
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/release/site
      - uses: actions/deploy-pages@v4
