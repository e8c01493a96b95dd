@echo off
rem Runs the installed Maven if it is 3.8 or newer. Otherwise fetches the one in .mvn\download.properties, once.
setlocal

call mvn.cmd --batch-mode --version <nul 2>nul | findstr /r /c:"Apache Maven 3\.[89]\." /c:"Apache Maven 3\.[1-9][0-9]\." /c:"Apache Maven [4-9]\." >nul
if errorlevel 1 goto own_maven
call mvn.cmd %*
exit /b %errorlevel%

:own_maven
for /f "usebackq eol=# tokens=1,* delims==" %%a in ("%~dp0.mvn\download.properties") do set "mvnw_%%a=%%b"
if defined MVNW_DOWNLOAD_URL set "mvnw_url=%MVNW_DOWNLOAD_URL%"
if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
set "mvnw_name=apache-maven-%mvnw_version%"
set "mvnw_cache=%MAVEN_USER_HOME%\wrapper"
if exist "%mvnw_cache%\%mvnw_name%\bin\mvn.cmd" goto run

rem Unpacks beside the final place and then moves, so that an interrupted download leaves no half of a Maven.
set "mvnw_scratch=%mvnw_cache%\download.%RANDOM%"
set "mvnw_url=%mvnw_url%/%mvnw_name%-bin.zip"
echo mvnw: downloading "%mvnw_url%" 1>&2
mkdir "%mvnw_scratch%"
curl.exe --fail --silent --show-error --location --output "%mvnw_scratch%\maven.zip" "%mvnw_url%" <nul
if errorlevel 1 goto no_download
certutil -hashfile "%mvnw_scratch%\maven.zip" SHA256 | findstr /i /c:"%mvnw_zipSha256%" >nul
if errorlevel 1 goto wrong_checksum
"%SystemRoot%\System32\tar.exe" -xf "%mvnw_scratch%\maven.zip" -C "%mvnw_scratch%"
if errorlevel 1 goto no_download
move "%mvnw_scratch%\%mvnw_name%" "%mvnw_cache%" >nul
rmdir /s /q "%mvnw_scratch%"

:run
call "%mvnw_cache%\%mvnw_name%\bin\mvn.cmd" %*
exit /b %errorlevel%

:no_download
echo mvnw: could not download and unpack "%mvnw_url%". Install Maven 3.8 or newer instead. 1>&2
goto failed

:wrong_checksum
echo mvnw: "%mvnw_url%" has the wrong checksum. 1>&2

:failed
rmdir /s /q "%mvnw_scratch%"
exit /b 2
