@"%~dp0runtime\python.exe" -I -m leastpath %*
