var
  n, k, i, j: longint;
  h, f: array[0..5000] of int64;
begin
  readln(n, k);
  for i := 1 to n do read(h[i]);
  for i := 2 to n do
  begin
    f[i] := high(int64);
    for j := 1 to k do
      if (i - j >= 1) and (f[i - j] + abs(h[i] - h[i - j]) < f[i]) then
        f[i] := f[i - j] + abs(h[i] - h[i - j]);
  end;
  writeln(f[n - 1]);
end.
