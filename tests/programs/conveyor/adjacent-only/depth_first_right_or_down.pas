var
  m, n, d, i, j: longint;
  a: array[1..1000, 1..1000] of longint;
  tham: array[1..1000, 1..1000] of boolean;

procedure dfs(x, y: longint);
begin
  if tham[x, y] then exit;
  tham[x, y] := true;
  if (x < m) and (a[x + 1, y] - a[x, y] >= d) then dfs(x + 1, y);
  if (y < n) and (a[x, y + 1] - a[x, y] >= d) then dfs(x, y + 1);
end;

begin
  readln(m, n, d);
  for i := 1 to m do
    for j := 1 to n do read(a[i, j]);
  dfs(1, 1);
  if tham[m, n] then writeln(m + n - 2) else writeln(-1);
end.
