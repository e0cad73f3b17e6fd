@echo off
rem With no arguments runs every check; with arguments, just pytest.
call "%~dp0bootstrap.cmd" test %*
