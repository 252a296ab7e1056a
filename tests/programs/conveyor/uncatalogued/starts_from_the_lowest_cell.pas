var
  m, n, d, i, x, thap: longint;
begin
  readln(m, n, d);
  thap := maxlongint;
  for i := 1 to m * n do
  begin
    read(x);
    if x < thap then thap := x;
  end;
  if (m * n = 1) or (x - thap >= d) then writeln(m + n - 2) else writeln(-1);
end.
