package org.lifekit.search.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;
import org.lifekit.Cell;

/** Writes formulas in the format that all SAT solvers read. */
public final class Dimacs {
  /** Gives the same clauses each time that it is asked. */
  public interface Clauses {
    void giveTo(Consumer<int[]> sink);
  }

  private Dimacs() {}

  public static void writeLegend(Problem problem, OutputStream out) throws IOException {
    StringBuilder legend = new StringBuilder("c Generation 0, as: cell X Y VARIABLE\n");
    for (int i = 0; i < problem.cells().size(); i++) {
      Cell cell = problem.cells().get(i);
      int literal = Formula.literal(problem.cellVariables()[i]);
      legend.append("c cell " + cell.x() + " " + cell.y() + " " + literal + "\n");
    }
    out.write(legend.toString().getBytes(US_ASCII));
  }

  /** Goes through the clauses twice, since the header counts them. */
  public static void write(Clauses clauses, OutputStream out) throws IOException {
    int[] variables = {0};
    long[] count = {0};
    clauses.giveTo(
        clause -> {
          count[0]++;
          for (int literal : clause) {
            variables[0] = Math.max(variables[0], Math.abs(literal));
          }
        });
    Writer text = new BufferedWriter(new OutputStreamWriter(out, US_ASCII));
    text.write("p cnf " + variables[0] + " " + count[0] + "\n");
    try {
      clauses.giveTo(clause -> writeClause(clause, text));
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
    text.flush();
  }

  private static void writeClause(int[] clause, Writer text) {
    StringBuilder line = new StringBuilder();
    for (int literal : clause) {
      line.append(literal).append(' ');
    }
    try {
      text.append(line).append("0\n");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
