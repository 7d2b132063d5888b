package org.lifekit.internal.format.text;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.lifekit.Diagnostic;
import org.lifekit.InvalidInputException;
import org.lifekit.LimitExceededException;
import org.lifekit.internal.support.Problems;

/**
 * Text as every reader sees it: one kind of line end, look-alikes folded to ASCII, and no invisible
 * characters or quoting marks ({@code >}) at the start of a line. It streams, and knows its place.
 */
public final class Source {
  public static final int END = -1;

  /** The furthest that a reader may look ahead. */
  public static final int LOOKAHEAD = 1 << 15;

  private static final int LONGEST_TEXT_LINE = 1 << 24;

  private final Reader reader;
  private final char[] buffer = new char[2 * LOOKAHEAD];
  private int position;
  private int limit;
  private boolean ended;

  /** Characters that came before the buffer. */
  private long dropped;

  // Lines are counted only when asked for or about to leave the buffer, so hot loops need not.
  private int counted;
  private long line = 1;
  private long lineStart;
  private int pendingReturns;

  public Source(Reader reader) {
    this.reader = reader;
    peek();
    skipQuoting();
  }

  /** The next character, or {@link #END}. */
  public int peek() {
    while (position < limit || fill(1)) {
      char c = buffer[position];
      if (!Folding.isInvisible(c)) {
        return Folding.fold(c);
      }
      position++;
    }
    return END;
  }

  public int next() {
    int c = peek();
    if (c == '\n') {
      // Two returns before a line feed come from converting a Windows file twice.
      boolean isReturn = buffer[position] == '\r';
      position +=
          isReturn && raw(1) == '\n' ? 2 : isReturn && raw(1) == '\r' && raw(2) == '\n' ? 3 : 1;
      skipQuoting();
    } else if (c != END) {
      position++;
    }
    return c;
  }

  private int raw(int ahead) {
    return position + ahead < limit || fill(ahead + 1) ? buffer[position + ahead] : END;
  }

  private void skipQuoting() {
    while (raw(0) == '>') {
      position += raw(1) == ' ' ? 2 : 1;
    }
  }

  /** Skips spaces and tabs, and returns the character after them without taking it. */
  public int skipBlanks() {
    int c = peek();
    for (; c == ' ' || c == '\t'; c = peek()) {
      position++;
    }
    return c;
  }

  public void skip(int count) {
    fill(count);
    position = Math.min(limit, position + count);
  }

  /** Up to {@code count} of the coming characters, folded but with line ends not merged. */
  public String lookahead(int count) {
    fill(count);
    return Folding.fold(new String(buffer, position, Math.min(count, limit - position)));
  }

  /** Up to {@code count} characters of the rest of the line, folded. */
  public String peekLine(int count) {
    fill(count);
    int end = position;
    while (end < Math.min(limit, position + count) && Folding.fold(buffer[end]) != '\n') {
      end++;
    }
    return lookahead(end - position);
  }

  /** Takes the rest of the line, and returns it as it was written. */
  public String readLine() {
    StringBuilder text = new StringBuilder();
    for (int c = peek(); c != '\n' && c != END; c = peek()) {
      if (text.length() == LONGEST_TEXT_LINE) {
        throw new LimitExceededException(at("limit.line", LONGEST_TEXT_LINE));
      }
      text.append(buffer[position++]);
    }
    next();
    return text.toString();
  }

  /** Reads to the end, so that damage late in compressed data is noticed. */
  public void drain() {
    do {
      position = limit;
      counted = limit;
    } while (fill(1));
  }

  /** For hot loops: unfolded characters from {@link #position()} to {@link #limit()}. */
  public char[] buffer() {
    return buffer;
  }

  public int position() {
    return position;
  }

  public int limit() {
    return limit;
  }

  public void moveTo(int newPosition) {
    position = newPosition;
  }

  /** The number of characters taken so far. */
  public long offset() {
    return dropped + position;
  }

  public long line() {
    countLines();
    return line + pendingReturns;
  }

  public long column() {
    countLines();
    return offset() - lineStart + 1;
  }

  /** A diagnostic that points at the next character. */
  public Diagnostic at(String code, Object... arguments) {
    return Problems.at(line(), column(), code, arguments);
  }

  public InvalidInputException error(String code, Object... arguments) {
    return new InvalidInputException(at(code, arguments));
  }

  /** An error about the next character. */
  public InvalidInputException unexpected(String code) {
    return error(code, peek() == END ? "" : Character.toString(lookahead(2).codePointAt(0)));
  }

  private void countLines() {
    char[] chars = buffer;
    int end = position;
    for (int i = counted; i < end; i++) {
      char c = chars[i];
      if (c == '\n' || c == '\r') {
        boolean continues = lineStart == dropped + i;
        if (c == '\n') {
          line += continues ? Math.max(1, pendingReturns - 1) : pendingReturns + 1;
          pendingReturns = 0;
        } else {
          line += continues ? 0 : pendingReturns;
          pendingReturns = continues ? pendingReturns + 1 : 1;
        }
        lineStart = dropped + i + 1;
      }
    }
    counted = Math.max(counted, end);
  }

  /** Tells whether there are {@code count} more characters, after reading them in if need be. */
  private boolean fill(int count) {
    if (limit - position < count && !ended) {
      countLines();
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      dropped += position;
      limit -= position;
      position = 0;
      counted = 0;
      try {
        while (limit < count && !ended) {
          int read = reader.read(buffer, limit, buffer.length - limit);
          ended = read < 0;
          limit += Math.max(0, read);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return limit - position >= count;
  }
}
