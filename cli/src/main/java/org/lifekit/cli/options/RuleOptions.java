package org.lifekit.cli.options;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Grid;
import org.lifekit.Pattern;
import org.lifekit.Rule;
import org.lifekit.cli.terminal.Terminal;
import picocli.CommandLine.Option;

/** The options that replace a pattern's rule or grid. */
public final class RuleOptions {
  @Option(names = "--rule", paramLabel = "RULE")
  @Nullable String rule;

  @Option(names = "--rule-path", paramLabel = "FOLDERS")
  @Nullable String rulePath;

  @Option(names = "--grid", paramLabel = "GRID")
  @Nullable String grid;

  /** The options of a command that takes a grid, but no rule. */
  public static RuleOptions ofGrid(@Nullable String grid) {
    RuleOptions options = new RuleOptions();
    options.grid = grid;
    return options;
  }

  public Optional<Rule> rule(Terminal terminal) {
    return rule(null, terminal);
  }

  Optional<Rule> rule(@Nullable File input, Terminal terminal) {
    if (rule == null) {
      return Optional.empty();
    }
    String name = rule.substring(0, gridStart(rule));
    if (!isRuleFile(name)) {
      return Optional.of(Rule.parse(rule, folders(input)));
    }
    File file = new File(name);
    if (!file.exists()) {
      throw terminal.badInput("input.no-file", name);
    }
    new Input(name, terminal).requireSpared();
    try {
      Rule read = Rule.read(file.toPath());
      String suffix = rule.substring(name.length());
      return Optional.of(suffix.isEmpty() ? read : read.withGrid(Grid.parse(suffix)));
    } catch (IOException e) {
      throw terminal.badInput("input.unreadable", name);
    }
  }

  /** A colon within a rule file's path starts no grid. */
  private static int gridStart(String text) {
    int colon = text.lastIndexOf(':');
    return colon < 0 || isRuleFile(text) ? text.length() : colon;
  }

  /** Where rule files are looked for, in order. */
  List<Path> folders(@Nullable File input) {
    return new RuleFolders(input, rulePath);
  }

  public boolean namesGrid() {
    return grid != null || (rule != null && gridStart(rule) < rule.length());
  }

  public boolean allowsWalls() {
    return grid == null || grid.equalsIgnoreCase("walls");
  }

  /** Applies both options to a pattern that was not read under the rule already. */
  public Pattern applyTo(Pattern pattern, Optional<Bounds> frame, Terminal terminal) {
    Rule wanted = rule(terminal).orElse(pattern.rule());
    boolean keepsGrid = wanted.grid().equals(Grid.INFINITE);
    return applyGrid(
        pattern.withRule(keepsGrid ? wanted.withGrid(pattern.rule().grid()) : wanted), frame);
  }

  /** Walls and a torus take the size of the pattern's grid, or else of the frame. */
  Pattern applyGrid(Pattern pattern, Optional<Bounds> frame) {
    if (grid == null) {
      return pattern;
    }
    Grid wanted = pattern.rule().grid().changedTo(grid, frame);
    return pattern.withRule(pattern.rule().withGrid(wanted));
  }

  static boolean isRuleFile(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".rule");
  }
}
