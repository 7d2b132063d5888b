@echo off
rem Runs Lifekit. LIFE_JAVA_OPTS overrides the JVM options chosen here.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0..\lib\jvm.options" %LIFE_JAVA_OPTS% -jar "%~dp0..\lib\lifekit.jar" %*
exit /b %ERRORLEVEL%
