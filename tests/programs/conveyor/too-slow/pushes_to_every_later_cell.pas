const
  oo = 1000000000;
var
  m, n, d, i, j, u, v: longint;
  a, f: array[1..1000, 1..1000] of longint;
begin
  readln(m, n, d);
  for i := 1 to m do
    for j := 1 to n do
    begin
      read(a[i, j]);
      f[i, j] := oo;
    end;
  f[1, 1] := 0;
  for i := 1 to m do
    for j := 1 to n do
      if f[i, j] < oo then
        for u := i to m do
          for v := j to n do
            if (a[u, v] - a[i, j] >= d) and (f[i, j] + u - i + v - j < f[u, v]) then
              f[u, v] := f[i, j] + u - i + v - j;
  if f[m, n] = oo then writeln(-1) else writeln(f[m, n]);
end.
