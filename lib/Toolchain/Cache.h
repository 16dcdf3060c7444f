// The user's private cache of probe results and generated files. It may vanish at any time.
#pragma once

#include "Platform/Files.h"

#include <functional>
#include <map>
#include <memory>

namespace nvplus {

/// What a probe found.
struct Record {
  std::map<string, Words> fields;
  /// The record holds for as long as these files stay as they are, or stay absent.
  Words evidence;
  /// False for a result that may be an accident, and so must not be kept.
  bool isLasting = true;

  string text(const string &field) const;
  Words list(const string &field) const;
  string serialise() const;
  /// Nothing if the text is damaged, or the evidence has changed.
  static optional<Record> parseIfCurrent(string_view stored);
};

class Cache {
public:
  using Files = std::map<string, string>;

  optional<Record> find(const Words &key);
  void store(const Words &key, const Record &record);
  Record remember(const Words &key, const std::function<Record()> &probe);
  /// For records of megabytes, which are limited by their size and not by their number.
  optional<Record> findLarge(const Words &key);
  void storeLarge(const Words &key, const Record &record);
  /// Drops what this process has in memory, so that the evidence is looked at again.
  void forgetLoaded() { loaded_.clear(); }

  /// A folder, named by its content, that holds these files. Its path needs no quoting.
  optional<string> provide(const Files &files);
  /// A link with this name to our own program, in a folder whose path needs no quoting.
  optional<string> provideLinkToSelf(const string &name);
  /// Whether the path names something that `provide` made.
  static bool isProvided(string_view path);

private:
  /// The first choice of root, then the fallbacks; empty where one cannot be used.
  string root(size_t choice, bool mayBeTemporary);
  /// Offers `place` an entry of this kind under each root in turn, and gives the one that it takes.
  optional<string> placeEntry(string_view kind, const string &name, const std::function<bool(const string &)> &place);

  std::map<size_t, string> roots_;
  std::map<string, Record> loaded_;
  std::unique_ptr<ScratchFolder> lastResort_;
};

} // namespace nvplus
