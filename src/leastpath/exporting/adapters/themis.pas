{ For Themis's evaluator C7. Before the checker starts, this reads the two folders and gives it
  INPUT OUTPUT ANSWER as its arguments. After it ends, this prints the share of the mark. }
unit for_themis;
{$H+}

interface

implementation

var
  test, work, line, share: string;
  paths: array[1..3] of string;
  arguments: array[0..4] of pchar;
  said: text;
  at: integer;

initialization
  readln(test);
  readln(work);
  paths[1] := test + '@INPUT@';
  paths[2] := work + '@OUTPUT@';
  paths[3] := test + '@OUTPUT@';
  arguments[0] := argv[0];
  for at := 1 to 3 do arguments[at] := pchar(paths[at]);
  argv := @arguments[0];
  argc := 4;
  assign(stderr, work + 'checker.log');
  rewrite(stderr);

finalization
  if erroraddr = nil then
  begin
    close(stderr);
    assign(output, '');
    rewrite(output);
    assign(said, work + 'checker.log');
    reset(said);
    while not eof(said) do
    begin
      readln(said, line);
      writeln(line);
      if (exitcode = 7) and (copy(line, 1, 7) = 'points ') then
      begin
        share := copy(line, 8, 64) + ' ';
        share := copy(share, 1, pos(' ', share) - 1);
      end;
    end;
    if exitcode = 0 then share := '1';
    if (exitcode = 1) or (exitcode = 2) then share := '0';
    writeln;
    writeln(share);
    flush(output);
    if share <> '' then exitcode := 0;
  end;
end.
