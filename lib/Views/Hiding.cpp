#include "Views/Hiding.h"

#include "Views/Carrier.h"
#include "Views/Functions.h"
#include "Views/RealText.h"

namespace nvplus {

/// It is defined nowhere, so device code that reaches a hidden body fails to assemble.
static constexpr string_view hiddenBody = "__nvcc_plus_hidden_body";

/// Takes the place of a declaration, in a class or outside.
static constexpr string_view removedMark = "__nvcc_plus_removed";

static Splice hiddenInStretch(string_view text, const HostFunction &function, size_t body) {
  return blanked(text, body, function.end, fmt::format("{{ {}(); }}", hiddenBody));
}

static Splice carriedByItself(string_view text, const HostFunction &function, size_t body) {
  const auto markerOf = [&](unsigned line) { return LineMarker{line, function.file}.flat() + "\n"; };
  const string real = markerOf(function.bodyLine) + forHostCompile(text.substr(body + 1, function.end - body - 2));
  const string start = fmt::format("{{\n{}{}();\n{}}}\n{}", startOfCarried(real), hiddenBody, endOfCarried(),
                                   markerOf(function.lastLine));
  return {body, function.end, start};
}

namespace {
class Hider {
public:
  Hider(string_view text, const vector<Stretch> &stretches, const std::map<string, string> &identities);

  /// The least that could do comes first.
  vector<Splice> waysToHide(const Rejection &rejection) const;

private:
  const HostFunction *functionAt(const HeaderLine &place) const;
  bool isInStretch(const HostFunction &function) const;

  string_view text_;
  const vector<Stretch> &stretches_;
  std::multimap<string, HostFunction> functionsOfHeader_;
};
} // namespace

Hider::Hider(string_view text, const vector<Stretch> &stretches, const std::map<string, string> &identities)
    : text_(text), stretches_(stretches) {
  for (const HostFunction &function : findFunctions(text))
    if (const auto identity = identities.find(string(function.file)); identity != identities.end())
      functionsOfHeader_.emplace(identity->second, function);
}

const HostFunction *Hider::functionAt(const HeaderLine &place) const {
  for (auto [each, end] = functionsOfHeader_.equal_range(place.header); each != end; ++each)
    if (each->second.firstLine <= place.line && place.line <= each->second.lastLine)
      return &each->second;
  return nullptr;
}

bool Hider::isInStretch(const HostFunction &function) const {
  return std::any_of(stretches_.begin(), stretches_.end(),
                     [&](const Stretch &each) { return each.begin <= function.begin && function.end <= each.end; });
}

vector<Splice> Hider::waysToHide(const Rejection &rejection) const {
  vector<Splice> bodies;
  optional<Splice> removal;
  for (const HeaderLine &place : rejection.chain) {
    const HostFunction *function = functionAt(place);
    if (!function || function->hasCudaCode)
      continue;
    const bool isCarried = isInStretch(*function);
    if (isCarried && rejection.isMisprint)
      return {};
    if (function->body && place.line >= function->bodyLine && !function->deducesResult)
      bodies.push_back((isCarried ? hiddenInStretch : carriedByItself)(text_, *function, *function->body));
    if (isCarried && function->isDispensable && !removal)
      removal = blanked(text_, function->begin, function->end, fmt::format("struct {}{};", removedMark, place.line));
  }
  if (bodies.size() > 2)
    bodies = {bodies.front(), bodies.back()};
  if (removal)
    bodies.push_back(*removal);
  return bodies;
}

vector<Splice> hideRejected(string_view preprocessed, const vector<Stretch> &stretches,
                            const vector<Rejection> &rejections, const std::map<string, string> &identities) {
  // The front end has to see each use of such a variable, which it rewrites.
  if (contains(preprocessed, "__attribute__((managed))"))
    return {};
  const Hider hider(preprocessed, stretches, identities);
  vector<Splice> splices;
  for (const Rejection &rejection : rejections) {
    const vector<Splice> ways = hider.waysToHide(rejection);
    if (!ways.empty())
      splices.push_back(ways[std::min<size_t>(rejection.failedAttempts, ways.size() - 1)]);
  }
  return splices;
}

string hiddenName(string_view builtin) { return fmt::format("{}hidden{}", standInPrefix, builtin); }

Splice declareStandIns(string_view preprocessed, const Words &builtins) {
  string declarations = fmt::format("extern \"C\" __attribute__((host)) __attribute__((device)) "
                                    "__attribute__((noreturn)) void {}(); ",
                                    hiddenBody);
  declarations += "struct __nvcc_plus_result { template <class T> operator T() const; }; ";
  string forHost;
  for (const string &builtin : builtins) {
    declarations += fmt::format("template <class... A> __nvcc_plus_result {}(const A &...); ", hiddenName(builtin));
    forHost += fmt::format("#define {} {}\n", hiddenName(builtin), builtin);
  }
  const size_t start = std::min(preprocessed.size(), before(preprocessed, "\n").size() + 1);
  return {start, start, fmt::format("{}{}\n{}", startOfCarried(forHost), declarations, endOfCarried())};
}

string refuseUnseenKernels(string_view generated) {
  // Its first mention is its declaration.
  if (!contains(after(generated, hiddenBody), hiddenBody) && !contains(generated, removedMark))
    return string(generated);
  return "void __nvcc_plus_unseen_kernel() __attribute__((error(\"this instance of the kernel is launched only from "
         "code "
         "that nvcc cannot read; instantiate it explicitly\")));\n" +
         replaceAll(generated, launchOfUnseenKernel, "::__nvcc_plus_unseen_kernel();");
}

} // namespace nvplus
