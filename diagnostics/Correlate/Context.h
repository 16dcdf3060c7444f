// What is known about the build that printed a message. This class knows what a log can show;
// LiveContext adds the machine.
#pragma once

#include "Correlate/Diagnostic.h"
#include "Knowledge/BuildSystems.h"
#include "Knowledge/Names.h"
#include "Repairs/Repair.h"
#include "Source/SourceFile.h"
#include "Toolchain/Distribution.h"
#include "Toolchain/Gpus.h"
#include "Toolchain/Toolchain.h"

namespace nvplus {

struct TemporaryFolder {
  string path;
  bool exists = false, isFull = false;
};

class Context {
public:
  enum Kind { Log, Nvcc, HostLauncher };

  Context() = default;
  virtual ~Context() = default;
  Context(const Context &) = delete;
  Context &operator=(const Context &) = delete;

  Kind kind = Log;
  /// As the user gave it. In a log it may be empty.
  Invocation invocation;
  /// Null if none shows.
  const BuildSystem *buildSystem = nullptr;
  /// The one that started the build; empty if it is not known.
  Words typedCommand;
  bool isInDockerBuild = false;
  optional<Version> loggedVersion;
  /// Every experiment is wanted, however long it takes.
  bool isThorough = false;
  /// The build was started with `nvcc-plus run` or `fix`.
  bool isUnderRun = false;
  /// The rules are asked for cures. They get no trials, since the next attempt shows whether a cure works.
  bool seeksCures = false;
  /// What chose the toolkit, where PATH did not: "--plus-nvcc", "the pin" or "the command".
  string toolkitChooser;
  /// Those of this run that were shown before its first error.
  vector<Message> earlierWarnings;
  /// Those with an error from nvcc, and none from the host compiler alone.
  vector<Location> linesOfValidCode;
  /// Set for a build on this Windows machine: how to get an MSVC toolset that fits. Empty text if that is not known.
  std::function<string(Context &)> wayToMsvcToolset;

  /// Called before each message is looked at, since those of a log come from many commands.
  virtual void turnTo(const Message & /*message*/) {}
  virtual optional<Version> cudaVersion() { return loggedVersion; }
  /// After the repairs; null in a log, and without a toolkit.
  virtual const Toolchain *toolchain() { return nullptr; }
  virtual bool isRepairOff(const Repair & /*repair*/) { return false; }
  virtual bool madeRepair(const Repair & /*repair*/) { return false; }
  virtual vector<Toolkit> installedToolkits() { return {}; }
  virtual optional<HostCompiler> supportedHostCompiler() { return {}; }
  virtual Driver driver() { return {}; }
  vector<Gpu> gpus() { return driver().gpus; }
  virtual Distribution distribution() { return {}; }
  virtual bool hasFile(const string & /*path*/) { return false; }
  virtual bool toolkitHas(const string & /*header*/) { return false; }
  /// Of the CUDA headers that the compile includes.
  virtual optional<Version> headerVersion() { return {}; }
  virtual optional<TemporaryFolder> nvccTemporaryFolder() { return {}; }
  /// Whether `lookUpInstalled` can answer.
  virtual bool mayTry() { return false; }
  virtual optional<Availability> lookUpInstalled(const string & /*name*/) { return {}; }

  /// The standard headers that declare a name, as the host compiler says.
  virtual optional<string> standardHeaderOf(const string & /*name*/) { return {}; }
  /// The folders nearby that would let the compiler find this header.
  virtual Words foldersWithHeader(const string & /*header*/) { return {}; }
  /// The folders of the git submodules that were not fetched, in the repository that has this file.
  virtual Words emptySubmodules(const string & /*file*/) { return {}; }
  /// A library in the command's `-L` folders that defines the symbol, as `-l` takes it.
  virtual optional<string> libraryDefining(const string & /*symbol*/) { return {}; }
  /// The installed ones that the toolkit supports, other than the one in use.
  virtual vector<HostCompiler> otherHostCompilers() { return {}; }
  /// Whether a file of any kind has these bytes.
  virtual bool fileHolds(const string & /*path*/, string_view /*bytes*/) { return false; }
  /// Whether the command, or the output so far, holds this text.
  virtual bool mentions(string_view text);
  /// The path of the nvcc that ran; empty if it is not known.
  virtual string nvccPath() { return toolchain() ? toolchain()->toolkit.nvcc : ""; }
  virtual bool isOnWindows() { return false; }

  /// For the Prover alone. Null if trials are off, or their budget is spent.
  virtual const TrialRun *tryOut(const Trial & /*trial*/) { return nullptr; }
  /// How many trials can run at once.
  virtual size_t freeCores(size_t /*wanted*/) { return 1; }
  /// Runs them side by side, so that `tryOut` has their results at hand.
  virtual void tryTogether(const vector<Trial> & /*trials*/) {}
  /// These run the first steps of the compile again, and give empty text if they cannot.
  virtual string_view preprocessed(const string & /*source*/) { return ""; }
  virtual string_view ptxWithLines(const string & /*source*/, optional<Architecture> /*target*/) { return ""; }

  /// Empty if the file cannot be read, as all those of a log cannot.
  const Words &linesOf(const string &file);
  const SourceFile &sourceFile(const string &file);
  string lineAt(const Location &location);
  /// The input files and the headers of the user's that they include.
  const Words &userFiles();
  bool isUserFile(string_view path);

  bool knowsCommand() const { return !invocation.arguments().empty(); }
  /// The architectures that the front end compiles for, the oldest first; none if that is not known.
  vector<Architecture> targets();
  /// Those that the toolkit is sure to have.
  vector<Architecture> supportedArchitectures();

protected:
  virtual string readSource(const string & /*file*/) { return ""; }

private:
  optional<Architecture> defaultTarget();

  std::map<string, Words> lines_;
  std::map<string, SourceFile> sourceFiles_;
  optional<Words> userFiles_;
};

} // namespace nvplus
