package org.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The released API is listed in api.txt. A line may be added to it, but never removed. */
class ApiTest {
  @Test
  void thePublicApiIsTheListedOne() throws Exception {
    Set<String> api = new TreeSet<>();
    try (Stream<Path> files = Files.list(Path.of("target/classes/org/lifekit"))) {
      for (Path file :
          files.filter(path -> path.toString().matches(".*[^-]{5}\\.class")).toList()) {
        describe(
            Class.forName("org.lifekit." + file.getFileName().toString().replace(".class", "")),
            api);
      }
    }
    Files.write(Path.of("target/api.txt"), api);
    List<String> released = Files.readAllLines(Path.of("api.txt"));
    assertThat(api).as("the API, which must keep all that was released").containsAll(released);
    assertThat(released).as("api.txt, to which target/api.txt has additions").containsAll(api);
  }

  private static void describe(Class<?> type, Set<String> api) {
    if (!Modifier.isPublic(type.getModifiers())) {
      return;
    }
    Stream.of(
            Stream.of(
                type.toGenericString().replace(" sealed", "").replace(" final enum", " enum")),
            Stream.concat(
                    Stream.ofNullable(type.getGenericSuperclass()),
                    Stream.of(type.getGenericInterfaces()))
                .map(parent -> type.getName() + " is a " + parent.getTypeName()),
            Stream.of(type.getConstructors()).map(Constructor::toGenericString),
            Stream.of(type.getDeclaredMethods())
                .filter(method -> !method.isSynthetic())
                .map(Method::toGenericString)
                .filter(text -> text.startsWith("public")),
            Stream.of(type.getDeclaredFields())
                .map(Field::toGenericString)
                .filter(text -> text.startsWith("public")))
        .flatMap(lines -> lines)
        .forEach(
            line -> api.add(line.replaceAll("(java\\.\\w+(\\.function)?|org\\.lifekit)\\.", "")));
  }
}
