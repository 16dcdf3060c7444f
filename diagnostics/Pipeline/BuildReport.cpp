#include "Pipeline/BuildReport.h"

#include "Engine/BuildResources.h"
#include "Knowledge/BuildSystems.h"
#include "Pipeline/Bypass.h"
#include "Render/Lines.h"

namespace nvplus {

static constexpr size_t partsOfCause = 3; // what makes it one, its full text, and its headline

string subjectOf(const Invocation &invocation) {
  return fmt::format("{} {} {}", absolutePath("."), join(invocation.inputs()), invocation.value(Opt::OutputFile));
}

BuildReport::BuildReport(const Invocation &invocation) {
  const string folder = sharedBuildFolder();
  if (folder.empty())
    return;
  const string subject = subjectOf(invocation);
  // A tool's tests fail by design. The one of the compiler itself ends the build, though.
  if (!isTestOfBuildTool(subject) || containsAny(subject, {"CMakeCUDACompilerId", "sanitycheckcuda"}))
    report_ = joinPath(folder, "errors/" + hashOf(subject));
}

/// The fields of each error start with its number.
static void addError(Record &record, size_t number, const Diagnostic &diagnostic) {
  const auto field = [&](string_view name) -> Words & { return record.fields[fmt::format("{} {}", number, name)]; };
  field("error") = {realPath(diagnostic.location.file), std::to_string(diagnostic.location.line), diagnostic.message};
  if (diagnostic.helps.empty() || diagnostic.helps[0].provenAdvice.empty())
    return;
  field("advice") = {diagnostic.helps[0].provenAdvice};
  for (const auto &[start, length, text] : diagnostic.helps[0].replacements)
    append(field("edits"), {realPath(start.file), std::to_string(start.line), std::to_string(start.column),
                            std::to_string(length), text});
}

static unsigned numberIn(const string &digits) { return toNumber(digits).value_or(0); }

static vector<Replacement> readEdits(const Words &parts) {
  enum Part { File, Line, Column, Length, Text, Parts };
  vector<Replacement> edits;
  for (auto edit = parts.begin(); parts.end() - edit >= Parts; edit += Parts) {
    const Location start{edit[File], numberIn(edit[Line]), numberIn(edit[Column])};
    edits.push_back({start, numberIn(edit[Length]), edit[Text]});
  }
  return edits;
}

static optional<ReportedError> readError(const Record &record, size_t number) {
  enum Part { File, Line, Text, Parts };
  const auto field = [&](string_view name) { return record.list(fmt::format("{} {}", number, name)); };
  const Words error = field("error");
  if (error.size() != Parts)
    return {};
  return ReportedError{.place = {error[File], numberIn(error[Line])},
                       .message = error[Text],
                       .advice = join(field("advice")),
                       .edits = readEdits(field("edits"))};
}

static Record readReport(const string &path) {
  return Record::parseIfCurrent(readFile(path).value_or("")).value_or(Record());
}

vector<ReportedError> errorsOfBuild(const string &folder) {
  vector<ReportedError> errors;
  for (const string &name : listFolder(joinPath(folder, "errors"))) {
    const Record report = readReport(joinPath(folder, "errors/" + name));
    for (size_t number = 0; const optional<ReportedError> error = readError(report, number); ++number)
      errors.push_back(*error);
  }
  return errors;
}

void BuildReport::note(const Diagnostic &diagnostic) {
  constexpr size_t mostCauses = 100;
  if (report_.empty() || diagnostic.severity != Severity::Error || diagnostic.prominence == Prominence::Counted ||
      errorCount_ >= mostCauses)
    return;
  addError(record_, errorCount_++, diagnostic);
  // The summary is read in another folder than the compile ran in.
  Diagnostic shown = diagnostic;
  shown.isVerbatim = false;
  if (shown.location.isKnown())
    shown.location.file = absolutePath(shown.location.file);
  const string headline = renderShort(shown, false);
  append(record_.fields["causes"],
         {shown.hasOurCode() ? shown.code + shown.message : headline, renderText(shown, false), headline});
}

void BuildReport::finish(const Exit &exit) const {
  if (report_.empty())
    return;
  if (exit.succeeded())
    removeTree(report_);
  else
    writeAtomically(report_, record_.serialise());
}

namespace {
struct CountedCause {
  string text, headline;
  size_t count = 1;
};
} // namespace

static vector<CountedCause> causesLeftIn(const string &folder) {
  Words reports;
  for (const string &name : listFolder(folder))
    reports.push_back(joinPath(folder, name));
  std::stable_sort(reports.begin(), reports.end(),
                   [](const string &a, const string &b) { return modificationTime(a) < modificationTime(b); });
  vector<CountedCause> causes;
  std::map<string, size_t> indexOf;
  for (const string &report : reports) {
    const Words parts = readReport(report).list("causes");
    for (size_t at = 0; at + partsOfCause <= parts.size(); at += partsOfCause) {
      const auto [known, isNew] = indexOf.try_emplace(parts[at], causes.size());
      if (isNew)
        causes.push_back({parts[at + 1], parts[at + 2]});
      else
        ++causes[known->second].count;
    }
  }
  return causes;
}

static string reportedCauses(const string &folder) {
  constexpr size_t linesInFull = 30, mostLines = 45;
  const vector<CountedCause> causes = causesLeftIn(joinPath(folder, "errors"));
  string summary;
  for (size_t index = 0; index < causes.size(); ++index) {
    const size_t lines = splitLines(summary).size();
    if (lines >= mostLines)
      return summary + fmt::format("and {} more errors\n", causes.size() - index);
    summary += lines < linesInFull ? causes[index].text : causes[index].headline;
    if (causes[index].count > 1)
      summary += fmt::format("  note: this happened {} times\n", causes[index].count);
  }
  return summary;
}

/// The causes that the command's own output shows, and that no compile of ours has reported.
static string causesInOutput(const vector<Diagnostic> &output, const string &summary) {
  constexpr size_t mostCauses = 3;
  Words causes;
  for (const Diagnostic &each : output) {
    const string place = fmt::format("{}:{}:", fileName(each.location.file), each.location.line);
    const bool isReported = contains(each.original, "[NV0") || (each.location.isKnown() && contains(summary, place)) ||
                            contains(summary, "[" + each.code + "]") || (!summary.empty() && each.speaker == "CMake");
    if (each.severity == Severity::Error && each.hasOurCode() && each.prominence == Prominence::Full && !isReported &&
        causes.size() < mostCauses)
      causes.push_back(renderText(each, false));
  }
  return join(causes, "");
}

string summaryOfBuild(const string &folder, LogReader &output, const string &pin) {
  const vector<Diagnostic> shown = output.finish();
  const string errors = reportedCauses(folder), causes = causesInOutput(shown, errors);
  string summary;
  if (!errors.empty())
    summary += "\nnvcc-plus: the command failed, and these compiles and links had errors:\n" + errors;
  if (!causes.empty())
    summary += "\nnvcc-plus: the command failed, and its output shows:\n" + causes;
  if (isFolder(pin) && !exists(joinPath(folder, "errors")) && std::ranges::any_of(shown, comesFromNvcc))
    summary += noteOnBypass(output.context().nvccPath(),
                            readFile("Makefile").value_or(readFile("makefile").value_or("")), pin);
  return summary;
}

} // namespace nvplus
