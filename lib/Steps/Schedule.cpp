#include "Steps/Schedule.h"

#include "Parse/Parser.h"
#include "Platform/Files.h"
#include "Platform/SearchPath.h"
#include "Platform/System.h"
#include "Steps/Dependencies.h"
#include "Steps/HostDraft.h"
#include "Support/Pattern.h"

#include <numeric>
#include <set>
#include <system_error>
#include <utility>

namespace nvplus {

namespace {
/// A front end that would wait for the module id starts with one of its own. That is nearly always the same one;
/// where it is not, the step runs again as nvcc gave it.
class Schedule {
public:
  /// The paths of the compile's temporary files start with `stem`.
  Schedule(NvccSteps listed, const StepsRun &run, string stem, Processes &processes);
  ~Schedule();
  Schedule(const Schedule &) = delete;
  Schedule &operator=(const Schedule &) = delete;

  optional<StepsResult> run();

private:
  struct State {
    enum Stage { Waiting, Running, Unconfirmed, Ended, Skipped } stage = Waiting;
    bool hasOwnModuleId = false, completesDraft = false;
    EndedJob job;

    bool hasSucceeded() const { return (stage == Ended && job.exit.succeeded()) || stage == Skipped; }
  };

  string ownModuleIdOf(size_t index) const { return fmt::format("{}-step{}.module_id", stem_, index); }
  /// The draft's jobs are none of nvcc's steps.
  size_t draftLabel() const { return states_.size(); }
  bool isTrial() const { return !run_.onlyUpTo.empty(); }
  bool isModuleIdKnown() const;
  bool mayStart(size_t index) const;
  bool mayStartDraft() const;
  Words wordsFor(size_t index);
  bool writeDependencies(const NvccStep &step) const;
  void start(size_t label, Words words, State &state);
  bool startSteps();
  bool passesChecksOfSlim(const EndedJob &job) const;
  void startOverWithoutSlim();
  void noteEnd(EndedJob job);
  void confirmModuleIds();
  optional<size_t> lastStepOfNvcc() const;
  StepsResult resultUpTo(size_t last) const;

  NvccSteps listed_;
  const StepsRun &run_;
  string stem_;
  Processes &processes_;
  unsigned running_ = 0;
  vector<State> states_;
  optional<HostDraft> draft_;
  State draftState_;
  optional<SlimInputs> slim_;
  OutputSink onEarlyFailure_;
  string errorsOfSlim_;
};
} // namespace

Schedule::Schedule(NvccSteps listed, const StepsRun &run, string stem, Processes &processes)
    : listed_(std::move(listed)), run_(run), stem_(std::move(stem)), processes_(processes),
      states_(listed_.steps.size()), onEarlyFailure_(run.onEarlyFailure) {
  if (run.settings.slim)
    slim_.emplace(listed_, *run.settings.slim);
  if (!isTrial()) {
    draft_ = HostDraft::of(listed_, stem_, run.settings.reuse);
    return;
  }
  const vector<bool> isNeeded = listed_.neededFor(run.onlyUpTo);
  for (size_t index = 0; index < states_.size(); ++index)
    if (!isNeeded[index])
      states_[index].stage = State::Skipped;
}

Schedule::~Schedule() {
  processes_.killJobs();
  removeTemporaryFilesOf({processId()});
}

bool Schedule::isModuleIdKnown() const {
  for (size_t index = 0; index < states_.size(); ++index)
    if (listed_.steps[index].writesModuleId)
      return states_[index].stage == State::Ended && states_[index].hasSucceeded();
  return false;
}

bool Schedule::mayStart(size_t index) const {
  const NvccStep &step = listed_.steps[index];
  const bool isDraftToCome = draft_ && draft_->isKept() && draftState_.stage == State::Waiting;
  if (step.kind == NvccStep::Bundle && (draftState_.stage == State::Running || isDraftToCome))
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

/// Unless it is kept, it saves time only while a ptxas is yet to end.
bool Schedule::mayStartDraft() const {
  bool awaitsPtxas = false;
  for (size_t index = 0; index < states_.size(); ++index) {
    const NvccStep::Kind kind = listed_.steps[index].kind;
    const bool hasFailed = states_[index].stage == State::Ended && !states_[index].hasSucceeded();
    if (hasFailed || (kind == NvccStep::FrontEnd && !states_[index].hasSucceeded()))
      return false;
    awaitsPtxas |= kind == NvccStep::Assemble && states_[index].stage != State::Ended;
  }
  return draft_ && draftState_.stage == State::Waiting &&
         (draft_->isKept() || (awaitsPtxas && run_.settings.cores > 1));
}

Words Schedule::wordsFor(size_t index) {
  const NvccStep &step = listed_.steps[index];
  if (step.kind == NvccStep::HostCompile) {
    const optional<Words> assembling = draft_ && draftState_.hasSucceeded() ? draft_->complete() : std::nullopt;
    states_[index].completesDraft = assembling.has_value();
    return assembling.value_or(step.words);
  }
  if (step.kind == NvccStep::FrontEnd && slim_)
    slim_->prepare(step);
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
  const optional<string> text = dependenciesIn(preprocessed, run_.invocation);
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
bool Schedule::startSteps() {
  const unsigned cores = run_.settings.cores;
  // With ptxas last, no target's whole chain is left to run alone at the end.
  vector<size_t> order(states_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(),
                        [&](size_t index) { return listed_.steps[index].kind != NvccStep::Assemble; });
  // On one core, an error of ptxas should not have to wait for gcc.
  const auto isReadyPtxas = [&](size_t index) {
    return listed_.steps[index].kind == NvccStep::Assemble && mayStart(index);
  };
  const bool ptxasGoesFirst = cores == 1 && std::ranges::any_of(order, isReadyPtxas);
  if (running_ < cores && !ptxasGoesFirst && mayStartDraft())
    start(draftLabel(), draft_->begin(), draftState_);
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

/// Slim text has no bearing on the other steps, once the PTX has passed.
bool Schedule::passesChecksOfSlim(const EndedJob &job) const {
  if (!slim_ || !slim_->hasChangedAny())
    return true;
  const NvccStep::Kind kind = job.label == draftLabel() ? NvccStep::HostCompile : listed_.steps[job.label].kind;
  if (kind != NvccStep::FrontEnd && kind != NvccStep::HostCompile)
    return true;
  if (!job.exit.succeeded())
    return isTrial();
  return kind != NvccStep::FrontEnd || slim_->accept(listed_.steps[job.label], job.errors);
}

void Schedule::startOverWithoutSlim() {
  processes_.killJobs();
  running_ = 0;
  if (slim_)
    slim_->undo();
  slim_.reset();
  draftState_ = {};
  for (size_t index = 0; index < states_.size(); ++index) {
    State &state = states_[index];
    const bool isPreprocessed = listed_.steps[index].kind == NvccStep::Preprocess && state.stage == State::Ended;
    if (!isPreprocessed && state.stage != State::Skipped)
      state = {};
  }
}

void Schedule::noteEnd(EndedJob job) {
  --running_;
  const bool isOfDraft = job.label == draftLabel();
  const bool isFailedFrontEnd =
      !isOfDraft && listed_.steps[job.label].kind == NvccStep::FrontEnd && !job.exit.succeeded();
  if (isFailedFrontEnd && onEarlyFailure_)
    std::exchange(onEarlyFailure_, nullptr)(job.errors);
  if (!passesChecksOfSlim(job)) {
    errorsOfSlim_ = job.errors;
    return startOverWithoutSlim();
  }
  if (const optional<Words> next = isOfDraft && draft_ && job.exit.succeeded() ? draft_->goOn(job) : std::nullopt)
    return start(draftLabel(), *next, draftState_);
  State &state = isOfDraft ? draftState_ : states_[job.label];
  state.job = job;
  const bool awaitsModuleId = state.hasOwnModuleId && job.exit.succeeded() && !isTrial();
  state.stage = awaitsModuleId ? State::Unconfirmed : State::Ended;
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

static std::set<size_t> identitiesOfErrors(string_view printed) {
  std::set<size_t> identities;
  for (const Message &message : parseMessages(printed))
    if (message.isError())
      identities.insert(message.identity());
  return identities;
}

StepsResult Schedule::resultUpTo(size_t last) const {
  StepsResult result{.exit = states_[last].job.exit, .errors = listed_.remarks};
  for (size_t index = 0; index <= last; ++index) {
    const EndedJob &speaker = (states_[index].completesDraft ? draftState_ : states_[index]).job;
    result.output += speaker.output;
    result.errors += speaker.errors;
  }
  if (!result.exit.succeeded())
    result.failedStep = {listed_.steps[last].role(),
                         slim_ || identitiesOfErrors(errorsOfSlim_) == identitiesOfErrors(states_[last].job.errors)};
  return result;
}

optional<StepsResult> Schedule::run() {
  const optional<Deadline> deadline =
      run_.limit ? optional(std::chrono::steady_clock::now() + *run_.limit) : std::nullopt;
  optional<size_t> last;
  try {
    while (!(last = lastStepOfNvcc())) {
      if (!startSteps())
        return {};
      // The depfile is written without a job, and may have been all that was left before a step that has failed.
      if (lastStepOfNvcc())
        continue;
      const EndedJob job = processes_.awaitJob(deadline);
      if (job.exit.timedOut)
        return StepsResult{job.exit};
      if (isForNvccToTell(job))
        return {};
      noteEnd(job);
    }
  } catch (const std::system_error &) {
    return {};
  }
  return resultUpTo(*last);
}

optional<StepsResult> runSteps(const StepsRun &run, Processes &processes) {
  Command dryRun = run.nvcc;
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
  listed->environment.insert(run.nvcc.environment.begin(), run.nvcc.environment.end());
  return Schedule(std::move(*listed), run, claim, processes).run();
}

} // namespace nvplus
