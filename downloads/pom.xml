<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.lifekit</groupId>
    <artifactId>lifekit</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>lifekit-downloads</artifactId>
  <description>Builds the archive and the wheel that hold their own Java, and tests both.</description>

  <properties>
    <!-- They take a minute, so a build without tests makes them only with -Pdownloads. -->
    <downloads.skip>${skipTests}</downloads.skip>
    <downloads.skipTests>${skipITs}</downloads.skipTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-python</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-site</artifactId>
      <version>${project.version}</version>
      <!-- Only so that the viewer is built first. -->
      <type>pom</type>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <workingDirectory>${project.basedir}/..</workingDirectory>
        </configuration>
        <executions>
          <execution>
            <id>build-downloads</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${downloads.skip}</skip>
              <commandlineArgs>-classpath %classpath org.lifekit.downloads.Downloads build ${project.version}</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>test-downloads</id>
            <phase>integration-test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${downloads.skipTests}</skip>
              <commandlineArgs>-classpath %classpath org.lifekit.downloads.Downloads test ${project.version}</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>downloads</id>
      <properties>
        <downloads.skip>false</downloads.skip>
      </properties>
    </profile>
  </profiles>
</project>
