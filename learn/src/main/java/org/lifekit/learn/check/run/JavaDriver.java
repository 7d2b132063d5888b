package org.lifekit.learn.check.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lifekit.learn.check.driver.Transcript;

/** The driver of a Java solution; {@link Child} describes what it reads and writes. */
public final class JavaDriver {
  private final PrintStream out =
      new PrintStream(
          new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, UTF_8);
  private final Thread main = Thread.currentThread();

  /** Memory to answer with, after the solution has filled the heap. */
  private byte[] reserve = new byte[8 << 20];

  private JavaDriver() {}

  /** The arguments are the solution's class, its method, and whether that takes cells. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    JavaDriver driver = new JavaDriver();
    driver.guard();
    driver.say("started");
    try {
      JavaMethod solution =
          JavaMethod.find(arguments[0], arguments[1], Boolean.parseBoolean(arguments[2]));
      driver.say("done");
      for (String line = requests.readLine(); line != null; line = requests.readLine()) {
        List<String> words = List.of(line.strip().split(" ", -1));
        driver.say("done " + driver.answer(solution, words.get(0), words.subList(1, words.size())));
      }
    } catch (ReflectiveOperationException e) {
      driver.say("threw no-method 0");
    }
    halt();
  }

  private String answer(JavaMethod solution, String request, List<String> words)
      throws InterruptedException {
    if (request.equals("cells")) {
      return stepCells(solution, words);
    }
    int[][] board = board(words);
    if (request.equals("weigh")) {
      printTo(new PrintStream(OutputStream.nullOutputStream()));
      HeapProbe probe = new HeapProbe();
      while (probe.needsRun()) {
        int[][] fresh = board(words);
        board = fresh;
        probe.watch(() -> step(solution, fresh));
      }
      say("held " + probe.most());
    } else {
      step(solution, board);
    }
    StringBuilder rows = new StringBuilder();
    for (int[] row : board) {
      for (int column = 0; row != null && column < row.length; column++) {
        rows.append(column == 0 ? "" : ",").append(row[column]);
      }
      rows.append(row == null || row.length == 0 ? "- " : " ");
    }
    return rows.toString();
  }

  private static int[][] board(List<String> rows) {
    int[][] board = new int[rows.size()][];
    for (int row = 0; row < board.length; row++) {
      String digits = rows.get(row);
      if (!digits.equals("-")) {
        board[row] = new int[digits.length()];
        Arrays.setAll(board[row], column -> digits.charAt(column) - '0');
      }
    }
    return board;
  }

  private void step(JavaMethod solution, int[][] board) {
    try {
      if (solution.call(board) != null) {
        say("returned");
      }
    } catch (ReflectiveOperationException | LinkageError e) {
      report(e);
    }
  }

  private String stepCells(JavaMethod solution, List<String> places) {
    try {
      return Objects.requireNonNullElse(JavaCells.step(solution, places), "-");
    } catch (ReflectiveOperationException | LinkageError e) {
      report(e);
      return "";
    }
  }

  private void report(Throwable caught) {
    boolean wraps =
        caught instanceof InvocationTargetException
            || caught instanceof ExceptionInInitializerError;
    Throwable thrown = wraps ? Objects.requireNonNullElse(caught.getCause(), caught) : caught;
    String cause = "exception";
    if (thrown instanceof OutOfMemoryError && reserve.length > 0) {
      reserve = new byte[0];
      cause = "out-of-memory";
    } else if (thrown instanceof StackOverflowError) {
      cause = "stack-overflow";
    } else if (thrown instanceof ArrayIndexOutOfBoundsException) {
      cause = "out-of-bounds";
    } else if (thrown instanceof NoSuchMethodException) {
      cause = "no-method";
    }
    @Nullable String message = thrown.getMessage();
    String text = thrown.getClass().getSimpleName() + (message == null ? "" : ": " + message);
    int line = JavaMethod.lineIn(thrown.getStackTrace());
    say("threw " + cause + " " + line + " " + text.replace('\n', ' '));
  }

  private void guard() {
    System.setIn(InputStream.nullInputStream());
    printTo(out);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> say("threw exit " + line())));
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    Thread watchdog =
        new Thread(
            () -> {
              while (parent.isEmpty() || parent.get().isAlive()) {
                LockSupport.parkNanos(20_000_000);
                sayWhere();
              }
              halt();
            });
    watchdog.setDaemon(true);
    watchdog.start();
  }

  private void sayWhere() {
    try {
      int line = line();
      if (line > 0) {
        say("at " + line);
      }
    } catch (OutOfMemoryError e) {
      // The solution gets the same error, and reports it.
    }
  }

  private int line() {
    return JavaMethod.lineIn(main.getStackTrace());
  }

  private static void printTo(PrintStream stream) {
    System.setOut(stream);
    System.setErr(stream);
  }

  private void say(String line) {
    out.print(Transcript.MARK + line + "\n");
    out.flush();
  }

  private static void halt() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(0);
  }
}
