var
  n, k, i, j, vt: longint;
  h: array[1..5000] of int64;
  tong: int64;
begin
  readln(n, k);
  for i := 1 to n do read(h[i]);
  i := 1;
  tong := 0;
  while i + k < n do
  begin
    vt := i + 1;
    for j := i + 2 to i + k do
      if abs(h[j] - h[i]) < abs(h[vt] - h[i]) then vt := j;
    tong := tong + abs(h[vt] - h[i]);
    i := vt;
  end;
  writeln(tong + abs(h[n] - h[i]));
end.
