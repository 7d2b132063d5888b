package org.lifekit.internal.format.read;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.lifekit.Diagnostic;
import org.lifekit.Format;
import org.lifekit.InvalidInputException;
import org.lifekit.internal.cells.Cells;
import org.lifekit.internal.cells.CellsBuilder;
import org.lifekit.internal.format.notation.ApgcodeNotation;
import org.lifekit.internal.format.rulefile.RuleStore;
import org.lifekit.internal.format.rulefile.ZipStore;
import org.lifekit.internal.format.text.Folding;
import org.lifekit.internal.format.text.TextWindow;
import org.lifekit.internal.pattern.Apgcode;
import org.lifekit.internal.pattern.Document;
import org.lifekit.internal.rules.Topology;
import org.lifekit.internal.rules.Transition;
import org.lifekit.internal.support.Problems;

/** Reads the first pattern in a text, in whichever format it turns out to be. */
public final class PatternReader {
  private final TextWindow source;
  private final Draft draft;
  private final FormatDetector finder;
  private final Format format;

  /** Reads as far as the start of the pattern. A replacement stands in for the text's own rule. */
  public PatternReader(TextWindow text, @Nullable Transition replacement) {
    source = text;
    draft = new Draft(source, replacement);
    finder = new FormatDetector(draft);
    format = finder.find();
  }

  public Format format() {
    return format;
  }

  /** Complete once the pattern has been read. */
  public List<Diagnostic> notes() {
    return draft.notes;
  }

  /** Whether the pattern keeps all that the text held. It is known once that has been read. */
  public boolean isWhole() {
    return !draft.unread.leftAnythingOut();
  }

  public Document read() {
    return read(ZipStore.EMPTY, ZipStore.EMPTY);
  }

  /** Looks for a rule that the text only names among zipped files, and then in a store. */
  public Document read(RuleStore zip, RuleStore store) {
    Cells cells =
        switch (format) {
          case MATRIX, CSV -> readBoard();
          case RLE -> new RleReader(draft).read();
          case MACROCELL -> new MacrocellReader(draft).read();
          case PLAINTEXT -> new PictureReader(draft, finder.sawPlaintextComment()).read();
          case LIFE_105, LIFE_106 -> new LifeReader(draft).read();
          case MCELL -> new McellReader(draft).read();
          case APGCODE -> readApgcode();
        };
    finish();
    draft.findRule(zip, store);
    return draft.finish(cells);
  }

  /** Hands over the rows of a matrix or a table one by one, and keeps none. */
  public void stream(RowCollector.Receiver receiver) {
    readRows(receiver);
    finish();
    if (!(draft.name.isEmpty() && draft.author.isEmpty() && draft.comments.isEmpty())) {
      draft.unread.leaveOut();
    }
    draft.findRule(ZipStore.EMPTY, ZipStore.EMPTY);
  }

  private RowCollector readRows(RowCollector.Receiver receiver) {
    RowCollector rows = new RowCollector(source, receiver);
    if (format == Format.MATRIX) {
      new MatrixReader(draft, rows).read();
    } else {
      new TableReader(draft, rows).read();
    }
    return rows;
  }

  private Cells readBoard() {
    CellsBuilder cells = new CellsBuilder();
    long[] y = {0};
    RowCollector rows =
        readRows(
            new RowCollector.Receiver() {
              @Override
              public void row(long[] bits, long width) {
                cells.addRow(y[0]++, 0, bits);
              }
            });
    draft.topology = Topology.of('P', rows.width(), rows.rows());
    return cells.build().move(draft.topology.left(), draft.topology.top());
  }

  private Cells readApgcode() {
    long line = source.line();
    Matcher found = ApgcodeNotation.code(Folding.fold(source.readLine()));
    String code = found.find() ? found.group().toLowerCase(Locale.ROOT) : "";
    Cells cells = Apgcode.decode(code.substring(code.indexOf('_') + 1), draft.rule());
    if (code.startsWith("xs") && !code.startsWith("xs" + cells.population() + "_")) {
      throw new InvalidInputException(
          Problems.at(line, 1, "apgcode.population", cells.population()));
    }
    return cells;
  }

  private void finish() {
    new TrailingText(draft, format).read();
    draft.unread.requireNoRowOf(format);
    draft.unread.finish();
  }
}
