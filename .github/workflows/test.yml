name: test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y ca-certificates curl git bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD" && .ci/run
      - run: cpack --config build-windows/CPackConfig.cmake -B build-packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build-packages/*.zip

  # The only place where nvcc-plus.exe meets the real cl.exe.
  windows:
    needs: test
    runs-on: windows-2022
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: micromamba create -y -p "$env:RUNNER_TEMP\cuda" -c conda-forge cuda-version=12.8 cuda-nvcc-impl cuda-cudart-dev cuda-cudart-static cuda-cccl
      - run: Expand-Archive nvcc-plus-*.zip unpacked; (Get-Item unpacked\*).FullName >> $env:GITHUB_PATH
      - run: test\windows\real-toolkit.bat "%RUNNER_TEMP%\cuda\Library"
        shell: cmd
