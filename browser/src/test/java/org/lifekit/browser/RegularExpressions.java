package org.lifekit.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds the regular expressions that classes hold as constants, and texts to try them on. */
final class RegularExpressions {
  private static final Set<String> TAKERS =
      Set.of("compile", "matches", "split", "replaceAll", "replaceFirst");

  /** The starts of untidy patterns and of solutions, whole and line by line. */
  static final List<String> SAMPLES =
      Stream.of("../core/src/test/resources/inputs", "../examples")
          .flatMap(RegularExpressions::textsIn)
          .flatMap(text -> Stream.concat(Stream.of(text), text.lines()))
          .distinct()
          .toList();

  private RegularExpressions() {}

  private static Stream<String> textsIn(String folder) {
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      List<String> texts =
          new ArrayList<>(List.of("glidr", "bee hiv-2", "滑翔机", "1.5e3", "B2-a/S12:T5+1,4"));
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String text = new String(Files.readAllBytes(file), UTF_8).replace("\0", "");
        texts.add(text.substring(0, Math.min(text.length(), 400)));
      }
      return texts.stream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each as its flags, a zero character and its text. */
  static Stream<String> in(JavaClasses classes) {
    Set<String> found = new TreeSet<>();
    for (JavaClass type : classes) {
      try {
        for (Field field : type.reflect().getDeclaredFields()) {
          if (field.getType() == Pattern.class && Modifier.isStatic(field.getModifiers())) {
            field.setAccessible(true);
            Pattern expression = (Pattern) field.get(null);
            found.add(expression.flags() + "\0" + expression.pattern());
          }
        }
        new ClassReader(type.getName()).accept(literalsInto(found), 0);
      } catch (IOException | IllegalAccessException e) {
        throw new AssertionError(e);
      }
    }
    return found.stream();
  }

  /** Takes the literals that are passed straight to a method of a string or a pattern. */
  private static ClassVisitor literalsInto(Set<String> found) {
    return new ClassVisitor(Opcodes.ASM9) {
      @Override
      public MethodVisitor visitMethod(
          int access, String method, String descriptor, String signature, String[] thrown) {
        return new MethodVisitor(Opcodes.ASM9) {
          private final List<String> literals = new ArrayList<>();

          @Override
          public void visitLdcInsn(Object value) {
            if (value instanceof String text) {
              literals.add(text);
            }
          }

          @Override
          public void visitMethodInsn(
              int opcode, String owner, String name, String type, boolean isInterface) {
            int first = literals.size() - (name.startsWith("replace") ? 2 : 1);
            if (owner.matches("java/lang/String|java/util/regex/Pattern")
                && TAKERS.contains(name)
                && first >= 0) {
              found.add("0\0" + literals.get(first));
            }
            literals.clear();
          }
        };
      }
    };
  }
}
