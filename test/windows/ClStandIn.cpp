// Stands in for cl.exe behind the real nvcc.exe. It answers nvcc's question for its version, "preprocesses" a source by
// copying it, and adds each other command to cl-commands.txt. It compiles nothing, and uses no code of the product.
#include <fstream>
#include <iostream>
#include <string>

namespace {
std::string contentOf(const std::string &path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string replaced(std::string text, const std::string &from, const std::string &to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// With the one effect of the toolkit's headers that the tests need.
std::string preprocessed(const std::string &source) {
  std::string text = contentOf(source);
  for (const char *keyword : {"__global__", "__device__", "__host__", "__shared__"})
    text = replaced(text, keyword, std::string("__declspec(") + keyword + ")");
  return "#line 1 \"" + replaced(source, "\\", "\\\\") + "\"\n" + text;
}

std::string lastQuotedIn(const std::string &command) {
  const size_t end = command.rfind('"'), start = command.rfind('"', end - 1) + 1;
  return command.substr(start, end - start);
}
} // namespace

int main(int count, char **words) {
  // nvcc gives all but that question in a response file.
  if (count < 2 || words[1][0] != '@') {
    std::cout << "__NV_CPLUSPLUS 199711L\n__NV_X86_64__\n__NV_MSC_VER 1944\n__NV_MSVC_LANG 201402L\n";
    return 0;
  }
  const std::string command = contentOf(words[1] + 1);
  std::ofstream("cl-commands.txt", std::ios::binary | std::ios::app) << command << '\n';
  if (command.find(" -E ") != std::string::npos)
    std::cout << preprocessed(lastQuotedIn(command));
}
