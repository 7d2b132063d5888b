package org.lifekit.learn.check;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The learner's compiled class, as the child JVM calls it. */
final class Subject {
  private static final int LONGEST_MESSAGE = 200;

  private final Constructor<?> constructor;
  private final Method method;

  private Subject(Constructor<?> constructor, Method method) {
    this.constructor = constructor;
    this.method = method;
  }

  /** The first of the classes that has the method, and can be made. */
  static Optional<Subject> find(List<String> classNames) throws ClassNotFoundException {
    for (String name : classNames) {
      Class<?> type = Class.forName(name, false, Subject.class.getClassLoader());
      try {
        Subject subject =
            new Subject(
                type.getDeclaredConstructor(), type.getDeclaredMethod("gameOfLife", int[][].class));
        subject.constructor.setAccessible(true);
        subject.method.setAccessible(true);
        return Optional.of(subject);
      } catch (NoSuchMethodException helperClass) {
        // It may be a later one.
      }
    }
    return Optional.empty();
  }

  /** Steps a board with a new instance, and returns what that threw, if anything. */
  @Nullable Throwable call(int[][] board) {
    try {
      method.invoke(constructor.newInstance(), (Object) board);
      return null;
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      return wrapper.getCause();
    } catch (ReflectiveOperationException | LinkageError e) {
      return e;
    }
  }

  static Finding describe(Throwable thrown) {
    String cause =
        thrown instanceof StackOverflowError
            ? "stack-overflow"
            : thrown instanceof OutOfMemoryError
                ? "out-of-memory"
                : thrown instanceof ArrayIndexOutOfBoundsException ? "out-of-bounds" : "exception";
    String text =
        thrown.getClass().getSimpleName()
            + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
    return Finding.of(
        cause,
        lineIn(thrown.getStackTrace()),
        text.substring(0, Math.min(text.length(), LONGEST_MESSAGE)));
  }

  /** The innermost line of the learner's own source in a stack. */
  static String lineIn(StackTraceElement[] stack) {
    return Stream.of(stack)
        .filter(
            frame ->
                SolutionCompiler.FILE_NAME.equals(frame.getFileName()) && frame.getLineNumber() > 0)
        .map(frame -> Integer.toString(frame.getLineNumber()))
        .findFirst()
        .orElse("?");
  }
}
