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

  <artifactId>lifekit-studio</artifactId>
  <description>The web server and the page of the studio.</description>

  <properties>
    <!-- The launcher's build goes on without the editor if its libraries cannot be fetched. -->
    <editor.required>false</editor.required>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-json</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-learn</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-image</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lifekit</groupId>
      <artifactId>lifekit-search</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>6.7.0</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>uplot</artifactId>
      <version>1.6.30</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../examples</directory>
        <targetPath>org/lifekit/studio/examples</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>bundle-editor</id>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- Without Node.js the studio has no editor, and says so. -->
                <exec executable="node" failifexecutionfails="false" failonerror="${editor.required}">
                  <arg file="${project.basedir}/src/build/bundle.mjs"/>
                  <arg file="${project.build.outputDirectory}"/>
                </exec>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Playwright is a large download, which the launcher's build should not wait for. -->
    <profile>
      <id>browser-tests</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <editor.required>true</editor.required>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>firefox</id>
                <goals>
                  <goal>test</goal>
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
          <!-- The site runs the same scenarios. -->
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>test-jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>${playwright.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
