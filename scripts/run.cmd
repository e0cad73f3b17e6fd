@echo off
rem Sets up what is missing, then runs companion with the given arguments.
call "%~dp0bootstrap.cmd" run %*
