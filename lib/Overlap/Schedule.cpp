#include "Overlap/Schedule.h"

#include "Overlap/Dependencies.h"
#include "Overlap/HostDraft.h"
#include "Platform/Files.h"
#include "Platform/SearchPath.h"
#include "Platform/System.h"
#include "Support/Pattern.h"

#include <numeric>
#include <system_error>

namespace nvplus {

namespace {
/// A front end that would wait for the module id starts with one of its own. That is nearly always the same one;
/// where it is not, the step runs again as nvcc gave it.
class Schedule {
public:
  Schedule(NvccSteps listed, const Invocation &invocation, string filePrefix, Processes &processes)
      : listed_(std::move(listed)), invocation_(invocation), filePrefix_(std::move(filePrefix)), processes_(processes),
        states_(listed_.steps.size()), draft_(HostDraft::of(listed_, filePrefix_)) {}
  ~Schedule();

  optional<Exit> run(unsigned cores, const OutputSink &sink);

private:
  struct State {
    enum Stage { Waiting, Running, Unconfirmed, Ended } stage = Waiting;
    bool hasOwnModuleId = false, completesDraft = false;
    EndedJob job;

    bool hasSucceeded() const { return stage == Ended && job.exit.succeeded(); }
  };

  string ownModuleIdOf(size_t index) const { return fmt::format("{}step{}.module_id", filePrefix_, index); }
  /// The draft takes two jobs, which are none of nvcc's steps.
  size_t emptyBundleLabel() const { return states_.size(); }
  size_t draftLabel() const { return states_.size() + 1; }
  bool isModuleIdKnown() const;
  bool mayStart(size_t index) const;
  bool mayStartDraft() const;
  Words wordsFor(size_t index);
  bool writeDependencies(const NvccStep &step) const;
  void start(size_t label, Words words, State &state);
  bool startSteps(unsigned cores);
  void noteEnd(const EndedJob &job);
  void confirmModuleIds();
  optional<size_t> lastStepOfNvcc() const;

  NvccSteps listed_;
  const Invocation &invocation_;
  string filePrefix_;
  Processes &processes_;
  unsigned running_ = 0;
  vector<State> states_;
  optional<HostDraft> draft_;
  State draftState_;
};
} // namespace

Schedule::~Schedule() {
  processes_.killJobs();
  removeTemporaryFilesOf({processId()});
}

bool Schedule::isModuleIdKnown() const {
  for (size_t index = 0; index < states_.size(); ++index)
    if (listed_.steps[index].writesModuleId)
      return states_[index].hasSucceeded();
  return false;
}

bool Schedule::mayStart(size_t index) const {
  const NvccStep &step = listed_.steps[index];
  if (step.kind == NvccStep::Bundle && draftState_.stage == State::Running)
    return false;
  for (size_t earlier = 0; earlier < index; ++earlier) {
    const State &state = states_[earlier];
    // nvcc writes no depfile after a failure, and starts nothing.
    const bool isNeeded = step.kind == NvccStep::ListDependencies || has(step.inputs, earlier);
    if (!state.hasSucceeded() && (isNeeded || state.stage == State::Ended))
      return false;
  }
  return states_[index].stage == State::Waiting;
}

/// It saves time only while a ptxas is yet to end.
bool Schedule::mayStartDraft() const {
  bool awaitsPtxas = false;
  for (size_t index = 0; index < states_.size(); ++index) {
    const NvccStep::Kind kind = listed_.steps[index].kind;
    if (kind == NvccStep::FrontEnd && !states_[index].hasSucceeded())
      return false;
    awaitsPtxas |= kind == NvccStep::Assemble && states_[index].stage != State::Ended;
  }
  return draft_ && draftState_.stage == State::Waiting && awaitsPtxas;
}

Words Schedule::wordsFor(size_t index) {
  const NvccStep &step = listed_.steps[index];
  if (step.kind == NvccStep::HostCompile) {
    const optional<Words> assembling = draft_ && draftState_.hasSucceeded() ? draft_->complete() : std::nullopt;
    states_[index].completesDraft = assembling.has_value();
    return assembling.value_or(step.words);
  }
  Words words = step.words;
  states_[index].hasOwnModuleId = step.kind == NvccStep::FrontEnd && !step.writesModuleId && !isModuleIdKnown();
  if (states_[index].hasOwnModuleId) {
    std::ranges::replace(words, step.moduleIdFile, ownModuleIdOf(index));
    words.insert(std::ranges::find(words, "--module_id_file_name"), "--gen_module_id_file");
  }
  return words;
}

bool Schedule::writeDependencies(const NvccStep &step) const {
  Words preprocessed;
  for (const size_t input : step.inputs)
    preprocessed.push_back(listed_.steps[input].output);
  const optional<string> text = dependenciesIn(preprocessed, invocation_);
  return text && writeInPlace(step.output, *text);
}

void Schedule::confirmModuleIds() {
  for (size_t index = 0; index < states_.size() && isModuleIdKnown(); ++index) {
    State &state = states_[index];
    if (state.stage != State::Unconfirmed)
      continue;
    const bool agrees = readFile(ownModuleIdOf(index)) == readFile(listed_.steps[index].moduleIdFile);
    state.stage = agrees ? State::Ended : State::Waiting;
  }
}

/// The step with which nvcc would have ended, once that is certain.
optional<size_t> Schedule::lastStepOfNvcc() const {
  for (size_t index = 0; index < states_.size(); ++index)
    if (!states_[index].hasSucceeded())
      return states_[index].stage == State::Ended ? optional(index) : std::nullopt;
  return states_.size() - 1;
}

void Schedule::start(size_t label, Words words, State &state) {
  const string program = findProgramOrOurselves(words[0], splitFolders(listed_.environment["PATH"]));
  processes_.startJob(label, {std::move(words), listed_.environment, program});
  state.stage = State::Running;
  ++running_;
}

/// False if the compile has to be left to nvcc.
bool Schedule::startSteps(unsigned cores) {
  if (running_ < cores && mayStartDraft())
    start(emptyBundleLabel(), draft_->emptyBundle(), draftState_);
  // With ptxas last, no target's whole chain is left to run alone at the end.
  vector<size_t> order(states_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(),
                        [&](size_t index) { return listed_.steps[index].kind != NvccStep::Assemble; });
  for (const size_t index : order) {
    const NvccStep &step = listed_.steps[index];
    if (step.kind == NvccStep::ListDependencies && mayStart(index)) {
      if (!writeDependencies(step))
        return false;
      states_[index].stage = State::Ended;
    } else if (running_ < cores && mayStart(index)) {
      start(index, wordsFor(index), states_[index]);
    }
  }
  return true;
}

void Schedule::noteEnd(const EndedJob &job) {
  --running_;
  if (job.label == emptyBundleLabel() && job.exit.succeeded())
    return start(draftLabel(), draft_->translation(), draftState_);
  State &state = job.label < states_.size() ? states_[job.label] : draftState_;
  state.job = job;
  state.stage = state.hasOwnModuleId && job.exit.succeeded() ? State::Unconfirmed : State::Ended;
  // The assembler's messages would name the draft.
  if (state.completesDraft && (!job.exit.succeeded() || !job.errors.empty())) {
    draft_.reset();
    state.stage = State::Waiting;
  }
  confirmModuleIds();
}

/// nvcc has words of its own for a step that was killed or could not start. One step at a time may also fit in
/// memory, or on the disk.
static bool isForNvccToTell(const EndedJob &job) {
  constexpr int firstStatusOfShell = 126, statusOfPtxas = 255;
  if (job.exit.succeeded())
    return false;
  return (job.exit.status >= firstStatusOfShell && job.exit.status != statusOfPtxas) || job.errors.empty() ||
         contains(job.errors, "No space left") || isNearlyFull(temporaryFolder());
}

optional<Exit> Schedule::run(unsigned cores, const OutputSink &sink) {
  optional<size_t> last;
  try {
    while (!(last = lastStepOfNvcc())) {
      if (!startSteps(cores))
        return {};
      // The depfile is written without a job, and may have been all that was left before a step that has failed.
      if (lastStepOfNvcc())
        continue;
      const EndedJob job = processes_.awaitJob();
      if (isForNvccToTell(job))
        return {};
      noteEnd(job);
    }
  } catch (const std::system_error &) {
    return {};
  }

  sink(listed_.remarks);
  for (size_t index = 0; index <= *last; ++index) {
    const EndedJob &speaker = (states_[index].completesDraft ? draftState_ : states_[index]).job;
    writeTo(standardOutput, speaker.output);
    sink(speaker.errors);
  }
  return states_[*last].job.exit;
}

optional<Exit> runOverlapped(const Command &nvcc, const Invocation &invocation, unsigned cores, Processes &processes,
                             const OutputSink &sink) {
  Command dryRun = nvcc;
  dryRun.words.insert(dryRun.words.begin() + 1, "--dryrun");
  const Captured printed = processes.capture({dryRun}, std::chrono::minutes(1))[0];
  const Words theirs = search(printed.output, "tmpxft_[0-9a-f]{8}_[0-9a-f]{8}-");
  if (!printed.exit.succeeded() || theirs.empty())
    return {};
  // The temporary files get our process id, so that no other nvcc can come to use their names.
  const string ours = fmt::format("tmpxft_{:08x}_00000000", processId()), claim = joinPath(temporaryFolder(), ours);
  optional<NvccSteps> listed = readNvccSteps(replaceAll(printed.output, theirs[0], ours + "-"));
  // Processes of different containers can have one id, and one temporary folder.
  if (!listed || !isSameFile(parentOf(listed->steps[0].output), temporaryFolder()) || !createNewFile(claim))
    return {};
  listed->environment.insert(nvcc.environment.begin(), nvcc.environment.end());
  return Schedule(std::move(*listed), invocation, claim + "-", processes).run(cores, sink);
}

} // namespace nvplus
