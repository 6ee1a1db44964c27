# shellcheck shell=bash
# Sourced by the other scripts. Moves to the top of the checkout and defines the need_* functions,
# which install a pinned tool if it is missing. Tools are kept outside the checkout, so that every
# clone shares them.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

readonly TRUNK_VERSION=0.21.14
readonly BINARYEN_VERSION=121
readonly WASM_SPLIT_VERSION=0.2.4
readonly MKDOCS_VERSION=1.6.1
readonly SHELLCHECK_VERSION=0.10.0
readonly WASM_TARGET=wasm32-unknown-unknown
readonly TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/groupscope/tools"
export PATH="$TOOLS/bin:$TOOLS/conda/bin:$PATH"
# Tests and benchmarks need no page inside the command, even in release builds; see build.rs.
export GROUPSCOPE_PAGE=${GROUPSCOPE_PAGE-}

step() {
  printf '\n== %s\n' "$*" >&2
}

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# has_version COMMAND VERSION
has_version() {
  has "$1" && [[ " $("$1" --version) " == *" $2 "* ]]
}

# The from_* functions return failure where their source is not available.
from_conda() {
  has micromamba || return
  local verb=create
  [[ -d $TOOLS/conda/conda-meta ]] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge "$@"
}

from_apt() {
  has apt-get && [[ $EUID == 0 ]] || return
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

# from_release COMMAND VERSION URL: the makers' own build, from an archive that has COMMAND somewhere in it.
from_release() {
  has curl || return
  local scratch
  scratch=$(mktemp -d)
  mkdir -p "$TOOLS/bin" "$TOOLS/lib"
  if curl --fail --silent --location --connect-timeout 5 --output "$scratch/archive" "$3"; then
    tar -xzf "$scratch/archive" -C "$scratch"
    find "$scratch" -type f -name "$1" -exec mv {} "$TOOLS/bin/" \;
    find "$scratch" -type f -name '*.dylib' -exec mv {} "$TOOLS/lib/" \;
  fi
  rm -rf "$scratch"
  # A build for another system's libraries does not start.
  has_version "$1" "$2" 2>/dev/null || { rm -f "$TOOLS/bin/$1" && return 1; }
}

from_cargo() {
  # Light optimisation more than halves the wait, and these tools run for seconds.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=false \
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 cargo install --force --root "$TOOLS" "$@"
}

need_rust() {
  has cargo || fail "Rust is not installed; see https://rustup.rs"
}

need_wasm_target() {
  need_rust
  [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]] && return
  has rustup || fail "Rust's $WASM_TARGET target is missing, and so is rustup, which would add it"
  rustup target add "$WASM_TARGET"
}

# Everything that Trunk runs to build the page.
need_page_tools() {
  need_wasm_target

  # The command must be of the same version as the library.
  local bindgen_version system
  bindgen_version=$(cargo pkgid wasm-bindgen)
  bindgen_version=${bindgen_version##*@}
  system=$(rustc --print host-tuple)
  if ! has_version wasm-bindgen "$bindgen_version"; then
    step "Installing wasm-bindgen $bindgen_version into $TOOLS (once)"
    from_release wasm-bindgen "$bindgen_version" \
      "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$bindgen_version/wasm-bindgen-$bindgen_version-${system/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl}.tar.gz" ||
      # Only these three do much work. The rest is mostly a test runner, which is not used.
      from_cargo "wasm-bindgen-cli@$bindgen_version" --bin wasm-bindgen \
        --config 'profile.release.package."*".opt-level=0' \
        --config=profile.release.package.{walrus,wasmparser,wasm-bindgen-cli-support}.opt-level=1
  fi

  if ! has_version trunk "$TRUNK_VERSION"; then
    step "Installing Trunk $TRUNK_VERSION into $TOOLS (once)"
    from_conda "trunk=$TRUNK_VERSION" ||
      from_release trunk "$TRUNK_VERSION" \
        "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$system.tar.gz" ||
      from_cargo --locked "trunk@$TRUNK_VERSION"
  fi
  export TRUNK_SKIP_VERSION_CHECK=true
}

# With those that make a release small.
need_release_tools() {
  need_page_tools
  if ! has_version wasm-opt "$BINARYEN_VERSION"; then
    step "Installing Binaryen $BINARYEN_VERSION into $TOOLS"
    local system
    system=$(uname -m)-$(uname -s | sed 's/Darwin/macos/; s/Linux/linux/')
    from_conda "binaryen=$BINARYEN_VERSION" ||
      from_release wasm-opt "$BINARYEN_VERSION" \
        "https://github.com/WebAssembly/binaryen/releases/download/version_$BINARYEN_VERSION/binaryen-version_$BINARYEN_VERSION-$system.tar.gz" ||
      fail "Install wasm-opt $BINARYEN_VERSION; see https://github.com/WebAssembly/binaryen"
  fi
  export TRUNK_TOOLS_WASM_OPT="version_$BINARYEN_VERSION"
  if ! grep --quiet --no-messages "wasm_split_cli_support $WASM_SPLIT_VERSION " "$TOOLS/.crates.toml"; then
    step "Installing wasm-split $WASM_SPLIT_VERSION into $TOOLS (once; a minute or two)"
    from_cargo --locked --features build-binary "wasm_split_cli_support@$WASM_SPLIT_VERSION"
  fi
}

# The debug command, carrying the page in dist/. Any other build of the tests takes the page out again.
need_command_with_page() {
  # Exported, since a test that runs Cargo would be such a build.
  export GROUPSCOPE_PAGE=$PWD/dist
  cargo build --locked --bin groupscope
}

need_node() {
  has npm || fail "Node.js 20 or later is not installed; see https://nodejs.org"
}

need_node_packages() {
  need_node
  if [[ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]]; then
    step "Installing the packages of tests/browser"
    npm ci --prefix tests/browser --no-audit --no-fund
  fi
}

# The embedding test builds a real documentation site.
need_mkdocs() {
  has mkdocs && return
  step "Installing MkDocs $MKDOCS_VERSION into $TOOLS"
  python3 -m venv "$TOOLS/python" || fail "Python 3 with venv is not installed"
  "$TOOLS/python/bin/pip" install --quiet "mkdocs==$MKDOCS_VERSION"
  mkdir -p "$TOOLS/bin"
  ln -sf "$TOOLS/python/bin/mkdocs" "$TOOLS/bin/"
}

need_browser() {
  need_node_packages
  need_mkdocs
  [[ -n ${CHROMIUM-} ]] || has chromium && return
  step "Looking for Chromium, and installing it if need be"
  from_apt chromium fonts-dejavu-core || (cd tests/browser && npx playwright install chromium)
}

# Firefox and WebKit, each with its WebDriver.
need_other_browsers() {
  need_node_packages
  if ! has firefox-esr || ! has WebKitWebDriver || ! has xvfb-run; then
    step "Installing Firefox and WebKit"
    from_apt firefox-esr webkit2gtk-driver xvfb xauth ||
      fail "Install Debian's or Ubuntu's firefox-esr, webkit2gtk-driver and xvfb"
  fi
  has geckodriver || from_conda geckodriver || fail "geckodriver is not installed"
}

# confluent-kafka and kafka-python, with Ruff and mypy, for $CLIENTS_PYTHON.
need_python_clients() {
  local home="$TOOLS/clients" pins=tests/clients/requirements.txt
  export CLIENTS_PYTHON="$home/bin/python"
  cmp --silent "$pins" "$home/requirements.txt" && return
  step "Installing the packages of $pins into $TOOLS"
  python3 -m venv "$home" || fail "Python 3 with venv is not installed"
  "$home/bin/pip" install --quiet --disable-pip-version-check --requirement "$pins"
  cp "$pins" "$home/"
}

# KafkaJS, where require() finds it from any folder.
need_kafkajs() {
  need_node
  export NODE_PATH="$PWD/tests/clients/node_modules"
  if [[ ! $NODE_PATH/.package-lock.json -nt tests/clients/package-lock.json ]]; then
    step "Installing the packages of tests/clients"
    npm install --prefix tests/clients --no-save --no-audit --no-fund
  fi
}

need_linters() {
  need_wasm_target
  if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
    rustup component add rustfmt clippy
  fi
  need_node_packages
  need_kafkajs
  need_python_clients
  has shellcheck || from_conda "shellcheck=$SHELLCHECK_VERSION" || from_apt shellcheck ||
    fail "ShellCheck is not installed; see https://www.shellcheck.net"
  has actionlint || from_conda actionlint || fail "actionlint is not installed"
}
