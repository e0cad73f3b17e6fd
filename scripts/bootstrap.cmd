@echo off
rem Runs bootstrap.py with whichever Python there is. After a double click, a failure stays in view.
setlocal
set "PYTHON_COMMAND=py -3"
%PYTHON_COMMAND% -c pass >nul 2>nul
if errorlevel 1 set "PYTHON_COMMAND=python"
%PYTHON_COMMAND% -c pass >nul 2>nul
if errorlevel 1 goto missing
%PYTHON_COMMAND% "%~dp0bootstrap.py" %*
set STATUS=%errorlevel%
goto done
:missing
echo Python is not installed. Get it from python.org, and then start this again. 1>&2
set STATUS=1
:done
if not %STATUS%==0 if "%~2"=="" if not defined CI pause
exit /b %STATUS%
