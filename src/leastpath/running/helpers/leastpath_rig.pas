{ Loaded before a rig, for its switch and its probes. mutation/probes.py describes the log. }
unit leastpath_rig;
{$mode objfpc}{$H+}{$R-}{$Q-}

interface

var
  leastpath_edit: longint;

procedure leastpath_reach(id: longint);
function leastpath_test(id: longint; outcome: boolean): boolean;
function leastpath_note(id: longint; value: int64): boolean;
function leastpath_note(id: longint; value: extended): boolean;
function leastpath_note(id: longint; value: char): boolean;
function leastpath_note(id: longint; value: boolean): boolean;
function leastpath_note(id: longint; const value: string): boolean;
function leastpath_seen(id: longint; value: int64): int64;
function leastpath_seen(id: longint; value: extended): extended;
function leastpath_seen(id: longint; value: char): char;

implementation

uses dos;

const
  OutOfSteps = 77;
  LongestText = 40;

var
  logged: longint;
  steps_left: int64;
  counts: array[0..32767] of int64;
  log: text;

function is_logged(id: longint): boolean;
begin
  if (logged = 0) or (id > high(counts)) then exit(false);
  inc(counts[id]);
  result := (counts[id] <= logged) or (counts[id] and (counts[id] - 1) = 0);
  if counts[id] > logged then
    if result then flush(log); { the run may be stopped at its time limit }
  if result then write(log, id, ' ', counts[id], ' ');
end;

procedure leastpath_reach(id: longint);
begin
  dec(steps_left);
  if steps_left < 0 then halt(OutOfSteps);
  if is_logged(id) then writeln(log);
end;

function leastpath_test(id: longint; outcome: boolean): boolean;
begin
  leastpath_reach(id + ord(outcome));
  result := outcome;
end;

function leastpath_note(id: longint; value: int64): boolean;
begin
  if is_logged(id) then writeln(log, value);
  result := true;
end;

function leastpath_note(id: longint; value: extended): boolean;
begin
  if is_logged(id) then writeln(log, value:0:9);
  result := true;
end;

function leastpath_note(id: longint; value: char): boolean;
begin
  if is_logged(id) then
    if value in [' '..'~'] then writeln(log, '''', value) else writeln(log, ord(value));
  result := true;
end;

function leastpath_note(id: longint; value: boolean): boolean;
begin
  if is_logged(id) then
    if value then writeln(log, 'true') else writeln(log, 'false');
  result := true;
end;

function leastpath_note(id: longint; const value: string): boolean;
begin
  if is_logged(id) then
    if length(value) <= LongestText then writeln(log, '"', value) else writeln(log);
  result := true;
end;

function leastpath_seen(id: longint; value: int64): int64;
begin
  leastpath_note(id, value);
  result := value;
end;

function leastpath_seen(id: longint; value: extended): extended;
begin
  leastpath_note(id, value);
  result := value;
end;

function leastpath_seen(id: longint; value: char): char;
begin
  leastpath_note(id, value);
  result := value;
end;

initialization
  readstr(getenv('LEASTPATH_TASK'), leastpath_edit, logged, steps_left);
  if logged > 0 then begin
    assign(log, getenv('LEASTPATH_LOG'));
    rewrite(log);
  end;
finalization
  if logged > 0 then close(log);
end.
