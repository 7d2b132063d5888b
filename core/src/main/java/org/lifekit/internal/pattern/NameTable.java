package org.lifekit.internal.pattern;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.support.Resources;

/** The names of objects by their apgcodes: the common ones, and then the Life Lexicon's. */
public final class NameTable {
  private static final Map<String, String> COMMON = byCode("names.txt");

  /** Read only when an object is not a common one. */
  private static final class Lexicon {
    static final Map<String, String> NAMES = byCode("lexicon-names.txt");
  }

  private NameTable() {}

  private static Map<String, String> byCode(String table) {
    Map<String, String> names = new LinkedHashMap<>();
    for (String[] row : Resources.table(table)) {
      names.put(row[0], row[1]);
    }
    return names;
  }

  public static @Nullable String nameOf(String code) {
    String name = COMMON.get(code);
    return name != null ? name : Lexicon.NAMES.get(code);
  }

  /** The apgcode of each periodic object's name. */
  public static Map<String, String> codes() {
    Map<String, String> codes = new LinkedHashMap<>();
    for (Map<String, String> table : List.of(COMMON, Lexicon.NAMES)) {
      table.forEach(
          (code, name) -> {
            if (code.startsWith("x")) {
              codes.putIfAbsent(name, code);
            }
          });
    }
    return codes;
  }

  /** Each common name, with what it is in Chinese or else itself. */
  public static Map<String, String> titles(boolean chinese) {
    return Resources.table("names.txt").stream()
        .collect(Collectors.toUnmodifiableMap(row -> row[1], row -> row[chinese ? 2 : 1]));
  }
}
