program chu_ech;
var
  n, k, i, j: longint;
  h, f: array[1..5000] of int64;
begin
  write('Nhap n, k: ');
  readln(n, k);
  write('Nhap do cao: ');
  for i := 1 to n do read(h[i]);
  for i := n - 1 downto 1 do
  begin
    f[i] := high(int64);
    j := i + 1;
    while (j <= n) and (j - i <= k) do
    begin
      if f[j] + abs(h[i] - h[j]) < f[i] then f[i] := f[j] + abs(h[i] - h[j]);
      inc(j);
    end;
  end;
  writeln(f[1]);
end.
