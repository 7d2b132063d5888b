package org.lifekit.studio.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifekit.InvalidInputException;
import org.lifekit.studio.model.ParentsTest;
import org.lifekit.studio.model.state.Refusal;

public class PatternFolderTest {
  @TempDir Path home;
  private Path root;
  private PatternFolder folder;

  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  public static String ruleFile(String name) {
    return "@RULE "
        + name
        + "\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";
  }

  @BeforeEach
  void makeFolder() {
    root = home.resolve("mine");
    folder = new PatternFolder(root);
  }

  @Test
  void offersOnlyThePatternsInside() throws IOException {
    Path outside = write(home.resolve("mine-too/outside.rle"), "3o!");
    Path inside = write(root.resolve("a/inside.rle"), "2o$2o!");
    write(root.resolve(".hidden/b.rle"), "3o!");
    write(root.resolve("notes.txt"), "3o!");
    Files.createSymbolicLink(root.resolve("alias.rle"), inside);
    Files.createSymbolicLink(root.resolve("out.rle"), outside);
    Files.createSymbolicLink(root.resolve("door"), outside.getParent());
    Files.createSymbolicLink(root.resolve("loop"), root);

    assertThat(folder.list())
        .isEqualTo(new PatternFolder.Listing(List.of("alias.rle", "a/inside.rle"), true));
    assertThat(folder.read("alias.rle", ParentsTest.HOST.usualRules()).pattern().population())
        .isEqualTo(4);
    for (String path :
        List.of(
            "../mine-too/outside.rle",
            "a/../../mine-too/outside.rle",
            "../mine/alias.rle",
            outside.toString(),
            inside.toString(),
            "out.rle",
            "door/outside.rle",
            ".hidden/b.rle",
            "notes.txt",
            "absent.rle",
            "a",
            "",
            "a\0.rle")) {
      assertThatThrownBy(() -> folder.read(path, ParentsTest.HOST.usualRules()), "%s", path)
          .isInstanceOf(Refusal.class)
          .hasMessage("notInFolder");
    }
  }

  @Test
  void findsARuleBesideAPatternUnlessItLeadsOutside() throws IOException {
    write(root.resolve("a/Near.rule"), ruleFile("Near"));
    Files.createSymbolicLink(
        root.resolve("a/Far.rule"), write(home.resolve("Far.rule"), ruleFile("Far")));
    write(root.resolve("a/near.rle"), "x = 1, y = 1, rule = Near:T9,9\nA!");
    write(root.resolve("a/far.rle"), "x = 1, y = 1, rule = Far\nA!");

    write(root.resolve("a/Maze.rule"), ruleFile("Maze"));
    write(root.resolve("a/maze.rle"), "x = 1, y = 1, rule = Maze\nA!");
    assertThat(folder.read("a/maze.rle", ParentsTest.HOST.usualRules()).pattern().rule())
        .hasToString("Maze");
    assertThat(folder.read("a/near.rle", ParentsTest.HOST.usualRules()).pattern().rule())
        .hasToString("Near:T9,9");
    assertThatThrownBy(() -> folder.read("a/far.rle", ParentsTest.HOST.usualRules()))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("Far.rule");
  }

  @Test
  void findsGollysCollectionBesideItsRulesOnly() throws IOException {
    Path collection = Files.createDirectories(home.resolve("golly-4.3/Patterns"));
    Files.createDirectories(root.resolve("Patterns"));
    assertThat(
            Folders.gollysCollection(
                List.of(
                    collection.resolveSibling("Rules"), root.resolve("Rules"), Path.of("Rules"))))
        .contains(collection);
  }
}
