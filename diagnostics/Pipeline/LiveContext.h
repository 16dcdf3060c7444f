// What the rules may ask about the machine and the running build. Each answer is found when first wanted.
#pragma once

#include "Correlate/Context.h"
#include "Engine/Engine.h"
#include "Platform/Conventions.h"
#include "Setup/ToolkitChoice.h"
#include "Toolchain/Checkout.h"
#include "Toolchain/LibrarySearch.h"

namespace nvplus {

class LiveContext : public Context {
public:
  /// A host compiler has no toolkit, so for one the question is put if a rule asks.
  LiveContext(Engine &engine, ToolkitQuestion question);

  /// For when the engine has ended.
  void takeResult(const Attempt &attempt, bool mayVerify);
  /// For while it runs.
  void seekCures();

  optional<Version> cudaVersion() override;
  const Toolchain *toolchain() override;
  bool isRepairOff(const Repair &repair) override {
    return kind == Nvcc && !onWindows && !has(plan().request.repairs, &repair);
  }
  bool madeRepair(const Repair &repair) override;
  vector<Toolkit> installedToolkits() override;
  optional<HostCompiler> supportedHostCompiler() override;
  Driver driver() override;
  Distribution distribution() override { return Distribution::detect(); }
  bool isOnWindows() override { return onWindows; }
  bool hasFile(const string &path) override { return exists(path); }
  bool toolkitHas(const string &header) override;
  optional<Version> headerVersion() override;
  optional<TemporaryFolder> nvccTemporaryFolder() override;
  bool mayTry() override { return mayTry_ && kind == Nvcc; }
  optional<Availability> lookUpInstalled(const string &name) override;
  optional<string> standardHeaderOf(const string &name) override;
  Words foldersWithHeader(const string &header) override;
  Words emptySubmodules(const string &file) override { return findEmptySubmodules(file); }
  optional<string> libraryDefining(const string &symbol) override;
  vector<HostCompiler> otherHostCompilers() override;
  bool fileHolds(const string &path, string_view bytes) override {
    return contains(readFile(path).value_or(""), bytes);
  }
  const TrialRun *tryOut(const Trial &trial) override;
  size_t freeCores(size_t wanted) override;
  void tryTogether(const vector<Trial> &trials) override;
  string_view preprocessed(const string &source) override;
  string_view ptxWithLines(const string &source, optional<Architecture> target) override;

private:
  string readSource(const string &file) override;
  const Plan &plan() const { return engine_.plan(); }
  string_view textWrittenBy(const string &source, optional<Architecture> target, const Words &phase);

  Engine &engine_;
  ToolkitQuestion question_;
  Cache &cache_;
  optional<Toolchain> launcherToolchain_;
  optional<LibrarySearch> librarySearch_;
  bool mayTry_ = false;
};

} // namespace nvplus
