{$H+}
uses math;
const
  oo = 1000000;
var
  m, n, i, j, ngang, doc, re: longint;
  s: string;
  { From the treasure back to the entrance, one row at a time. }
  xuong: array[1..2000] of longint;
  trai: longint;
begin
  readln(m, n);
  for j := 1 to n do xuong[j] := oo;
  xuong[n] := 0;
  for i := 1 to m do
  begin
    readln(s);
    if i = 1 then trai := 0 else trai := oo;
    for j := n downto 1 do
    begin
      ngang := trai + ord(s[j] in ['|', '.']);
      doc := xuong[j] + ord(s[j] in ['-', '.']);
      re := min(trai, xuong[j]) + ord(s[j] <> '+');
      trai := min(ngang, re);
      xuong[j] := min(doc, re);
    end;
  end;
  writeln(min(trai, xuong[1]));
end.
