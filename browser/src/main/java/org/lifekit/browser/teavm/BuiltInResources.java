package org.lifekit.browser.teavm;

import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/**
 * Has TeaVM build the tables, rule files, messages and examples of the portable code into the
 * module.
 */
public final class BuiltInResources implements ResourcesPolicy {
  @Override
  public String[] supplyResources(Collection<? extends String> classes) {
    Stream<String> tables =
        Stream.of(
                "lexicon-names.txt",
                "library.txt",
                "names.txt",
                "rule-names.txt",
                "rules/JvN29.rule",
                "rules/Langtons-Ant.rule",
                "rules/WireWorld.rule")
            .map(name -> "internal/" + name);
    Stream<String> messages =
        Stream.of("internal/messages", "learn/messages", "studio/advice", "studio/answers")
            .flatMap(name -> Stream.of(name + "_en.properties", name + "_zh.properties"));
    Stream<String> examples =
        Stream.of("Solution.java", "solution.py", "solution.cpp", "solution.js")
            .flatMap(name -> Stream.of("studio/examples/" + name, "studio/examples/zh-CN/" + name));
    return Stream.of(tables, messages, examples)
        .flatMap(names -> names)
        .map(name -> "org/lifekit/" + name)
        .toArray(String[]::new);
  }
}
