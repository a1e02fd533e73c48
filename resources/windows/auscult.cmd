@echo off
rem Auscult.exe is a GUI program: a prompt does not wait for it, but a batch file does.
rem It writes UTF-8 bytes, so the console's code page is switched until it exits.
setlocal
set "ELECTRON_RUN_AS_NODE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul
"%~dp0..\Auscult.exe" --log-level=3 -- %*
set "EXIT_CODE=%errorlevel%"
chcp %CODE_PAGE% <nul >nul
exit /b %EXIT_CODE%
