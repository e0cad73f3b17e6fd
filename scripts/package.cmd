@echo off
rem Builds a folder in dist that runs with no Python installed.
call "%~dp0bootstrap.cmd" package %*
