{ Loaded before a program that holds many edits, to say which of them runs. }
unit leastpath_switch;

interface

var
  leastpath_edit: longint;

implementation

uses dos;

var
  fault: word;

begin
  val(getenv('LEASTPATH_EDIT'), leastpath_edit, fault);
end.
