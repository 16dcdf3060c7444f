#include "Pipeline/TypedCommand.h"

#include "Options/Quoting.h"

namespace nvplus {

static bool startsBuild(const Words &words) {
  const auto program = std::ranges::find_if(words, [](const string &word) { return !contains(word, "="); });
  const string text = join(Words(program, words.end())) + " ";
  string_view command = text;
  if (consume(command, "python3 ") || consume(command, "python "))
    return startsWithAny(command, {"-m pip install ", "setup.py install", "setup.py develop", "setup.py build"});
  if (startsWithAny(command, {"sh ", "bash ", "./"}))
    return contains(command, ".sh ");
  return command == "make " ||
         startsWithAny(command, {"pip install ", "pip3 install ", "uv pip install ", "cargo build ", "cargo install ",
                                 "go build ", "cmake --build ", "make -j"});
}

/// Of the commands that `&&` joins, the last that starts a build.
static Words buildCommandOf(string_view line) {
  Words found;
  for (; !line.empty(); line = after(line, "&&"))
    if (const Words words = splitCommand(before(before(before(line, "&&"), " 2>"), " |")); startsBuild(words))
      found = words;
  return found;
}

Words typedCommandIn(string_view log) {
  constexpr size_t longestCommand = 300;
  const vector<string_view> lines = splitLines(log);
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    // Tools indent the commands that they advise.
    if (line->starts_with(' ') || line->starts_with("#$ ") || line->size() > longestCommand)
      continue;
    for (const string_view prompt : {"$ ", "RUN "})
      if (contains(*line, prompt))
        return buildCommandOf(after(*line, prompt));
    for (const string_view text : {*line, after(*line, "# "), after(*line, ">")})
      if (const Words words = buildCommandOf(text); !words.empty())
        return words;
  }
  return {};
}

} // namespace nvplus
