{$H+}
const
  oo = 30000;
  size = 1 shl 23;
var
  m, n, i, j, t, x, y, cur, dau, cuoi: longint;
  s: array[1..2000] of string;
  d: array[1..2000, 1..2000, 0..1] of smallint;
  q: array[0..size - 1] of record x, y, t: smallint; end;

function thieu(x, y, t: longint): longint;
begin
  if (s[x][y] = '+') or ((t = 0) and (s[x][y] = '-')) or ((t = 1) and (s[x][y] = '|')) then
    thieu := 0
  else
    thieu := 1;
end;

procedure day(x, y, t, w: longint);
var
  p: longint;
begin
  if cur + w >= d[x, y, t] then exit;
  d[x, y, t] := cur + w;
  if w = 0 then
  begin
    dau := (dau + size - 1) and (size - 1);
    p := dau;
  end
  else
  begin
    p := cuoi;
    cuoi := (cuoi + 1) and (size - 1);
  end;
  q[p].x := x;
  q[p].y := y;
  q[p].t := t;
end;

begin
  readln(m, n);
  for i := 1 to m do
  begin
    readln(s[i]);
    for j := 1 to n do
      for t := 0 to 1 do d[i, j, t] := oo;
  end;
  for t := 0 to 1 do day(m, 1, t, thieu(m, 1, t));
  repeat
    x := q[dau].x;
    y := q[dau].y;
    t := q[dau].t;
    dau := (dau + 1) and (size - 1);
    cur := d[x, y, t];
    day(x, y, 1 - t, thieu(x, y, 1 - t));
    if t = 0 then
    begin
      if y > 1 then day(x, y - 1, 0, thieu(x, y - 1, 0));
      if y < n then day(x, y + 1, 0, thieu(x, y + 1, 0));
    end
    else
    begin
      if x > 1 then day(x - 1, y, 1, thieu(x - 1, y, 1));
      if x < m then day(x + 1, y, 1, thieu(x + 1, y, 1));
    end;
  until (x = 1) and (y = n);
  writeln(cur);
end.
