@echo off
rem On Windows, a double click on this file opens Plotroom in your browser.
setlocal
title Plotroom
pushd "%~dp0"
if not exist launch.py goto zipped

for %%P in ("py -3" python python3) do if not defined PYTHON_FOUND call :try %%~P
if not defined PYTHON_FOUND goto missing
%PYTHON_FOUND% launch.py serve %*
if errorlevel 1 goto failed
exit /b 0

:try
%* -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if %errorlevel% equ 0 set "PYTHON_FOUND=%*"
exit /b

:zipped
echo Extract the whole ZIP file first. Then start Plotroom from the extracted folder.
goto failed

:missing
echo Plotroom needs Python 3.11 or later. Install it from https://www.python.org/downloads/
echo and then start Plotroom again.

:failed
pause
exit /b 1
