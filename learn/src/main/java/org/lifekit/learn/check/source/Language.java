package org.lifekit.learn.check.source;

import java.util.Locale;
import java.util.regex.Pattern;

/** A language that can be checked, and how a solution in it is recognised. */
public enum Language {
  PYTHON(
      "Python",
      "py|python[23]?",
      "\\bdef\\s+gameOfLife\\w*\\s*\\((?![^)]*Array\\[)",
      "(?m)^[ \\t]*def\\s"),
  CPP(
      "C++",
      "cpp|cc|cxx|c\\+\\+",
      "\\bgameOfLife\\w*\\s*\\(\\s*(const\\s+)?(std::)?(vector|set|unordered_set)\\s*<",
      "\\bvector\\s*<|#include"),
  C(
      "C",
      "c",
      "\\bgameOfLife\\w*\\s*\\(\\s*int\\s*\\*\\s*(\\*|\\w*\\s*\\[)",
      "\\bint\\s*\\*\\s*\\*"),
  JAVASCRIPT(
      "JavaScript",
      "[cm]?js|javascript",
      "\\bgameOfLife\\w*\\s*(=\\s*(function\\b|\\(?\\s*\\w+\\s*\\)?\\s*=>)|\\(\\s*\\w+\\s*\\)\\s*\\{)",
      "\\bfunction\\b|=>"),
  JAVA(
      "Java",
      "java",
      "\\bgameOfLife\\w*\\s*\\(\\s*(final\\s+)?(int\\b\\s*\\w*\\s*\\[|[A-Z]\\w*\\s*<)",
      "\\bclass\\b|\\bvoid\\b");

  /** The exercise's method, as any language spells it. */
  static final Pattern METHOD = Pattern.compile("(?i)game[-_]?of[-_]?life");

  private final String title;
  private final String labels;

  /** The start of the exercise's method. */
  final Pattern signature;

  /** What gives the language away when that method is misspelt. */
  final Pattern looks;

  Language(String title, String labels, String signature, String looks) {
    this.title = title;
    this.labels = labels;
    this.signature = Pattern.compile(signature);
    this.looks = Pattern.compile(looks);
  }

  public String title() {
    return title;
  }

  /** Whether a file's extension or a block's fence names this language. */
  public boolean answersTo(String label) {
    return label.matches(labels);
  }

  /** The name in the keys of texts. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
