package org.lifekit.learn.check.source;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A solution that is not in a language that can be checked, and the line of its method. */
public record Foreign(String name, String language, int line) {
  /** The language of a file that holds no code that can be recognised. */
  public static final String UNKNOWN = "unknown";

  /**
   * A language that cannot be checked.
   *
   * @param labels what a file's extension or a block's fence calls the language
   * @param sign what gives it away, and is in no solution that can be checked
   */
  private record OtherLanguage(String name, String labels, Pattern sign) {
    OtherLanguage(String name, String labels, String sign) {
      this(name, labels, Pattern.compile(sign, Pattern.MULTILINE));
    }
  }

  private static final List<OtherLanguage> OTHERS =
      List.of(
          new OtherLanguage(
              "C#",
              "cs|csharp|c#",
              "^using System\\b|\\bvoid GameOfLife\\s*\\(\\s*int\\s*\\[(?![\\s\\S]*\\.length\\b)"),
          new OtherLanguage("Cangjie", "cj|cangjie", "func gameOfLife\\(\\w+: Array"),
          new OtherLanguage("Dart", "dart", "gameOfLife\\s*\\(\\s*List<List<int>>"),
          new OtherLanguage("Elixir", "exs?|elixir", "^[ \\t]*defmodule \\w+ do"),
          new OtherLanguage("Erlang", "erl|erlang", "^game_of_life\\(\\w+\\)\\s*->"),
          new OtherLanguage("Go", "go|golang", "func [gG]ameOfLife\\w*\\(\\w+ \\[|^package main$"),
          new OtherLanguage("Haskell", "hs|haskell", "^gameOfLife ::"),
          new OtherLanguage(
              "Julia", "jl|julia", "^function (gameOfLife|game_of_life)(!|\\(\\w+::)"),
          new OtherLanguage("Kotlin", "kts?|kotlin", "\\bfun gameOfLife"),
          new OtherLanguage("Lua", "lua", "function gameOfLife\\(\\w+\\)\\s+local\\b"),
          new OtherLanguage("Perl", "pl|perl", "^sub (gameOfLife|game_of_life)"),
          new OtherLanguage("PHP", "php", "gameOfLife\\s*\\(\\s*(array\\s*)?&?\\$"),
          new OtherLanguage("R", "r", "gameOfLife\\s*<-\\s*function"),
          new OtherLanguage("Racket", "rkt|racket", "\\(define(/contract)? \\(game-of-life"),
          new OtherLanguage(
              "Ruby",
              "rb|ruby",
              "def (game_of_life|gameOfLife)\\(\\w+\\) *$(?=[\\s\\S]*^[ \\t]*end$)"),
          new OtherLanguage("Rust", "rs|rust", "\\bfn (game_of_life|gameOfLife)"),
          new OtherLanguage("Scala", "scala", "def gameOfLife\\(\\w+: Array\\["),
          new OtherLanguage("Swift", "swift", "func gameOfLife\\(_"),
          new OtherLanguage(
              "TypeScript",
              "tsx?|typescript",
              "gameOfLife[^\\n{]{0,40}:\\s*(number\\s*\\[|Array<(Array<)?number)|function gameOfLife\\(\\w+:"));

  /** The solutions that give their language away. */
  static Stream<Foreign> in(String text) {
    Code code = Code.of(Language.JAVA, text);
    return OTHERS.stream()
        .flatMap(
            other ->
                other
                    .sign
                    .matcher(code.bare())
                    .results()
                    .limit(1)
                    .map(found -> at(code, found.start(), other.name)));
  }

  /** The text as a solution in the language that its label names, if that cannot be checked. */
  static Optional<Foreign> labelled(String label, String text) {
    return OTHERS.stream()
        .filter(other -> label.matches(other.labels))
        .findFirst()
        .map(other -> at(Code.of(Language.JAVA, text), 0, other.name));
  }

  private static Foreign at(Code code, int from, String language) {
    Matcher method = Language.METHOD.matcher(code.bare());
    return method.find(from)
        ? new Foreign(method.group(), language, code.lineAt(method.start()))
        : new Foreign("", language, code.lineAt(from));
  }
}
