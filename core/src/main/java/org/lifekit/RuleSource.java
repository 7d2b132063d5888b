package org.lifekit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lifekit.internal.jvm.FolderStore;
import org.lifekit.internal.rules.Topology;

/**
 * Finds the rule files that patterns name. See {@link Reading#of(java.io.InputStream, RuleSource)}.
 */
@FunctionalInterface
public interface RuleSource {
  /** Returns the rule of the file that has this name, if there is one. */
  Optional<Rule> find(String name);

  /** Returns the rule with any colours and names of states that files here give it. */
  default Rule withColours(Rule rule) {
    return rule;
  }

  /** Returns the places that are searched, for the message about a rule that is in none. */
  default List<String> places() {
    return List.of();
  }

  /** Returns a source that asks this one first, and then another. */
  default RuleSource or(RuleSource other) {
    RuleSource first = this;
    return new RuleSource() {
      @Override
      public Optional<Rule> find(String name) {
        return first.find(name).or(() -> other.find(name));
      }

      @Override
      public Rule withColours(Rule rule) {
        return other.withColours(first.withColours(rule));
      }

      @Override
      public List<String> places() {
        return Stream.concat(first.places().stream(), other.places().stream()).toList();
      }
    };
  }

  /** Returns the source that reads {@code Name.rule} from the first of the folders that has it. */
  static RuleSource inFolders(List<Path> folders) {
    return inFolders(folders, file -> true);
  }

  /** Returns the same source, but for the files that fail a test. */
  static RuleSource inFolders(List<Path> folders, Predicate<Path> isOffered) {
    FolderStore store = new FolderStore(folders, isOffered);
    return new RuleSource() {
      @Override
      public Optional<Rule> find(String name) {
        return Optional.ofNullable(store.find(name)).map(rule -> new Rule(rule, Topology.INFINITE));
      }

      @Override
      public Rule withColours(Rule rule) {
        return new Rule(store.dress(rule.transition), rule.topology);
      }

      @Override
      public List<String> places() {
        return store.places();
      }
    };
  }
}
