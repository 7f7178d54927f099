# shellcheck shell=bash
# Ways to install a tool. Written for bash 3.2, which macOS ships.

TOOLS="$PWD/.tools"

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'Cannot go on: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# version_of COMMAND: the first version number that it prints; nothing if it does not run.
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1 || true; }

# at_least COMMAND VERSION
at_least() {
  local found
  found=$(version_of "$1")
  [ -n "$found" ] && printf '%s\n' "$2" "$found" | sort -c -t . -k 1,1n -k 2,2n -k 3,3n 2>/dev/null
}

# serves COMMAND VERSION: the same, and it names a tool that is there but too old.
serves() {
  at_least "$1" "$2" && return
  if have "$1"; then say "$1 $(version_of "$1") is too old, and will not be used: Tilework needs $2 or newer"; fi
  return 1
}

# bounded SECONDS COMMAND...: for downloads that hang behind a firewall. macOS has no `timeout`.
bounded() {
  local limit=$1 deadline=$((SECONDS + $1)) job
  shift
  "$@" &
  job=$!
  # A background job ignores Ctrl-C.
  trap 'kill "$job"; exit 130' INT
  while kill -0 "$job" 2>/dev/null && [ "$SECONDS" -lt "$deadline" ]; do sleep 1; done
  trap - INT
  if kill "$job" 2>/dev/null; then say "Gave up on '$*' after $limit s"; fi
  wait "$job" 2>/dev/null
}

# Puts what earlier runs installed ahead of the PATH that the script was given.
use_installed_tools() {
  local folder
  PATH=${GIVEN_PATH:=$PATH}
  for folder in "$TOOLS"/conda/*/bin; do
    if [ -d "$folder" ]; then PATH="$folder:$PATH"; fi
  done
  export PATH="$TOOLS/bin:$PATH"
}

# from_conda FOLDER PACKAGE...
from_conda() {
  have micromamba || return 1
  local prefix="$TOOLS/conda/$1"
  shift
  say "Installing $* from conda-forge into $prefix"
  rm -rf "$prefix"
  if ! micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"; then
    rm -rf "$prefix"
    return 1
  fi
  use_installed_tools
}

# from_release COMMAND PROJECT TAG ARCHIVE: takes a program from its makers' release on GitHub.
from_release() {
  local folder="$TOOLS/releases/$1" address="${TILEWORK_RELEASES:-https://github.com}/$2/releases/download/$3/$4"
  have curl || return 1
  say "Downloading $1 from $address"
  rm -rf "$folder" && mkdir -p "$folder"
  if curl --fail --silent --show-error --location --connect-timeout 5 --speed-time 20 --output "$folder/archive" "$address" &&
    tar -xzf "$folder/archive" -C "$folder" && add_command "$1" "$(find "$folder" -type f -name "$1" | head -n 1)" &&
    [ -n "$(version_of "$TOOLS/bin/$1")" ]; then
    use_installed_tools
  else
    rm -rf "$folder" "${TOOLS:?}/bin/$1"
    return 1
  fi
}

# for_this_machine LINUX_INTEL LINUX_ARM MAC_INTEL MAC_ARM: prints the one that fits.
for_this_machine() {
  case "$(uname -sm)" in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
  esac
}

# from_cargo CRATE VERSION [OPTION...]
from_cargo() {
  say "Building $1 $2 into $TOOLS; this takes some minutes, once"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --force --root "$TOOLS" "$1" --version "$2" "${@:3}" && use_installed_tools
}

# from_apt PACKAGE...: on Debian only, since Ubuntu's browsers are snaps that tests cannot drive.
from_apt() {
  grep -qs '^ID=debian' /etc/os-release || return 1
  local as_root=env
  if [ "$(id -u)" != 0 ]; then as_root=sudo; fi
  have "$as_root" || return 1
  say "Installing $* on this system with apt-get"
  "$as_root" apt-get update -qq || say "Using the package lists that are already here"
  "$as_root" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

from_brew() {
  have brew || return 1
  say "Installing $* on this system with Homebrew"
  brew install "$@"
}

# add_command NAME PROGRAM: a wrapper, since a program started through a link may not find its own files.
add_command() {
  [ -x "$2" ] || return 1
  mkdir -p "$TOOLS/bin"
  printf '#!/usr/bin/env bash\nexec %q "$@"\n' "$2" >"$TOOLS/bin/$1"
  chmod +x "$TOOLS/bin/$1"
}
