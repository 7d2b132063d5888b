package org.lifekit;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifekit.internal.format.rulefile.BuiltInRules;
import org.lifekit.internal.format.rulefile.RuleFiles;
import org.lifekit.internal.format.rulefile.RuleStore;
import org.lifekit.internal.format.rulefile.ZipStore;
import org.lifekit.internal.format.text.Folding;
import org.lifekit.internal.jvm.FolderStore;
import org.lifekit.internal.rules.BlockRule;
import org.lifekit.internal.rules.RuleParser;
import org.lifekit.internal.rules.RuleRange;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.rules.TreeRule;

/**
 * How cells change, and the grid on which they do. Rules are equal when they print the same and do
 * the same.
 */
public final class Rule {
  /** Conway's Game of Life, B3/S23, on the infinite plane. */
  public static final Rule LIFE = new Rule(BlockRule.LIFE, Topology.INFINITE);

  final Transition transition;
  final Topology topology;

  Rule(Transition transition, Topology topology) {
    transition.requireGrid(topology);
    this.transition = transition;
    this.topology = topology;
  }

  /**
   * Reads a rule in any usual spelling, such as {@code B36/S23}, {@code 23/3}, {@code B2-a/S12},
   * {@code 345/2/4} or {@code LifeHistory}, or by a usual name such as {@code Maze}. The rule files
   * {@code WireWorld}, {@code Langtons-Ant} and {@code JvN29} are built in. A grid may follow, as
   * in {@code B3/S23:T100,80}.
   *
   * @throws InvalidInputException if the rule is unknown, or of a family that is not supported
   * @throws LimitExceededException if a side of the grid is over 2,000,000,000
   */
  public static Rule parse(String text) {
    return parse(text, ZipStore.EMPTY);
  }

  /**
   * Reads a rule as {@link #parse(String)} does, or else from the file {@code Name.rule} in the
   * first of the folders that has one. Such a file goes before the built-in rule files and the
   * usual names, but not before a spelling. No name leads out of the folders.
   *
   * @throws InvalidInputException if the rule is unknown, or its file is damaged
   * @throws LimitExceededException if its file or the grid is too large
   */
  public static Rule parse(String text, List<Path> folders) {
    return parse(text, new FolderStore(folders));
  }

  /** Does what {@link #parse(String, List)} does, with rule files from any source. */
  public static Rule parse(String text, RuleSource rules) {
    return parse(text, new SourcedRules(rules));
  }

  private static Rule parse(String text, RuleStore store) {
    String folded = Folding.fold(text);
    int colon = folded.indexOf(':');
    String name = (colon < 0 ? folded : folded.substring(0, colon)).strip();
    Transition transition = store.dress(RuleFiles.resolve(name, store));
    return new Rule(
        transition, colon < 0 ? Topology.INFINITE : Topology.parse(folded.substring(colon + 1)));
  }

  /**
   * Reads a rule file in Golly's format, with a {@code @TABLE} or a {@code @TREE}.
   *
   * @throws InvalidInputException if it is damaged, or changes empty space
   * @throws LimitExceededException if it is too large
   */
  public static Rule read(Path file) throws IOException {
    return new Rule(FolderStore.read(file), Topology.INFINITE);
  }

  /**
   * Returns where rule files are kept on this machine: the folders in the environment variable
   * {@code LIFE_RULES}, and then Golly's user and installed folders. They need not exist.
   */
  public static List<Path> usualFolders() {
    List<String> names = new ArrayList<>();
    String listed = System.getenv("LIFE_RULES");
    if (listed != null) {
      names.addAll(List.of(listed.split(File.pathSeparator, -1)));
    }
    String home = System.getProperty("user.home");
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      names.add(home + "/AppData/Roaming/Golly/Rules");
    } else if (system.startsWith("Mac")) {
      names.add(home + "/Library/Application Support/Golly/Rules");
      names.add("/Applications/Golly/Rules");
    } else {
      names.add(home + "/.golly/Rules");
      names.add("/usr/local/share/golly/Rules");
      names.add("/usr/share/golly/Rules");
    }
    List<Path> folders = new ArrayList<>();
    for (String name : names) {
      try {
        if (!name.isEmpty()) {
          folders.add(Path.of(name));
        }
      } catch (IllegalArgumentException unspellable) {
        // A folder that Java cannot name holds nothing that it could read.
      }
    }
    return List.copyOf(folders);
  }

  /**
   * Returns the text of the rule file, if the rule comes from one. A pattern in RLE or Macrocell
   * with this text after it can be read with no file around.
   */
  public Optional<String> definition() {
    return transition instanceof TreeRule tree ? Optional.of(tree.definition()) : Optional.empty();
  }

  /**
   * Tells whether the rule comes from a rule file that is not built in. {@link #parse(String)} then
   * cannot find it by its name, so a pattern that is passed on needs its {@link #definition}.
   */
  public boolean needsFile() {
    return BuiltInRules.lacks(transition);
  }

  /** Returns the grid. */
  public Grid grid() {
    return new Grid(topology);
  }

  /**
   * Returns the same rule on another grid.
   *
   * @throws InvalidInputException if the rule sees further than one cell, and the grid is too small
   *     for that or has twisted, shifted or endless sides
   */
  public Rule withGrid(Grid grid) {
    return new Rule(transition, grid.topology);
  }

  /** Returns the number of states, from 2 to 256. State 0 is dead. */
  public int states() {
    return transition.states();
  }

  /**
   * Returns which of the 512 blocks of 3×3 cells make their centre live, if that is all there is to
   * the rule: it has two states, sees no further, and has no B0. A block's number is its cells in
   * reading order as a binary number, so the top-left cell is worth 256. The set is a copy.
   */
  public Optional<BitSet> blockTable() {
    if (states() != 2 || transition.range() != 1 || transition.fillsEmptySpace()) {
      return Optional.empty();
    }
    BitSet table = new BitSet();
    for (int number = 0; number < 512; number++) {
      int block = number;
      table.set(block, transition.next((dx, dy) -> block >> (4 - dx - 3 * dy) & 1, 0) != 0);
    }
    return Optional.of(table);
  }

  /**
   * Returns the isotropic rule on the plane whose {@link #blockTable} has these blocks, and those
   * that they become when turned or flipped.
   */
  public static Rule ofBlocks(BitSet blocks) {
    return new Rule(RuleParser.parse(RuleRange.spell(blocks, false)), Topology.INFINITE);
  }

  /** Tells whether cells in a state count as live. Under a rule file, all but state 0 do. */
  public boolean isLive(int state) {
    return transition.isLive(state);
  }

  /**
   * Returns the colours, as 0xRRGGBB, of the states to which the rule gives one. That of state 0 is
   * the background.
   */
  public Map<Integer, Integer> stateColours() {
    return Map.copyOf(transition.legend().colours());
  }

  /** Returns the names of the states to which the rule gives one. A rule file's may be any text. */
  public Map<Integer, String> stateNames() {
    return Map.copyOf(transition.legend().names());
  }

  /**
   * Returns how many turns and reflections leave the rule the same: 8 in a square rule such as
   * Life, 12 in a hexagonal one, and a divisor of either in a rule with less symmetry. The grid
   * does not count. An object has one apgcode in all these orientations.
   */
  public int orientations() {
    return transition.symmetry().size();
  }

  /** Tells whether cells stand for hexagons, which touch all their neighbours but NE and SW. */
  public boolean isHexagonal() {
    return transition.isHexagonal();
  }

  /**
   * Tells whether a pattern's cells at a generation are the complement of the true ones. Under a
   * rule with B0 the endless background comes alive, and as in Golly it is then shown as dead.
   */
  public boolean isComplementedAt(BigInteger generation) {
    return transition.isComplemented(generation);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that
        && transition.equals(that.transition)
        && topology.equals(that.topology);
  }

  @Override
  public int hashCode() {
    return 31 * transition.hashCode() + topology.hashCode();
  }

  /** Returns Golly's canonical spelling, with the grid's suffix. */
  @Override
  public String toString() {
    return transition + topology.suffix();
  }
}
