#!/bin/sh
# Builds the Windows archive on Linux, and tests it under Wine. See docs/installing.md.
set -eu
cd "$(dirname "$0")/.."

# jlink takes only modules of its own version.
jdks=$PWD/downloads/target/jdks
[ -d "$jdks/windows" ] || micromamba create -q -y -p "$jdks/windows" --platform win-64 --no-deps -c conda-forge openjdk=21.0.10
[ -d "$jdks/linux" ] || micromamba create -q -y -p "$jdks/linux" -c conda-forge openjdk=21.0.10

version=$(sed -n 's:^  <version>\(.*\)</version>:\1:p' pom.xml)
export WINEDEBUG=-all LC_ALL=C.UTF-8
for step in build test; do
  "$jdks/linux/lib/jvm/bin/java" -cp downloads/target/classes:cli/target/lifekit.jar \
    "-Dwindows.jdk=$jdks/windows/Library/lib/jvm" org.lifekit.downloads.Downloads "$step" "$version"
done
