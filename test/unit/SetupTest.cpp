#include "Knowledge/TorchBuilds.h"
#include "Platform/Files.h"
#include "Platform/System.h"
#include "Setup/BuildCommand.h"
#include "Setup/DriverStub.h"
#include "Setup/Installer.h"
#include "Setup/PyProject.h"
#include "Setup/Uv.h"

#include <gtest/gtest.h>

namespace nvplus {

static Job jobOn(unsigned gpu, Version ceiling) { return {.driver = {.ceiling = ceiling, .gpus = {{"GPU", gpu}}}}; }

TEST(Install, TheReleaseSuitsGpuAndDriver) {
  EXPECT_EQ(jobOn(61, {13, 0}).bestRelease(), Version(12, 9));
  EXPECT_EQ(jobOn(90, {13, 1}).bestRelease(), Version(13, 1));
  EXPECT_EQ(jobOn(107, {13, 4}).bestRelease(), Version(13, 4));
}

TEST(Install, TheStubHasEachNameOfADriverFunction) {
  const string_view header = "#define cuMemAlloc cuMemAlloc_v2\n"
                             "#define cuMemcpy __CUDA_API_PTDS(cuMemcpy)\n"
                             "/* CUresult CUDAAPI cuInComment(void); */\n"
                             "CUresult CUDAAPI\ncuLinkDestroy(CUlinkState cuState);\n";
  EXPECT_EQ(driverFunctionsIn(header), (Words{"cuMemAlloc_v2", "cuMemcpy", "cuMemcpy_ptds", "cuLinkDestroy"}));
}

TEST(Install, AnUnknownGpuGetsOnlyANewerRelease) {
  EXPECT_EQ(jobOn(190, {19, 1}).bestRelease(), Version(19, 1));
  const Job withKnownDriver = jobOn(190, releases().back().version);
  EXPECT_FALSE(withKnownDriver.bestRelease());
  EXPECT_TRUE(contains(whyNotInstallable({}, withKnownDriver).value_or(""), "name a newer one"));
}

TEST(Install, AJetsonGetsOnlyANamedReleaseThatServesIt) {
  Job job = jobOn(110, {13, 0});
  job.isJetson = true;
  EXPECT_FALSE(job.bestRelease());
  EXPECT_TRUE(whyNotInstallable(Version(12, 9), job));
  EXPECT_FALSE(whyNotInstallable(Version(13, 0), job));
  EXPECT_TRUE(contains(whyNotInstallable({}, job).value_or(""), "nvcc-plus install 13.0"));
}

TEST(Install, WheelsServeFromCuda13On) {
  const auto commandFor = [](Version version, const PackageManagers &managers) {
    return join(downloadOfToolkit(version, managers).value_or(Download()).command.words);
  };
  EXPECT_TRUE(commandFor({13, 0}, {"pip", "conda"}).starts_with("pip install "));
  EXPECT_TRUE(commandFor({14, 2}, {"uv", ""}).starts_with("uv pip install "));
  EXPECT_TRUE(commandFor({13, 0}, {"", "conda"}).starts_with("conda create "));
  EXPECT_TRUE(commandFor({12, 9}, {"pip", "conda"}).starts_with("conda create "));
  EXPECT_EQ(commandFor({12, 9}, {"pip", ""}), "");
}

TEST(TorchBuilds, TheAdvisedOneHasTheGpuAndSuitsTheDriver) {
  const auto tagFor = [](const vector<unsigned> &gpus, Version ceiling) {
    const TorchBuild *build = torchBuildFor(gpus, ceiling);
    return build ? build->tag() : "";
  };
  EXPECT_EQ(tagFor({61}, {13, 0}), "cu126");
  EXPECT_EQ(tagFor({70}, {13, 0}), "cu126");
  EXPECT_EQ(tagFor({80}, {12, 2}), "cu126");
  EXPECT_EQ(tagFor({80}, {11, 4}), "cu118");
  EXPECT_EQ(tagFor({89}, {13, 1}), "cu130");
  EXPECT_EQ(tagFor({120}, {12, 8}), "cu128");
  EXPECT_EQ(tagFor({61, 120}, {13, 0}), "");
}

TEST(PyProject, IsReadAsToml) {
  const auto requirementsIn = [](string_view text) {
    return parsePyProject(text).value_or(PyProject()).buildRequirements;
  };
  const Words both = {"setuptools[core]", "torch"};
  EXPECT_EQ(requirementsIn("[build-system]\nrequires = [\n  \"setuptools[core]\", # [x]\n  'torch',\n]"), both);
  EXPECT_EQ(requirementsIn("\xEF\xBB\xBF"
                           "build-system.requires = ['setuptools[core]', 'torch']\r\n"),
            both);
  EXPECT_EQ(requirementsIn("project.name = 'p'\nbuild-system.requires = ['setuptools[core]']\n"
                           "[tool.uv.extra-build-dependencies]\np = [{requirement = 'torch', match-runtime = true}]"),
            both);
  EXPECT_EQ(requirementsIn("build-system.requires = 3"), Words());
  EXPECT_FALSE(parsePyProject("[build-system"));
}

class PythonProjects : public testing::Test {
protected:
  void SetUp() override {
    for (const char *name : {"VIRTUAL_ENV", "CONDA_PREFIX", "CONDA_DEFAULT_ENV", "UV_PROJECT_ENVIRONMENT", "UV_PYTHON",
                             "XDG_CONFIG_HOME"}) {
      saved_[name] = variable(name);
      setVariable(name, "");
    }
    setVariable("XDG_CONFIG_HOME", path("config"));
  }
  void TearDown() override {
    for (const auto &[name, value] : saved_)
      setVariable(name, value);
  }

  string path(string_view name) const { return absolutePath(joinPath(scratch_.path(), name)); }
  void write(string_view name, string_view text = "") const { writeAtomically(path(name), text); }
  string placeOf(string_view folder, const Words &arguments) const {
    Words command = {"uv", "--directory", path(folder)};
    append(command, arguments);
    return absolutePath(pythonPlaceOf(readUvCommand(command)).value_or(path("system")));
  }
  static bool warnsOfIsolation(const Words &command, Version pip = {25, 2}) {
    return isolationAdvice(command, {.python = {.pip = pip, .torch = Torch()}}).has_value();
  }

private:
  ScratchFolder scratch_;
  std::map<string, string> saved_;
};

TEST_F(PythonProjects, UvPipTakesTheNamedOrActiveEnvironmentBeforeTheNearest) {
  write("app/.venv/pyvenv.cfg");
  write("other/pyvenv.cfg");
  EXPECT_EQ(placeOf("app/sub", {"pip", "install", "."}), path("app/.venv"));
  EXPECT_EQ(placeOf("app", {"pip", "install", "-p", "3.12", "."}), path("app/.venv"));
  EXPECT_EQ(placeOf("app", {"pip", "install", "--python=../other", "."}), path("other"));
  EXPECT_EQ(placeOf("app", {"pip", "install", "--system", "."}), path("system"));
  setVariable("CONDA_PREFIX", path("conda"));
  EXPECT_EQ(placeOf("app", {"pip", "install", "."}), path("conda"));
  setVariable("CONDA_DEFAULT_ENV", "base");
  EXPECT_EQ(placeOf("app", {"pip", "install", "."}), path("app/.venv"));
  setVariable("VIRTUAL_ENV", path("other"));
  EXPECT_EQ(placeOf("app", {"pip", "install", "."}), path("other"));
  write("app/pyproject.toml", "tool.uv.pip.python = '.venv'");
  EXPECT_EQ(placeOf("app", {"pip", "install", "."}), path("app/.venv"));
}

TEST_F(PythonProjects, AProjectOfUvHasItsOwnEnvironment) {
  write("pyproject.toml", "[tool.uv.workspace]\nmembers = ['libs/*/']\nexclude = ['libs/alone']");
  write("libs/member/pyproject.toml");
  write("libs/alone/pyproject.toml");
  setVariable("VIRTUAL_ENV", path("active"));
  EXPECT_EQ(placeOf("libs/member/src", {"sync"}), path(".venv"));
  EXPECT_EQ(placeOf(".", {"sync", "--project", "libs/alone"}), path("libs/alone/.venv"));
  EXPECT_EQ(placeOf(".", {"run", "--active", "python"}), path("active"));
  EXPECT_EQ(placeOf(".", {"run", "python", "build.py", "--active", "--project", "libs/alone"}), path(".venv"));
  setVariable("UV_PROJECT_ENVIRONMENT", "env");
  EXPECT_EQ(placeOf("libs/member", {"sync"}), path("env"));
}

TEST_F(PythonProjects, ALoneSetupScriptIsIsolatedByUvAndByANewPip) {
  write("p/setup.py", "import torch");
  EXPECT_FALSE(warnsOfIsolation({"pip", "install", path("p")}));
  EXPECT_TRUE(warnsOfIsolation({"pip", "install", path("p") + "[test]"}, {25, 3}));
  EXPECT_TRUE(warnsOfIsolation({"uv", "pip", "install", path("p")}));
  EXPECT_FALSE(warnsOfIsolation({"uv", "pip", "install", "--no-build-isolation-package", "p", path("p")}));
}

TEST_F(PythonProjects, TheProjectFileCanSupplyTorchOrEndIsolation) {
  write("p/setup.py", "import torch");
  const Words pip = {"pip", "install", path("p")}, sync = {"uv", "sync", "--project", path("p")};
  write("p/pyproject.toml", "build-system.requires = ['setuptools']");
  EXPECT_TRUE(warnsOfIsolation(pip));
  EXPECT_TRUE(warnsOfIsolation(sync));
  write("p/pyproject.toml", "build-system.requires = ['setuptools']\ntool.uv.no-build-isolation = true");
  EXPECT_TRUE(warnsOfIsolation(pip));
  EXPECT_FALSE(warnsOfIsolation(sync));
  write("p/pyproject.toml", "build-system.requires = ['setuptools[core]', 'torch>=2']");
  EXPECT_FALSE(warnsOfIsolation(pip));
}

TEST_F(PythonProjects, UvIsolatesWhatItBuildsUnlessToldOtherwise) {
  write("p/setup.py", "import torch");
  write("p/pyproject.toml", "project.name = 'my_ext'\nbuild-system.requires = ['setuptools']");
  const auto warnsFor = [&](const Words &arguments) {
    Words command = {"uv", "--directory=" + path("p")};
    append(command, arguments);
    return warnsOfIsolation(command);
  };
  EXPECT_TRUE(warnsFor({"build", "--wheel"}));
  EXPECT_TRUE(warnsFor({"sync", "--no-build-isolation-package", "flash-attn"}));
  EXPECT_FALSE(warnsFor({"sync", "--no-build-isolation-package=My-Ext"}));
  EXPECT_FALSE(warnsFor({"sync", "--no-install-project"}));
  EXPECT_FALSE(warnsFor({"lock"}));
  write("config/uv/uv.toml", "no-build-isolation = true");
  EXPECT_FALSE(warnsFor({"sync"}));
  write("config/uv/uv.toml");
  write("pyproject.toml", "[tool.uv]\nworkspace.members = ['p']\nno-build-isolation-package = ['my-ext']");
  EXPECT_FALSE(warnsFor({"sync"}));
  write("uv.toml", "no-build-isolation = false");
  EXPECT_TRUE(warnsFor({"sync"}));
}

} // namespace nvplus
