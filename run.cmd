@echo off
rem Sets Delvepress up on first use, then runs it, as ./run does. `run test` runs its tests.
setlocal
set "here=%~dp0"
set "venv=%here%.venv"
if defined DELVEPRESS_VENV set "venv=%DELVEPRESS_VENV%"
set "own=%venv%\Scripts\python.exe"
set "suits=import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))"
set "wanted=base"
set "extra="
set "found="
if "%~1"=="test" set "wanted=test"
if "%~1"=="test" set "extra=[test]"

rem A set of packages is up to date if it was installed from here, with these two files.
set "stamp=import os, pathlib, sys; here = os.environ['here']; "
set "stamp=%stamp%now = os.fsencode(here) + b''.join(pathlib.Path(here, name).read_bytes() "
set "stamp=%stamp%for name in ('pyproject.toml', 'constraints.txt')); "
set "stamp=%stamp%file = pathlib.Path(sys.prefix, '.' + sys.argv[1])"
if not exist "%own%" goto create
"%own%" -c "%stamp%; sys.exit(file.read_bytes() != now)" %wanted% 2>nul
if not errorlevel 1 goto start
"%own%" -c "import pip; %suits%" 2>nul
if not errorlevel 1 goto install

:create
if not defined PYTHON goto search
call :try "%PYTHON%"
goto created
:search
call :try python
call :try py -3.13
call :try py -3.12
call :try py -3.11
call :try py -3.14
:created
if "%found%"=="made" goto install
if defined found exit /b 1
echo Delvepress needs Python 3.11 to 3.14. Install one, or set PYTHON to its path. 1>&2
exit /b 1

:install
echo Installing Python packages into "%venv%". This happens once. 1>&2
"%own%" -m pip install --quiet --disable-pip-version-check --constraint "%here%constraints.txt" --editable "%here%.%extra%" 1>&2
if errorlevel 1 exit /b 1
"%own%" -c "%stamp%; file.write_bytes(now)" base
"%own%" -c "%stamp%; file.write_bytes(now)" %wanted%

:start
if "%wanted%"=="test" goto test
"%own%" -P -m delvepress %*
exit /b %errorlevel%

:test
cd /d "%here%"
set "PYTHONUTF8=1"
rem Python drops the word "test", since shift does not change the list of all arguments.
"%own%" -c "import pytest, sys; sys.exit(pytest.main(['-n', 'auto', '--dist', 'loadfile', *sys.argv[2:]]))" %*
exit /b %errorlevel%

:try
if defined found exit /b
%* -c "%suits%" >nul 2>nul
if not "%errorlevel%"=="0" exit /b
set "found=yes"
%* -m venv --clear "%venv%" 1>&2
if "%errorlevel%"=="0" set "found=made"
exit /b
