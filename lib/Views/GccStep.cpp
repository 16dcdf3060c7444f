#include "Views/GccStep.h"

#include "Platform/Child.h"
#include "Platform/Foreground.h"
#include "Platform/System.h"
#include "Toolchain/Programs.h"
#include "Views/Carrier.h"
#include "Views/Hiding.h"
#include "Views/Intrinsics.h"
#include "Views/LaunchStubs.h"
#include "Views/Noinline.h"
#include "Views/RealText.h"

#include <stdexcept>

namespace nvplus {

static constexpr string_view viewFile = "view", noinlineFile = "noinline.h";

optional<Hook> provideHook(const View &view, Cache &cache) {
  const optional<string> program = cache.provideLinkToSelf(string(hookName));
  const optional<string> folder =
      cache.provide({{string(viewFile), view.serialise()}, {string(noinlineFile), string(noinlineHeader)}});
  if (!program || !folder)
    return {};
  return Hook{*program, *folder, {*program, joinPath(*folder, viewFile), joinPath(*folder, noinlineFile)}};
}

static void writeOrThrow(const string &path, string_view text) {
  if (!writeAtomically(path, text))
    throw std::runtime_error("cannot write " + path);
}

namespace {
/// The preprocessing of a CUDA source, for the host or for one architecture.
class Preprocessing {
public:
  Preprocessing(const Command &step, const View &view, const string &folder);

  ~Preprocessing();
  Preprocessing(const Preprocessing &) = delete;
  Preprocessing &operator=(const Preprocessing &) = delete;

  Exit run();

private:
  Command commandWith(const string &overlay, const Words &flags) const;
  void recognise(string_view text);
  Words viewFlags() const;
  bool onlySpoiltLibrariesTestMacro(string_view text) const;
  void startRealText();
  optional<string> realText(const string &text, bool viewsDiffer);
  optional<string> readOutputOf(const Command &command, bool showsMessages);

  Command step_;
  const View &view_;
  string output_;
  bool isForHost_;
  Exit exit_;
  Words troubled_;
  std::map<string, string> identities_;
  Words usedBuiltins_;
  /// Writes the real text beside the output, while the view is made.
  optional<Child> realTextRun_;
};
} // namespace

Preprocessing::Preprocessing(const Command &step, const View &view, const string &folder) : step_(step), view_(view) {
  Words &words = step_.words;
  if (const auto option = std::find(words.begin(), words.end() - 1, "-o"); option != words.end() - 1)
    output_ = option[1];
  isForHost_ =
      std::none_of(words.begin(), words.end(), [](const string &word) { return word.starts_with("__CUDA_ARCH__="); });
  if (const auto runtime = std::find(words.begin(), words.end(), "cuda_runtime.h");
      runtime != words.end() && output_.ends_with(".ii"))
    words.insert(runtime + 1, {"-include", joinPath(folder, noinlineFile)});
}

Preprocessing::~Preprocessing() {
  if (!realTextRun_)
    return;
  realTextRun_.reset();
  removeTree(output_ + ".real");
}

/// An overlay comes after the user's own folders, and before the compiler's.
Command Preprocessing::commandWith(const string &overlay, const Words &flags) const {
  Command command = step_;
  Words &words = command.words;
  const auto place = std::adjacent_find(words.begin(), words.end(), [&](const string &option, const string &folder) {
    return option == "-isystem" && has(view_.systemFolders, realPath(folder));
  });
  if (!overlay.empty())
    words.insert(place, {"-isystem", overlay});
  append(words, flags);
  return command;
}

/// Finds the lessons that concern this file.
void Preprocessing::recognise(string_view text) {
  const Lessons &lessons = view_.lessons;
  for (const string &builtin : lessons.builtins)
    if (containsWord(text, builtin))
      usedBuiltins_.push_back(builtin);
  if (lessons.headers.empty())
    return;
  Names troubledNames;
  for (const string &identity : lessons.headers)
    troubledNames.emplace(fileName(identity));
  for (const LineMarker &marker : filesMarkedIn(text)) {
    const string file(marker.file), path = marker.path();
    const string identity = troubledNames.contains(fileName(path)) ? identityOfHeader(path) : "";
    if (has(lessons.headers, identity)) {
      identities_[file] = identity;
      troubled_.push_back(file);
    }
  }
}

Words Preprocessing::viewFlags() const {
  Words flags = view_.flags;
  for (const string &builtin : usedBuiltins_)
    flags.push_back(fmt::format("-D{}={}", builtin, hiddenName(builtin)));
  return flags;
}

/// The messages of a second run are those of the first, unless it fails.
optional<string> Preprocessing::readOutputOf(const Command &command, bool showsMessages) {
  string messages;
  exit_ = Child(command, {.isolated = false}).finish([&](string_view text) { messages += text; });
  if (showsMessages || !exit_.succeeded())
    writeTo(standardError, messages);
  const optional<string> text = exit_.succeeded() ? readFile(output_) : std::nullopt;
  return text ? respellNoinline(*text) : text;
}

/// Any other header that tests `__NVCC__` might give gcc other types than the device code has.
bool Preprocessing::onlySpoiltLibrariesTestMacro(string_view text) const {
  const auto folderOf = [](const LineMarker &marker) { return realPath(parentOf(absolutePath(marker.path()))); };
  Words libraries;
  for (const auto &[file, identity] : identities_)
    if (has(view_.lessons.spoiltByMacro, identity))
      libraries.push_back(folderOf({.file = file}));
  if (libraries.empty())
    return false;
  const vector<LineMarker> files = filesMarkedIn(text);
  std::erase(libraries, folderOf(files.at(0))); // the source's own folder is no library
  return !libraries.empty() && std::ranges::all_of(files, [&](const LineMarker &file) {
    return isToolkitHeader(file.path()) || !contains(readFile(file.path()).value_or(""), "__NVCC__") ||
           has(libraries, folderOf(file));
  });
}

void Preprocessing::startRealText() {
  Command command = commandWith(view_.sharedOverlay, {});
  // Both would write the same depfile.
  if (has(command.words, "-MD") || has(command.words, "-MMD"))
    return;
  std::replace(command.words.begin(), command.words.end(), output_, output_ + ".real");
  realTextRun_.emplace(command, Child::Streams());
}

optional<string> Preprocessing::realText(const string &text, bool viewsDiffer) {
  optional<string> early;
  if (realTextRun_ && realTextRun_->finish([](string_view) {}).succeeded())
    early = readFile(output_ + ".real");
  if (onlySpoiltLibrariesTestMacro(text) && capture(commandWith(view_.sharedOverlay, {"-U__NVCC__"})).exit.succeeded())
    return respellNoinline(readFile(output_).value_or(""));
  if (early)
    return respellNoinline(*early);
  return viewsDiffer ? readOutputOf(commandWith(view_.sharedOverlay, {}), false) : text;
}

Exit Preprocessing::run() {
  const string &overlay = view_.overlay.empty() ? view_.sharedOverlay : view_.overlay;
  if (!output_.ends_with(".ii"))
    replaceProcess(commandWith(overlay, viewFlags()));
  if (isForHost_ && (!view_.overlay.empty() || !view_.flags.empty()))
    startRealText();
  optional<string> text = readOutputOf(commandWith(overlay, viewFlags()), true);
  if (text)
    recognise(*text);
  if (text && !usedBuiltins_.empty())
    text = readOutputOf(commandWith(overlay, viewFlags()), false);
  if (!text)
    return exit_;

  const bool viewsDiffer = !view_.overlay.empty() || !viewFlags().empty();
  const bool carries = isForHost_ && (viewsDiffer || !identities_.empty());
  const bool mayHide = !identities_.empty() && !view_.lessons.rejections.empty();
  const vector<Stretch> stretches = carries || mayHide ? findStretches(*text, troubled_) : vector<Stretch>();
  vector<Splice> splices;
  if (mayHide)
    splices = hideRejected(*text, stretches, view_.lessons.rejections, identities_);
  if (!splices.empty() || !usedBuiltins_.empty())
    splices.push_back(declareStandIns(*text, usedBuiltins_));
  if (carries) {
    const optional<string> real = realText(*text, viewsDiffer);
    if (!real)
      return exit_;
    append(splices, carryRealText(stretches, *real, troubled_));
  }

  string result = spliced(*text, std::move(splices));
  if (view_.isolatesIntrinsics)
    result = hideIntrinsics(result, {view_.unknownToFrontEnd.begin(), view_.unknownToFrontEnd.end()}, isForHost_);
  writeOrThrow(output_, result);
  return exit_;
}

Exit runGccStep(const Words &arguments) {
  if (arguments.size() < 2)
    throw std::runtime_error("this name is for gcc's -wrapper option");
  Command step{{arguments.begin() + 1, arguments.end()}};
  if (const string found = findProgram(step.words[0]); !found.empty())
    step.words[0] = found;
  const auto generated = std::find_if(step.words.begin(), step.words.end(), [](const string &word) {
    return word.ends_with(".cudafe1.cpp") && exists(word);
  });
  const bool preprocessesCuda = has(step.words, "-E") && has(step.words, "__CUDACC__");
  if (fileName(step.words[0]) != "cc1plus" || (generated == step.words.end() && !preprocessesCuda))
    replaceProcess(step);

  const string &folder = arguments[0];
  const optional<View> view = View::parse(readFile(joinPath(folder, viewFile)).value_or(""));
  if (!view)
    throw std::runtime_error("cannot read " + joinPath(folder, viewFile));
  const string source = generated == step.words.end() ? "" : *generated;
  if (!view->dialect.empty())
    step.words.push_back(view->dialect);
  if (source.empty())
    return Preprocessing(step, *view, folder).run();

  const string printed = readFile(source).value_or("");
  if (contains(printed, "#pragma nvcc_plus"))
    writeOrThrow(source, restoreRealText(refuseUnseenKernels(printed)));
  const string stubs = joinPath(parentOf(source), string(stemOf(source)) + ".stub.c");
  if (const optional<string> text = view->qualifiesStubs ? readFile(stubs) : std::nullopt)
    writeOrThrow(stubs, withGlobalNamespaces(*text));
  replaceProcess(step);
}

} // namespace nvplus
