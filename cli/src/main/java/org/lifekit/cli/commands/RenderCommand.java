package org.lifekit.cli.commands;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifekit.Bounds;
import org.lifekit.Pattern;
import org.lifekit.Universe;
import org.lifekit.cli.options.Converters;
import org.lifekit.cli.options.EditOptions;
import org.lifekit.cli.options.EngineOptions;
import org.lifekit.cli.options.Input;
import org.lifekit.cli.options.OutputFile;
import org.lifekit.cli.options.RuleOptions;
import org.lifekit.cli.terminal.ExitCode;
import org.lifekit.cli.terminal.Failure;
import org.lifekit.cli.terminal.Progress;
import org.lifekit.cli.terminal.Terminal;
import org.lifekit.image.Film;
import org.lifekit.image.Picture;
import org.lifekit.image.Scene;
import org.lifekit.image.Theme;
import org.lifekit.json.Json;
import org.lifekit.json.PatternJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render")
public final class RenderCommand extends Subcommand {
  /** Browsers slow a quicker GIF down to a tenth of a second. */
  private static final int SHORTEST_DELAY = 20;

  private static final int LONGEST_DELAY = 60_000;

  @Parameters(paramLabel = "INPUT")
  String input;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE")
  String output;

  @Option(
      names = {"-n", "--generations"},
      paramLabel = "N",
      converter = Converters.Count.class)
  BigInteger generations = BigInteger.ZERO;

  @Option(names = "--size", paramLabel = "WxH", converter = Converters.SizeText.class)
  Converters.@Nullable Size size;

  @Option(names = "--cell-size", paramLabel = "PIXELS")
  @Nullable Integer cell;

  @Option(names = "--window", paramLabel = "X,Y,W,H")
  @Nullable String window;

  @Option(names = "--delay", paramLabel = "MS")
  @Nullable Integer delay;

  @Option(names = "--frames", paramLabel = "N")
  @Nullable Integer frames;

  @Option(names = "--step", paramLabel = "N", converter = Converters.Count.class)
  BigInteger step = BigInteger.ONE;

  @Option(names = "--theme", paramLabel = "THEME")
  Theme theme = Theme.LIGHT;

  @Mixin RuleOptions rules = new RuleOptions();
  @Mixin EngineOptions engines = new EngineOptions();

  @Override
  int run(Terminal terminal) throws IOException {
    String kind = output.substring(output.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    checkOptions(kind, terminal);
    OutputFile file = OutputFile.of(output, terminal);
    engines.noteMemoryLimit(terminal);
    Function<Pattern, Scene> framing = framing(terminal);
    Pattern pattern = advanced(terminal);
    Scene scene = framing.apply(pattern);
    Film film = kind.equals("gif") ? new Film(scene, frames, step, engines::start) : null;
    Picture.Size[] drawn = new Picture.Size[1];
    try {
      file.write(out -> drawn[0] = draw(kind, scene, film, out));
    } catch (Picture.TooLargeException e) {
      throw new Failure(
          ExitCode.LIMIT, terminal.text("render.cell-limit", e.getMessage(), Picture.LONGEST_SIDE));
    }
    if (scene.leftOutSpaceships()) {
      terminal.note(terminal.text("render.escaped"));
    }
    if (pattern.rule().isComplementedAt(pattern.generation())) {
      terminal.note(terminal.text("note.complement"));
    }
    if (json) {
      terminal.printJson(
          Json.object(
              fields -> {
                PatternJson.writeSummary(fields, pattern.summary());
                fields.writeNumberField("width", drawn[0].width());
                fields.writeNumberField("height", drawn[0].height());
                fields.writeNumberField("frames", film == null ? 1 : film.frames());
              }));
    }
    return ExitCode.DONE;
  }

  private Picture.Size draw(String kind, Scene scene, @Nullable Film film, OutputStream out)
      throws IOException {
    Picture picture =
        new Picture(
            theme, size == null ? null : new Picture.Size(size.width(), size.height()), cell);
    if (film != null) {
      return delay == null ? picture.writeGif(film, out) : picture.writeGif(film, delay, out);
    }
    return kind.equals("svg") ? picture.writeSvg(scene, out) : picture.writePng(scene, out);
  }

  private Function<Pattern, Scene> framing(Terminal terminal) {
    if (window == null) {
      return Scene::of;
    }
    if (window.equalsIgnoreCase("all")) {
      return Scene::whole;
    }
    Bounds box = EditOptions.box("--window", window, terminal);
    return pattern -> Scene.within(pattern, box);
  }

  private void checkOptions(String kind, Terminal terminal) {
    if (!List.of("png", "svg", "gif").contains(kind)) {
      throw terminal.badInput("render.kind", output);
    }
    if (!kind.equals("gif") && (frames != null || delay != null || !step.equals(BigInteger.ONE))) {
      throw terminal.badInput("render.still");
    }
    if (step.signum() == 0 || (frames != null && frames < 1) || (cell != null && cell < 1)) {
      throw terminal.badInput("render.positive");
    }
    if (delay != null && (delay < SHORTEST_DELAY || delay > LONGEST_DELAY)) {
      throw terminal.badInput("render.delay", SHORTEST_DELAY, LONGEST_DELAY);
    }
    if (cell != null && size != null) {
      throw terminal.badInput("render.cell-and-size");
    }
    if ((size != null && Math.max(size.width(), size.height()) > Picture.LONGEST_SIDE)
        || (frames != null && frames > Film.MOST_FRAMES)) {
      throw new Failure(
          ExitCode.LIMIT, terminal.text("render.limit", Picture.LONGEST_SIDE, Film.MOST_FRAMES));
    }
  }

  private Pattern advanced(Terminal terminal) throws IOException {
    Pattern start = new Input(input, terminal).read(rules).pattern();
    if (generations.signum() == 0) {
      return start;
    }
    Universe universe = engines.start(start);
    try (Progress progress = new Progress(terminal, "progress.generations", generations)) {
      universe.advance(
          generations, reached -> progress.update(reached.subtract(start.generation())));
    }
    return universe.snapshot();
  }
}
