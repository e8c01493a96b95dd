#!/bin/sh
# Robusta in one file: this script, followed by the jar. ROBUSTA_OPTS adds JVM flags, which override those below.
java=java
if [ -n "${JAVA_HOME:-}" ] && [ -x "$JAVA_HOME/bin/java" ]; then
    java=$JAVA_HOME/bin/java
elif ! command -v java >/dev/null 2>&1; then
    echo "robusta: Java was not found. Install Java 17 or newer, and put it on PATH or set JAVA_HOME." >&2
    exit 2
fi

# The heap starts small, may grow to hold any Hash that fits the machine, and gives back what it no longer needs.
flags="-Xms16m -XX:MaxRAMPercentage=90 -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=20"
# Tells the engine to advise ROBUSTA_OPTS.
flags="$flags -Drobusta.launcher=script"
# Standard output belongs to the protocol.
flags="$flags -Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr"
# The JVM refuses to start with two collectors.
case "${ROBUSTA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
    *+UseSerialGC* | *+UseParallelGC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) ;;
    *) flags="$flags -XX:+UseG1GC -XX:G1HeapRegionSize=2m -Drobusta.regionBytes=2097152" ;;
esac
if [ -d /sys/kernel/mm/transparent_hugepage ]; then
    flags="$flags -XX:+UseTransparentHugePages"
fi

set -f
# shellcheck disable=SC2086 # the flags are meant to split into words
exec "$java" $flags ${ROBUSTA_OPTS:-} -jar "$0" "$@"
