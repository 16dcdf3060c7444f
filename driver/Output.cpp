#include "driver/Output.h"

#include "Parse/NvccTrace.h"
#include "Platform/Files.h"
#include "Platform/System.h"
#include "Render/Lines.h"

#include <filesystem>

namespace nvplus {

bool wantsColour(const Settings &settings, int descriptor) {
  if (settings.colour != Settings::Auto)
    return settings.colour == Settings::Always;
  const bool isForced = !isOneOf(variable("CLICOLOR_FORCE"), {"", "0"});
  return variable("NO_COLOR").empty() && (isForced || (isTerminal(descriptor) && variable("TERM") != "dumb"));
}

void say(Severity severity, string_view text) {
  writeTo(standardError, fmt::format("nvcc-plus: {}: {}\n", nameOf(severity), printable(text)));
}

static string outputPath(const Settings &settings, const Words &command, const Words &inputs) {
  if (!endsWithAny(settings.output, {"/", "\\"}) && !isFolder(settings.output))
    return settings.output;
  string_view extension = "txt";
  if (settings.format == Format::Json)
    extension = "json";
  else if (settings.format == Format::Sarif)
    extension = "sarif";
  return joinPath(settings.output, fmt::format("{}-{}.{}", inputs.empty() ? "nvcc" : stemOf(inputs[0]),
                                               hashOf(absolutePath(".") + join(command, "\n")), extension));
}

Output::Output(const Settings &settings, int console, const Words &command, const Words &inputs)
    : descriptor_(console) {
  if (!settings.output.empty()) {
    path_ = outputPath(settings, command, inputs);
    const bool isInput =
        std::any_of(inputs.begin(), inputs.end(), [&](const string &each) { return isSameFile(each, path_); });
    if (isInput || isSourceFile(path_) || endsWithAny(path_, {".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl"}))
      throw UsageError(fmt::format("--plus-output would overwrite {}", path_));
    makeFolders(parentOf(path_));
    stream_.open(std::filesystem::path(std::u8string(path_.begin(), path_.end())), std::ios::binary);
    file_.emplace(settings.format, false, [this](string_view text) { stream_ << text; });
  }
  const Format format = file_ ? Format::Text : settings.format;
  const auto write =
      format == Format::Json || format == Format::Sarif ? writeBytes : writeTo; // these are UTF-8 anywhere
  console_.emplace(format, wantsColour(settings, console), [=](string_view text) { write(console, text); });
  if (!inputs.empty())
    (file_ ? file_ : console_)->subject = inputs[0];
}

void Output::add(const Diagnostic &diagnostic) {
  // Build tools read nvcc's steps from stderr, whatever the format.
  if (isTraceLine(diagnostic.original) || (keepsPlainLines_ && diagnostic.isPlainLine()))
    return writeTo(descriptor_, diagnostic.original);
  for (optional<Reporter> *reporter : {&console_, &file_})
    if (*reporter)
      (*reporter)->add(diagnostic);
}

Output::~Output() {
  if (console_)
    console_->finish(descriptor_ == standardOutput);
  if (!file_)
    return;
  file_->finish(true);
  if (!stream_.flush())
    say(Severity::Warning, "cannot write " + path_);
}

Exit reportMissing(const string &program) {
  say(Severity::Error, fmt::format("there is no program `{}`", program));
  return {127};
}

} // namespace nvplus
