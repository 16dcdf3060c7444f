#include "Parse/Severities.h"

#include <array>

namespace nvplus {

namespace {
struct SeverityWords {
  StatedSeverity meaning;
  /// With `|` between them. A word comes before any shorter one that it starts with.
  string_view words;
};
} // namespace

// Source of the translations: the message catalogues of gcc 12.
static constexpr SeverityWords severityWords[] = {
    {{Severity::Error, true},
     "error fatal|error interno del compilador|fejl|fatal fejl|intern oversætterfejl|Fehler|schwerwiegender Fehler|"
     "interner Compiler-Fehler|σφάλμα|μοιραίο σφάλμα|virhe|vakava virhe|erreur fatale|erreur interne du compilateur|"
     "erreur|greška|fatalna greška|エラー|致命的エラー|コンパイラ内部エラー|fout|fatale fout|ошибка|фатальная ошибка|"
     "внутренняя ошибка компилятора|грешка|кобна грешка|fel|ödesdigert fel|hata|ölümcül hata|помилка|"
     "критична помилка|lỗi nghiêm trọng|lỗi|错误|致命错误|编译器内部错误|錯誤|嚴重錯誤|編譯器內部錯誤"},
    {{Severity::Error}, "error|fatal error|fatal|catastrophic error|internal error|internal compiler error|Error"},
    {{Severity::Warning}, "warning|Warning"},
    {{Severity::Note}, "note|remark|message"},
    {{Severity::Warning, true},
     "advarsel|Warnung|προειδοποίηση|aviso|varoitus|attention|upozorenje|peringatan|警告|let op|предупреждение|"
     "упозорење|varning|UYARI|попередження|cảnh báo"},
    {{Severity::Note, true},
     "bemærk|Anmerkung|σημείωση|nota|huom|napomena|catatan|備考|замечание|напомена|anm|bilgi|зауваження|ghi chú|附注|"
     "附註"},
};

Words wordsOfSeverities() {
  Words all;
  for (const auto &[meaning, words] : severityWords)
    append(all, split(words, '|'));
  return all;
}

optional<StatedSeverity> consumeSeverity(string_view &text) {
  using Candidates = vector<std::pair<string, StatedSeverity>>;
  static const std::array<Candidates, 256> byFirstByte = [] {
    std::array<Candidates, 256> table;
    for (const auto &[meaning, words] : severityWords)
      for (const string &word : split(words, '|'))
        table[static_cast<unsigned char>(word[0])].emplace_back(word, meaning);
    return table;
  }();
  if (text.empty())
    return {};
  for (const auto &[word, meaning] : byFirstByte[static_cast<unsigned char>(text[0])])
    if (text.starts_with(word) && startsWithAny(text.substr(word.size()), {":", " ", "\t"})) {
      text.remove_prefix(word.size());
      return meaning;
    }
  return {};
}

} // namespace nvplus
