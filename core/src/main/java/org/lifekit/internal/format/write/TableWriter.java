package org.lifekit.internal.format.write;

import java.io.IOException;
import org.lifekit.Bounds;
import org.lifekit.Format;
import org.lifekit.internal.cells.Bands;
import org.lifekit.internal.format.text.Sink;
import org.lifekit.internal.pattern.Document;

/** Writes a matrix or CSV, a row at a time. */
public final class TableWriter {
  private final Sink out;
  private final boolean brackets;
  private boolean started;

  public TableWriter(Sink out, Format format) {
    this.out = out;
    brackets = format == Format.MATRIX;
  }

  static void write(Document pattern, Format format, Sink out) throws IOException {
    TableWriter table = new TableWriter(out, format);
    Bounds frame = pattern.frame();
    long width = frame.width().longValueExact();
    Bands.forEachRow(
        pattern.cells(),
        frame,
        1,
        new Bands.RowVisitor<IOException>() {
          @Override
          public void visit(long y, long[][] planes) throws IOException {
            table.row(planes[0], width);
          }
        });
    table.end();
  }

  public void row(long[] bits, long width) throws IOException {
    if (brackets) {
      out.put(started ? ',' : '[').put('[');
    }
    started = true;
    for (long x = 0; x < width; x++) {
      out.put('0' + ((int) (bits[(int) (x >> 6)] >>> x) & 1));
      out.put(x + 1 < width ? ',' : brackets ? ']' : '\n');
    }
  }

  public void end() throws IOException {
    if (brackets) {
      out.line("]");
    }
  }
}
