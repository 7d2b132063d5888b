package org.lifekit.cli.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Grades as CSV that a spreadsheet opens rightly. */
public final class GradeSheet {
  private static final List<String> COLUMNS =
      List.of(
          "file",
          "language",
          "result",
          "cause",
          "board",
          "memory",
          "diagnosis",
          "printed",
          "sandbox");

  /** Without it, Excel reads the file in the system's own encoding. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** The start of a formula, or a whole cell that would turn into a number, a date or a truth. */
  private static final String NOT_TEXT =
      "(?is)\\s*[-=+@＝＋－＠].*|[\\d\\s.,:/%e+-]+|\\s*(true|false)\\s*";

  private GradeSheet() {}

  /** Whether a file was written here. */
  static boolean isOne(File file) throws IOException {
    byte[] heading = (BYTE_ORDER_MARK + String.join(",", COLUMNS) + "\r\n").getBytes(UTF_8);
    try (InputStream in = new FileInputStream(file)) {
      return Arrays.equals(in.readNBytes(heading.length), heading);
    }
  }

  public static void write(List<Grade> grades, UnaryOperator<String> shortName, OutputStream bytes)
      throws IOException {
    Writer out = new OutputStreamWriter(bytes, UTF_8).append(BYTE_ORDER_MARK);
    CSVPrinter sheet = new CSVPrinter(out, CSVFormat.EXCEL);
    sheet.printRecord(COLUMNS);
    for (Grade grade : grades) {
      for (String column : COLUMNS) {
        sheet.print(
            asText(
                switch (column) {
                  case "file" -> shortName.apply(grade.input());
                  case "result" -> grade.result();
                  case "sandbox" -> grade.sandbox().isEmpty() ? "none" : grade.sandbox();
                  default -> grade.text(column);
                }));
      }
      sheet.println();
    }
    sheet.flush();
  }

  /**
   * Where lists are written with semicolons, Excel starts a cell at each of those and at each line,
   * even within quotes. So a formula may begin there too.
   */
  private static String asText(String cell) {
    String plain =
        cell.replace("\r", "").replaceAll("[\\p{Cc}\\p{Cf}&&[^\\n]]", " ").stripTrailing();
    return (plain.matches(NOT_TEXT) ? "'" : "")
        + plain.replaceAll("([;\\n][ \"]*+)(?=[-=+@])", "$1'");
  }
}
