#include "Setup/Downloads.h"

#include "Knowledge/Releases.h"
#include "Platform/Files.h"
#include "Platform/System.h"
#include "Toolchain/DataFolder.h"
#include "Toolchain/Programs.h"

namespace nvplus {

static string firstProgramOf(const Words &names, const Words &folders) {
  for (const string &name : names)
    if (string program = name.empty() ? "" : findProgram(name, folders); !program.empty())
      return program;
  return "";
}

PackageManagers PackageManagers::find(const string &interpreter) {
  Words folders = foldersOnPath();
  if (!interpreter.empty())
    folders.insert(folders.begin(), parentOf(interpreter));
  // pip comes first, since uv reads none of its settings, such as a mirror. uv gives its own path to what it starts,
  // and a shell that is set up for conda has a function of that name, and the program's path in a variable.
  return {.python = firstProgramOf({"pip", "pip3", "uv", variable("UV")}, folders),
          .conda =
              firstProgramOf({"micromamba", variable("MAMBA_EXE"), "mamba", "conda", variable("CONDA_EXE")}, folders)};
}

string wheelsFolderOf(Version version) { return joinPath(privateToolkitFolder(version), "wheels"); }

static Download fromWheels(Version version, const string &manager) {
  Download download{Download::Wheels, wheelsFolderOf(version), {{manager}}};
  Words &words = download.command.words;
  // pip would hold these packages against those of its own environment, which they do not join.
  append(words, programName(manager) == "uv" ? Words{"pip", "install"} : Words{"install", "--no-warn-conflicts"});
  // nvcc's own wheel would take nvvm and crt of any release. PyTorch's headers include cuBLAS, cuSPARSE and cuSOLVER.
  const string_view parts =
      "nvcc,nvvm,crt,cudart,cccl,cuobjdump,nvtx,nvml,profiler,nvrtc,cublas,cusparse,cusolver,curand,cufft";
  append(words, {"--only-binary=:all:", "--target", download.folder,
                 fmt::format("cuda-toolkit[{}]=={}.*", parts, version.text())});
  // These settings are meant for the user's own packages. And pip unpacks all in TMPDIR, which may be small.
  download.command.environment = {{"PIP_USER", "0"},
                                  {"PIP_REQUIRE_VIRTUALENV", "0"},
                                  {"PIP_CONSTRAINT", ""},
                                  {"UV_CONSTRAINT", ""},
                                  {"TMPDIR", download.folder}};
  return download;
}

static Download gccFromConda(Download::Kind kind, const string &folder, Version version, const string &conda) {
  const string platform = machineArchitecture() == "x86_64" ? "linux-64" : "linux-" + machineArchitecture();
  // A bound, since conda-forge's nvcc may allow less than NVIDIA does.
  const string gcc = fmt::format("gxx_impl_{}<{}", platform, releaseAtOrBefore(version).newestGcc + 1);
  return {kind,
          folder,
          {{conda, "create", "--yes", "--prefix", folder, "--override-channels", "--channel", "conda-forge", gcc,
            fmt::format("sysroot_{}=2.28", platform)}}};
}

static Download fromConda(Version version, const string &conda) {
  Download download = gccFromConda(Download::CondaToolkit, privateToolkitFolder(version), version, conda);
  append(download.command.words,
         {"cuda-version=" + version.text(), "cuda-nvcc-impl", "cuda-cudart-dev", "cuda-cudart-static",
          "cuda-driver-dev", "cuda-cccl", "cuda-nvtx-dev", "cuda-nvml-dev", "cuda-profiler-api", "cuda-nvrtc-dev",
          "libcublas-dev", "libcusparse-dev", "libcusolver-dev", "libcurand-dev", "libcufft-dev"});
  return download;
}

optional<Download> downloadOfToolkit(Version version, const PackageManagers &managers) {
  if (version >= oldestWheels && !managers.python.empty())
    return fromWheels(version, managers.python);
  if (!managers.conda.empty())
    return fromConda(version, managers.conda);
  return {};
}

Download downloadOfGcc(Version version, const string &conda) {
  return gccFromConda(Download::CondaGcc, joinPath(privateToolkitFolder(version), "gcc"), version, conda);
}

string adviceOnPackageManager(Version version) {
  if (version >= oldestWheels)
    return fmt::format("installing CUDA {} needs pip, uv, micromamba, mamba or conda on PATH", version.text());
  return fmt::format(
      "installing CUDA {} needs micromamba, mamba or conda on PATH, since NVIDIA's wheels have nvcc only from "
      "{} on; micromamba is one file that needs no root, see "
      "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
      version.text(), oldestWheels.text());
}

} // namespace nvplus
