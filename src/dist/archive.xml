<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs target/robusta.jar with a small Java runtime and a native launcher. "./mvnw -Pdist package" runs this. -->
<project default="archive">
  <property name="work" location="target/dist-work"/>
  <property name="dist" location="target/dist"/>

  <condition property="windows">
    <os family="windows"/>
  </condition>
  <condition property="system" value="windows">
    <isset property="windows"/>
  </condition>
  <condition property="system" value="macos" else="linux">
    <os family="mac"/>
  </condition>
  <condition property="processor" value="x64" else="${os.arch}">
    <matches string="${os.arch}" pattern="^(amd64|x86_64)$"/>
  </condition>
  <property name="name" value="robusta-${version}-${system}-${processor}"/>

  <!-- On Windows the launcher must be a console program, or a GUI could not talk to it. -->
  <condition property="system.arguments" value="--win-console">
    <isset property="windows"/>
  </condition>
  <condition property="system.arguments" value="--java-options -XX:+UseTransparentHugePages" else="">
    <equals arg1="${system}" arg2="linux"/>
  </condition>
  <condition property="image" value="robusta.app" else="robusta">
    <equals arg1="${system}" arg2="macos"/>
  </condition>

  <target name="runtime">
    <fail message="Build the Windows archive on JDK 24 or newer: an older launcher never answers some GUIs.">
      <condition>
        <and>
          <isset property="windows"/>
          <not>
            <javaversion atleast="24"/>
          </not>
        </and>
      </condition>
    </fail>
    <delete dir="${work}" removeNotFollowedSymlinks="true"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.base,jdk.charsets,jdk.incubator.vector,jdk.management,jdk.unsupported"/>
      <!-- Logback needs java.naming and java.xml, and Mustache java.logging. -->
      <arg line="--add-modules java.logging,java.naming,java.xml"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${work}/runtime"/>
    </exec>
    <!-- Shared class data halves the time to the first answer. A heap that may pass 32 GB needs a set of its own. -->
    <exec executable="${work}/runtime/bin/java" failonerror="true" output="${work}/sharing.log">
      <arg line="-Xshare:dump -XX:+UseG1GC"/>
    </exec>
    <exec executable="${work}/runtime/bin/java" failonerror="true" output="${work}/sharing.log" append="true">
      <arg line="-Xshare:dump -XX:+UseG1GC -XX:-UseCompressedOops"/>
    </exec>
  </target>

  <target name="image" depends="runtime">
    <copy file="target/robusta.jar" todir="${work}/input"/>
    <copy file="LICENSE" todir="${work}/input"/>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name robusta --app-version ${version} --main-jar robusta.jar ${system.arguments}"/>
      <arg value="--input"/>
      <arg file="${work}/input"/>
      <arg value="--runtime-image"/>
      <arg file="${work}/runtime"/>
      <arg value="--dest"/>
      <arg file="${work}/image"/>
      <!-- src/main/sh/header.sh explains these. The launcher does not read the manifest's flags. -->
      <arg value="--java-options"/>
      <arg value="-Xms16m -XX:MaxRAMPercentage=90 -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=20"/>
      <arg value="--java-options"/>
      <arg value="-Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr"/>
      <arg value="--java-options"/>
      <arg value="-XX:+UseG1GC -XX:G1HeapRegionSize=2m -Drobusta.regionBytes=2097152"/>
      <arg value="--java-options"/>
      <arg value="--add-exports=java.base/jdk.internal.module=ALL-UNNAMED --enable-native-access=ALL-UNNAMED"/>
      <!-- The file that the engine names when it advises a JVM flag. The launcher fills in $APPDIR. -->
      <arg value="--java-options"/>
      <arg value="-Drobusta.config=$$APPDIR/robusta.cfg"/>
    </exec>
    <mkdir dir="${dist}"/>
  </target>

  <target name="zip" depends="image" if="windows">
    <!-- Otherwise the launcher starts itself again, in a new console if it has none, and a GUI's pipes are lost. -->
    <replace file="${work}/image/robusta/app/robusta.cfg" token="[Application]"
             value="[Application]${line.separator}win.norestart=true" failOnNoReplacements="true"/>
    <property name="archive" location="${dist}/${name}.zip"/>
    <zip destfile="${archive}" basedir="${work}/image"/>
  </target>

  <!-- The system's tar, because Ant's loses permissions and links. -->
  <target name="tar" depends="image" unless="windows">
    <property name="archive" location="${dist}/${name}.tar.gz"/>
    <exec executable="tar" dir="${work}/image" failonerror="true">
      <arg value="-czf"/>
      <arg file="${archive}"/>
      <arg value="${image}"/>
    </exec>
  </target>

  <target name="archive" depends="zip, tar">
    <checksum file="${archive}" algorithm="SHA-256" fileext=".sha256" format="MD5SUM" forceoverwrite="true"/>
  </target>
</project>
