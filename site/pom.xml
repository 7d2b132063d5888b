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

  <artifactId>lifekit-site</artifactId>
  <description>The studio and the viewer as static files, with the model in a Web Worker.</description>

  <properties>
    <wasm.directory>${project.build.directory}/wasm</wasm.directory>
    <notices.directory>${project.build.directory}/licences</notices.directory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-browser</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-studio</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-studio</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>${playwright.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <targetDirectory>${wasm.directory}</targetDirectory>
        </configuration>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <mainClass>org.lifekit.site.WorkerEntry</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetFileName>engine.wasm</targetFileName>
              <!-- FULL makes the download two thirds larger, and the page no faster. -->
              <optimizationLevel>ADVANCED</optimizationLevel>
              <runtimeFileName>runtime.js</runtimeFileName>
              <modular>true</modular>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
        <configuration>
          <!-- Only what TeaVM compiles into the module. -->
          <includedArtifacts>teavm-classlib|teavm-core|jzlib|juniversalchardet|org.ow2.sat4j.core</includedArtifacts>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- Without Node.js, a build of all modules says so here and goes on. -->
                <exec executable="node" failifexecutionfails="false" failonerror="true">
                  <arg file="${project.basedir}/src/build/build.mjs"/>
                  <arg file="${project.basedir}/../studio/target/classes"/>
                  <arg file="${wasm.directory}"/>
                  <arg file="${notices.directory}/THIRD-PARTY.txt"/>
                  <arg file="${project.build.directory}/site"/>
                </exec>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <skip>true</skip>
        </configuration>
      </plugin>
      <!-- The studio's scenarios and the site's own, on the built files. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>${test.jvm} -Xmx1g</argLine>
          <forkCount>${test.forks}</forkCount>
          <dependenciesToScan>
            <dependency>org.lifekit:lifekit-studio:test-jar</dependency>
          </dependenciesToScan>
          <includes>
            <include>**/scenarios/*Test.java</include>
            <include>**/*IT.java</include>
          </includes>
          <systemPropertyVariables>
            <studio.site>${project.build.directory}/site</studio.site>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
          <execution>
            <id>firefox</id>
            <goals>
              <goal>integration-test</goal>
            </goals>
            <configuration>
              <groups>every-browser</groups>
              <!-- The longest class goes first, so that both forks end together. -->
              <runOrder>reversealphabetical</runOrder>
              <reportNameSuffix>firefox</reportNameSuffix>
              <systemPropertyVariables>
                <studio.browser>firefox</studio.browser>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
