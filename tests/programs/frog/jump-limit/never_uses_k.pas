const
  vocuc = 1000000000000000000;
var
  n, k, i, j: longint;
  h, f: array[1..5000] of int64;
begin
  read(n, k);
  for i := 1 to n do read(h[i]);
  for i := 2 to n do
  begin
    f[i] := vocuc;
    for j := 1 to i - 1 do
      if f[j] + abs(h[i] - h[j]) < f[i] then f[i] := f[j] + abs(h[i] - h[j]);
  end;
  write(f[n]);
end.
