package org.lifekit.browser;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.lifekit.Life;
import org.lifekit.Patterns;
import org.lifekit.Reading;
import org.lifekit.Rule;
import org.lifekit.RuleSource;
import org.lifekit.SafeFile;
import org.lifekit.StateFile;
import org.lifekit.internal.platform.Host;

/** Holds the line between the portable code and the JVM's side of it. */
class PortabilityTest {
  static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.lifekit");

  /** The public classes that have methods for the JVM alone, such as those that take a path. */
  private static final DescribedPredicate<JavaClass> DOORS_TO_THE_JVM =
      belongToAnyOf(
          Host.class,
          SafeFile.class,
          StateFile.class,
          Patterns.class,
          Reading.class,
          Rule.class,
          RuleSource.class,
          Life.class);

  static final DescribedPredicate<JavaClass> PORTABLE =
      resideInAnyPackage(
              "org.lifekit",
              "org.lifekit.internal..",
              "..learn.lesson..",
              "..learn.words..",
              "..learn.check.driver..",
              "..learn.check.judge..",
              "..learn.check.source..",
              "..studio.model..",
              "..studio.protocol..")
          .and(DescribedPredicate.not(resideInAPackage("..internal.jvm..")))
          .and(DescribedPredicate.not(DOORS_TO_THE_JVM));

  private static final DescribedPredicate<JavaClass> JVM_ONLY =
      resideInAnyPackage(
              "..internal.jvm..",
              "..learn.check.run..",
              "..studio.server..",
              "org.lifekit.json..",
              "java.nio.file..",
              "java.net..",
              "java.awt..",
              "java.security..",
              "java.lang.invoke..",
              "java.lang.reflect..",
              "java.util.concurrent",
              "java.util.concurrent.locks..",
              "com.fasterxml..",
              "org.objectweb..")
          .or(
              belongToAnyOf(
                  Thread.class,
                  Runtime.class,
                  Process.class,
                  ProcessBuilder.class,
                  File.class,
                  SafeFile.class,
                  StateFile.class))
          .and(DescribedPredicate.not(belongToAnyOf(CancellationException.class)));

  @Test
  void portableCodeKnowsNoThreadFileSocketOrBytecode() {
    noClasses().that(PORTABLE).should().dependOnClassesThat(JVM_ONLY).check(ALL);
  }

  @Test
  void portableCodeAsksItsHostForTheTime() {
    noClasses()
        .that(PORTABLE)
        .should()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(ALL);
  }

  @Test
  void thePartsOfTheStudioAndOfLearnDependOneWay() {
    slices().matching("org.lifekit.studio.(**)").should().beFreeOfCycles().check(ALL);
    slices().matching("org.lifekit.learn.(**)").should().beFreeOfCycles().check(ALL);
  }
}
