@echo off
rem Runs the bot on Windows, and starts it again after a failure. docs/hosting/windows.md has the steps.
cd /d "%~dp0.."
if not defined NODE_OPTIONS set "NODE_OPTIONS=--max-old-space-size=512 --max-semi-space-size=1 --v8-pool-size=1"

:start
node . run
if not errorlevel 1 exit /b
timeout /t 30
goto start
