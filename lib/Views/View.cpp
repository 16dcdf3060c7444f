#include "Views/View.h"

namespace nvplus {

string identityOfHeader(const string &path) {
  const optional<string> content = readFile(path);
  return content ? fmt::format("{}/{}", hashOf(*content), fileName(path)) : "";
}

void Lessons::writeTo(Record &record) const {
  record.fields["headers"] = headers;
  record.fields["spoilt"] = spoiltByMacro;
  record.fields["builtins"] = builtins;
  for (const Rejection &rejection : rejections) {
    string text = rejection.isMisprint ? "misprint" : std::to_string(rejection.failedAttempts);
    for (const HeaderLine &place : rejection.chain)
      text += fmt::format("\n{} {}", place.line, place.header);
    record.fields["rejections"].push_back(text);
  }
}

Lessons Lessons::readFrom(const Record &record) {
  Lessons lessons{record.list("headers"), record.list("spoilt"), record.list("builtins")};
  for (const string &text : record.list("rejections")) {
    Rejection rejection{.failedAttempts = toNumber(before(text, "\n")).value_or(0),
                        .isMisprint = text.starts_with("misprint")};
    for (const string &place : split(after(text, "\n"), '\n'))
      rejection.chain.push_back({string(after(place, " ")), toNumber(before(place, " ")).value_or(0)});
    lessons.rejections.push_back(rejection);
  }
  return lessons;
}

string View::serialise() const {
  Record record{{{"flags", flags},
                 {"overlay", {overlay}},
                 {"shared overlay", {sharedOverlay}},
                 {"dialect", {dialect}},
                 {"system folders", systemFolders},
                 {"intrinsics", {isolatesIntrinsics ? "isolated" : ""}},
                 {"stubs", {qualifiesStubs ? "qualified" : ""}},
                 {"unknown", unknownToFrontEnd}}};
  lessons.writeTo(record);
  return record.serialise();
}

optional<View> View::parse(string_view text) {
  const optional<Record> record = Record::parseIfCurrent(text);
  if (!record)
    return {};
  return View{.flags = record->list("flags"),
              .overlay = record->text("overlay"),
              .sharedOverlay = record->text("shared overlay"),
              .dialect = record->text("dialect"),
              .systemFolders = record->list("system folders"),
              .isolatesIntrinsics = !record->text("intrinsics").empty(),
              .unknownToFrontEnd = record->list("unknown"),
              .lessons = Lessons::readFrom(*record),
              .qualifiesStubs = !record->text("stubs").empty()};
}

} // namespace nvplus
