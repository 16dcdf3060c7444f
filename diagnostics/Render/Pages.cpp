#include "Render/Pages.h"

namespace nvplus {

static constexpr const char *joinedPages =
#include "pages.inc"
    ;

vector<Page> allPages() {
  vector<Page> pages;
  for (const string_view line : splitLines(joinedPages)) {
    if (line.starts_with("# NV"))
      pages.push_back({before(line.substr(2), ":"), after(line, ": ")});
    if (!pages.empty())
      pages.back().text.append(line).append("\n");
  }
  return pages;
}

optional<Page> findPage(string_view code) {
  for (Page &page : allPages())
    if (page.code == toUpper(code))
      return std::move(page);
  return {};
}

} // namespace nvplus
