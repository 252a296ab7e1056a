var
  m, n, i, j: longint;
  d, x, dau: int64;
begin
  readln(m, n, d);
  for i := 1 to m do
    for j := 1 to n do
    begin
      read(x);
      if i + j = 2 then dau := x;
    end;
  if m * n = 1 then writeln(0)
  else if dau + d >= x then writeln(-1)
  else writeln(m - 1 + n - 1);
end.
