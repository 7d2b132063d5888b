#!/bin/sh
# Builds the jar that the launcher runs.
set -eu
cd "$(dirname "$0")/.."
lib=$PWD/.launcher
mkdir -p "$lib"

# Both ends of a pipe may get here at once. The link names the process that builds.
until ln -s $$ "$lib/lock" 2>/dev/null; do
  [ -w "$lib" ] || { echo "life: cannot build, because $lib is not writable."; exit 1; }
  owner=$(readlink "$lib/lock") && ! kill -0 "$owner" 2>/dev/null && rm -f "$lib/lock"
  sleep 1
done
work=$lib/work
trap 'rm -rf "$work" "$lib/lock"' EXIT
trap 'exit 130' INT TERM
if [ -f "$lib/built" ] && [ -f "$lib/lifekit.jar" ] &&
  [ -z "$(find pom.xml ./*/pom.xml ./*/src/main examples -newer "$lib/built" -print -quit)" ]; then
  exit 0
fi

command -v mvn >/dev/null || { echo "life: Maven (mvn) is needed to build Lifekit, and was not found."; exit 1; }
[ -t 2 ] && echo "life: building, which is needed once after each change..."
mkdir -p "$work"
touch "$work/built"
if ! mvn -B -q -pl cli -am package -Dquick -Dmaven.test.skip >"$work/log" 2>&1; then
  cat "$work/log"
  echo "life: the build failed."
  exit 1
fi
cp cli/target/quick/lifekit.jar "$work"
rm -f "$lib/archived"
mv "$work/lifekit.jar" "$lib"
mv "$work/built" "$lib"
