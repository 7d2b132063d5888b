#!/bin/sh
# Archives the classes that some typical commands load, so that Lifekit starts quickly.
# It also runs without the archive, so a failure is left unsaid and is not tried again.
# Usage: archive-classes.sh JAVA LIB
set -u
java=$1
lib=$2
work=$(mktemp -d "$lib/work.XXXXXX") || exit 0
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

jvm() {
  "$java" -XX:+UseG1GC -Xmx1g -Dlife.rehearse=true "$@" --version >/dev/null 2>&1 </dev/null
}

[ -t 2 ] && echo "life: preparing a quick start, which is needed once..." >&2
jar=$lib/lifekit.jar
rm -f "$lib/lifekit.aot" "$lib/lifekit.jsa"
# From JDK 25 on, the archive can hold linked classes and the JIT's profiles too. It cannot hold
# those of a module loaded at run time, and without -jar the vector module stays out.
# The JVM exits with 0 even if it wrote no cache.
if jvm "-XX:AOTCacheOutput=$work/lifekit.aot" -cp "$jar" org.lifekit.cli.Main && [ -s "$work/lifekit.aot" ]; then
  mv "$work/lifekit.aot" "$lib"
elif jvm "-XX:DumpLoadedClassList=$work/classes" -Xshare:off -jar "$jar" &&
  jvm -Xshare:dump "-XX:SharedClassListFile=$work/classes" "-XX:SharedArchiveFile=$work/lifekit.jsa" -jar "$jar"; then
  mv "$work/lifekit.jsa" "$lib"
fi

# An archive suits one JDK, whose date this file has, and a jar in one place, which it names.
printf '%s\n' "$lib" >"$work/archived"
touch -r "$java" "$work/archived"
mv "$work/archived" "$lib"
