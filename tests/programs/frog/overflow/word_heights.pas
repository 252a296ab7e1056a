program ech;
uses math;
var
  n, k, i, j: longint;
  h: array[1..5000] of word;
  f: array[1..5000] of int64;
begin
  readln(n, k);
  for i := 1 to n do read(h[i]);
  f[1] := 0;
  for i := 2 to n do
  begin
    f[i] := high(int64);
    for j := max(1, i - k) to i - 1 do
      f[i] := min(f[i], f[j] + abs(int64(h[i]) - int64(h[j])));
  end;
  writeln(f[n]);
end.
