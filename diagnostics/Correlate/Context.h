// What is known about the build that printed a message. This class knows what a log can show; the
// driver extends it with the machine.
#pragma once

#include "Knowledge/Names.h"
#include "Parse/Message.h"
#include "Toolchain/Distribution.h"
#include "Toolchain/Gpus.h"
#include "Toolchain/Toolchain.h"

namespace nvplus {

enum class BuildSystem { Unknown, CMake, Meson, PyTorch, Cargo, VisualStudio };
/// From a command, or any line of a log.
BuildSystem buildSystemShownBy(string_view text);

/// A change to the command, to be tried without writing any of the user's files.
struct Trial {
  enum Phase { DeviceFrontEnd, Compile, Whole };

  Phase phase = Compile;
  Words added;
  std::function<bool(const Argument &)> dropped;
  /// In place of the command's targets. DeviceFrontEnd takes the oldest of those if none is given.
  optional<Architecture> architecture;
  string nvcc; ///< another toolkit's
  bool backport = false;
  bool choosesHostCompiler = false;
  string source; ///< the one input to compile, unless the phase is Whole
};

struct TrialRun {
  bool succeeded = false;
  string output;
  string ptx;
};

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
  BuildSystem buildSystem = BuildSystem::Unknown;
  optional<Version> loggedVersion;
  /// What chose the toolkit, where PATH did not: "--plus-nvcc", "the pin" or "the command".
  string toolkitChooser;

  /// Called before each message is looked at, since those of a log come from many commands.
  virtual void turnTo(const Message & /*message*/) {}
  virtual optional<Version> cudaVersion() { return loggedVersion; }
  /// After the repairs; null in a log, and without a toolkit.
  virtual const Toolchain *toolchain() { return nullptr; }
  /// Why a repair was not made, or was; empty if there is nothing to tell.
  virtual string repairStatus(string_view /*repair*/) { return ""; }
  virtual bool switchedHostCompiler() { return false; }
  virtual vector<Toolkit> installedToolkits() { return {}; }
  virtual optional<HostCompiler> supportedHostCompiler() { return {}; }
  virtual vector<Gpu> gpus() { return {}; }
  virtual Distribution distribution() { return {}; }
  virtual bool hasFile(const string & /*path*/) { return false; }
  virtual bool toolkitHas(const string & /*header*/) { return false; }
  /// Of the CUDA headers that the compile includes.
  virtual optional<Version> headerVersion() { return {}; }
  virtual optional<TemporaryFolder> nvccTemporaryFolder() { return {}; }
  /// Whether `lookUpInstalled` can answer.
  virtual bool mayRerun() { return false; }
  virtual optional<Availability> lookUpInstalled(const string & /*name*/) { return {}; }
  /// Null if re-runs are off, or their budget is spent.
  virtual const TrialRun *rerun(const Trial & /*trial*/) { return nullptr; }

  /// Empty if the file cannot be read, as all those of a log cannot.
  virtual const Words &linesOf(const string &file);
  string lineAt(const Location &location);
  /// The input files and the headers of the user's that they include.
  const Words &userFiles();
  bool isUserFile(string_view path);

  bool knowsCommand() const { return !invocation.arguments().empty(); }
  /// The architectures that the front end compiles for, the oldest first; none if that is not known.
  vector<Architecture> targets();
  vector<Architecture> supportedArchitectures();

private:
  std::map<string, Words> lines_;
  optional<Words> userFiles_;
};

/// "Thrust", "CUB" or "libcu++" for their headers, and otherwise empty.
string_view templateLibraryOf(string_view path);

} // namespace nvplus
