#include "Views/Slimming.h"

#include "Syntax/Scanner.h"
#include "Views/Hiding.h"

namespace nvplus {

static constexpr string_view endOfBody = "__builtin_unreachable();";

SlimView::SlimView(string_view preprocessed, const FileFilter &isLibrary, DeviceLink link) : text_(preprocessed) {
  // The front end has to see each use of such a variable, which it rewrites.
  if (contains(text_, "__attribute__((managed))"))
    return;
  vector<Stretch> stretches = findStretches(text_, {}, isLibrary);
  if (stretches.empty())
    return;
  const vector<HostFunction> functions = findFunctions(text_);
  declarations_ = findOuterDeclarations(text_, functions);
  const DeviceEntities entities = findDeviceEntities(text_, declarations_);
  // Nothing would tell us of a variable's instance that only gcc makes. And a device link drops each kernel and
  // variable that the front end has not seen the host use. Only later code can name them.
  const size_t limit = link == DeviceLink::Follows ? entities.firstKernelOrVariable : entities.firstVariableTemplate;
  std::erase_if(stretches, [&](const Stretch &each) { return each.end > limit; });
  parts_ = findUnneeded(text_, stretches, functions, declarations_, entities);
}

size_t SlimView::saving() const {
  size_t bytes = 0;
  for (const Unneeded &part : parts_)
    bytes += part.end - part.begin;
  return bytes;
}

string SlimView::forDevice() const {
  // No optimiser can take this away from code that runs.
  const string body = fmt::format(R"(for (;;) __asm__ volatile("{}");)", slimStandIn);
  vector<Splice> splices;
  splices.reserve(parts_.size());
  for (const Unneeded &part : parts_)
    splices.push_back(blanked(text_, part.begin, part.end, part.kind == Unneeded::Body ? body : ""));
  return spliced(text_, std::move(splices));
}

string SlimView::forHost() const {
  vector<Splice> splices;
  for (const Unneeded &part : parts_) {
    const string name = fmt::format("{}{}", slimStandIn, splices.size());
    const string standIn = part.kind == Unneeded::Body ? fmt::format(R"(__asm__ volatile("{}"); {})", name, endOfBody)
                                                       : fmt::format("typedef int {};", name);
    splices.push_back(blanked(text_, part.begin, part.end, standIn));
  }
  return spliced(text_, std::move(splices));
}

vector<LineMarker> SlimView::placesOfParts() const {
  vector<LineMarker> places;
  Scanner scanner(text_);
  Lexeme lexeme;
  for (const Unneeded &part : parts_) {
    const size_t firstLexeme = part.kind == Unneeded::Body ? part.begin - 1 : part.begin;
    do
      lexeme = scanner.next();
    while (lexeme.offset < firstLexeme);
    places.push_back(
        {.line = scanner.line(), .file = scanner.marker().file, .isSystemHeader = scanner.marker().isSystemHeader});
  }
  return places;
}

/// The whole of the printed stand-in whose name starts at this offset. Nothing if it has another shape.
static optional<Splice> standInAround(string_view printed, size_t name, Unneeded::Kind kind) {
  constexpr size_t longestStart = 24, longestEnd = 1000;
  const bool isBody = kind == Unneeded::Body;
  const string_view start = isBody ? "__asm" : "typedef int ", end = isBody ? endOfBody : ";";
  const size_t first = printed.rfind(start, name), last = printed.find(end, name);
  if (first == npos || last == npos || name - first > longestStart || last - name > longestEnd)
    return {};
  return Splice{first, last + end.size()};
}

optional<string> SlimView::restored(string_view printed, HostWarnings warnings) const {
  const vector<LineMarker> places = placesOfParts();
  vector<bool> isBack(parts_.size());
  vector<Splice> splices;
  for (size_t at = printed.find(slimStandIn); at != npos; at = printed.find(slimStandIn, at + 1)) {
    string_view digits = printed.substr(at + slimStandIn.size());
    const size_t number = consumeNumber(digits).value_or(parts_.size());
    const bool isAwaited = number < parts_.size() && !isBack[number];
    optional<Splice> splice = isAwaited ? standInAround(printed, at, parts_[number].kind) : std::nullopt;
    if (!splice)
      return {};
    isBack[number] = true;
    const string marker = places[number].flat();
    const string real = forHostCompile(fmt::format("{}\n{}", marker, textOf(parts_[number])), warnings);
    splice->text = fmt::format("\n{}\n{}\n", real, marker);
    splices.push_back(std::move(*splice));
  }
  if (splices.size() != parts_.size())
    return {};
  // A local class of a template is a dependent type, so the assertion waits for an instance.
  return replaceAll(spliced(printed, std::move(splices)), launchOfUnseenKernel,
                    R"(struct __nvcc_plus_unseen {}; static_assert(!sizeof(__nvcc_plus_unseen), "");)");
}

bool SlimView::hidesUseOf(string_view name) const {
  const auto declared =
      std::ranges::find_if(declarations_, [&](const OuterDeclaration &each) { return has(each.names, name); });
  if (declared == declarations_.end())
    return name.starts_with("operator");
  return std::ranges::any_of(
      parts_, [&](const Unneeded &part) { return part.begin > declared->begin && containsWord(textOf(part), name); });
}

} // namespace nvplus
