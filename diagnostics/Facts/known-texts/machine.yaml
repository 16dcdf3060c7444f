# Faults of the machine, the network and the checkout, which any build can meet.
- code: NV0734
  texts:
    - "Could not resolve host"
    - "Temporary failure in name resolution"
    - "urlopen error"
    - "Read timed out"
    - "Failed to connect to"
    - "Each download failed"
    - "Failed to clone repository"
    - "certificate verify failed"
    - "Network is unreachable"
    - "Error downloading"
  headline: "the build fetches something, and the network fails"
  help: ["try again, with `HTTPS_PROXY` set if the network needs one; or fetch that file by other means, and put it where the build looks"]
  source: "curl, git, Python, CMake and Bazel"
- code: NV0734
  texts: ["HTTP Error 404", "404 Not Found", "returned error: 404"]
  headline: "the build fetches something that is not at its address"
  help: ["use a newer version of the project; if it is a prebuilt file, there may be none for this Python, PyTorch or CUDA"]
  source: "Python and curl"
- code: NV0734
  speaker: anyone
  texts: ["No space left on device", "Disk quota exceeded"]
  headline: "a disk is full"
  help: ["free space in the build's folder and in the temporary one, which `TMPDIR` chooses"]
  source: "the C library"
- code: NV0734
  speaker: anyone
  last: true
  texts: ["Permission denied", "Read-only file system", "Access is denied"]
  headline: "the build may not use a file"
  help: ["give your user that file or folder, which a build under `sudo` may have made; install into an environment of your own; make a script executable"]
  source: "the C library; Windows"
- code: NV0734
  speaker: anyone
  texts:
    - "Filename too long"
    - "filename or extension is too long"
    - "command line is too long"
    - "Cannot open compiler generated file: ''"
    - "Filename longer than 260"
    - "exceeds the OS max path limit"
  headline: "a path or a command is too long for Windows"
  help: ["move the project and `TEMP` to short folders, such as `C:\\b`, and switch long paths on in Windows and git"]
  source: "Windows, git, Ninja and MSVC's error C1083"
- code: NV0734
  texts: ["\\r': command not found", "^M: bad interpreter", "\\r': No such file or directory"]
  headline: "a script has Windows' line endings"
  help: ["clone again with `git -c core.autocrlf=false clone`, or run `dos2unix` on it"]
  source: "bash and env"
- code: NV0712
  speaker: anyone
  texts:
    - "virtual memory exhausted"
    - "out of memory allocating"
    - "compiler is out of heap space"
    - "LLVM ERROR: out of memory"
    - "catastrophic error: out of memory"
    - "Catastrophic error: out of memory"
    - "Memory allocation failure"
  headline: "the compiler ran out of memory"
  help: ["run fewer jobs at once (`-j`, `MAX_JOBS`, `--threads`), compile for fewer architectures, or add swap space"]
  source: "gcc, MSVC and nvcc's steps"
- code: NV0712
  texts: ["Error 137", "exit code: 137", "exit status 137", "code=137", " Killed    "]
  headline: "a step of the build was killed"
  probably: "the machine ran out of memory"
  check: "`dmesg` shows whether the kernel killed it"
  help: ["run fewer jobs at once (`-j`, `MAX_JOBS`, `--threads`), or compile for fewer architectures"]
  source: "the shell's status for SIGKILL"
- code: NV0710
  speaker: anyone
  texts: ["cannot open source file \"{}tmpxft_", "Could not open input file {}tmpxft_"]
  headline: "a temporary file of nvcc's is gone"
  probably: "the temporary folder is full, or something cleans it during the build"
  check: "`df` shows the space"
  help: ["set `TMPDIR` to a folder with free space that nothing cleans, and build again"]
  windows: ["set `TEMP` to a folder with free space and a plain name, and build again"]
  source: "nvcc's steps"
