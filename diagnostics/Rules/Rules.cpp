#include "Rules/Rules.h"

#include "Rules/Families.h"

namespace nvplus {

// The first rule that reports has the message, so faults of the toolchain come before their symptoms.
static constexpr void (*rules[])(Case &) = {
    mixedHeaders,
    unknownOption,
    splitArgument,
    splitAtCommas,
    switchWithoutTruthValue,
    unusableTemporaryFolder,
    killedStep,
    unsupportedDialect,
    unsupportedHostCompiler,
    missingHostCompiler,
    stdFunctionBug,
    unparsableSystemHeader,
    unsupportedArchitecture,
    nativeWithoutGpu,
    libraryNeedsDialect,
    cudaInHostCompiler,
    toolkitHeaderNotOnPath,
    halfOperatorsOff,
    halfInPrintf,
    removedProperty,
    changedSignature,
    redefinedFallback,
    synchronizeInKernel,
    missingKeyword,
    missingName,
    missingOverload,
    warpCallWithoutMask,
    atomicOfOtherType,
    vectorArithmetic,
    devicePointerAsRaw,
    missingHeader,
    missingPackage,
    featureNeedsArchitecture,
    lambdaInKernel,
    cpuIntrinsicInKernel,
    constexprHostCall,
    hostFunctionInKernel,
    hostVariableInKernel,
    deviceEntityOnHost,
    kernelDeclaration,
    callWithoutLaunch,
    dynamicInitialisation,
    externSharedInTemplate,
    variableSharedSize,
    needsSeparateCompilation,
    undefinedInDeviceLink,
    multipleDeviceDefinitions,
    missingDeviceLink,
    missingLibrary,
    staticTemplateStub,
    objectNewerThanToolkit,
    linkAfterHostSwitch,
    tooMuchSharedMemory,
    tooManyParameterBytes,
    tooMuchConstantMemory,
    unsupportedInstruction,
    ptxTooNew,
    errorInsideTemplateLibrary,
    runTimeError,
    buildToolFailure,
};

namespace {
class Diagnosis {
public:
  Diagnosis(const vector<Message> &batch, Context &context)
      : batch_(batch), context_(context), cases_(batch.size()), isMerged_(batch.size()), followers_(batch.size()) {}

  vector<Diagnostic> run();

private:
  void examine(size_t index);
  void takeFollowers(size_t leader, const Case::Filter &follows);
  void mergeInto(Diagnostic &first, const Diagnostic &later);
  void noteHighestTarget();
  vector<Diagnostic> collect();

  const vector<Message> &batch_;
  Context &context_;
  vector<optional<Case>> cases_;
  vector<bool> isMerged_;
  vector<size_t> followers_;
  std::map<string, size_t> leaderOfGroup_;
};
} // namespace

void Diagnosis::mergeInto(Diagnostic &first, const Diagnostic &later) {
  constexpr size_t mostNotes = 6;
  first.original += later.original;
  const auto isThere = [&](const Note &note) { return note.location.isSameLine(later.location); };
  if (first.location.isSameLine(later.location))
    first.count = std::max(first.count, later.count);
  else if (context_.kind == Context::Log)
    first.count += later.count;
  if (later.location.isKnown() && !first.location.isSameLine(later.location) && first.notes.size() < mostNotes &&
      std::none_of(first.notes.begin(), first.notes.end(), isThere))
    first.notes.push_back({later.location, first.message == later.message ? "also here" : "also: " + later.message});
  for (Help &help : first.helps)
    for (const Help &other : later.helps)
      for (const Replacement &each : help.text == other.text ? other.replacements : vector<Replacement>())
        addOnce(help.replacements, each);
}

void Diagnosis::takeFollowers(size_t leader, const Case::Filter &follows) {
  Case &c = *cases_[leader];
  for (size_t index = 0; follows && index < batch_.size(); ++index) {
    const Message &other = batch_[index];
    const bool isFree = !isMerged_[index] && !(cases_[index] && cases_[index]->isExplained) && !other.isSummary;
    // An error is never hidden behind a warning.
    if (isFree && other.severity <= c.message.severity && c.isFromSameRun(other) && follows(other)) {
      isMerged_[index] = true;
      followers_[leader] += other.isError() && !other.location.isSameLine(c.message.location);
      c.diagnostic.original += other.raw;
    }
  }
}

void Diagnosis::examine(size_t index) {
  context_.turnTo(batch_[index]);
  Case &c = cases_[index].emplace(batch_[index], batch_, context_);
  // Our own diagnostics turn up in logs.
  for (size_t next = 0; next < std::size(rules) && !c.isExplained && !c.message.code.starts_with("NV"); ++next)
    rules[next](c);
  if (!c.isExplained)
    return;
  takeFollowers(index, c.absorbs);
  if (c.group.empty())
    return;
  const string key = fmt::format("{} {} {}", c.diagnostic.code, nameOf(c.message.severity), c.group);
  if (const auto [entry, isFirst] = leaderOfGroup_.try_emplace(key, index); !isFirst) {
    mergeInto(cases_[entry->second]->diagnostic, c.diagnostic);
    followers_[entry->second] += followers_[index];
    isMerged_[index] = true;
  }
}

vector<Diagnostic> Diagnosis::run() {
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
    for (size_t index = 0; index < batch_.size(); ++index)
      if (const Message &message = batch_[index];
          message.severity == severity && message.tool != Tool::None && !message.isSummary && !isMerged_[index])
        examine(index);
  for (size_t index = 0; index < batch_.size(); ++index)
    if (cases_[index] && cases_[index]->isExplained && !isMerged_[index])
      takeFollowers(index, cases_[index]->cured);
  noteHighestTarget();
  return collect();
}

void Diagnosis::noteHighestTarget() {
  vector<Case *> advising;
  for (optional<Case> &each : cases_)
    if (each && each->advisedTarget)
      advising.push_back(&*each);
  for (Case *c : advising) {
    Architecture highest = *c->advisedTarget;
    for (const Case *other : advising)
      if (c->isFromSameRun(other->message) && other->advisedTarget->number > highest.number)
        highest = *other->advisedTarget;
    if (highest.number > c->advisedTarget->number)
      c->note(fmt::format("another error needs {}, which would serve here too", highest.name()));
  }
}

vector<Diagnostic> Diagnosis::collect() {
  vector<Diagnostic> diagnostics;
  bool sawError = false, sawVerbatimError = false;
  for (size_t index = 0; index < batch_.size(); ++index) {
    const Message &message = batch_[index];
    if (isMerged_[index] || (message.isSummary && sawError && !sawVerbatimError))
      continue;
    // A summary is an error itself where what it sums up was not understood.
    const bool isPlain = message.isSummary ? sawError || !message.isError() : !cases_[index];
    Diagnostic &diagnostic = diagnostics.emplace_back(isPlain         ? plainLine(message.raw)
                                                      : cases_[index] ? cases_[index]->diagnostic
                                                                      : locate(message, context_));
    if (const size_t count = followers_[index])
      diagnostic.notes.push_back(
          {{}, fmt::format("{} more error{} the same cause", count, count > 1 ? "s have" : " has")});
    sawError |= diagnostic.severity == Severity::Error;
    sawVerbatimError |= diagnostic.severity == Severity::Error && diagnostic.isVerbatim;
  }
  return diagnostics;
}

vector<Diagnostic> diagnose(const vector<Message> &batch, Context &context) { return Diagnosis(batch, context).run(); }

} // namespace nvplus
