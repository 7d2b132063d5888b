package org.lifekit.cli.commands;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import org.lifekit.Reading;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.json.Json;
import org.lifekit.learn.check.Checker;
import org.lifekit.learn.check.judge.Edges;
import org.lifekit.learn.check.judge.Review;
import org.lifekit.learn.check.source.SavedFile;
import org.lifekit.learn.words.ReviewReport;
import org.lifekit.learn.words.TerminalPage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check")
public final class CheckCommand extends Subcommand {

  @Parameters(paramLabel = "FILE")
  String file;

  @Option(names = "--grid", paramLabel = "GRID")
  Edges edges = Edges.WALLS;

  @Override
  int run(Terminal terminal) throws IOException {
    CharBuffer text = CharBuffer.allocate(SavedFile.MOST_CHARACTERS + 1);
    Input.file(file, terminal).open(in -> fill(text, Reading.decode(in)));
    if (!text.hasRemaining()) {
      throw new Failure(ExitCode.LIMIT, terminal.text("check.too-long", file));
    }
    SavedFile saved = SavedFile.of(file, text.flip().toString(), edges == Edges.INFINITE);
    if (saved.solutions().size() > SavedFile.MOST_SOLUTIONS) {
      throw new Failure(
          ExitCode.LIMIT, terminal.text("check.too-many", file, SavedFile.MOST_SOLUTIONS));
    }
    Review review = Checker.review(saved, edges, terminal.locale());
    ReviewReport report =
        new ReviewReport(
            review, () -> new TerminalPage(terminal.locale(), !json && terminal.allowsColour()));
    if (json) {
      terminal.printJson(Json.of(report.fields()));
    } else {
      terminal.print(report.text());
    }
    return switch (review.verdict().outcome()) {
      case PASSED -> ExitCode.DONE;
      case FAILED -> ExitCode.FAULT_FOUND;
      case NOT_CHECKED -> ExitCode.LIMIT;
    };
  }

  private static CharBuffer fill(CharBuffer text, Reader in) throws IOException {
    int count = 0;
    while (count >= 0 && text.hasRemaining()) {
      count = in.read(text);
    }
    return text;
  }
}
