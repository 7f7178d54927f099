# shellcheck shell=bash
# What the scripts need. Each `need_` function uses what is on the PATH if it serves, or installs it.
# Source this file from the project's root.

source scripts/lib/install.sh

WASM_TARGET=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14
OLDEST_WASM_OPT=$(sed -n 's/^const OLDEST: u32 = \(.*\);/\1/p' site/src/wasm_opt.rs)
BINARYEN_TAG=version_123
OLDEST_NODE=20.19

export TRUNK_SKIP_VERSION_CHECK=true
# Trunk takes only true or false here, where the convention is any value.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
# A fresh rustup is not on the PATH until the next login.
PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
use_installed_tools

from_rustup() {
  have rustup && at_least rustc "$OLDEST_RUST" || return 1
  # Wait less when there is another way.
  local patience=600
  if have micromamba; then patience=45; fi
  say "Running rustup $*"
  bounded "$patience" rustup "$@"
}

rust_from_conda() { from_conda rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"; }

rust_serves() {
  serves rustc "$OLDEST_RUST" && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

need_rust() {
  rust_serves || { from_rustup target add "$WASM_TARGET" && rust_serves; } || rust_from_conda ||
    fail "Rust $OLDEST_RUST or newer with the $WASM_TARGET target is missing." \
      "Install rustup (https://rustup.rs), then run: rustup update && rustup target add $WASM_TARGET"
  have cc || from_apt gcc libc6-dev ||
    fail "a C compiler (cc), which Rust links with, is missing. Install gcc, or on macOS run: xcode-select --install"
}

need_trunk() {
  local machine
  machine=$(for_this_machine {x86_64,aarch64}-unknown-linux-gnu {x86_64,aarch64}-apple-darwin)
  # Its lock file pins a C library that the newest GCC refuses, hence the last try.
  serves trunk "$TRUNK_VERSION" || from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_release trunk trunk-rs/trunk "v$TRUNK_VERSION" "trunk-$machine.tar.gz" ||
    from_cargo trunk "$TRUNK_VERSION" --locked || from_cargo trunk "$TRUNK_VERSION" ||
    fail "Trunk $TRUNK_VERSION or newer is missing, and could not be downloaded or built."
}

build_wasm_bindgen() {
  say "Building tools/bindgen into $TOOLS, to stand in for wasm-bindgen"
  cargo build --locked --package tilework-bindgen --profile tool --target-dir "$TOOLS/target" &&
    add_command wasm-bindgen "$TOOLS/target/tool/tilework-bindgen" && use_installed_tools
}

need_wasm_bindgen() {
  local locked found machine
  locked=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  found=$(version_of wasm-bindgen)
  if [ "$found" = "$locked" ]; then return; fi
  if [ -n "$found" ]; then say "wasm-bindgen $found will not be used: Cargo.lock needs exactly $locked"; fi
  machine=$(for_this_machine x86_64-unknown-linux-musl aarch64-unknown-linux-gnu {x86_64,aarch64}-apple-darwin)
  from_release wasm-bindgen wasm-bindgen/wasm-bindgen "$locked" "wasm-bindgen-$locked-$machine.tar.gz" ||
    build_wasm_bindgen ||
    fail "wasm-bindgen $locked, the version in Cargo.lock, is missing, and could not be downloaded or built."
}

need_wasm_opt() {
  local machine
  machine=$(for_this_machine {x86_64,aarch64}-linux {x86_64,arm64}-macos)
  serves wasm-opt "$OLDEST_WASM_OPT" || from_conda binaryen "binaryen>=$OLDEST_WASM_OPT" ||
    from_release wasm-opt WebAssembly/binaryen "$BINARYEN_TAG" "binaryen-$BINARYEN_TAG-$machine.tar.gz" ||
    wasm_opt_from_npm ||
    fail "wasm-opt $OLDEST_WASM_OPT or newer is missing. Install binaryen: https://github.com/WebAssembly/binaryen"
}

# Its makers' build for Node, which is slower than the others.
wasm_opt_from_npm() {
  have npm || return 1
  say "Installing binaryen with npm into $TOOLS"
  npm install --silent --prefix "$TOOLS/npm" "binaryen@${BINARYEN_TAG#version_}" &&
    add_command wasm-opt "$TOOLS/npm/node_modules/.bin/wasm-opt" && use_installed_tools
}

# All that a debug build needs.
need_serve_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
}

need_build_tools() {
  need_serve_tools
  need_wasm_opt
}

rust_lints_serve() { cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1; }

need_lint_tools() {
  rust_lints_serve || { from_rustup component add clippy rustfmt && rust_lints_serve; } || rust_from_conda ||
    fail "clippy or rustfmt is missing. Run: rustup component add clippy rustfmt"
  have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck || from_brew shellcheck ||
    fail "shellcheck is missing. Install it with your system's package manager."
}

node_serves() { serves node "$OLDEST_NODE" && have npm; }

need_node_packages() {
  node_serves || from_conda node nodejs=22 || { { from_apt nodejs npm || from_brew node; } && node_serves; } ||
    fail "Node $OLDEST_NODE or newer with npm is missing. See https://nodejs.org."
  if cmp -s package-lock.json node_modules/.installed-lock.json; then return; fi
  say "Installing the Node packages into node_modules"
  npm ci || fail "npm could not install the packages in package-lock.json."
  cp package-lock.json node_modules/.installed-lock.json
}

# browser_found FUNCTION: asks the tests' own search, so that the two cannot disagree.
browser_found() {
  node -e "import('./end2end/support/browsers.js').then((find) => process.exit(find.$1() ? 0 : 1))"
}

download_chromium() {
  say "Downloading Playwright's Chromium into $TOOLS"
  local -x PLAYWRIGHT_BROWSERS_PATH="$TOOLS/playwright"
  bounded 900 node_modules/.bin/playwright install --no-shell chromium &&
    add_command chromium "$(node -p 'require("@playwright/test").chromium.executablePath()')"
}

download_firefox() {
  say "Downloading Firefox into $TOOLS"
  local program
  program=$(bounded 900 node_modules/.bin/browsers install firefox@stable --path "$TOOLS" --format '{{path}}') &&
    add_command firefox "${program##*$'\n'}"
}

need_chromium() {
  browser_found chromiumPath || from_apt chromium-headless-shell fonts-liberation ||
    from_apt chromium fonts-liberation || download_chromium ||
    fail "Chromium is missing. Install it or Chrome, or set TILEWORK_CHROMIUM to the program."
}

# Without it, the tests would measure empty boxes where Chinese and Japanese have letters.
need_cjk_font() {
  ! have fc-list || [ -n "$(fc-list :lang=ja)" ] || from_apt fonts-droid-fallback ||
    fail "A font for Chinese and Japanese is missing. Install one, such as Noto Sans CJK."
}

need_firefox() {
  browser_found firefoxPath || from_apt firefox-esr || download_firefox ||
    fail "Firefox is missing. Install it, or set TILEWORK_FIREFOX to the program."
}

# Debian's WebKitGTK, in a window of end2end/support/engines/webkit-window.js on a display of its own.
webkit_serves() {
  have WebKitWebDriver && have Xvfb &&
    /usr/bin/gjs -c 'imports.gi.versions.WebKit2 = "4.1"; imports.gi.WebKit2' 2>/dev/null
}

need_webkit() {
  webkit_serves || {
    from_apt webkit2gtk-driver gir1.2-webkit2-4.1 gjs xvfb dbus-x11 gstreamer1.0-plugins-good && webkit_serves
  }
}
