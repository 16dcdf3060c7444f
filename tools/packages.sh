# shellcheck shell=bash
# The apt packages that the other scripts need. Source this file.

build_packages=(g++ cmake ninja-build llvm-dev libboost-dev libboost-filesystem-dev libfmt-dev libzstd-dev liblz4-dev
                libncurses-dev libtomlplusplus-dev)
test_packages=(python3 python3-jsonschema python3-pip python3-setuptools python3-wheel python3-venv
               libgtest-dev make git ccache meson cargo librust-cc-dev vim emacs-nox zsh
               groff-base less unzip strace locales gcc-12-locales qemu-user g++-11 g++-12 clang-14 clangd-19 g++-{11,12}-aarch64-linux-gnu
               redis-server nlohmann-json3-dev pybind11-dev
               lib{python3.11,eigen3,absl,range-v3,simdjson,opencv-core,cli11,tbb}-dev)
# shellcheck disable=SC2034 # tools/lint and .ci/run use it
lint_packages=(clang-format-14 clang-tidy-19 llvm-19-dev libgtest-dev shellcheck mypy)
windows_packages=(g++-mingw-w64-x86-64-posix googletest wine wine64 procps xz-utils)

debian_toolkits=(cuda-{11.8,11.2})
debian_sysroots=(cudart-aarch64 glibc-2.41 aarch64-{9,glibc-2.41})
conda_toolchains=(cuda-{12.0,12.4,12.8,12.9,13.0} gcc-{10,14,16} {clangd,cmake,sccache}-newest torch-headers)
pip_toolchains=(cuda-13.5 sarif-schema wheel-tools torch-{cuda,1.4})
# shellcheck disable=SC2034 # .ci/run uses it
test_toolchains=("${debian_toolkits[@]}" "${debian_sysroots[@]}" "${conda_toolchains[@]}" "${pip_toolchains[@]}")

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

# Installs what the tests need, and these packages too. Toolchains go on unpacking in the background: `wait` for them.
# A test that lacks one skips, and says why; under CI it fails.
install_for_tests() {
  # tools/toolchains finds its mirror in apt's lists.
  [[ -n $(apt-get indextargets) ]] || refresh_package_lists
  tools/toolchains "${debian_toolkits[@]}" >/dev/null &
  tools/toolchains "${debian_sysroots[@]}" >/dev/null &
  tools/toolchains "${conda_toolchains[@]}" >/dev/null &
  install_packages "${build_packages[@]}" "${test_packages[@]}" "$@"
  tools/toolchains "${pip_toolchains[@]}" >/dev/null &
}

# build FOLDER CMAKE_OPTION...: all of it, or else $BUILD_TARGET.
build() {
  local folder=$1 generator=()
  shift
  [[ -e $folder/CMakeCache.txt ]] || generator=(-G Ninja)
  install_packages "${build_packages[@]}"
  cmake -S . -B "$folder" "${generator[@]}" --log-level=WARNING ${CMAKE_OPTIONS:+"$CMAKE_OPTIONS"} "$@"
  cmake --build "$folder" --parallel "$(nproc)" --target "${BUILD_TARGET:-all}"
}

# build_for_windows FOLDER CMAKE_OPTION...: the first call compiles the libraries too, which takes some minutes.
build_for_windows() {
  local libraries
  install_packages "${build_packages[@]}" "${windows_packages[@]}"
  libraries=$(tools/toolchains windows-libs)
  build "$@" --toolchain "$PWD/packaging/windows.cmake" -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_PREFIX_PATH=/
}
