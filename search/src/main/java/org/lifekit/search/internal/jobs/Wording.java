package org.lifekit.search.internal.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifekit.Format;
import org.lifekit.Pattern;
import org.lifekit.Patterns;
import org.lifekit.Rule;

/** A question as names and texts, from which another process can ask it again. */
public record Wording(Map<String, String> entries) {
  public static Wording ofKind(String kind) {
    return new Wording(new LinkedHashMap<>()).with("kind", kind);
  }

  /** Numbers in a list are parted by commas. Null and false are left out. */
  public Wording with(String name, @Nullable Object value) {
    Map<String, String> more = new LinkedHashMap<>(entries);
    if (value instanceof Pattern pattern) {
      more.put(name, textOf(pattern));
    } else if (value instanceof List<?> list) {
      more.put(name, list.stream().map(String::valueOf).collect(Collectors.joining(",")));
    } else if (value != null && !Boolean.FALSE.equals(value)) {
      more.put(name, value.toString());
    }
    if (value instanceof Rule rule && rule.needsFile()) {
      more.put(name + " file", textOf(Pattern.empty(rule)));
    }
    return new Wording(more);
  }

  private static String textOf(Pattern pattern) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      Patterns.writeWithRule(pattern.withCredits("", "", List.of()), Format.RLE, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8);
  }

  public boolean has(String name) {
    return entries.containsKey(name);
  }

  public String text(String name) {
    return entries.getOrDefault(name, "");
  }

  public int number(String name) {
    return numbers(name)[0];
  }

  public int[] numbers(String name) {
    return Stream.of(text(name).split(",", -1)).mapToInt(Integer::parseInt).toArray();
  }

  public Pattern pattern(String name) {
    return Patterns.parse(text(name));
  }

  public Rule rule(String name) {
    return has(name + " file") ? pattern(name + " file").rule() : Rule.parse(text(name));
  }
}
