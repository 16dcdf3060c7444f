# shellcheck shell=bash
# Makes a Windows machine of stand-ins below the test's folder. Source this file.

# Wine sees Linux's files too, so the product is kept from looking for toolkits by itself.
export NVCC_PLUS_INSTALL_FOLDERS=none WINEPATH=''
PLUS=$BUILD/bin/nvcc-plus.exe
STUDIO="$PWD/Program Files/Microsoft Visual Studio/2022/Community"

plus() { wine "$PLUS" "$@"; }
windows_path() { echo "Z:${1//\//\\}"; }
put_on_path() { WINEPATH="$(windows_path "$1");$WINEPATH"; }

stand_in() {
  mkdir -p "$(dirname "$1")"
  cp "$BUILD/bin/stand-in.exe" "$1"
}

# add_toolkit VERSION FIRST_REFUSED_MSC_VER: sets BIN to its folder, which comes first on PATH.
add_toolkit() {
  local root="$PWD/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v$1"
  BIN=$root/bin
  stand_in "$BIN/nvcc.exe"
  mkdir -p "$root/include/crt"
  touch "$BIN/nvcc.profile"
  printf 'nvcc: NVIDIA (R) Cuda compiler driver\nCuda compilation tools, release %s, V%s.105\n' "$1" "$1" >"$BIN/nvcc.version"
  printf '#if _MSC_VER < 1910 || _MSC_VER >= %s\r\n\r\n#error -- unsupported Microsoft Visual Studio version!\r\n' "$2" \
    >"$root/include/crt/host_config.h"
  put_on_path "$BIN"
}

# add_toolset VERSION OLDEST_CUDA: sets CL to the folder of its cl.exe.
add_toolset() {
  local folder=$STUDIO/VC/Tools/MSVC/$1 installer="$PWD/Program Files (x86)/Microsoft Visual Studio/Installer"
  CL=$folder/bin/Hostx64/x64
  stand_in "$CL/cl.exe"
  mkdir -p "$folder/include"
  echo "_EMIT_STL_ERROR(STL1002, \"Unexpected compiler version, expected CUDA $2 or newer.\");" >"$folder/include/yvals_core.h"
  stand_in "$installer/vswhere.exe"
  windows_path "$STUDIO" >"$installer/vswhere.stdout"
  put_on_path "$installer"
}

# add_real_toolkit: NVIDIA's own nvcc.exe as NVCC, and a prompt with the stand-in for cl.exe that it can work with.
add_real_toolkit() {
  # shellcheck disable=SC2034 # the tests use it
  NVCC=$TOOLCHAINS/nvcc-windows/bin/nvcc.exe
  add_toolset 14.44.35207 12.4
  cp "$BUILD/bin/cl-stand-in.exe" "$CL/cl.exe"
  mkdir -p "$STUDIO/VC/Auxiliary/Build"
  touch "$STUDIO"/VC/Auxiliary/Build/vcvars{all,64}.bat
  put_on_path "$CL"
  CUDA_PATH=$(windows_path "$TOOLCHAINS/nvcc-windows")
  export CUDA_PATH VSCMD_VER=17.14
}

# nvcc_says STATUS STDERR [STDOUT]
nvcc_says() {
  echo "$1" >"$BIN/nvcc.status"
  printf '%s' "${2:+$2$'\n'}" >"$BIN/nvcc.stderr"
  printf '%s' "${3:+$3$'\n'}" >"$BIN/nvcc.stdout"
}
