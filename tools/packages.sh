# shellcheck shell=bash
# The apt packages that the other scripts need. Source this file.

build_packages=(g++ cmake ninja-build llvm-dev libboost-dev libboost-filesystem-dev libfmt-dev libzstd-dev liblz4-dev
                libncurses-dev)

as_root() {
  if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

is_installed() { [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *' installed' ]]; }

refresh_package_lists() {
  [[ -n ${lists_are_fresh-} ]] || as_root apt-get -qq update
  lists_are_fresh=yes
}

is_available() {
  refresh_package_lists
  [[ $(LC_ALL=C apt-cache policy "$1") == *'Candidate: '[0-9]* ]]
}

# Installs those of the packages that are missing. One that this release lacks is left out, with a notice.
install_packages() {
  local package missing=()
  for package; do
    if is_installed "$package"; then
      continue
    elif is_available "$package"; then
      missing+=("$package")
    else
      echo "apt has no package $package" >&2
    fi
  done
  ((${#missing[@]})) || return 0
  echo "installing ${missing[*]}" >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# build FOLDER CMAKE_OPTION...
build() {
  local folder=$1 generator=()
  shift
  [[ -e $folder/CMakeCache.txt ]] || generator=(-G Ninja)
  install_packages "${build_packages[@]}"
  cmake -S . -B "$folder" "${generator[@]}" --log-level=WARNING ${CMAKE_OPTIONS:+"$CMAKE_OPTIONS"} "$@"
  cmake --build "$folder" --parallel "$(nproc)"
}
