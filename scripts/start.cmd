@echo off
rem Sets everything up on Windows, then runs the web server and the workers. Options go to `stepmark serve`.
setlocal
set PYTHONUTF8=1
set python=py -3.11
%python% -c pass >nul 2>nul
if not %errorlevel%==0 set python=py -3
%python% -c pass >nul 2>nul
if not %errorlevel%==0 set python=python
%python% -c pass >nul 2>nul
if not %errorlevel%==0 goto no_python
%python% "%~dp0install_on_windows.py"
if not %errorlevel%==0 goto failed
"%~dp0..\.venv\Scripts\python.exe" -P -m config serve %*
if not %errorlevel%==0 goto failed
exit /b 0

:no_python
echo Stepmark needs Python 3.11. Install it from python.org, then run this again.
:failed
rem After a double click, the window would close before the message could be read.
if "%~1"=="" pause
exit /b 1
